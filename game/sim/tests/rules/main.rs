//! Each test draws a little room, presses buttons, and asserts what a player would see.

mod boss;
mod carrying;
mod day;
mod foes;
mod footholds;
mod health;
mod helping;
mod moving;
mod play;
mod properties;
mod relics;
mod rooms;
mod sunlight;
mod switches;
mod things;
mod water;
