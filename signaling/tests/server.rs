//! A real server on loopback, and plain websocket clients.

use serde_json::{Value, json};
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::{path::PathBuf, process::Command, time::Duration};
use tungstenite::{Message, WebSocket};
use wishfall_signaling::{Running, Server};

fn start(web: Option<PathBuf>) -> (Running, SocketAddr) {
    let server = Server::bind(([127, 0, 0, 1], 0).into(), web).unwrap();
    let address = server.address().unwrap();
    (server.spawn(), address)
}

struct Client(WebSocket<TcpStream>);

impl Client {
    fn connect(address: SocketAddr, lobby: &str) -> Self {
        let tcp = TcpStream::connect(address).unwrap();
        tcp.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Self(tungstenite::client(format!("ws://{address}/{lobby}"), tcp).unwrap().0)
    }

    fn enter(address: SocketAddr, lobby: &str) -> (Self, Value) {
        let mut client = Self::connect(address, lobby);
        let id = client.read()["IdAssigned"].clone();
        (client, id)
    }

    /// Passes over the notice that a lobby is empty, which depends on how long the server has run.
    fn read(&mut self) -> Value {
        let mut texts = std::iter::repeat_with(|| self.0.read().unwrap()).filter(Message::is_text);
        texts
            .find_map(|text| {
                serde_json::from_slice(&text.into_data())
                    .ok()
                    .filter(|said: &Value| said != "LobbyIsEmpty" && said.get("Routes").is_none())
            })
            .unwrap()
    }

    fn signal(&mut self, receiver: &Value, data: &str) {
        _ = self.0.send(Message::text(
            json!({ "Signal": { "receiver": receiver, "data": data } }).to_string(),
        ));
    }
}

fn get(address: SocketAddr, path: &str) -> String {
    get_with(address, path, "")
}

fn get_with(address: SocketAddr, path: &str, headers: &str) -> String {
    let mut tcp = TcpStream::connect(address).unwrap();
    write!(tcp, "GET {path} HTTP/1.0\r\n{headers}\r\n").unwrap();
    let mut response = String::new();
    tcp.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn members_hear_of_each_other_and_of_nobody_in_another_lobby() {
    let (_server, address) = start(None);
    let (mut host, host_id) = Client::enter(address, "AAAAAA");
    let (mut stranger, stranger_id) = Client::enter(address, "CCCCCC");
    stranger.signal(&host_id, "let me in");
    stranger.signal(&stranger_id, "echo");
    assert_eq!(stranger.read()["Signal"]["data"], "echo");

    let (mut guest, guest_id) = Client::enter(address, "AAAAAA");
    guest.0.send(Message::text("not JSON")).unwrap();
    guest.0.send(Message::text(r#""KeepAlive""#)).unwrap();
    guest.signal(&host_id, "hello");
    assert_eq!(host.read(), json!({ "NewPeer": guest_id }));
    assert_eq!(host.read(), json!({ "Signal": { "sender": guest_id, "data": "hello" } }));
    drop(guest);
    assert_eq!(host.read(), json!({ "PeerLeft": guest_id }));
}

#[test]
fn a_seventeenth_member_is_told_that_the_lobby_is_full() {
    let (_server, address) = start(None);
    let _members: Vec<_> = (0..16).map(|_| Client::enter(address, "AAAAAA")).collect();
    assert_eq!(Client::connect(address, "AAAAAA").read(), "LobbyIsFull");
}

#[test]
fn a_member_who_sends_too_much_at_once_is_dropped() {
    let (_server, address) = start(None);
    let (mut host, host_id) = Client::enter(address, "AAAAAA");
    let (mut guest, guest_id) = Client::enter(address, "AAAAAA");
    guest.signal(&host_id, &"x".repeat(20_000));
    assert_eq!(
        [host.read(), host.read()],
        [json!({ "NewPeer": guest_id }), json!({ "PeerLeft": guest_id })]
    );
}

#[test]
fn it_serves_the_page_and_nothing_outside_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let web = folder.path().join("web");
    std::fs::create_dir(&web).unwrap();
    for (file, text) in [
        ("web/index.html", "the page"),
        ("web/game.wasm", "the game"),
        ("web/game.wasm.gz", "packed"),
        ("secret", "hidden"),
    ] {
        std::fs::write(folder.path().join(file), text).unwrap();
    }
    let (_server, address) = start(Some(web));
    assert!(get(address, "/healthz").starts_with("HTTP/1.0 200"));
    assert!(get(address, "/?join=AAAAAA").ends_with("the page"));
    assert!(get(address, "/game.wasm").contains("application/wasm"));
    assert!(get(address, "/game.wasm").ends_with("the game"));
    let packed = get_with(address, "/game.wasm", "Accept-Encoding: gzip\r\n");
    assert!(packed.contains("content-encoding: gzip") && packed.ends_with("packed"), "{packed}");
    assert!(
        ["/../secret", "/%2e%2e/secret"]
            .iter()
            .all(|path| get(address, path).starts_with("HTTP/1.0 404"))
    );
}

#[test]
fn the_program_says_why_it_cannot_start() {
    let (_server, taken) = start(None);
    let cases = [
        (["--listen", &taken.to_string()], "Cannot listen"),
        (["--listen", "3536"], "not an address"),
        (["--web", "src"], "no index.html"),
    ];
    for (arguments, cause) in cases {
        let output =
            Command::new(env!("CARGO_BIN_EXE_wishfall-server")).args(arguments).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && said.contains(cause) && said.lines().count() == 1,
            "{said}"
        );
    }
}
