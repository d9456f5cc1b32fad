//! The scores of `assets/music`, and the small synthesiser that plays them.

mod instrument;
mod notation;
mod performance;
mod score;
mod voice;

pub use performance::{Conductor, Performance};
pub use score::Score;
