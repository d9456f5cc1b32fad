//! Two links as one, so that a host can be found in a second lobby without giving up the first.

use super::{ConnectionId, Link, LinkCommand, LinkEvent, Rank};
use crate::Time;

/// The first link's connections get the even numbers, and the second's the odd ones.
pub struct Twin<L> {
    first: L,
    second: Option<L>,
    in_lobby: [bool; 2],
    rank: Option<Rank>,
}

impl<L: Link> Twin<L> {
    pub fn new(first: L) -> Self {
        Self { first, second: None, in_lobby: [false; 2], rank: None }
    }

    pub fn add_second(&mut self, now: Time, second: L) {
        self.second.insert(second).execute(now, LinkCommand::Announce(self.rank));
    }

    /// The first, for as long as its lobby can be reached.
    pub fn preferred(&self) -> &L {
        self.second.as_ref().filter(|_| !self.in_lobby[0]).unwrap_or(&self.first)
    }

    /// Counts the first as out of its lobby, if there is a second. Returns it, to be told to leave.
    pub fn retire_first(&mut self) -> Option<&mut L> {
        self.second.as_ref()?;
        self.in_lobby[0] = false;
        Some(&mut self.first)
    }

    /// The second, if there is one.
    pub fn newest_mut(&mut self) -> &mut L {
        self.second.as_mut().unwrap_or(&mut self.first)
    }

    fn each_mut(&mut self) -> impl Iterator<Item = &mut L> {
        std::iter::once(&mut self.first).chain(&mut self.second)
    }
}

impl<L: Link> Link for Twin<L> {
    fn poll(&mut self, now: Time) -> Option<LinkEvent> {
        loop {
            let (side, mut event) = self
                .each_mut()
                .enumerate()
                .find_map(|(side, link)| Some((side, link.poll(now)?)))?;
            match &mut event {
                LinkEvent::EnteredLobby => self.in_lobby[side] = true,
                LinkEvent::LostLobby(_) => {
                    self.in_lobby[side] = false;
                    if self.in_lobby.contains(&true) {
                        continue;
                    }
                }
                LinkEvent::NobodyHosts => {}
                LinkEvent::Opened(id)
                | LinkEvent::Routed(id, _)
                | LinkEvent::Packet(id, ..)
                | LinkEvent::Closed(id) => *id = ConnectionId(2 * id.0 + side as u32),
            }
            return Some(event);
        }
    }

    fn execute(&mut self, now: Time, mut command: LinkCommand) {
        match &mut command {
            LinkCommand::Send(id, ..) | LinkCommand::Close(id) => {
                let is_first = id.0.is_multiple_of(2);
                id.0 /= 2;
                return if is_first {
                    self.first.execute(now, command)
                } else {
                    self.second.execute(now, command)
                };
            }
            LinkCommand::Announce(rank) => self.rank = *rank,
            LinkCommand::Dial { .. } => {}
        }
        self.each_mut().for_each(|link| link.execute(now, command.clone()));
    }
}
