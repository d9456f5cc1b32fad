//! Each test draws a little room, presses buttons, and asserts what a player would see.

mod carrying;
mod helping;
mod moving;
mod play;
mod properties;
mod rooms;
mod sunlight;
mod things;
