//! Each test draws a little room, presses buttons, and asserts what a player would see.

mod boss;
mod carrying;
mod day;
mod doorways;
mod fire;
mod foes;
mod footholds;
mod health;
mod helping;
mod later_bosses;
mod mining;
mod moving;
mod nasty_pairs;
mod play;
mod properties;
mod relics;
mod rooms;
mod sunlight;
mod switches;
mod things;
mod water;
mod weather;
