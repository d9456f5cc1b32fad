//! The whole game, played by the bot.

mod afterlives;
mod couch;
mod endings;
mod hollow;
mod netplay;
mod partner;
mod places;
mod rescue;
mod rooms;
mod village;
