//! The inputs of this machine's players.

use super::{Latch, Player, Script, chooser::Chooser};
use crate::Rules;
use wishfall_bot::Companion;
use wishfall_netcode::{Peer, Seat};
use wishfall_sim::{Hero, Input, Relic, State, World};

pub struct Hands {
    /// On the couch there is one for each seat. Otherwise only the first is used.
    pub latches: [Latch; 2],
    choosers: [Chooser; 2],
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
            choosers: Default::default(),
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

    /// For a hero whom one of this machine's players steers.
    pub fn tap(&mut self, hero: Hero, button: Input) {
        self.latches[self.player_of(hero)].tap(button);
    }

    /// Likewise.
    pub fn choose(&mut self, relic: Relic) {
        self.choosers[self.player_of(relic.hero())].choose(relic);
    }

    fn player_of(&self, hero: Hero) -> usize {
        if self.couch { hero.index() } else { 0 }
    }

    pub fn let_go(&mut self) {
        self.latches.iter_mut().for_each(|latch| latch.hold(Input::empty()));
    }

    /// The next input for `seat`, where `own_seat` is the one that a lone player steers.
    pub fn take(&mut self, world: &World, state: &State, seat: Seat, own_seat: Seat) -> Input {
        let hero = Rules::hero_in(seat);
        let player = self.player_of(hero);
        let pressed = match &mut self.scripted {
            Some(script) => script.input(world, state, hero),
            None if self.couch || seat == own_seat => {
                self.choosers[player].take(&mut self.latches[player], state, hero)
            }
            None if self.companion => self.computer.input(world, state, hero),
            None => Input::empty(),
        };
        pressed | self.standing[player]
    }
}
