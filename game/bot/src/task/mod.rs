//! One thing for one hero to bring about. Both a route and the computer partner come down to these.
//!
//! This file says when a task is done or lost, and `estimate.rs` how far off that is.

mod boss;
mod estimate;
mod fight;
mod goal;
mod life;
mod load;
mod needs;
mod plain;
mod vantage;

pub(crate) use goal::{Goal, Travel};
pub(crate) use load::Load;
pub(crate) use needs::{Needs, Scene};

use crate::sight::{self, is_at_rest};
use boss::angler::is_helpless;
use plain::HANDS_ON;
use wishfall_sim::{AT_A_LANTERN, Condition, Entity, Hero, Input, Mood, Phase, PlacementId, Point};
use wishfall_sim::{Fx, HeroState, Rect, State, TILE, World};

/// Feet on a raft or a platform are not at the bottom of any tile.
const SLACK_Y: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Task {
    pub hero: Hero,
    pub goal: Goal,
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
            Goal::Lift | Goal::PullPip => me.is(Condition::CARRYING),
            Goal::SetDown { .. } if me.is(Condition::SWIMMING) => !me.is(Condition::CARRYING),
            Goal::SetDown { at } => {
                is_at_rest(state, hero) && rests_near(world, state, partner, at, 3 * TILE)
            }
            Goal::Deliver { at, may_throw: true } => rests_near(world, state, partner, at, 10),
            Goal::Deliver { at, .. } => {
                is_at_rest(state, hero) && rests_near(world, state, partner, at, 8)
            }
            Goal::Blow { to } | Goal::FlingPip(to) => {
                rests_near(world, state, partner, to, TILE + 4)
            }
            Goal::Revive => !state[partner].is(Condition::DOWNED),
            Goal::Mine { at, .. } if sight::block_at(world, state, at).is_some() => false,
            Goal::Break { room, at } | Goal::Mine { room, at } | Goal::AwaitBroken { room, at } => {
                !state.ground(world, room).at(at.moved(0, -1)).is_breakable()
            }
            Goal::Work { thing, .. } | Goal::Kindle { thing, .. } | Goal::AwaitThing(thing)
                if sight::is_freshly_on(world, state, thing) =>
            {
                true
            }
            Goal::Work { .. } | Goal::Kindle { .. } | Goal::Hold { .. } => false,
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
            Goal::Ram { boss, health } => things(boss).any(|it| it.health < health),
            Goal::Outwit(boss) | Goal::Snuff(boss) => things(boss).any(is_helpless),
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
            Goal::AwaitOff(thing) => !things(thing).any(Entity::is_on),
            Goal::AwaitWick => !state.wick_burnt.is_running(),
            Goal::Build(at) => sight::block_at(world, state, at).is_some(),
            Goal::CallBlocks => state.blocks_in_satchel(world) == state.blocks,
            Goal::Shelter => {
                is_at_rest(state, hero)
                    && sight::clearance_of_blasts(world, state, me.body.at)
                        .is_none_or(|pixels| pixels >= 0)
            }
            Goal::Fetch(load) => load.is_in_hand(world, state),
            Goal::Release => state.held_thing().is_none(),
            Goal::Land { load, to, flings } => {
                load.rests_at(world, state, to, if flings { 12 } else { 6 })
            }
            Goal::Hurl { load, through } => load.flies_through(world, state, through),
            Goal::Board(_) => me.is(Condition::SEATED),
            Goal::Ride { to, stops } => {
                me.is(Condition::SEATED)
                    && (me.body.at.x - to.x).abs() <= TILE
                    && (me.body.at.y - to.y).abs() <= TILE
                    && (!stops || is_slow(me))
            }
            Goal::Halt => is_slow(me),
            Goal::Alight => !me.is(Condition::SEATED) && is_at_rest(state, hero),
            Goal::Waft { cloud, x } => things(cloud).any(|cloud| {
                (estimate::coasts_to(world, cloud).x - x).abs() <= 2 * TILE
                    && (cloud.body.at.x - x).abs() <= 2 * TILE
            }),
            Goal::Shade(wanted) => me.is(Condition::SHADING) == wanted,
            Goal::Draw { at, way } => {
                let newer = state.doorways.iter().rfind(|it| it.is_drawn());
                newer.is_some_and(|it| vantage::is_as_asked(it, at, way))
            }
            Goal::Through { exit, .. } => {
                me.is(Condition::IN_DOORWAY) && me.body.at.distance_to(exit) <= SLACK_Y
            }
            Goal::Turn { mirror, way, .. } => things(mirror).any(|it| it.pointing(world) == way),
            Goal::Travel(lantern) => {
                let is_there = |hero: Hero| {
                    state[hero].body.at.distance_to(world[lantern].area.feet()) <= AT_A_LANTERN
                };
                state.lantern == lantern && Hero::BOTH.into_iter().all(is_there)
            }
            Goal::Grab(thing) => life::has_grabbed(world, state, hero, thing),
            Goal::Rob(person) => state.life.robbed.has(world[person].kind),
            Goal::Approach(person) => life::is_attended_by(world, state, hero, person),
            Goal::AwaitHours(person) => life::is_due_out(world, state, person),
            Goal::Deal { above, .. } => life::deals(state, hero) > above,
            Goal::Depart(_) => state.hollow.leaving.is_running(),
            Goal::AwaitSeal(seal) => state.flags.has(world[seal].flag),
            Goal::Gather(had) => me.souls > had || !state.is_spirit(world, hero),
            Goal::Return(_) => !state.is_spirit(world, hero),
            Goal::LetGo => !me.held.intersects(HANDS_ON),
            Goal::Idle => !me.held.intersects(HANDS_ON) && me.act().is_none(),
        }
    }

    /// Whether the task cannot be done from here without being set up again.
    pub fn is_lost(self, world: &World, state: &State) -> bool {
        let (hero, me) = (self.hero, &state[self.hero]);
        match self.goal {
            Goal::Recall => !state.can_recall(world, hero),
            Goal::Gather(_) | Goal::Return(_) => false,
            _ if !state.is_up(world, hero) => true,
            Goal::Grab(person) | Goal::Rob(person) | Goal::Approach(person) => {
                !life::is_due_out(world, state, person)
            }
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
            Goal::Ram { boss, health } => sight::things_of(world, state, boss)
                .any(|it| it.health == health && !is_helpless(it)),
            Goal::Snuff(_) => !(me.is(Condition::CARRYING) && state.pip.is(Condition::SHADING)),
            Goal::Hurt { foe, below } if sight::is_later_boss(world, world[foe].kind) => {
                let has_missed = self.relic(state) == Some(wishfall_sim::Relic::Lodestone)
                    && !state.live_entities().any(Entity::is_airborne);
                let vigour = sight::vigour(world, state, foe);
                vigour > below || (vigour == below && has_missed)
            }
            Goal::Hurt { foe, .. } => sight::things_of(world, state, foe).any(|foe| {
                let is_the_lure = foe.phase(world) == Some(Phase::One) && hero == Hero::Gable;
                foe.phase(world).is_some() && is_helpless(foe) == is_the_lure
            }),
            Goal::Land { load, .. } | Goal::Hurl { load, .. } => {
                !load.is_on_its_way(world, state) && !self.is_done(world, state)
            }
            Goal::FlingPip(_) => is_at_rest(state, Hero::Pip) && !self.is_done(world, state),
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
                | Goal::Land { .. }
                | Goal::FlingPip(_)
                | Goal::Alight
        )
    }

    pub fn moves_the_partner(self) -> bool {
        matches!(self.goal, Goal::Lift | Goal::Blow { .. } | Goal::PullPip | Goal::Travel(_))
    }
}

pub(crate) fn rides(world: &World, state: &State, hero: Hero, thing: PlacementId) -> bool {
    let soles = state[hero].hitbox(&world.tuning).moved(0, 2);
    sight::things_of(world, state, thing)
        .any(|thing| thing.area(world).overlaps(soles) && soles.bottom <= thing.area(world).top + 4)
}

fn is_slow(me: &HeroState) -> bool {
    me.body.velocity.x.abs().max(me.body.velocity.y.abs()) < Fx::from_num(1) / 2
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
