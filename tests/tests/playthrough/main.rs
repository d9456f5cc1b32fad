//! The whole game, played by the bot.

mod couch;
mod endings;
mod rescue;
mod rooms;
