//! Who is in which lobby. A signal can only reach a member of its sender's own.

use matchbox_protocol::{JsonPeerEvent, PeerEvent, PeerId};
use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use tokio::sync::mpsc;

/// Two players and eight spectators, and room for some of them to be coming back.
const MAX_MEMBERS: usize = 16;
/// A member who falls this far behind is dropped, so that nobody else waits or pays for them.
const MAX_QUEUED: usize = 128;
/// Just after a restart, an empty lobby's host may be on the way back to it.
const SETTLING: Duration = Duration::from_secs(5);

/// Our additions to the matchbox protocol. Other clients ignore them.
const LOBBY_IS_EMPTY: &str = r#""LobbyIsEmpty""#;
pub(crate) const LOBBY_IS_FULL: &str = r#""LobbyIsFull""#;

type Members = HashMap<PeerId, mpsc::Sender<String>>;

pub(crate) struct Lobbies {
    by_name: Mutex<HashMap<String, Members>>,
    started: Instant,
}

impl Lobbies {
    pub fn new() -> Self {
        Self { by_name: Mutex::default(), started: Instant::now() }
    }

    /// Returns the newcomer's id and their messages, or `None` if the lobby is full.
    pub fn enter(&self, lobby: &str) -> Option<(PeerId, mpsc::Receiver<String>)> {
        let mut by_name = self.lock();
        let members = by_name.entry(lobby.to_owned()).or_default();
        if members.len() == MAX_MEMBERS {
            return None;
        }
        let id = PeerId(uuid::Uuid::new_v4());
        let (outbox, messages) = mpsc::channel(MAX_QUEUED);
        _ = outbox.try_send(JsonPeerEvent::IdAssigned(id).to_string());
        if members.is_empty() && self.started.elapsed() > SETTLING {
            _ = outbox.try_send(LOBBY_IS_EMPTY.to_owned());
        }
        tell_all(members, &PeerEvent::NewPeer(id));
        members.insert(id, outbox);
        Some((id, messages))
    }

    pub fn forward(&self, lobby: &str, sender: PeerId, receiver: PeerId, data: serde_json::Value) {
        let message = PeerEvent::Signal { sender, data }.to_string();
        if let Some(members) = self.lock().get_mut(lobby)
            && members.get(&receiver).is_some_and(|outbox| outbox.try_send(message).is_err())
        {
            members.remove(&receiver);
        }
    }

    pub fn leave(&self, lobby: &str, id: PeerId) {
        let mut by_name = self.lock();
        let Some(members) = by_name.get_mut(lobby) else { return };
        members.remove(&id);
        tell_all(members, &PeerEvent::PeerLeft(id));
        if members.is_empty() {
            by_name.remove(lobby);
        }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Members>> {
        self.by_name.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn tell_all(members: &mut Members, event: &JsonPeerEvent) {
    let message = event.to_string();
    members.retain(|_, outbox| outbox.try_send(message.clone()).is_ok());
}
