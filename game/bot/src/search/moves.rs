//! The moves that the search tries: buttons held for a few ticks, or pressed and then watched.

use super::Field;
use super::uses::{add_relic, drills};
use crate::sight::{self, is_at_rest};
use crate::task::{Goal, Task, Travel};
use crate::way::{AIMS, buttons_for};
use wishfall_sim::{Behaviour, Condition, Entity, Hero, Input, State, TILE, Vector, World};

const NONE: Input = Input::empty();
const SIDES: [Input; 2] = [Input::LEFT, Input::RIGHT];
/// Nothing that is watched until it settles takes longer.
const LONGEST: u32 = 150;
const LONGEST_RIDE: u32 = 600;
/// Longer than a platform pauses, so that waiting for one that has just docked lets it go.
const SHORTEST_RIDE: u32 = 50;

#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    /// Held for the first tick only.
    tap: Input,
    hold: Input,
    until: Until,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Until {
    Ticks(u32),
    Landed,
    PartnerRests,
    BoltIsGone,
    /// No crate or block is flying or sliding.
    Settled,
    /// So many ticks of waiting for the light or the wind to change.
    Later(u32),
    /// The nearest platform is at an end of its way.
    Docked,
}

impl Move {
    pub const NONE: Self = Self::hold(NONE, 0);

    const fn hold(hold: Input, ticks: u32) -> Self {
        Self { tap: NONE, hold, until: Until::Ticks(ticks) }
    }

    pub fn tap(tap: Input, until: Until) -> Self {
        Self { tap, hold: NONE, until }
    }

    /// Buttons cost a little, so that a hero does not hop or flail for nothing. Waiting for a
    /// platform is cheap, or everything else would be tried first.
    pub fn cost(self, ticks: i32) -> i32 {
        let strains = self.hold.intersects(Input::JUMP | Input::DOWN);
        let time =
            if matches!(self.until, Until::Docked | Until::Later(_)) { ticks / 6 } else { ticks };
        time + 2 * i32::from(strains) + 4 * i32::from(!self.tap.is_empty())
    }

    /// The buttons for the tick in which the move is `age` ticks old, or `None` once it is over.
    pub fn input(self, world: &World, state: &State, hero: Hero, age: u32) -> Option<Input> {
        let me = &state[hero];
        let has_footing = me.condition.intersects(Condition::GROUNDED | Condition::SWIMMING);
        let is_over = match self.until {
            Until::Ticks(ticks) | Until::Later(ticks) => age >= ticks,
            Until::Docked => {
                age >= LONGEST_RIDE
                    || (age >= SHORTEST_RIDE
                        && nearest_platform(world, state, hero)
                            .is_none_or(|platform| is_docked(world, platform)))
            }
            _ if age < 6 => false,
            _ if age >= LONGEST => true,
            Until::Landed => has_footing,
            Until::PartnerRests => {
                is_at_rest(state, hero.partner()) || state.is_carried(hero.partner())
            }
            Until::Settled => !state.live_entities().any(|it| {
                let slides = it.body.velocity != Vector::default()
                    && matches!(world[it.kind].behaviour, Behaviour::Crate { .. });
                (it.is_airborne() || slides) && !it.is_held()
            }),
            Until::BoltIsGone => !sight::shots(world, state).any(|shot| shot.is_on()),
        };
        if is_over {
            return None;
        } else if age > 0 {
            return Some(self.hold);
        }
        // A jump is a press, so one that is still held from the last must be let go first.
        let needs_a_press = (has_footing && hero == Hero::Pip) || state.is_carried(hero);
        Some(
            self.tap
                | self.hold.difference(if needs_a_press { me.held & Input::JUMP } else { NONE }),
        )
    }
}

pub(super) fn worth_trying(world: &World, state: &State, task: Task, field: &Field) -> Vec<Move> {
    let (hero, me) = (task.hero, &state[task.hero]);
    let mut moves = vec![Move::hold(NONE, 6), Move::hold(NONE, 24)];
    let has_let_fly = match task.goal {
        Goal::Deliver { may_throw: true, .. } | Goal::FlingPip(_) => !me.is(Condition::CARRYING),
        Goal::Land { .. } | Goal::Hurl { .. } => state.held_thing().is_none(),
        _ => false,
    };
    if has_let_fly {
        return moves;
    } else if task.goal == Goal::Alight && me.is(Condition::SEATED) {
        let sides = [NONE, Input::LEFT, Input::RIGHT];
        moves.extend(sides.map(|hold| Move { tap: Input::GRAB, hold, until: Until::Ticks(4) }));
        return moves;
    }
    if me.is_on_a_floor() && field.is_changeable {
        moves.extend([40, 110].map(|ticks| Move::tap(NONE, Until::Later(ticks))));
    }
    if hero == Hero::Pip && sight::is_a_pulse_due(world, state) {
        let sides = [NONE, Input::LEFT, Input::RIGHT];
        moves.extend(sides.map(|hold| Move { tap: Input::USE, hold, until: Until::Ticks(6) }));
    }
    if is_at_rest(state, hero) && nearest_platform(world, state, hero).is_some() {
        moves.push(Move::tap(NONE, Until::Docked));
    }
    let focus = task.focus(world, state);
    let way = field.way_from(me.body.at).min(me.body.at.distance_to(focus));
    add_travel(state, hero, way < 2 * TILE, &mut moves);

    let grab = |aim: Input| Move::tap(Input::GRAB | aim, Until::PartnerRests);
    let in_reach = state.grabbable_by(world, hero).map(|slot| state.entities[slot].placement_id());
    let would_intrude =
        in_reach.is_some_and(|it| sight::is_a_bystander(&world[world[it].kind].behaviour));
    match task.goal {
        Goal::Rest { by: Travel::Drilling, .. } => moves.extend(drills(state, AIMS.into_iter())),
        Goal::Grab(thing) | Goal::Rob(thing) => {
            let is_ready = in_reach == Some(thing) && is_at_rest(state, hero);
            let crouch = if task.goal == Goal::Rob(thing) { Input::DOWN } else { NONE };
            moves.extend(is_ready.then(|| Move::tap(Input::GRAB | crouch, Until::Ticks(2))));
        }
        Goal::Depart(_) if state.passage_at(world, hero).is_some_and(|it| it.1.is_none()) => {
            moves.push(Move::tap(Input::UP, Until::Ticks(2)));
        }
        Goal::Lift | Goal::Board(_) | Goal::Work { from_afar: false, .. } if would_intrude => {}
        Goal::Lift if way < 3 * TILE => moves.push(Move::tap(Input::GRAB, Until::Ticks(2))),
        Goal::SetDown { .. } if me.is(Condition::CARRYING) => moves.push(grab(NONE)),
        Goal::Deliver { at, may_throw } if me.is(Condition::CARRYING) => {
            let across = (at.x - me.body.at.x).abs();
            moves.extend((across < 2 * TILE).then(|| grab(NONE)));
            if may_throw && across < 14 * TILE {
                let side = buttons_for((at.x - me.body.at.x).signum(), 0);
                moves.extend([side, side | Input::UP, Input::UP].map(grab));
            }
        }
        Goal::Work { from_afar: false, .. } | Goal::Turn { from_afar: false, .. }
            if way < 3 * TILE && state.grabbable_by(world, hero).is_some() =>
        {
            moves.push(Move::tap(Input::GRAB, Until::Ticks(2)));
        }
        Goal::Board(_) if state.boardable_by(world, hero).is_some() => {
            moves.push(Move::tap(Input::GRAB, Until::Ticks(2)));
        }
        Goal::Enter(_) if state.way_in_for(world, hero).is_some() => {
            moves.push(Move::tap(Input::UP, Until::Ticks(2)));
        }
        _ => add_relic(world, state, task, way, &mut moves),
    }
    moves
}

fn add_travel(state: &State, hero: Hero, is_close: bool, moves: &mut Vec<Move>) {
    let me = &state[hero];
    if me.is(Condition::STONE | Condition::GROUNDED) {
        return moves.extend(SIDES.map(|side| Move::hold(side, 16)));
    }
    if me.is(Condition::SEATED) {
        let drives = |side| [(side, 3), (side, 9), (side | Input::JUMP, 6)];
        return moves.extend(
            SIDES.into_iter().flat_map(drives).map(|(hold, ticks)| Move::hold(hold, ticks)),
        );
    }
    let is_swimming_mermaid = me.is(Condition::MERMAID | Condition::SWIMMING);
    let has_footing = me.is_on_a_floor();
    for side in [NONE, Input::LEFT, Input::RIGHT] {
        moves.push(Move::hold(side | Input::JUMP, 6));
        if has_footing || is_swimming_mermaid || hero == Hero::Gable {
            moves.push(Move::hold(side | Input::DOWN, 6));
        }
        if is_swimming_mermaid {
            moves.push(Move::hold(side | Input::UP, 6));
        }
    }
    for side in SIDES {
        moves.push(Move::hold(side, 6));
        moves.extend(is_close.then(|| Move::hold(side, 3)));
        if has_footing && hero == Hero::Pip {
            moves.push(Move { tap: NONE, hold: side | Input::JUMP, until: Until::Landed });
        }
    }
    if hero == Hero::Pip && me.is(Condition::GROUNDED) {
        moves.push(Move::hold(Input::DOWN | Input::JUMP, 6));
    }
}

fn nearest_platform<'a>(world: &World, state: &'a State, hero: Hero) -> Option<&'a Entity> {
    let platforms = state
        .live_entities()
        .filter(|thing| matches!(world[thing.kind].behaviour, Behaviour::Platform { .. }));
    platforms.min_by_key(|platform| platform.body.at.distance_to(state[hero].body.at))
}

fn is_docked(world: &World, platform: &Entity) -> bool {
    let placed = platform.placement(world);
    let home = placed.area.feet();
    [home, home.moved(placed.travel.x, placed.travel.y)].contains(&platform.body.at)
}
