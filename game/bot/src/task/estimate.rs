//! Where a task draws its hero, and about how many pixels off it is.

use super::{Goal, Task, Travel, boss};
use crate::search::{Build, Field};
use crate::sight;
use wishfall_sim::{Behaviour, Condition, Entity, Hero, Mood, PlacementId, Point};
use wishfall_sim::{Relic, State, Status, TILE, World};

/// The statue hardly moves, so turning to stone is as bad as being this much further off.
const STONE_PIXELS: i32 = 8 * TILE;
/// What a tick that must be waited out is worth. More than it costs, so that waiting is progress.
const PIXELS_A_TICK: i32 = 2;

impl Task {
    pub fn field(self, world: &World, state: &State) -> Field {
        let drills = matches!(self.goal, Goal::Rest { by: Travel::Drilling, .. })
            || (self.hero == Hero::Pip && self.relic(state).is_some());
        let build = Build::of(state, self.hero, drills);
        let from = state[self.hero].body.at;
        Field::new(world, state, build, from, self.focus(world, state), self.range(state))
    }

    /// The relic that the task is done with, if it is aimed at the focus.
    pub fn relic(self, state: &State) -> Option<Relic> {
        let uses_one = match self.goal {
            Goal::Work { from_afar, .. } => from_afar,
            Goal::Shove { gusts, .. } => gusts,
            Goal::Outwit(_) => self.hero == Hero::Gable,
            Goal::Break { .. } | Goal::Blow { .. } | Goal::Freeze(_) | Goal::Hurt { .. } => true,
            _ => false,
        };
        state[self.hero].selected().filter(|&relic| uses_one && relic != Relic::TideSash)
    }

    /// From how many tiles away the focus can be dealt with.
    fn range(self, state: &State) -> i32 {
        match (self.goal, self.relic(state)) {
            (Goal::Blow { .. } | Goal::Shove { .. } | Goal::Outwit(_), _) => 0,
            (Goal::Hurt { .. }, Some(Relic::Gust)) => 9,
            (_, Some(Relic::FrostInk)) => 13,
            (_, Some(Relic::Gust)) => 5,
            (Goal::Break { .. }, Some(Relic::DrillBracers)) => 3,
            (Goal::Break { .. }, _) => 6,
            _ => 0,
        }
    }

    /// Where the hero's feet are wanted now, or the feet of what is to be hit.
    pub fn focus(self, world: &World, state: &State) -> Point {
        let (here, partner) = (state[self.hero].body.at, state[self.hero.partner()].body.at);
        let behind = |what: Point, to: Point, by: i32| what.moved(by * (what.x - to.x).signum(), 0);
        match self.goal {
            Goal::Rest { at, .. }
            | Goal::Pass(at)
            | Goal::SetDown { at }
            | Goal::Deliver { at, .. }
            | Goal::Break { at, .. }
            | Goal::Freeze(at) => at,
            Goal::Blow { to } if state.is_carried(Hero::Pip) => to,
            Goal::Blow { to } => behind(partner, to, 8),
            Goal::Lift | Goal::Revive => partner,
            Goal::Work { thing, from_afar: true } => world[thing].area.centre().moved(0, TILE / 2),
            Goal::Work { thing, .. } | Goal::Enter(thing) => world[thing].area.feet(),
            Goal::Shove { thing, to, .. } => {
                let at = nearest(world, state, thing, here).map(|thing| thing.area(world));
                behind(at.unwrap_or(world[thing].area).feet().moved(0, -2), to, 13)
            }
            Goal::Hurt { foe, .. } => match nearest(world, state, foe, here) {
                Some(foe) => {
                    let target = foe.lure(world).unwrap_or(foe.area(world));
                    // Without a relic there are only Pip's heels.
                    let above = if self.relic(state).is_some() { 0 } else { TILE };
                    target.centre().moved(0, 6 - above)
                }
                None => world[foe].area.feet(),
            },
            Goal::Outwit(boss) | Goal::Surface(boss) => {
                let pool = world[boss].area;
                let x = here.x.min(pool.right - 3 * TILE).max(pool.left + 3 * TILE);
                let depth = match (self.goal, self.hero) {
                    (Goal::Surface(_), _) => TILE,
                    (_, Hero::Pip) => 2 * TILE,
                    (_, Hero::Gable) => -TILE,
                };
                Point::new(x, pool.top + depth)
            }
            _ => here,
        }
    }

    pub fn estimate(self, world: &World, state: &State, field: &Field) -> i32 {
        let (me, focus) = (&state[self.hero], self.focus(world, state));
        let way = match self.range(state) {
            0 => field.way_to_moving(me.body.at, focus),
            _ => field.way_from(me.body.at),
        };
        let first = |id| sight::things_of(world, state, id).next();
        let rest = match self.goal {
            Goal::Work { thing, .. } => first(thing).map_or(0, |thing| ticks_to_work(world, thing)),
            Goal::Blow { to } if !state.is_carried(Hero::Pip) => {
                2 * state.pip.body.at.distance_to(to)
            }
            Goal::Shove { thing, to, .. } => {
                first(thing).map_or(0, |thing| 3 * coasts_to(world, thing).distance_to(to))
            }
            Goal::Freeze(at) => {
                sight::foes(state).map(|foe| foe.body.at.distance_to(at)).min().unwrap_or(0)
            }
            Goal::Hurt { .. } if self.relic(state) == Some(Relic::Gust) => {
                let turned = sight::shots(world, state).filter(|shot| shot.is_on());
                turned.map(|shot| shot.body.at.distance_to(focus)).min().unwrap_or(20 * TILE)
            }
            Goal::Outwit(boss) => {
                let Some(boss) = first(boss) else { return way };
                let way = if matches!(boss.mood(), Mood::Calm | Mood::Hunting) { way } else { 0 };
                return way + PIXELS_A_TICK * boss::ticks_to_attack(world, boss);
            }
            _ => 0,
        };
        let is_stone = me.is(Condition::STONE)
            && !matches!(self.goal, Goal::Rest { by: Travel::Freely, .. } if way < 4 * TILE);
        way + rest + if is_stone { STONE_PIXELS - i32::from(me.shaded.0) * 4 } else { 0 }
    }
}

fn nearest<'a>(
    world: &'a World,
    state: &'a State,
    id: PlacementId,
    to: Point,
) -> Option<&'a Entity> {
    sight::things_of(world, state, id).min_by_key(|thing| thing.body.at.distance_to(to))
}

/// A lock takes a while to pick, and a lever that is still on must run down first.
fn ticks_to_work(world: &World, thing: &Entity) -> i32 {
    let ticks = match world[thing.kind].behaviour {
        Behaviour::Lock { picking } if thing.status.contains(Status::BUSY) => {
            picking.0.saturating_sub(thing.progress)
        }
        Behaviour::Lock { picking } => picking.0 + 20,
        Behaviour::Lever => thing.timer.0,
        _ => 0,
    };
    PIXELS_A_TICK * i32::from(ticks)
}

fn coasts_to(world: &World, thing: &Entity) -> Point {
    let Behaviour::Crate { friction, .. } = world[thing.kind].behaviour else {
        return thing.body.at;
    };
    let speed: f32 = thing.body.velocity.x.to_num();
    thing.body.at.moved((speed * speed.abs() / (2.0 * friction.to_num::<f32>())) as i32, 0)
}
