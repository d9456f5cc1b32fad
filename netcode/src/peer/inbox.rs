//! Sorts what arrives. Anything that does not decode, or does not fit our role, is dropped.

use super::{Peer, PeerEvent, Role};
use crate::protocol::{self, Datagram, Heartbeat, Hello, Message, PROTOCOL};
use crate::{Channel, ConnectionId, Failure, Game, LinkEvent, Route};

impl<G: Game> Peer<G> {
    pub(super) fn handle(&mut self, event: LinkEvent) {
        match event {
            LinkEvent::EnteredLobby => {
                self.in_lobby = true;
                if self.search.enter_lobby(self.now) {
                    self.events.push_back(PeerEvent::EnteredLobby);
                }
            }
            LinkEvent::LostLobby(failure) => {
                self.in_lobby = false;
                if !self.search.has_entered_lobby() && !matches!(self.role, Role::Finished) {
                    self.fail(failure);
                }
            }
            LinkEvent::NobodyHosts if self.is_new_here() => self.fail(Failure::NoSuchLobby),
            LinkEvent::NobodyHosts => {}
            LinkEvent::Opened(connection) => self.open_contact(connection),
            LinkEvent::Routed(connection, route) => self.reroute(connection, route),
            LinkEvent::Packet(connection, channel, packet) => {
                self.receive(connection, channel, &packet)
            }
            LinkEvent::Closed(connection) => self.close_contact(connection),
        }
    }

    fn reroute(&mut self, connection: ConnectionId, route: Route) {
        let Some(contact) = self.contacts.get_mut(&connection) else { return };
        if std::mem::replace(&mut contact.route, route) != route
            && self.main_connection() == Some(connection)
        {
            self.report_connected();
        }
    }

    fn receive(&mut self, from: ConnectionId, channel: Channel, packet: &[u8]) {
        let Some(contact) = self.contacts.get_mut(&from) else { return };
        contact.heard_at = self.now;
        match (contact.identity, channel) {
            (None, Channel::Reliable) => self.receive_hello(from, protocol::decode(packet)),
            (None, Channel::Unreliable) => {}
            (Some(_), Channel::Reliable) => {
                if let Some(message) = protocol::decode(packet) {
                    self.receive_message(from, message);
                }
            }
            (Some(_), Channel::Unreliable) => match protocol::decode(packet) {
                Some(Datagram::Inputs(inputs)) => self.receive_inputs(from, inputs),
                Some(Datagram::Heartbeat(heartbeat)) => self.receive_heartbeat(from, &heartbeat),
                None => {}
            },
        }
    }

    fn receive_hello(&mut self, from: ConnectionId, hello: Option<Hello>) {
        let ours = |hello: &Hello| hello.protocol == PROTOCOL && hello.version == self.version;
        if let Some(hello) = hello.filter(ours) {
            self.contacts.entry(from).and_modify(|contact| contact.identity = Some(hello.identity));
        } else if self.is_new_here() {
            self.fail(Failure::DifferentVersion);
        } else {
            self.close_contact(from);
            self.search.back_off(self.now);
            self.events.push_back(PeerEvent::TurnedAway);
        }
    }

    fn receive_heartbeat(&mut self, from: ConnectionId, heartbeat: &Heartbeat) {
        let Some(contact) = self.contacts.get_mut(&from) else { return };
        if contact.meter.observe(self.now, heartbeat.pulse) {
            (contact.term, contact.watchers) = (heartbeat.term, heartbeat.watchers);
            if let Some(status) = heartbeat.epoch {
                self.receive_epoch_status(from, status);
            }
        }
    }

    fn receive_message(&mut self, from: ConnectionId, message: Message) {
        match message {
            Message::Ask(wish, edition) => {
                self.contacts.entry(from).and_modify(|contact| {
                    (contact.request, contact.edition) = (Some((wish, self.now)), Some(edition));
                });
            }
            Message::Refuse(refusal) => self.receive_refusal(from, refusal),
            Message::Start { epoch, seat, term, snapshot } => {
                self.receive_start(from, epoch, seat, term, &snapshot)
            }
            Message::Parted(epoch) if self.is_playing(from, epoch) => self.lose_company(false),
            Message::Goodbye => {
                if self.main_connection() == Some(from) {
                    self.lose_company(true);
                }
                self.close_contact(from);
            }
            Message::Desynced { epoch, tick } if self.is_playing(from, epoch) => {
                self.believe_desync(tick)
            }
            Message::Evidence { first_tick, checksums } => {
                self.receive_evidence(from, first_tick, &checksums)
            }
            Message::Witness { tick, snapshot } => self.receive_witness(from, tick, &snapshot),
            Message::Feed(entries) => self.receive_feed(from, entries),
            Message::Levels(chunk) => self.receive_chunk(from, chunk),
            Message::MoreLevels => self.send_next_chunk(from),
            Message::Parted(_) | Message::Desynced { .. } => {}
        }
    }
}
