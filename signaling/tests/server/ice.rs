//! STUN answers and TURN logins.

use crate::{DEADLINE, TestServer, client::Client, tcp::uninterrupted};
use base64::{Engine, prelude::BASE64_STANDARD};
use hmac::{Hmac, KeyInit, Mac};
use rtc_stun::message::{BINDING_SUCCESS, Getter, Message};
use rtc_stun::xoraddr::XorMappedAddress;
use std::net::{SocketAddr, UdpSocket};
use std::time::{Duration, Instant, SystemTime};
use wishfall_signaling::{IceServers, Limits, Server, Settings};
use wishfall_signaling_protocol::{Login, Notice};

pub const BINDING_REQUEST: &[u8] = b"\x00\x01\x00\x00\x21\x12\xa4\x42twelve bytes";

/// Checks that the server tells a new socket its own address, and returns the answer's length.
pub fn ask_stun(server: SocketAddr) -> usize {
    let socket = UdpSocket::bind((server.ip(), 0)).unwrap();
    socket.set_read_timeout(Some(DEADLINE)).unwrap();
    socket.send_to(BINDING_REQUEST, server).unwrap();
    let (mut datagram, mut answer) = ([0; 1500], Message::new());
    let length = uninterrupted(|| socket.recv(&mut datagram)).unwrap();
    answer.unmarshal_binary(&datagram[..length]).unwrap();
    assert_eq!((answer.typ, &answer.transaction_id.0), (BINDING_SUCCESS, b"twelve bytes"));
    let mut seen = XorMappedAddress::default();
    seen.get_from(&answer).unwrap();
    assert_eq!(SocketAddr::new(seen.ip, seen.port), socket.local_addr().unwrap());
    length
}

pub fn check_signature(login: &Login, secret: &str) {
    let signer = Hmac::<sha1::Sha1>::new_from_slice(secret.as_bytes()).unwrap();
    let signature = BASE64_STANDARD.decode(&login.credential).unwrap();
    signer.chain_update(&login.username).verify_slice(&signature).unwrap();
}

#[test]
fn an_embedded_server_answers_stun_briefly() {
    let server = Server::bind(([127, 0, 0, 1], 0).into(), None).unwrap();
    let (address, _running) = (server.address().unwrap(), server.spawn());
    let port = Client::enter(address, "AAAAAA").routes.stun_port.unwrap();
    assert_eq!(ask_stun(SocketAddr::new(address.ip(), port)), 32);
}

#[test]
fn a_busy_udp_port_does_not_stop_a_host() {
    let (_busy, server) = (0..100)
        .map(|_| UdpSocket::bind("127.0.0.1:0").unwrap())
        .find_map(|busy| {
            Server::bind(busy.local_addr().unwrap(), None).ok().map(|server| (busy, server))
        })
        .unwrap();
    let (address, _running) = (server.address().unwrap(), server.spawn());
    let routes = Client::enter(address, "AAAAAA").routes;
    assert_eq!((routes.stun_port, routes.relay), (None, true));
}

#[test]
fn one_address_gets_only_so_many_stun_answers() {
    let server = TestServer::limited(Limits { stun_rate: 2, ..Limits::DEFAULT });
    let (socket, began) = (UdpSocket::bind("127.0.0.1:0").unwrap(), Instant::now());
    (0..50).for_each(|_| _ = socket.send_to(BINDING_REQUEST, server.stun).unwrap());
    let count = |outcome| server.metric(&format!(r#"stun_datagrams_total{{outcome="{outcome}"}}"#));
    crate::wait_until("all have come", || count("answered") + count("limited") == 50);
    assert!((2..=4 + 2 * began.elapsed().as_secs()).contains(&count("answered")));
}

#[test]
fn a_turn_login_is_signed_as_coturn_expects_and_is_renewed() {
    let lifetime = Duration::from_secs(2);
    let ice_servers = IceServers::new(["turn:192.0.2.1"], Some("sesame"), lifetime).unwrap();
    let server = TestServer::start(Settings { ice_servers, ..Settings::default() });
    let now = || SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let (before, mut client) = (now(), Client::enter(server.address, "AAAAAA"));
    assert_eq!(client.routes.ice_urls, ["turn:192.0.2.1:3478?transport=udp"]);

    let id = client.id.to_string();
    let expiry = |login: Login| {
        check_signature(&login, "sesame");
        login.username.strip_suffix(&format!(":{id}")).unwrap().parse::<u64>().unwrap()
    };
    let first = expiry(client.routes.login.clone().unwrap());
    assert!((before + 2..=now() + 2).contains(&first));
    let mut renewal = || match client.notice() {
        Notice::Routes(routes) => expiry(routes.login.unwrap()),
        other => panic!("{other:?}"),
    };
    assert!(renewal() > first || renewal() > first);
}
