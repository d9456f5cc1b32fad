//! No random play leaves a game that going back to the lantern cannot rescue.

use std::sync::{Arc, LazyLock};
use wishfall_bot::{Budget, RandomPlayer, Route, RouteFollower, whole_route};
use wishfall_content::Content;
use wishfall_lab::playthrough::{Company, News, Playthrough};
use wishfall_sim::{Hero, Input, State, World, step};

const EVERY_STEPS: usize = 10;
const RANDOM_TICKS: u32 = 900;

/// A playthrough, and states all along it with their places in the route.
static CHECKPOINTS: LazyLock<(Playthrough, Vec<(usize, State)>)> = LazyLock::new(|| {
    let content = Arc::new(Content::built_in().unwrap());
    let route = Route::new(&content.world, whole_route()).unwrap();
    let start = State::new(&content.world, content.world.start);
    let playthrough = Playthrough { content, route, start, company: Company::Couch, retries: 2 };
    let mut steps = Vec::new();
    let outcome = playthrough.run(|news| {
        if let News::Step(place, state) = news {
            steps.push((place, *state));
        }
    });
    // Just before a new lantern, the most has been changed that a recall does not put back.
    let is_chosen = |two: &&[(usize, State)]| {
        two[0].0.is_multiple_of(EVERY_STEPS) || two[0].1.lantern != two[1].1.lantern
    };
    let checkpoints: Vec<_> = steps.windows(2).filter(is_chosen).map(|two| two[0]).collect();
    assert!(outcome.unwrap().reached_the_end && checkpoints.len() > 22);
    (playthrough, checkpoints)
});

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
    let (playthrough, checkpoints) = &*CHECKPOINTS;
    let (world, mut failures) = (&playthrough.content.world, Vec::new());
    for &(place, mut state) in checkpoints.chunks(checkpoints.len().div_ceil(3)).nth(third).unwrap()
    {
        let seed = place as u64;
        let mut players = [seed, !seed].map(RandomPlayer::new);
        for _ in 0..RANDOM_TICKS {
            step(world, &mut state, players.each_mut().map(RandomPlayer::next_input));
        }
        for input in [Input::empty(), Input::RECALL, Input::empty()] {
            step(world, &mut state, [input; 2]);
        }
        let stuck = carry_on(world, &playthrough.route, state, place).err();
        failures
            .extend(stuck.map(|report| format!("After random play with seed {seed}: {report}")));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

/// Plays on until the route is well past both `place` and where it was taken up.
fn carry_on(world: &World, route: &Route, mut state: State, place: usize) -> Result<(), String> {
    const FURTHER_STEPS: usize = 12;
    const RETRIES: usize = 2;
    let mut follower = RouteFollower::new(route.clone(), Budget::UNLIMITED);
    follower.confirm(world, &state);
    let goal = follower.step().unwrap().max(place) + FURTHER_STEPS;
    let mut setbacks = Vec::new();
    while !follower.has_finished() && follower.step() < Some(goal) {
        let inputs = Hero::BOTH.map(|hero| follower.input(world, &state, hero));
        step(world, &mut state, inputs);
        setbacks.extend(follower.take_setbacks());
        if let Some(setback) = setbacks.get(RETRIES) {
            return Err(format!("{setback}\n{}", setback.picture));
        }
    }
    Ok(())
}
