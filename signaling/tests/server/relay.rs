//! Packets arrive whole and in order, and nobody pays for another's flood or slowness.

use crate::client::{Client, relayed};
use crate::{TestServer, wait_until};
use matchbox_protocol::JsonPeerEvent;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};
use wishfall_signaling::{Limits, Settings};
use wishfall_signaling_protocol::Relayed;

/// So that a test meets the queues without waiting for the rates.
const UNPACED: Limits = Limits { byte_rate: u32::MAX, message_rate: u32::MAX, ..Limits::DEFAULT };
const TWO_MEBIBYTES: u8 = 128;

fn large(number: u8) -> [u8; Relayed::MAX_PAYLOAD_BYTES] {
    [number; _]
}

#[test]
fn with_the_relay_off_it_is_not_offered_and_packets_go_nowhere() {
    let server = TestServer::start(Settings { no_relay: true, ..Settings::default() });
    let (mut host, mut guest) = Client::pair(server.address, "AAAAAA");
    guest.relay(host.id, b"packet");
    guest.signal(host.id, "signal");
    host.expect_signal(guest.id, "signal");
    assert!(!host.routes.relay);
}

#[test]
fn a_burst_waits_for_a_slow_reader_even_after_its_sender_has_left() {
    let server = TestServer::limited(Limits::DEFAULT);
    let (mut host, mut guest) = Client::pair(server.address, "AAAAAA");
    assert!(host.routes.relay);
    (0..TWO_MEBIBYTES).for_each(|number| host.relay(guest.id, &large(number)));
    host.socket.close(None).unwrap();
    server.wait_for("members", 1);
    assert!(server.metric("queued_bytes") > 1 << 20);
    (0..TWO_MEBIBYTES).for_each(|number| guest.expect_relayed(host.id, &large(number)));
    assert_eq!(guest.event(), JsonPeerEvent::PeerLeft(host.id));
}

#[test]
fn over_each_rate_messages_are_delayed_and_none_is_lost() {
    // Each sends five seconds' worth, of which four may come at once.
    let cases = [
        (Limits { byte_rate: 10 * 1016, ..Limits::DEFAULT }, false),
        (Limits { message_rate: 10, ..Limits::DEFAULT }, false),
        (Limits { signal_rate: 10, ..Limits::DEFAULT }, true),
    ];
    let try_rate = |limits, as_text| {
        let server = TestServer::limited(limits);
        let (mut host, mut guest) = Client::pair(server.address, "AAAAAA");
        let (began, texts) = (Instant::now(), (0..50).map(|number| format!("{number:1000}")));
        if as_text {
            texts.clone().for_each(|text| host.signal(guest.id, &text));
            texts.for_each(|text| guest.expect_signal(host.id, &text));
        } else {
            texts.clone().for_each(|text| host.relay(guest.id, text.as_bytes()));
            texts.for_each(|text| guest.expect_relayed(host.id, text.as_bytes()));
        }
        assert!(began.elapsed() > Duration::from_millis(800), "{limits:?}");
    };
    thread::scope(|scope| {
        for (limits, as_text) in cases {
            scope.spawn(move || try_rate(limits, as_text));
        }
    });
}

#[test]
fn a_stuck_spectator_holds_up_nobody_and_is_dropped() {
    let server = TestServer::limited(Limits { stall_seconds: 3, ..UNPACED });
    let (mut host, mut guest) = Client::pair(server.address, "AAAAAA");
    let stuck = Client::enter(server.address, "AAAAAA");
    (0..TWO_MEBIBYTES).for_each(|number| host.relay(stuck.id, &large(number)));
    assert_eq!(guest.event(), JsonPeerEvent::NewPeer(stuck.id));
    host.relay(guest.id, b"input");
    guest.expect_relayed(host.id, b"input");
    assert_eq!(guest.event(), JsonPeerEvent::PeerLeft(stuck.id));
    assert_eq!(server.metric(r#"refusals_total{reason="TooSlow"}"#), 1);
    server.wait_for("queued_bytes", 0);
}

#[test]
fn a_flood_at_a_slow_reader_neither_drops_them_nor_holds_up_their_partner() {
    let queue_bytes = 2 << 20;
    let server = TestServer::limited(Limits { stall_seconds: 3, queue_bytes, ..UNPACED });
    let (mut host, mut guest) = Client::pair(server.address, "AAAAAA");
    let mut flooder = Client::enter(server.address, "AAAAAA");
    let (flood, flooder_id) = (relayed(guest.id, &large(0)), flooder.id);
    let flooding = thread::spawn(move || {
        (0..2000).take_while(|_| flooder.socket.send(flood.clone()).is_ok()).count()
    });
    wait_until("the queue fills", || {
        server.metric("queued_bytes") > u64::from(queue_bytes) * 9 / 10
    });
    host.relay(guest.id, b"input");
    assert_eq!(guest.event(), JsonPeerEvent::NewPeer(flooder_id));

    // 2 Mbit/s for longer than a stall may last. That is less than the flood that came first.
    let read_slowly = |_| {
        sleep(Duration::from_millis(64));
        guest.read()
    };
    let heard: Vec<_> = (0..64).map(read_slowly).collect();
    assert!(heard.contains(&relayed(host.id, b"input")));
    assert_eq!(server.metric("members"), 3);
    assert!(server.metric("queued_bytes") <= queue_bytes.into());
    drop(server);
    assert!(flooding.join().unwrap() < 2000, "the flooder was made to wait");
}
