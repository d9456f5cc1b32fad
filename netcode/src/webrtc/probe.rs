//! Asking a server whether a lobby has a host, without dialling anyone.

use super::Invite;
use super::lobby::{Lobby, News};
use crate::{Failure, LinkEvent, Time};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Unknown,
    /// The probe stays in the lobby, so a host who arrives later is still found.
    NoHostYet,
    Host,
    /// The probe does not try again, since each try may count as a guess.
    Failed(Failure),
}

pub struct Probe {
    lobby: Lobby,
    finding: Finding,
}

impl Probe {
    pub fn new(now: Time, invite: Invite) -> Self {
        Self { lobby: Lobby::new(now, invite), finding: Finding::Unknown }
    }

    pub fn poll(&mut self, now: Time) -> &Finding {
        while !matches!(self.finding, Finding::Failed(_))
            && let Some(news) = self.lobby.poll(now)
        {
            match news {
                News::Link(LinkEvent::NobodyHosts) => self.finding = Finding::NoHostYet,
                News::Link(LinkEvent::LostLobby(why)) => self.finding = Finding::Failed(why),
                _ => {}
            }
        }
        if self.lobby.next_to_dial(None).is_some() {
            self.finding = Finding::Host;
        }
        &self.finding
    }
}
