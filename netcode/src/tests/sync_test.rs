//! Each fault keeps something outside the state, where a rollback does not restore it.

use super::toy::{Fault, Tally, Toy, busy_hands};
use crate::{Mismatch, SyncTest};

fn first_mismatch(fault: Option<Fault>) -> Option<Mismatch> {
    let mut test = SyncTest::new(&Toy { fault, ..Toy::default() }, &Tally::default(), 8, 1);
    (0..1000).find_map(|_| test.step(&mut busy_hands).err())
}

#[test]
fn a_sound_game_passes() {
    assert_eq!(first_mismatch(None), None);
}

#[test]
fn it_names_the_tick_and_field_of_something_that_happens_only_once() {
    let once: Fault =
        |done, state, _| state.level ^= u32::from(state.tick == 500 && done.replace(1) == 0);
    let mismatch = first_mismatch(Some(once)).unwrap();
    assert_eq!(mismatch.to_string(), "tick 500, in level: 1 against 0");
}

#[test]
fn it_catches_a_counter_that_resimulation_runs_on() {
    let counter: Fault = |steps, state, _| {
        steps.set(steps.get() + 1);
        state.scores[1] ^= if state.tick == 100 { steps.get() } else { 0 };
    };
    let mismatch = first_mismatch(Some(counter)).unwrap();
    assert!(
        mismatch.tick == 100
            && matches!(&mismatch.fields[..], [field] if field.starts_with("scores[1]: "))
    );
}

/// The real inputs are all below 5, so resimulating them, as GGRS's test does, never shows this.
#[test]
fn it_catches_what_a_wrong_guess_leaves_behind() {
    let leftover: Fault = |seen, state, inputs| {
        seen.set(seen.get() | u32::from(inputs[0] >= 5));
        state.level ^= seen.get() & u32::from(state.tick == 300);
    };
    assert_eq!(
        first_mismatch(Some(leftover)).unwrap().to_string(),
        "tick 300, in level: 0 against 1"
    );
}
