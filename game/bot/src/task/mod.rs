//! One thing for one hero to bring about. Both a route and the computer partner come down to these.
//!
//! This file says when a task is done or lost, and `estimate.rs` how far off that is.

mod boss;
mod estimate;
mod needs;

pub(crate) use needs::{Needs, Scene};

use crate::sight::{self, is_at_rest};
use boss::is_helpless;
use wishfall_sim::{Condition, Entity, Hero, Input, Mood, Phase, PlacementId, Point, Relic};
use wishfall_sim::{HeroState, Rect, RoomId, State, TILE, World};

/// Feet on a raft or a platform are not at the bottom of any tile.
const SLACK_Y: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Task {
    pub hero: Hero,
    pub goal: Goal,
}

/// Points are where feet go, and `slack` is how many pixels to each side will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Rest {
        at: Point,
        slack: i32,
        by: Travel,
    },
    /// Fly the partner through a place in the air.
    Pass(Point),
    Lift,
    /// Let go of the partner, about level with `at`.
    SetDown {
        at: Point,
    },
    Deliver {
        at: Point,
        may_throw: bool,
    },
    Blow {
        to: Point,
    },
    Revive,
    Break {
        room: RoomId,
        at: Point,
    },
    /// Switch a thing on by hand, or from afar with the relic that is chosen.
    Work {
        thing: PlacementId,
        from_afar: bool,
    },
    Enter(PlacementId),
    Shove {
        thing: PlacementId,
        to: Point,
        gusts: bool,
        /// Which heroes are aboard, and must stay so.
        riders: [bool; 2],
    },
    Freeze(Point),
    /// Bring a foe's [vigour](sight::vigour) below this, with the relic that is chosen.
    Hurt {
        foe: PlacementId,
        below: u32,
    },
    /// Pip draws the boss's charge, or Gable freezes it as it leaps.
    Outwit(PlacementId),
    /// Float anywhere in the boss's pool.
    Surface(PlacementId),
    Choose(Relic),
    Tail(bool),
    Recall,
    /// Hold up until time hurries on.
    Doze,
    AwaitCalm,
    AwaitThing(PlacementId),
    AwaitTick(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Travel {
    Freely,
    /// Gable must arrive unpetrified.
    Awake,
    /// He must not be petrified on the way either.
    InShade,
    Drilling,
    Carrying,
    /// Gable carries Pip, and so must stay out of the sun.
    Ferrying,
}

impl Task {
    pub fn is_done(self, world: &World, state: &State) -> bool {
        let (hero, partner) = (self.hero, self.hero.partner());
        let (me, things) = (&state[hero], |id| sight::things_of(world, state, id));
        match self.goal {
            Goal::Rest { at, slack, by } => {
                let must_be_awake = matches!(by, Travel::Awake | Travel::InShade);
                let is_unfit = || {
                    (slack > TILE && is_awkward(world, me, at))
                        || (must_be_awake && me.is(Condition::STONE))
                };
                rests_near(world, state, hero, at, slack)
                    && !is_unfit()
                    && !self.is_lost(world, state)
            }
            Goal::Pass(at) => me.is(Condition::CARRYING) && me.body.at.distance_to(at) <= 10,
            Goal::Lift => me.is(Condition::CARRYING),
            Goal::SetDown { .. } if me.is(Condition::SWIMMING) => !me.is(Condition::CARRYING),
            Goal::SetDown { at } => {
                is_at_rest(state, hero) && rests_near(world, state, partner, at, 3 * TILE)
            }
            Goal::Deliver { at, may_throw: true } => rests_near(world, state, partner, at, 10),
            Goal::Deliver { at, .. } => {
                is_at_rest(state, hero) && rests_near(world, state, partner, at, 8)
            }
            Goal::Blow { to } => rests_near(world, state, partner, to, TILE + 4),
            Goal::Revive => !state[partner].is(Condition::DOWNED),
            Goal::Break { room, at } => {
                !state.ground(world, room).at(at.moved(0, -1)).is_breakable()
            }
            Goal::Work { thing, .. } | Goal::AwaitThing(thing)
                if sight::is_freshly_on(world, state, thing) =>
            {
                true
            }
            Goal::Work { .. } => false,
            Goal::AwaitThing(thing) => things(thing).any(Entity::is_on),
            Goal::Enter(entrance) => world[entrance].leads_to.is_some_and(|twin| {
                me.room == twin.room && me.body.at.distance_to(world[twin].area.feet()) <= TILE
            }),
            Goal::Shove { thing, to, gusts, .. } => things(thing).any(|thing| {
                let slack = if gusts { TILE + TILE / 2 } else { 6 };
                (thing.body.at.x - to.x).abs() <= slack
                    && (thing.body.at.y - to.y).abs() <= SLACK_Y
                    && thing.body.velocity == Default::default()
                    && !self.is_lost(world, state)
            }),
            Goal::Freeze(at) => sight::foes(state).any(|foe| {
                let is_fresh = foe.frozen.0 + 30 >= world.tuning.harm.freeze.0;
                is_fresh && foe.body.at.distance_to(at) <= TILE + 4
            }),
            Goal::Hurt { foe, below } => sight::vigour(world, state, foe) < below,
            Goal::Outwit(boss) if hero == Hero::Pip => {
                things(boss).any(|boss| boss.mood() != Mood::Hunting)
            }
            Goal::Outwit(boss) => things(boss).any(is_helpless),
            Goal::Surface(boss) => {
                me.is(Condition::AFLOAT)
                    && is_at_rest(state, hero)
                    && world[boss].area.grown(-1).shares_columns(me.hitbox(&world.tuning))
                    && (me.body.at.y - world[boss].area.top).abs() <= 2 * TILE
            }
            Goal::Choose(relic) => me.selected() == Some(relic),
            Goal::Tail(wanted) => me.is(Condition::MERMAID) == wanted,
            Goal::Recall => me.held.contains(Input::RECALL),
            Goal::Doze => state.clock.is_hurrying(),
            Goal::AwaitCalm => !state.clock.is_hurrying(),
            Goal::AwaitTick(tick) => state.tick >= tick,
        }
    }

    /// Whether the task cannot be done from here without being set up again.
    pub fn is_lost(self, world: &World, state: &State) -> bool {
        let (hero, me) = (self.hero, &state[self.hero]);
        match self.goal {
            Goal::Recall => false,
            _ if me.is(Condition::DOWNED) => true,
            Goal::Rest { by: Travel::InShade, .. } => me.is(Condition::STONE),
            Goal::Rest { by: Travel::Carrying | Travel::Ferrying, .. } | Goal::Pass(_) => {
                !me.is(Condition::CARRYING)
            }
            Goal::Deliver { may_throw, .. } => {
                is_at_rest(state, hero.partner())
                    && (may_throw || is_at_rest(state, hero))
                    && !self.is_done(world, state)
            }
            Goal::SetDown { .. } => {
                Hero::BOTH.iter().all(|&hero| is_at_rest(state, hero))
                    && !self.is_done(world, state)
            }
            Goal::Shove { thing, riders: [pip, gable], .. } => {
                (pip && !rides(world, state, Hero::Pip, thing))
                    || (gable && !rides(world, state, Hero::Gable, thing))
            }
            Goal::Hurt { foe, .. } => sight::things_of(world, state, foe).any(|foe| {
                let is_the_lure = foe.phase(world) == Some(Phase::One) && hero == Hero::Gable;
                foe.phase(world).is_some() && is_helpless(foe) == is_the_lure
            }),
            Goal::Doze => !is_at_rest(state, hero),
            _ => false,
        }
    }

    /// Whether the goal is a place to stay, and not a moment to reach.
    pub fn must_last(self) -> bool {
        matches!(
            self.goal,
            Goal::Rest { .. }
                | Goal::SetDown { .. }
                | Goal::Deliver { .. }
                | Goal::Blow { .. }
                | Goal::Shove { .. }
                | Goal::Surface(_)
        )
    }

    /// The buttons for a task that is only a matter of pressing one, or of waiting.
    pub fn plain_buttons(self, state: &State) -> Option<Input> {
        let me = &state[self.hero];
        let tap = |button: Input| Some(button.difference(me.held));
        match self.goal {
            Goal::Choose(_) => tap(Input::NEXT),
            // A press during another use would be kept for later, and a second would undo it.
            Goal::Tail(_) if me.act().is_some() => Some(Input::empty()),
            Goal::Tail(_) => tap(Input::USE),
            Goal::Recall => tap(Input::RECALL),
            Goal::Doze => Some(Input::UP),
            Goal::AwaitCalm | Goal::AwaitThing(_) | Goal::AwaitTick(_) => Some(Input::empty()),
            _ => None,
        }
    }

    /// After how many ticks it is clear that the task is not going to be done.
    pub fn patience(self) -> u32 {
        match self.goal {
            Goal::AwaitThing(_) | Goal::AwaitTick(_) => wishfall_sim::Clock::CYCLE.into(),
            Goal::Choose(_) | Goal::Tail(_) | Goal::Doze => 5 * 60,
            _ => 90 * 60,
        }
    }

    pub fn moves_the_partner(self) -> bool {
        matches!(self.goal, Goal::Lift | Goal::Blow { .. })
    }
}

pub(crate) fn rides(world: &World, state: &State, hero: Hero, thing: PlacementId) -> bool {
    let soles = state[hero].hitbox(&world.tuning).moved(0, 2);
    sight::things_of(world, state, thing)
        .any(|thing| thing.area(world).overlaps(soles) && soles.bottom <= thing.area(world).top + 4)
}

/// On the partner's head, or under a low roof for no reason, is no place to wait for a lift.
fn is_awkward(world: &World, me: &HeroState, at: Point) -> bool {
    let has_headroom =
        !world[me.room].terrain.is_solid_in(Rect::standing_at(at, world.tuning.size));
    me.is(Condition::RIDING)
        || (me.is(Condition::CRAWLING) && !me.is(Condition::SWIMMING) && has_headroom)
}

fn rests_near(world: &World, state: &State, hero: Hero, at: Point, slack: i32) -> bool {
    let slack_y = if state[hero].is(Condition::SWIMMING) { SLACK_Y + 6 } else { SLACK_Y };
    let feet = state[hero].body.at;
    let is_afloat_beside_it = || {
        state[hero].is(Condition::SWIMMING)
            && !state.ground(world, state[hero].room).is_wet(at.moved(0, -1))
    };
    (feet.x - at.x).abs() <= slack
        && (feet.y - at.y).abs() <= slack_y.max(slack.min(TILE + TILE / 2))
        && is_at_rest(state, hero)
        && !(slack < TILE && is_afloat_beside_it())
}
