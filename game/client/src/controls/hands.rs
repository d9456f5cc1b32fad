//! The inputs of this machine's players.

use super::{Latch, Player, Script};
use crate::Rules;
use wishfall_bot::Companion;
use wishfall_netcode::{Peer, Seat};
use wishfall_sim::{Input, State, World};

pub struct Hands {
    /// On the couch there is one for each seat. Otherwise only the first is used.
    pub latches: [Latch; 2],
    /// For each of those players, the buttons that their settings hold down.
    pub standing: [Input; 2],
    pub couch: bool,
    /// Whether the computer plays the hero whom nobody steers.
    pub companion: bool,
    computer: Companion,
    scripted: Option<Player>,
}

impl Hands {
    pub fn new(couch: bool, script: Option<Script>, world: &World) -> Self {
        let scripted = script.map(|script| script.player(world));
        Self {
            latches: Default::default(),
            standing: Default::default(),
            couch,
            companion: false,
            computer: Companion::default(),
            scripted,
        }
    }

    /// Programs forget their plans. What the players hold, and have chosen, stays.
    pub fn change_world(&mut self, script: Option<Script>, world: &World) {
        (self.computer, self.scripted) =
            (Companion::default(), script.map(|script| script.player(world)));
    }

    /// Call it before each update of the peer, so that a script knows what is confirmed.
    pub fn watch(&mut self, peer: &Peer<Rules>) {
        if let Some(script) = &mut self.scripted {
            script.watch(peer);
        }
    }

    pub fn let_go(&mut self) {
        self.latches.iter_mut().for_each(|latch| latch.hold(Input::empty()));
    }

    /// The next input for `seat`, where `own_seat` is the one that a lone player steers.
    pub fn take(&mut self, world: &World, state: &State, seat: Seat, own_seat: Seat) -> Input {
        let player = if self.couch { seat.index() } else { 0 };
        let pressed = match &mut self.scripted {
            Some(script) => script.input(world, state, Rules::hero_in(seat)),
            None if self.couch || seat == own_seat => self.latches[player].take(),
            None if self.companion => self.computer.input(world, state, Rules::hero_in(seat)),
            None => Input::empty(),
        };
        pressed | self.standing[player]
    }
}
