//! Tools that exercise the whole game. `tests/` beside this holds the tests that use them, and
//! those that start real programs.

pub mod hollow;
pub mod load;
pub mod netsim;
pub mod playthrough;
mod text_file;

pub use text_file::read_text;
