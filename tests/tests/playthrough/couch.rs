//! One playthrough by two players. It is dear, so the tests share it.

use std::sync::{Arc, LazyLock};
use wishfall_bot::{Leg, Route, whole_route};
use wishfall_content::Content;
use wishfall_lab::playthrough::{Company, News, Outcome, Playthrough};
use wishfall_sim::State;

pub struct Couch {
    pub story: Playthrough,
    /// The state as each step of the story began, and that step's place in the route.
    pub steps: Vec<(usize, State)>,
    pub ending: Outcome,
}

pub static COUCH: LazyLock<Couch> = LazyLock::new(|| {
    let (story, mut steps) = (from_a_new_game(Company::Couch, whole_route()), Vec::new());
    let ending = story.run(|news| {
        if let News::Step(_, place, state) = news {
            steps.push((place, *state));
        }
    });
    Couch { story, steps, ending: ending.unwrap() }
});

pub fn from_a_new_game(company: Company, legs: Vec<Leg>) -> Playthrough {
    let content = Arc::new(Content::built_in().unwrap());
    let route = Route::new(&content.world, legs).unwrap();
    let start = State::new(&content.world, content.world.start);
    Playthrough { content, route, start, company, retries: 2 }
}
