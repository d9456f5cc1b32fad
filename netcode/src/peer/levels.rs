//! Giving the host's levels to whoever lacks them.
//!
//! A request names the levels that its sender has. If they are not the host's, the answer is the
//! host's levels, a chunk at a time, and the request is made again. The newcomer takes them up only
//! together with a snapshot, so a transfer that fails leaves their own game as it was.

use super::{Peer, PeerEvent};
use crate::protocol::{Chunk, Edition, Message};
use crate::snapshot::Snapshot;
use crate::{ConnectionId, Failure, Game};
use xxhash_rust::xxh3::xxh3_64;

/// The most that [`Game::levels`] may be, for others to receive it.
pub const MAX_LEVELS_BYTES: usize = 2 << 20;
/// Each waits for the last to be acknowledged, since matchbox would queue without bound.
pub(crate) const CHUNK_BYTES: usize = 16 << 10;

/// On one connection. Acknowledgements can be sent blindly, so this is what bounds the queue.
const MAX_TRANSFERS: u8 = 3;

pub(super) struct Levels {
    pub edition: Edition,
    bytes: Vec<u8>,
}

impl Levels {
    pub fn of(game: &impl Game) -> Self {
        let bytes = game.levels();
        Self { edition: Edition { fingerprint: game.fingerprint(), hash: xxh3_64(&bytes) }, bytes }
    }
}

/// What has come from the host that we have asked.
pub(super) enum Delivery<G> {
    Arriving(Levels),
    Unpacked(Levels, G),
}

impl<G: Game> Peer<G> {
    /// Goes on with other levels, from the state that `carry_over` makes of the present one. The
    /// guest and the spectators follow. Only a host can; returns whether we are one.
    pub fn change_game(&mut self, game: G, carry_over: impl FnOnce(&G::State) -> G::State) -> bool {
        if !self.is_host() {
            return false;
        }
        let partner = self.main_connection();
        if partner.is_some() {
            self.lose_company(false);
        }
        let state = carry_over(self.timeline.state());
        (self.levels, self.delivery) = (Levels::of(&game), None);
        self.timeline.change_game(game, &state);
        self.events.push_back(PeerEvent::LevelsChanged);
        self.contacts.values_mut().for_each(|contact| contact.levels_asked = 0);
        for connection in self.connections() {
            let contact = &self.contacts[&connection];
            let follows = contact.fed_until.is_some() || contact.levels_sent.is_some();
            if follows || partner == Some(connection) {
                self.send_chunk(connection, 0);
            }
        }
        true
    }

    /// Whether they have our levels. If not, those are on their way, and they will ask again.
    pub(super) fn shares_levels_with(&mut self, asker: ConnectionId) -> bool {
        let Some(contact) = self.contacts.get_mut(&asker) else { return false };
        if contact.edition == Some(self.levels.edition) {
            return contact.levels_sent.is_none();
        }
        contact.levels_asked = contact.levels_asked.saturating_add(1);
        if contact.levels_asked <= MAX_TRANSFERS {
            self.send_chunk(asker, 0);
        }
        false
    }

    pub(super) fn send_next_chunk(&mut self, to: ConnectionId) {
        if let Some(offset) = self.contacts.get(&to).and_then(|contact| contact.levels_sent) {
            self.send_chunk(to, offset);
        }
    }

    fn send_chunk(&mut self, to: ConnectionId, offset: usize) {
        let Some(contact) = self.contacts.get_mut(&to) else { return };
        let Levels { edition, bytes } = &self.levels;
        let Some(rest) = bytes.get(offset..) else { return };
        let chunk = Chunk {
            edition: *edition,
            length: bytes.len() as u64,
            offset: offset as u64,
            bytes: rest[..rest.len().min(CHUNK_BYTES)].to_vec(),
        };
        contact.levels_sent = (rest.len() > CHUNK_BYTES).then_some(offset + CHUNK_BYTES);
        (contact.fed_until, contact.needed_at) = (None, self.now);
        self.send(to, &Message::Levels(chunk));
    }

    pub(super) fn receive_chunk(&mut self, from: ConnectionId, chunk: Chunk) {
        let is_our_host = self.main_connection() == Some(from) && !self.is_host();
        if is_our_host && chunk.offset == 0 {
            self.lose_company(false);
        } else if !self.search.is_asking(from) {
            return;
        }
        self.search.await_answer(from, self.now);
        self.contacts.entry(from).and_modify(|contact| contact.needed_at = self.now);
        if chunk.offset == 0 {
            self.events.push_back(PeerEvent::LevelsArriving);
        }
        match self.add_chunk(chunk) {
            Ok(Delivery::Unpacked(levels, game)) => {
                let ask = self.wish().map(|wish| Message::Ask(wish, levels.edition));
                ask.iter().for_each(|ask| self.send(from, ask));
                self.delivery = Some(Delivery::Unpacked(levels, game));
            }
            Ok(arriving) => {
                self.send(from, &Message::MoreLevels);
                self.delivery = Some(arriving);
            }
            Err(failure) => self.give_up_on_host(from, failure),
        }
    }

    fn add_chunk(&mut self, chunk: Chunk) -> Result<Delivery<G>, Failure> {
        let Chunk { edition, length, offset, bytes } = chunk;
        let damaged = || Failure::ImpossibleWorld("it arrived damaged".to_owned());
        let mut levels = match self.delivery.take() {
            _ if length > MAX_LEVELS_BYTES as u64 => return Err(Failure::LevelsTooLarge),
            _ if offset == 0 => Levels { edition, bytes: Vec::new() },
            Some(Delivery::Arriving(levels)) if levels.bytes.len() as u64 == offset => levels,
            _ => return Err(damaged()),
        };
        // Short chunks could keep us waiting for ever.
        if bytes.len() as u64 != length.saturating_sub(offset).min(CHUNK_BYTES as u64) {
            return Err(damaged());
        }
        levels.bytes.extend(bytes);
        if (levels.bytes.len() as u64) < length {
            return Ok(Delivery::Arriving(levels));
        }
        if xxh3_64(&levels.bytes) != levels.edition.hash {
            return Err(damaged());
        }
        match self.timeline.game().with_levels(&levels.bytes) {
            Ok(game) if game.fingerprint() == levels.edition.fingerprint => {
                Ok(Delivery::Unpacked(levels, game))
            }
            Ok(_) => Err(Failure::DifferentVersion),
            Err(reason) => Err(Failure::ImpossibleWorld(reason)),
        }
    }

    /// Continues from the host's snapshot, with the levels that came before it, if any did.
    pub(super) fn restart_from(&mut self, snapshot: &Snapshot) -> Result<(), Failure> {
        let open = |game: &G| snapshot.open(game).map_err(Failure::ImpossibleWorld);
        if let Some(Delivery::Unpacked(levels, game)) = self.delivery.take() {
            let state = open(&game)?;
            self.levels = levels;
            self.timeline.change_game(game, &state);
            self.events.push_back(PeerEvent::LevelsChanged);
            // Whoever was being sent our old levels will find the senior host.
            self.contacts.values_mut().for_each(|contact| contact.levels_sent = None);
        } else {
            let state = open(self.timeline.game())?;
            self.timeline.restart(&state);
        }
        Ok(())
    }
}
