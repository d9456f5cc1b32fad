//! Seeded nonsense at every port. `FUZZ_SEEDS` asks for more.

use crate::client::{Client, relayed};
use crate::ice::{BINDING_REQUEST, ask_stun};
use crate::{connect, program::Program, tcp::Tcp};
use fastrand::Rng;
use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, UdpSocket};
use tungstenite::Message;

const STUN_WITH_ATTRIBUTES: &[u8] =
    b"\x00\x01\x00\x10\x21\x12\xa4\x42twelve bytes\x80\x22\x00\x03abc\x00\x80\x28\x00\x04abcd";
const REQUESTS: [&[u8]; 2] = [
    b"GET /play/a%20b/index.html?join=A HTTP/1.1\r\nHost: a\r\nRange: bytes=1-3\r\nAccept-Encoding: br;q=0.5\r\n\r\n",
    b"GET /play/A HTTP/1.1\r\nHost: a\r\nConnection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
      Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nX-Forwarded-For: [::1]:80, 192.0.2.1\r\n\r\n",
];
/// Masked with zeros: a ping, a text in two fragments, and a close.
const FRAMES: &[u8] =
    b"\x89\x81\0\0\0\0p\x01\x82\0\0\0\0{\"\x80\x82\0\0\0\0a}\x88\x82\0\0\0\0\x03\xe8";

fn mangle(rng: &mut Rng, bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..bytes.len());
        match rng.u8(..5) {
            0 => bytes.truncate(at + 1),
            1 => bytes.insert(at, rng.u8(..)),
            2 => bytes[at] ^= 1 << rng.u8(..8),
            _ => bytes[at] = rng.u8(..),
        }
    }
    bytes
}

fn say_and_wait_for_the_end(tcp: &mut Tcp, bytes: &[u8]) {
    _ = tcp.write_all(bytes);
    _ = tcp.0.shutdown(Shutdown::Write);
    _ = tcp.read_to_end(&mut Vec::new());
}

/// It runs the program, because there a panic in any task shows on standard error.
#[test]
fn fuzzed_input_harms_nobody_else() {
    let web = crate::web::folder();
    let program = Program::start(
        crate::program::server(
            "--trusted-proxy 127.0.0.1 --max-stun-rate 1000000 --max-idle-seconds 100000 --web",
        )
        .arg(web.path().join("web")),
    );
    let (mut host, mut guest) = Client::pair(program.address, "AAAAAA");
    let stun = SocketAddr::new(program.address.ip(), host.routes.stun_port.unwrap());
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();

    for seed in 0..std::env::var("FUZZ_SEEDS").map_or(100, |seeds| seeds.parse().unwrap()) {
        println!("seed {seed}");
        let rng = &mut Rng::with_seed(seed);
        for datagram in [BINDING_REQUEST, STUN_WITH_ATTRIBUTES].repeat(10) {
            socket.send_to(&mangle(rng, datagram), stun).unwrap();
        }
        ask_stun(stun);
        for request in REQUESTS {
            say_and_wait_for_the_end(&mut connect(program.address), &mangle(rng, request));
        }

        let mut fuzzer = Client::knock(program.address, "FUZZ", "192.0.2.66").unwrap();
        for receiver in [fuzzer.id, host.id].repeat(5) {
            let signal =
                format!(r#"{{"Signal":{{"receiver":"{receiver}","data":[1e9,"\u00e9"]}}}}"#);
            let text = String::from_utf8_lossy(&mangle(rng, signal.as_bytes())).into_owned();
            let packet = mangle(rng, &relayed(receiver, b"packet").into_data());
            fuzzer.socket.send(Message::text(text)).unwrap();
            fuzzer.socket.send(Message::binary(packet)).unwrap();
        }
        say_and_wait_for_the_end(fuzzer.socket.get_mut(), &mangle(rng, FRAMES));
        guest.relay(host.id, b"input");
        host.expect_relayed(guest.id, b"input");
    }
    let log = program.kill();
    assert!(!log.contains("panicked"), "{log}");
}
