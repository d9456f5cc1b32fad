//! Players that are programs. They see the [`State`](wishfall_sim::State) and answer with an
//! [`Input`](wishfall_sim::Input), exactly as a person does, and can touch nothing else.

mod dawnfield;
mod intent;
mod random;
mod route;

pub use random::RandomPlayer;
pub use route::RouteFollower;
