//! Each limit is refused by name, and lifts again.

use crate::{TestServer, client::Client, connect, get};
use matchbox_protocol::JsonPeerEvent;
use std::io::{Read, Write};
use tungstenite::Message;
use wishfall_signaling::Limits;
use wishfall_signaling_protocol::Refusal;

fn refusal(server: &TestServer, lobby: &str, address: &str) -> Option<Refusal> {
    Client::knock(server.address, lobby, address).err()
}

#[test]
fn a_seventeenth_member_is_told_that_the_lobby_is_full() {
    let server = TestServer::limited(Limits::DEFAULT);
    let _members: Vec<_> = (0..16).map(|_| Client::enter(server.address, "AAAAAA")).collect();
    assert_eq!(refusal(&server, "AAAAAA", ""), Some(Refusal::LobbyIsFull));
    assert_eq!(server.metric(r#"refusals_total{reason="LobbyIsFull"}"#), 1);
}

#[test]
fn a_server_with_no_room_for_a_lobby_still_lets_guests_in() {
    let server = TestServer::limited(Limits { lobbies: 1, ..Limits::DEFAULT });
    let host = Client::enter(server.address, "AAAAAA");
    assert_eq!(refusal(&server, "CCCCCC", ""), Some(Refusal::ServerIsFull));
    assert_eq!(refusal(&server, "AAAAAA", ""), None);
    drop(host);
    server.wait_for("lobbies", 0);
    assert_eq!(refusal(&server, "CCCCCC", ""), None);
}

#[test]
fn a_server_with_no_room_for_a_connection_says_so_and_is_healthy() {
    let server = TestServer::limited(Limits { connections: 2, ..Limits::DEFAULT });
    let _pair = Client::pair(server.address, "AAAAAA");
    assert_eq!(refusal(&server, "AAAAAA", ""), Some(Refusal::ServerIsFull));
    assert!(get(server.address, "/", "").starts_with("HTTP/1.0 503"));
    assert!(get(server.address, "/healthz", "").starts_with("HTTP/1.0 200"));
}

#[test]
fn plain_connections_count_and_an_untrusted_header_changes_nothing() {
    let limits = Limits { connections_per_address: 2, stall_seconds: 60, ..Limits::DEFAULT };
    let server = TestServer::limited(limits);
    let held = (connect(server.address), Client::enter(server.address, "AAAAAA"));
    assert_eq!(refusal(&server, "AAAAAA", "192.0.2.2"), Some(Refusal::TooManyConnections));
    assert!(get(server.address, "/", "").starts_with("HTTP/1.0 429"));

    let crowd: Vec<_> = (0..60).map(|_| connect(server.address)).collect();
    crate::wait_until("some are hung up on", || server.metric("hang_ups_total") > 0);
    drop((held, crowd));
    server.wait_for("connections", 0);
    assert_eq!(refusal(&server, "AAAAAA", ""), None);
}

#[test]
fn behind_a_proxy_the_forwarded_address_counts_and_ipv6_by_its_network() {
    let server =
        TestServer::behind_a_proxy(Limits { connections_per_address: 1, ..Limits::DEFAULT });
    let _held = ["192.0.2.1", "192.0.2.2", "2001:db8::1", "2001:db8:0:1::1"]
        .map(|address| Client::knock(server.address, "AAAAAA", address).unwrap());
    for address in ["192.0.2.1", "192.0.2.99, 192.0.2.1", "2001:db8::2"] {
        assert_eq!(refusal(&server, "AAAAAA", address), Some(Refusal::TooManyConnections));
    }
}

#[test]
fn a_request_that_is_never_finished_is_cut_off() {
    let server = TestServer::limited(Limits { stall_seconds: 1, ..Limits::DEFAULT });
    let [silent, mut slow] = [(); 2].map(|()| connect(server.address));
    slow.write_all(b"GET / HTTP/1.1\r\nHost: ").unwrap();
    for mut tcp in [silent, slow] {
        tcp.read_to_end(&mut Vec::new()).unwrap();
    }
}

#[test]
fn past_its_guesses_an_address_cannot_tell_a_right_code_from_a_wrong_one() {
    let server = TestServer::behind_a_proxy(Limits { guesses: 3, ..Limits::DEFAULT });
    let mut host = Client::knock(server.address, "RIGHT", "192.0.2.1").unwrap();
    for guess in ["A", "A", "A", "A", "B", "C"] {
        assert_eq!(refusal(&server, guess, "192.0.2.66"), None);
        server.wait_for("members", 1);
    }
    for guess in ["WRONG", "RIGHT"] {
        assert_eq!(refusal(&server, guess, "192.0.2.66"), Some(Refusal::TooManyGuesses));
    }
    host.echo();
    assert_eq!(refusal(&server, "A", "192.0.2.66"), None, "it may return to where it was");
    assert_eq!(refusal(&server, "RIGHT", "192.0.2.2"), None);
}

#[test]
fn a_message_that_is_too_large_drops_only_its_sender() {
    let server = TestServer::limited(Limits::DEFAULT);
    for grows_on_the_way in [false, true] {
        let (mut host, mut guest) = Client::pair(server.address, &format!("{grows_on_the_way}"));
        if grows_on_the_way {
            let (receiver, numbers) = (host.id, ["1e9"; 3000].join(","));
            let signal = format!(r#"{{"Signal":{{"receiver":"{receiver}","data":[{numbers}]}}}}"#);
            guest.socket.send(Message::text(signal)).unwrap();
        } else {
            guest.signal(host.id, &"x".repeat(20_000));
        }
        assert_eq!(guest.refusal(), Refusal::MessageTooLarge);
        assert_eq!(host.event(), JsonPeerEvent::PeerLeft(guest.id));
    }
}

#[test]
fn answering_pings_is_enough_to_stay_and_silence_is_not() {
    let server = TestServer::limited(Limits { idle_seconds: 3, ..Limits::DEFAULT });
    let (mut host, mut guest) = Client::pair(server.address, "AAAAAA");
    // The host came first and sends nothing but pongs, as it reads.
    assert_eq!(host.event(), JsonPeerEvent::PeerLeft(guest.id));
    assert_eq!(guest.refusal(), Refusal::Idle);
    host.echo();
}
