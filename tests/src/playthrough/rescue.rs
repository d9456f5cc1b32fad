//! Checks that no random play leaves a game that going back to the lantern cannot rescue.

use super::Playthrough;
use std::sync::Arc;
use wishfall_bot::{Budget, RandomPlayer, Route, RouteFollower};
use wishfall_content::Content;
use wishfall_sim::{Hero, Input, State};

const EVERY_STEPS: usize = 30;
const FURTHER_STEPS: usize = 6;
const RANDOM_TICKS: u32 = 900;

/// A step's place in the route, and the state as it began.
pub type Checkpoint = (usize, State);

/// A sample of a playthrough's steps.
pub fn checkpoints(steps: &[Checkpoint]) -> Vec<Checkpoint> {
    // Just before a new lantern, the most has been changed that a recall does not put back.
    let is_chosen = |two: &&[Checkpoint]| {
        two[0].0.is_multiple_of(EVERY_STEPS) || two[0].1.lantern != two[1].1.lantern
    };
    steps.windows(2).filter(is_chosen).map(|two| two[0]).collect()
}

/// A report for each checkpoint from which the route did not go on.
pub fn failures(playthrough: &Playthrough, checkpoints: &[Checkpoint]) -> Vec<String> {
    let Playthrough { content, route, .. } = playthrough;
    let failure = |&(place, start): &Checkpoint| {
        let (mut state, seed) = (start, place as u64);
        let mut players = [seed, !seed].map(RandomPlayer::new);
        for _ in 0..RANDOM_TICKS {
            content.step(&mut state, players.each_mut().map(RandomPlayer::next_input));
        }
        // A route cannot go on from the Hollow, where only a deliberate climb leads out.
        if state.floor().is_some() || state.hollow.leaving.is_running() {
            return None;
        }
        for input in [Input::empty(), Input::RECALL, Input::empty()] {
            content.step(&mut state, [input; 2]);
        }
        // Well past both the checkpoint and where the route is taken up.
        let mut goal = None;
        let is_past =
            |step: usize, _: &State| step >= *goal.get_or_insert(step.max(place) + FURTHER_STEPS);
        let report = carry_on(content, route, state, is_past).err()?;
        Some(format!(
            "After random play from {}\n{report}",
            route.trace(&content.around(&start).world, &start, place).trim_start()
        ))
    };
    checkpoints.iter().filter_map(failure).collect()
}

/// Takes the route up from the lantern, and plays on until a step and a state are far enough.
pub fn carry_on(
    content: &Arc<Content>,
    route: &Route,
    mut state: State,
    mut is_far_enough: impl FnMut(usize, &State) -> bool,
) -> Result<State, String> {
    const RETRIES: usize = 2;
    let mut follower = RouteFollower::new(route.clone(), Budget::UNLIMITED);
    follower.confirm(&content.around(&state).world, &state);
    let mut setbacks = Vec::new();
    while !follower.has_finished()
        && !follower.step().is_some_and(|step| is_far_enough(step, &state))
    {
        let world = &content.around(&state).world;
        let inputs = Hero::BOTH.map(|hero| follower.input(world, &state, hero));
        content.step(&mut state, inputs);
        setbacks.extend(follower.take_setbacks());
        if let Some(setback) = setbacks.get(RETRIES) {
            return Err(format!("{setback}\n{}", setback.picture));
        }
    }
    Ok(state)
}
