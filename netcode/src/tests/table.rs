//! Peers around a switchboard, with a way to slip packets to them.

use super::toy::{Tally, Toy, busy_hands};
use crate::{
    Channel, Conditions, ConnectionId, Failure, Impaired, Intent, Link, LinkCommand, LinkEvent,
};
use crate::{Peer, PeerEvent, SimulatedLink, Status, Switchboard, Time};
use std::{collections::VecDeque, time::Duration};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

/// Listens in on a link.
pub struct Tap {
    pub link: Impaired<SimulatedLink>,
    pub connections: Vec<ConnectionId>,
    pub heard: Vec<(Channel, Vec<u8>)>,
    pub forged: VecDeque<LinkEvent>,
    pub bytes_sent: usize,
}

impl Link for Tap {
    fn poll(&mut self, now: Time) -> Option<LinkEvent> {
        self.forged.pop_front().or_else(|| {
            self.link.poll(now).inspect(|event| match event {
                LinkEvent::Opened(connection) => self.connections.push(*connection),
                LinkEvent::Packet(_, channel, packet) if self.heard.len() < 200 => {
                    self.heard.push((*channel, packet.clone()))
                }
                _ => {}
            })
        })
    }

    fn execute(&mut self, now: Time, command: LinkCommand) {
        if let LinkCommand::Send(_, _, packet) = &command {
            self.bytes_sent += packet.len();
        }
        self.link.execute(now, command);
    }
}

pub struct Seated {
    pub peer: Peer<Toy>,
    pub tap: Tap,
    pub events: Vec<PeerEvent>,
}

#[derive(Default)]
pub struct Table {
    pub board: Switchboard,
    pub all: Vec<Seated>,
    pub now: Time,
}

impl Table {
    /// A host and a guest, 100 ms apart, who have been playing for a second.
    pub fn playing() -> Self {
        let mut table = Self::default();
        table.add(Intent::Host, Toy::default());
        table.add(Intent::Join, Toy::default());
        table.run(1500);
        table.assert_in_step();
        table
    }

    /// All but the first are 100 ms away.
    pub fn add(&mut self, intent: Intent, game: Toy) -> usize {
        let index = self.all.len();
        let round_trip = Duration::from_millis(if index == HOST { 0 } else { 100 });
        let link =
            Impaired::new(self.board.link(), Conditions { round_trip, ..Conditions::default() }, 0);
        self.all.push(Seated {
            peer: Peer::new(self.now, game, &Tally::default(), intent, index as u64),
            tap: Tap {
                link,
                connections: Vec::new(),
                heard: Vec::new(),
                forged: VecDeque::new(),
                bytes_sent: 0,
            },
            events: Vec::new(),
        });
        index
    }

    pub fn run(&mut self, millis: u64) {
        for _ in 0..millis / 4 {
            self.now += Duration::from_millis(4);
            for Seated { peer, tap, events } in &mut self.all {
                peer.update(self.now, tap, &mut busy_hands);
                events.extend(std::iter::from_fn(|| peer.poll_event()));
            }
        }
    }

    /// Gives `to` a packet, as if it came on their newest connection.
    pub fn forge(&mut self, to: usize, channel: Channel, packet: Vec<u8>) {
        let tap = &mut self.all[to].tap;
        tap.forged.extend(
            tap.connections
                .last()
                .map(|&connection| LinkEvent::Packet(connection, channel, packet)),
        );
    }

    pub fn status(&self, of: usize) -> Status {
        self.all[of].peer.status()
    }

    pub fn failure(&self, of: usize) -> Option<&Failure> {
        self.all[of].events.iter().find_map(|event| {
            if let PeerEvent::Failed(failure) = event { Some(failure) } else { None }
        })
    }

    pub fn assert_in_step(&self) {
        assert_eq!([self.status(HOST), self.status(GUEST)], [Status::Together; 2]);
        let [host, guest] = [HOST, GUEST].map(|index| self.all[index].peer.timeline());
        let tick = host.confirmed_tick().min(guest.confirmed_tick());
        assert!(host.tick() - tick < 20 && host.state_at(tick) == guest.state_at(tick));
    }

    /// Asserts that the two have been in step all along, without so much as a hiccup.
    pub fn assert_undisturbed(&self) {
        self.assert_in_step();
        for Seated { peer, events, .. } in &self.all[..2] {
            let is_trouble = |event: &&PeerEvent| {
                matches!(
                    event,
                    PeerEvent::Interrupted
                        | PeerEvent::PartnerLeft { .. }
                        | PeerEvent::Desync { .. }
                )
            };
            assert_eq!((events.iter().find(is_trouble), peer.stats().stalled_ticks), (None, 0));
        }
    }
}
