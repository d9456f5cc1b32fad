//! A playthrough at one machine.

use super::{Log, Playthrough};
use wishfall_bot::{Budget, RouteFollower};
use wishfall_sim::{Hero, Input, State};

/// About how long a person takes to swap heroes and find the other one.
const SWAP_TICKS: u32 = 20;

/// Returns the last state, whether the route was finished, and no desyncs.
pub(super) fn play(run: &Playthrough, solo: bool, log: &mut Log) -> (State, bool, u64) {
    let mut state = run.start;
    let mut follower = RouteFollower::new(run.route.clone(), Budget::UNLIMITED);
    let (mut steered, mut ready_at) = (Hero::Pip, 0);
    loop {
        let world = &run.content.around(&state).world;
        follower.confirm(world, &state);
        log.note_setbacks(&mut follower);
        log.note_step(&follower, &state);
        if follower.has_finished() || log.is_hopeless() {
            return (state, follower.has_finished(), 0);
        }
        if follower.actor() == Some(steered.partner()) {
            (steered, ready_at) = (steered.partner(), state.tick + SWAP_TICKS);
        }
        let inputs = Hero::BOTH.map(|hero| {
            let has_hands = !solo || (hero == steered && state.tick >= ready_at);
            if has_hands { follower.input(world, &state, hero) } else { Input::empty() }
        });
        run.content.step(&mut state, inputs);
    }
}
