//! Players that are programs. They see the [`State`](wishfall_sim::State) and answer with an
//! [`Input`](wishfall_sim::Input), exactly as a person does, and can touch nothing else.

mod companion;
mod pilot;
mod random;
mod route;
mod routes;
mod search;
mod sight;
mod step;
mod task;
mod way;

pub use companion::Companion;
pub use random::RandomPlayer;
pub use route::{Route, RouteFollower, Setback, Trouble};
pub use routes::{extras, whole_route};
pub use search::Budget;
pub use step::{Hour, Leg, Person, Step, Tile};
pub use way::{Button, Way};
