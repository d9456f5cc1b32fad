//! The moves that the search tries: buttons held for a few ticks, or pressed and then watched.

use super::Field;
use crate::sight::{self, is_at_rest};
use crate::task::{Goal, Task, Travel};
use wishfall_sim::{
    Behaviour, Condition, Entity, Hero, Input, Mood, Point, Relic, State, TILE, World,
};

const NONE: Input = Input::empty();
const SIDES: [Input; 2] = [Input::LEFT, Input::RIGHT];
const AIMS: [(i32, i32); 8] =
    [(1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1)];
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
enum Until {
    Ticks(u32),
    Landed,
    PartnerRests,
    BoltIsGone,
    /// The nearest platform is at an end of its way.
    Docked,
}

impl Move {
    pub const NONE: Self = Self::hold(NONE, 0);

    const fn hold(hold: Input, ticks: u32) -> Self {
        Self { tap: NONE, hold, until: Until::Ticks(ticks) }
    }

    fn tap(tap: Input, until: Until) -> Self {
        Self { tap, hold: NONE, until }
    }

    /// Buttons cost a little, so that a hero does not hop or flail for nothing. Waiting for a
    /// platform is cheap, or everything else would be tried first.
    pub fn cost(self, ticks: i32) -> i32 {
        let strains = self.hold.intersects(Input::JUMP | Input::DOWN);
        let time = if matches!(self.until, Until::Docked) { ticks / 6 } else { ticks };
        time + 2 * i32::from(strains) + 4 * i32::from(!self.tap.is_empty())
    }

    /// The buttons for the tick in which the move is `age` ticks old, or `None` once it is over.
    pub fn input(self, world: &World, state: &State, hero: Hero, age: u32) -> Option<Input> {
        let me = &state[hero];
        let has_footing = me.condition.intersects(Condition::GROUNDED | Condition::SWIMMING);
        let is_over = match self.until {
            Until::Ticks(ticks) => age >= ticks,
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
    if matches!(task.goal, Goal::Deliver { may_throw: true, .. }) && !me.is(Condition::CARRYING) {
        return moves;
    }
    if is_at_rest(state, hero) && nearest_platform(world, state, hero).is_some() {
        moves.push(Move::tap(NONE, Until::Docked));
    }
    let focus = task.focus(world, state);
    let way = field.way_from(me.body.at).min(me.body.at.distance_to(focus));
    add_travel(state, hero, way < 2 * TILE, &mut moves);

    let grab = |aim: Input| Move::tap(Input::GRAB | aim, Until::PartnerRests);
    match task.goal {
        Goal::Rest { by: Travel::Drilling, .. } => moves.extend(drills(state, AIMS.into_iter())),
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
        Goal::Work { from_afar: false, .. }
            if way < 3 * TILE && state.grabbable_by(world, hero).is_some() =>
        {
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
    let is_swimming_mermaid = me.is(Condition::MERMAID | Condition::SWIMMING);
    let has_footing = me.condition.intersects(Condition::GROUNDED | Condition::AFLOAT);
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

fn add_relic(world: &World, state: &State, task: Task, way: i32, moves: &mut Vec<Move>) {
    let me = &state[task.hero];
    let Some(relic) = task.relic(state).filter(|_| me.act().is_none()) else { return };
    let (here, focus) = (me.body.at, task.focus(world, state));
    let uses = |target: Point, until: Until| {
        aims_at(here, target).map(move |(x, y)| Move::tap(Input::USE | buttons_for(x, y), until))
    };
    let gust = Until::Ticks(world.tuning.relics.gust.lasts.0.into());
    match (relic, task.goal) {
        (Relic::DrillBracers, _) if way < 6 * TILE => {
            moves.extend(drills(state, aims_at(here, focus)))
        }
        (Relic::InkSword, _) if way < 3 * TILE => moves.extend(uses(focus, Until::Ticks(9))),
        (Relic::FrostInk, Goal::Outwit(boss)) => {
            let leaping =
                sight::things_of(world, state, boss).find(|it| it.mood() == Mood::Attacking);
            moves.extend(leaping.iter().flat_map(|boss| uses(boss.body.at, Until::BoltIsGone)));
        }
        (Relic::FrostInk, _) if way < 3 * TILE => moves.extend(uses(focus, Until::BoltIsGone)),
        (Relic::Gust, Goal::Blow { to }) if way < 5 * TILE || state.is_carried(Hero::Pip) => {
            let side = (to.x - state.pip.body.at.x).signum();
            let aims = [(side, 0), (side, -1), (0, -1)];
            moves.extend(
                aims.map(|(x, y)| Move::tap(Input::USE | buttons_for(x, y), Until::PartnerRests)),
            );
        }
        (Relic::Gust, Goal::Shove { .. }) if way < 6 * TILE => {
            let aims = AIMS.into_iter().filter(|&(x, y)| x != 0 && y >= 0);
            moves.extend(aims.map(|(x, y)| Move::tap(Input::USE | buttons_for(x, y), gust)));
        }
        (Relic::Gust, Goal::Hurt { .. }) => {
            let orbs = sight::shots(world, state).filter(|orb| !orb.is_on());
            let near = orbs.map(|orb| orb.body.at).find(|orb| orb.distance_to(here) < 7 * TILE);
            moves.extend(near.into_iter().flat_map(|orb| uses(orb, gust)));
        }
        (Relic::Gust, Goal::Work { .. }) if way < 3 * TILE => moves.extend(uses(focus, gust)),
        _ => {}
    }
}

fn drills(state: &State, aims: impl Iterator<Item = (i32, i32)>) -> impl Iterator<Item = Move> {
    let is_ready = !state.pip.is(Condition::DASH_SPENT) && state.pip.act().is_none();
    let dash = |(x, y)| Move::tap(Input::USE | buttons_for(x, y), Until::Ticks(11));
    aims.filter(move |_| is_ready).map(dash)
}

/// The two or three of the eight ways that point most nearly at `target`.
fn aims_at(from: Point, target: Point) -> impl Iterator<Item = (i32, i32)> {
    let (across, down, length) = (target.x - from.x, target.y - from.y, from.distance_to(target));
    AIMS.into_iter().filter(move |&(x, y)| {
        let tenths_long = if x != 0 && y != 0 { 14 } else { 10 };
        100 * (x * across + y * down) >= 6 * tenths_long * length
    })
}

fn buttons_for(x: i32, y: i32) -> Input {
    let held =
        [(x < 0, Input::LEFT), (x > 0, Input::RIGHT), (y < 0, Input::UP), (y > 0, Input::DOWN)];
    held.into_iter().filter_map(|(is_held, button)| is_held.then_some(button)).collect()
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
