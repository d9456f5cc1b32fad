//! States in the real world for tests to begin from, and a way to play on from them.

use std::sync::{Arc, LazyLock};
use wishfall_bot::{Route, Step};
use wishfall_content::Content;
use wishfall_lab::playthrough::{Company, Outcome, Playthrough};
use wishfall_sim::{Afterlife, Bag, Condition, Hero, Input, State};

pub static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(Content::built_in().unwrap()));

pub fn visiting(room: &str) -> State {
    State::visiting(&CONTENT.world, CONTENT.room_named(room).unwrap(), Bag::FULL)
}

pub fn in_the_hollow(seed: u32, depth: u16) -> State {
    CONTENT.enter_hollow(State::new(&CONTENT.world, CONTENT.world.start), seed, depth)
}

/// `hero` goes down, out of the partner's reach, and is left there until they have passed.
pub fn passed(mut state: State, hero: Hero, to: Afterlife) -> State {
    let here = CONTENT.around(&state);
    let away = if state.pip.body.at.x < state.gable.body.at.x { Input::LEFT } else { Input::RIGHT };
    (0..8).for_each(|_| _ = CONTENT.step(&mut state, [away, Input::empty()]));
    state.life[hero].karma = if to == Afterlife::Bright { 10 } else { -10 };
    state[hero].health = 0;
    state[hero].condition.insert(Condition::DOWNED);
    for _ in 0..here.world.tuning.life.afterlife.passes.0 {
        CONTENT.step(&mut state, [Input::empty(); 2]);
    }
    assert_eq!(state.afterlife(&here.world, hero), Some(to));
    state
}

/// Plays `legs` from `start`, and panics where they stick.
pub fn play(content: &Arc<Content>, start: State, legs: &[(&str, &[Step])]) -> State {
    let route = Route::new(&content.world, legs.iter().copied()).unwrap();
    let (content, company) = (content.clone(), Company::Couch);
    let outcome = Playthrough { content, route, start, company, retries: 0 }.run(|_| {}).unwrap();
    assert!(outcome.reached_the_end, "{}", setbacks_of(&outcome));
    outcome.state
}

pub fn setbacks_of(outcome: &Outcome) -> String {
    let each = outcome.setbacks.iter().map(|setback| format!("{setback}\n{}", setback.picture));
    each.collect::<Vec<_>>().join("\n")
}
