//! Proves one piece: both heroes go out and in by every exit, and do what the piece is for.

use super::{Solutions, Tour};
use crate::playthrough::{Company, Playthrough};
use std::sync::Arc;
use wishfall_bot::Route;
use wishfall_content::{Content, Role};
use wishfall_sim::{Behaviour, PlacementId, RoomId, State};

/// The last floor that a playthrough must clear.
const DEPTH: u16 = 3;
const MIDDLE: RoomId = RoomId(0);

/// The piece is in the middle of a floor of its own, which is played as if it were the surface.
pub fn proof_of(
    content: &Content,
    solutions: &Solutions,
    piece: &str,
    is_mirrored: bool,
) -> Result<Playthrough, String> {
    let floor = content.floor_around(piece, is_mirrored, DEPTH).ok_or_else(|| {
        let known: Vec<_> = content.piece_names().take(8).collect();
        format!("There is no piece called {piece:?}; try one such as {}.", known.join(", "))
    })?;
    let kit = content.enter_hollow(State::new(&content.world, content.world.start), 0, 0).bag;
    let start = State::visiting(&floor.world, floor.world.start.room, kit);

    let mut tour = Tour::from_the_lantern(&floor, solutions, &start);
    let cell = tour.cell(MIDDLE);
    tour.go_to(MIDDLE);
    if matches!(cell.role, Role::Landing | Role::Seal | Role::Hoard) {
        tour.work();
    }
    cell.exits.iter().for_each(|&(exit, next)| tour.look_out_of(exit, next));
    if matches!(cell.role, Role::Camp | Role::Stairs) {
        tour.work();
    }
    // On the surface no boon is owed and no stairs lead down, so these are only stood at.
    for (index, placed) in (0..).zip(&floor.world[MIDDLE].placements) {
        let behaviour = &floor.world[placed.kind].behaviour;
        if matches!(behaviour, Behaviour::Boon(_) | Behaviour::Passage(_)) {
            tour.meet_at(tour.tile_of(PlacementId { room: MIDDLE, index }));
        }
    }
    let steps = tour.route()?;
    let route = Route::guided(move |_| steps.clone());
    Ok(Playthrough { content: Arc::new(floor), route, start, company: Company::Couch, retries: 0 })
}
