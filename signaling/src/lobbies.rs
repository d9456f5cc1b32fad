//! Who is in which lobby. A member can only ever find the mailbox of someone in their own.

use crate::guesses::{Doubt, Guesses};
use crate::{Limits, lock, mailbox::Mailbox, metrics::Metrics, source::Source};
use matchbox_protocol::PeerId;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use wishfall_signaling_protocol::Refusal;

/// Just after a restart, an empty lobby's host may be on the way back to it.
const SETTLING: Duration = Duration::from_secs(5);

type Members = Vec<(PeerId, Arc<Mailbox>)>;

pub(crate) struct Lobbies {
    state: Mutex<State>,
    started: Instant,
    limits: Limits,
    metrics: Arc<Metrics>,
}

struct State {
    by_name: HashMap<String, Members>,
    guesses: Guesses,
}

/// A place in a lobby. Dropping it leaves.
pub(crate) struct Membership<'a> {
    pub id: PeerId,
    pub mailbox: Arc<Mailbox>,
    /// Nobody is here, and nobody is likely to be on the way.
    pub found_deserted: bool,
    lobby: &'a str,
    source: Source,
    doubt: Option<Doubt>,
    lobbies: &'a Lobbies,
}

impl Lobbies {
    pub fn new(limits: Limits, metrics: Arc<Metrics>) -> Self {
        let started = Instant::now();
        let state = State { by_name: HashMap::new(), guesses: Guesses::new(started, &limits) };
        Self { state: Mutex::new(state), started, limits, metrics }
    }

    pub fn enter<'a>(&'a self, lobby: &'a str, source: Source) -> Result<Membership<'a>, Refusal> {
        let State { by_name, guesses } = &mut *lock(&self.state);
        let now = Instant::now();
        let present = by_name.get(lobby).map_or(0, Vec::len);
        if !guesses.allow(now, source, lobby) {
            return Err(Refusal::TooManyGuesses);
        }
        if present >= self.limits.members as usize {
            return Err(Refusal::LobbyIsFull);
        }
        if present == 0 && by_name.len() >= self.limits.lobbies as usize {
            // This answer, too, gives away that the lobby is empty.
            guesses.count(now, source);
            return Err(Refusal::ServerIsFull);
        }

        let id = PeerId(uuid::Uuid::new_v4());
        let mailbox = Arc::new(Mailbox::new(&self.limits, self.metrics.queued_bytes.clone()));
        let members = by_name.entry(lobby.to_owned()).or_default();
        members.iter().for_each(|(_, mailbox)| mailbox.announce_arrival(id));
        members.push((id, mailbox.clone()));
        self.metrics.lobbies.set(by_name.len() as i64);
        self.metrics.members.inc();
        self.metrics.entries.inc();

        let doubt = if present == 0 { guesses.found_empty(now, source, lobby) } else { None };
        let found_deserted = present == 0 && now - self.started > SETTLING;
        Ok(Membership { id, mailbox, found_deserted, lobby, source, doubt, lobbies: self })
    }
}

impl Membership<'_> {
    pub fn mailbox_of(&self, member: PeerId) -> Option<Arc<Mailbox>> {
        let state = lock(&self.lobbies.state);
        let (_, mailbox) = state.by_name.get(self.lobby)?.iter().find(|(id, _)| *id == member)?;
        Some(mailbox.clone())
    }
}

impl Drop for Membership<'_> {
    fn drop(&mut self) {
        self.mailbox.close();
        let State { by_name, guesses } = &mut *lock(&self.lobbies.state);
        guesses.leave(Instant::now(), self.source, self.lobby, self.doubt.take());
        let Some(members) = by_name.get_mut(self.lobby) else { return };
        members.retain(|(id, _)| *id != self.id);
        members.iter().for_each(|(_, mailbox)| mailbox.announce_departure(self.id));
        if members.is_empty() {
            by_name.remove(self.lobby);
        }
        self.lobbies.metrics.lobbies.set(by_name.len() as i64);
        self.lobbies.metrics.members.dec();
    }
}
