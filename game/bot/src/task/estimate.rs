//! Where a task draws its hero, and about how many pixels off it is.

use super::{Goal, Load, Task, Travel, boss::angler};
use crate::search::{Build, Field};
use crate::sight;
use wishfall_sim::{
    Behaviour, Condition, Doorway, Entity, Hero, HeroState, Mood, PlacementId, Point,
};
use wishfall_sim::{Relic, State, Status, TILE, World};

/// The statue hardly moves, so turning to stone is as bad as being this much further off.
const STONE_PIXELS: i32 = 8 * TILE;
/// What a tick that must be waited out is worth. More than it costs, so that waiting is progress.
const PIXELS_A_TICK: i32 = 2;

impl Task {
    pub fn field(self, world: &World, state: &State) -> Field {
        let drills = matches!(self.goal, Goal::Rest { by: Travel::Drilling, .. })
            || self.relic(state) == Some(Relic::DrillBracers);
        let build = Build::of(state, self.hero, drills);
        let from = state[self.hero].body.at;
        Field::new(world, state, build, from, self.focus(world, state), self.vantage(world, state))
    }

    /// The relic that the task is done with, if it is aimed at the focus.
    pub fn relic(self, state: &State) -> Option<Relic> {
        let uses_one = match self.goal {
            Goal::Work { from_afar, .. } | Goal::Turn { from_afar, .. } => from_afar,
            Goal::Shove { gusts, .. } => gusts,
            Goal::Outwit(_) => self.hero == Hero::Gable,
            Goal::Break { .. } | Goal::Blow { .. } | Goal::Freeze(_) | Goal::Hurt { .. } => true,
            Goal::Mine { .. } | Goal::Build(_) | Goal::CallBlocks | Goal::Kindle { .. } => true,
            Goal::Fetch(_) | Goal::Land { .. } | Goal::Hurl { .. } | Goal::Waft { .. } => true,
            Goal::PullPip | Goal::FlingPip(_) | Goal::Draw { .. } => true,
            _ => false,
        };
        state[self.hero].selected().filter(|&relic| uses_one && relic != Relic::TideSash)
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
            | Goal::Mine { at, .. }
            | Goal::Build(at)
            | Goal::Draw { at, .. }
            | Goal::AwaitBroken { at, .. }
            | Goal::Land { to: at, .. }
            | Goal::Hurl { through: at, .. }
            | Goal::FlingPip(at)
            | Goal::Ride { to: at, .. }
            | Goal::Through { entry: at, .. }
            | Goal::Freeze(at) => at,
            Goal::Kindle { thing, at } if world[world[thing].kind].behaviour == Behaviour::Fuse => {
                at
            }
            Goal::Kindle { thing, .. } | Goal::Board(thing) | Goal::Turn { mirror: thing, .. } => {
                Load::Placed(thing).place(world, state)
            }
            Goal::Fetch(load) => load.place(world, state),
            Goal::Ram { boss, .. } => Load::Placed(boss).place(world, state),
            Goal::Snuff(boss) => Load::Placed(boss).place(world, state).moved(0, -2 * TILE),
            // From under it, where he is in its shade.
            Goal::Waft { cloud, x } => {
                let under = Load::Placed(cloud).place(world, state).moved(0, 2 * TILE);
                behind(under, Point { x, ..under }, TILE / 2)
            }
            Goal::Blow { to } if state.is_carried(Hero::Pip) => to,
            Goal::Blow { to } => behind(partner, to, 8),
            Goal::Lift | Goal::Revive | Goal::PullPip => partner,
            Goal::Work { thing, from_afar: true } => world[thing].area.centre().moved(0, TILE / 2),
            Goal::Work { thing, .. }
            | Goal::Enter(thing)
            | Goal::Depart(thing)
            | Goal::Return(thing) => world[thing].area.feet(),
            Goal::Grab(thing) | Goal::Rob(thing) | Goal::Approach(thing) => {
                Load::Placed(thing).place(world, state)
            }
            Goal::Gather(_) => sight::souls(world, state, self.hero)
                .min_by_key(|soul| soul.distance_to(here))
                .unwrap_or(here),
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
        let way_from = |feet| match self.range(state) {
            0 => field.way_to_moving(feet, focus),
            _ => field.way_from(feet),
        };
        let way = way_from(me.body.at);
        // What a doorway has shot upwards is as good as at the top of its flight.
        let way = state.linked_doorways().map_or(way, |_| way.min(way_from(apex_of(world, me))));
        let first = |id| sight::things_of(world, state, id).next();
        let rest = match self.goal {
            Goal::Turn { mirror, way, .. } => first(mirror).map_or(0, |it| {
                let quarter = world.inwards_from(mirror);
                let left = (0..4).find(|turns| it.pointing(world).turned(turns * quarter) == way);
                4 * TILE * left.unwrap_or(0)
            }),
            Goal::Waft { cloud, x } => {
                first(cloud).map_or(0, |it| 3 * (coasts_to(world, it).x - x).abs())
            }
            Goal::Fetch(load) => load
                .find(world, state)
                .filter(|it| !it.is_held())
                .map_or(0, |it| 4 * TILE + ticks_to_work(world, it)),
            Goal::Land { load, to, .. } => (load.place(world, state).x - to.x).abs() / 2,
            // An older doorway in its place must be rubbed out first.
            Goal::Draw { at, .. } => {
                let is_in_the_way =
                    |it: &Doorway| it.is_drawn() && it.at.distance_to(at) < 2 * TILE;
                4 * TILE * i32::from(state.doorways.iter().any(is_in_the_way))
            }
            Goal::Shelter => {
                let clearance = sight::clearance_of_blasts(world, state, me.body.at);
                return -2 * clearance.unwrap_or(0).min(0);
            }
            Goal::Ram { .. } => (6 - me.body.velocity.x.abs().to_num::<i32>()).max(0) * TILE,
            Goal::Snuff(boss) => first(boss)
                .map_or(0, |it| 8 * TILE - PIXELS_A_TICK * i32::from(it.progress.min(60))),
            Goal::Alight => 4 * TILE * i32::from(me.is(Condition::SEATED)),
            Goal::Work { thing, .. } | Goal::Kindle { thing, .. } => {
                first(thing).map_or(0, |thing| ticks_to_work(world, thing))
            }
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
                return way + PIXELS_A_TICK * angler::ticks_to_attack(world, boss);
            }
            _ => 0,
        };
        let is_stone = me.is(Condition::STONE)
            && !matches!(self.goal, Goal::Rest { by: Travel::Freely, .. } if way < 4 * TILE);
        let pulse =
            3 * TILE * i32::from(self.hero == Hero::Pip && sight::is_a_pulse_due(world, state));
        way + rest + pulse + if is_stone { STONE_PIXELS - i32::from(me.shaded.0) * 4 } else { 0 }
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
        Behaviour::Lever | Behaviour::Brazier => thing.timer.0,
        _ if thing.is_spent() => thing.timer.0,
        _ => 0,
    };
    PIXELS_A_TICK * i32::from(ticks)
}

pub(super) fn coasts_to(world: &World, thing: &Entity) -> Point {
    const DRAG_ON_A_CLOUD: f32 = 1.0 / 48.0;
    let friction = match world[thing.kind].behaviour {
        Behaviour::Crate { friction, .. } => friction.to_num(),
        _ => DRAG_ON_A_CLOUD,
    };
    let speed: f32 = thing.body.velocity.x.to_num();
    thing.body.at.moved((speed * speed.abs() / (2.0 * friction)) as i32, 0)
}

fn apex_of(world: &World, me: &HeroState) -> Point {
    let speed = me.body.velocity.y.to_num::<f32>().min(0.0);
    let rise = speed * speed / (2.0 * world.tuning.pip.fall.gravity.to_num::<f32>());
    me.body.at.moved(0, -(rise as i32))
}
