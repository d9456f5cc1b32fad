//! Where inputs come from: the keyboard, or a script in its place.

mod keyboard;
mod latch;
mod script;

pub use keyboard::{KeyEvent, Keyboard, Layout};
pub use latch::Latch;
pub use script::{Player, Script};

use crate::Rules;
use wishfall_netcode::Seat;
use wishfall_sim::{Input, State, World};

/// The inputs of this machine's players.
pub struct Hands {
    /// On the couch there is one for each seat. Otherwise only the first is used.
    pub latches: [Latch; 2],
    pub couch: bool,
    scripted: Option<Player>,
}

impl Hands {
    pub fn new(couch: bool, script: Option<Script>, world: &World) -> Self {
        Self {
            latches: Default::default(),
            couch,
            scripted: script.map(|script| script.player(world)),
        }
    }

    pub fn let_go(&mut self) {
        self.latches.iter_mut().for_each(|latch| latch.hold(Input::empty()));
    }

    /// The next input for `seat`, where `own_seat` is the one that a lone player steers.
    pub fn take(&mut self, world: &World, state: &State, seat: Seat, own_seat: Seat) -> Input {
        match &mut self.scripted {
            Some(player) => player.input(world, state, Rules::hero_in(seat)),
            None if self.couch => self.latches[seat.index()].take(),
            None if seat == own_seat => self.latches[0].take(),
            None => Input::empty(),
        }
    }
}
