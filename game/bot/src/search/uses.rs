//! The moves in which a relic is used.

use super::moves::{Move, Until};
use crate::sight;
use crate::task::{Goal, Task};
use crate::way::{AIMS, buttons_for};
use wishfall_sim::{Condition, Hero, Input, Mood, Point, Relic, State, TILE, World};

/// Nothing is flung further.
const LONGEST_FLING: i32 = 14 * TILE;

pub(super) fn add_relic(world: &World, state: &State, task: Task, way: i32, moves: &mut Vec<Move>) {
    let me = &state[task.hero];
    let Some(relic) = task.relic(state).filter(|_| me.act().is_none()) else { return };
    let (here, focus) = (me.body.at, task.focus(world, state));
    let uses =
        |target: Point, until: Until| aims_at(here, target).map(move |aim| using(aim, until));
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
        (Relic::FrostInk | Relic::EmberInk, _) if way < 3 * TILE => {
            moves.extend(uses(focus, Until::BoltIsGone))
        }
        (Relic::Gust, Goal::Blow { to }) if way < 5 * TILE || state.is_carried(Hero::Pip) => {
            let side = (to.x - state.pip.body.at.x).signum();
            let aims = [(side, 0), (side, -1), (0, -1)];
            moves.extend(aims.map(|aim| using(aim, Until::PartnerRests)));
        }
        (Relic::Gust, Goal::Shove { .. }) if way < 6 * TILE => {
            let aims = AIMS.into_iter().filter(|&(x, y)| x != 0 && y >= 0);
            moves.extend(aims.map(|aim| using(aim, gust)));
        }
        (Relic::Gust, Goal::Hurt { .. }) => {
            let orbs = sight::shots(world, state).filter(|orb| !orb.is_on());
            let near = orbs.map(|orb| orb.body.at).find(|orb| orb.distance_to(here) < 7 * TILE);
            moves.extend(near.into_iter().flat_map(|orb| uses(orb, gust)));
        }
        (Relic::Gust, Goal::Work { .. }) if way < 3 * TILE => moves.extend(uses(focus, gust)),
        (Relic::Gust, Goal::Waft { cloud, x }) if way < 4 * TILE => {
            let side = sight::things_of(world, state, cloud).map(|it| (x - it.body.at.x).signum());
            moves.extend(side.flat_map(|x| [(x, 0), (x, -1)]).map(|aim| using(aim, gust)));
        }
        (Relic::MasonsPick | Relic::DoorQuill, _) if way < 3 * TILE => {
            let aims = AIMS.into_iter().filter(|&aim| task.is_on_target(world, state, aim));
            moves.extend(aims.map(|aim| using(aim, Until::Settled)));
        }
        (Relic::EchoEars, _) if way < 2 * TILE => moves.push(using((0, 0), Until::Ticks(24))),
        (Relic::Lodestone, _) => add_lodestone(world, state, task, moves),
        _ => {}
    }
}

pub(super) fn drills(
    state: &State,
    aims: impl Iterator<Item = (i32, i32)>,
) -> impl Iterator<Item = Move> {
    let is_ready = !state.pip.is(Condition::DASH_SPENT) && state.pip.act().is_none();
    let dash = |aim| using(aim, Until::Ticks(11));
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

fn add_lodestone(world: &World, state: &State, task: Task, moves: &mut Vec<Move>) {
    let (here, focus) = (state.gable.body.at, task.focus(world, state));
    let (gap, side) = (here.distance_to(focus), if focus.x < here.x { -1 } else { 1 });
    let flings =
        [(side, 0), (side, -1), (0, -1), (side, 1)].into_iter().filter(|_| gap < LONGEST_FLING);
    match (task.goal, state.held_thing()) {
        (Goal::Fetch(_) | Goal::PullPip, None) if gap < 8 * TILE => {
            moves.extend(aims_at(here, focus).map(|aim| using(aim, Until::Ticks(18))));
        }
        (Goal::Land { flings: may_fling, .. }, Some(slot)) => {
            let is_over_it = (state.entities[slot].body.at.x - focus.x).abs() < TILE;
            let aims = flings.filter(|_| may_fling).chain(is_over_it.then_some((0, 0)));
            moves.extend(aims.map(|aim| using(aim, Until::Settled)));
        }
        (Goal::Hurl { .. } | Goal::Hurt { .. }, Some(_)) => {
            moves.extend(flings.map(|aim| using(aim, Until::Settled)))
        }
        (Goal::FlingPip(_), None) if state.is_carried(Hero::Pip) => {
            moves.extend(flings.map(|aim| using(aim, Until::PartnerRests)));
        }
        _ => {}
    }
}

fn using((x, y): (i32, i32), until: Until) -> Move {
    Move::tap(Input::USE | buttons_for(x, y), until)
}
