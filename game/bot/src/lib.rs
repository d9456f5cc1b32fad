//! Players that are programs. They see the [`State`](wishfall_sim::State) and answer with an
//! [`Input`](wishfall_sim::Input), exactly as a person does, and can touch nothing else.

mod dawnfield;
mod intent;
mod random;
mod route;
mod routes;
mod step;

pub use random::RandomPlayer;
pub use route::RouteFollower;
pub use routes::whole_route;
pub use step::{Hour, Leg, Step, Tile};
