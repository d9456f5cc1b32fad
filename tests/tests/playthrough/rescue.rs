//! No random play leaves a game that going back to the lantern cannot rescue.

use crate::couch::COUCH;
use wishfall_lab::playthrough::rescue;

#[test]
fn the_route_goes_on_after_random_play_early_in_it() {
    assert_rescued(0);
}

#[test]
fn the_route_goes_on_after_random_play_midway() {
    assert_rescued(1);
}

#[test]
fn the_route_goes_on_after_random_play_late_in_it() {
    assert_rescued(2);
}

fn assert_rescued(third: usize) {
    let checkpoints = rescue::checkpoints(&COUCH.steps);
    assert!(COUCH.ending.reached_the_end && checkpoints.len() > 44);
    let share = checkpoints.chunks(checkpoints.len().div_ceil(3)).nth(third).unwrap();
    let failures = rescue::failures(&COUCH.story, share);
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}
