//! Members hear of each other, and of nobody else.

use crate::{TestServer, client::Client};
use matchbox_protocol::JsonPeerEvent;
use tungstenite::Message;
use wishfall_signaling::Limits;

#[test]
fn members_hear_of_each_other_under_any_prefix_and_in_either_case() {
    let server = TestServer::limited(Limits::DEFAULT);
    let mut host = Client::enter(server.address, "AAAAAA");
    let mut guest = Client::enter(server.address, "play/aaaaaa");
    let guest_id = guest.id;
    guest.socket.send(Message::text("not JSON")).unwrap();
    guest.socket.send(Message::text(r#""KeepAlive""#)).unwrap();
    guest.signal(host.id, "hello");
    assert_eq!(host.event(), JsonPeerEvent::NewPeer(guest_id));
    host.expect_signal(guest_id, "hello");
    drop(guest);
    assert_eq!(host.event(), JsonPeerEvent::PeerLeft(guest_id));
}

#[test]
fn neither_signals_nor_packets_leave_their_lobby() {
    let server = TestServer::limited(Limits::DEFAULT);
    let mut host = Client::enter(server.address, "AAAAAA");
    let mut stranger = Client::enter(server.address, "CCCCCC");
    stranger.signal(host.id, "let me in");
    stranger.relay(host.id, b"let me in");
    stranger.echo();
    host.echo();
    assert_eq!([server.metric("signals_total"), server.metric("relayed_messages_total")], [2, 0]);
}

#[test]
fn nothing_is_held_once_everyone_has_left() {
    let server = TestServer::limited(Limits::DEFAULT);
    let pairs = ["AAAAAA", "CCCCCC"].map(|lobby| Client::pair(server.address, lobby));
    let gauges = ["lobbies", "members", "connections", "queued_bytes"];
    assert_eq!(gauges.map(|name| server.metric(name)), [2, 4, 4, 0]);
    drop(pairs);
    gauges.iter().for_each(|name| server.wait_for(name, 0));
}
