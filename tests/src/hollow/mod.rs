//! Routes through the Hollow, put together from a floor's plan and a solution for each piece.

mod proof;
mod solutions;
mod tour;

pub use proof::proof_of;
pub use solutions::Solutions;

use crate::playthrough::{Company, Playthrough};
use std::sync::Arc;
use tour::Tour;
use wishfall_bot::Route;
use wishfall_content::{Content, Role};
use wishfall_sim::{Floor, State};

/// A run that ends is begun again, so it may be tried more often than a step of the story.
const RETRIES: usize = 4;

/// From a new game's camp, through so many floors of a seed.
pub fn descent(
    content: Arc<Content>,
    solutions: Solutions,
    (seed, floors): (u32, u16),
    company: Company,
) -> Result<Playthrough, String> {
    solutions.check(&content)?;
    let start = content.enter_hollow(State::new(&content.world, content.world.start), seed, 0);
    let surface = content.clone();
    let route = Route::guided(move |state| match state.floor() {
        Some(Floor { depth, .. }) if depth <= floors => {
            way_down(&surface.around(state), &solutions, state)
        }
        _ => Route::default(),
    });
    Ok(Playthrough { content, route, start, company, retries: RETRIES })
}

/// From the lantern to each seal that is still dark, and then down the stairs.
fn way_down(floor: &Content, solutions: &Solutions, state: &State) -> Route {
    let mut tour = Tour::from_the_lantern(floor, solutions, state);
    tour.work();
    let mut seals: Vec<_> = tour.rooms_for(Role::Seal).collect();
    seals.sort_by_key(|&room| tour.cell(room).rune);
    let stairs: Vec<_> = tour.rooms_for(Role::Stairs).collect();
    for room in seals.into_iter().chain(stairs) {
        if !tour.is_solved(room) {
            tour.go_to(room);
            tour.work();
        }
    }
    tour.take_the_stairs();
    tour.route().expect("every solution has been checked against its piece")
}
