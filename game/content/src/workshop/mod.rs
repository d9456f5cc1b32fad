//! What a person who makes rooms needs besides the editor.

mod check;
mod exits;
mod export;
mod floor;
mod import;
mod plan;
#[cfg(test)]
mod project;
mod reach;
mod survey;

pub use check::{Finding, Severity, check};
pub use export::export;
pub use floor::check_floor;
pub use import::{Imported, import};
