//! One websocket that behaves as a player's does, without a game.

use async_tungstenite::WebSocketStream;
use async_tungstenite::smol::{ClientStream, client_async_tls_with_config};
use async_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};
use futures::StreamExt;
use matchbox_protocol::{JsonPeerEvent, JsonPeerRequest, PeerId};
use smol::net::TcpStream;
use socket2::{Domain, Socket, Type};
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use wishfall_netcode::Server;
use wishfall_signaling_protocol::Refusal;

const FIRST_SOURCE: Ipv4Addr = Ipv4Addr::new(127, 1, 0, 1);
/// The default of 128 KiB would make ten thousand players take gigabytes.
const READ_BUFFER_BYTES: usize = 1024;
const HUNG_UP: &str = "The server closed a connection without a reason; check its log.";

type WebSocket = WebSocketStream<ClientStream<TcpStream>>;

pub(super) struct Target {
    url: String,
    address: SocketAddr,
}

impl Target {
    pub fn new(server: &Server) -> Result<Self, String> {
        let url = server.to_string().replacen("http", "ws", 1);
        let addresses = url::Url::parse(&url).ok().and_then(|url| url.socket_addrs(|| None).ok());
        // Only IPv4 has many loopback addresses.
        let address = addresses.into_iter().flatten().min_by_key(SocketAddr::is_ipv6);
        Ok(Self { url, address: address.ok_or(format!("Cannot find {server}; check its name."))? })
    }

    /// On loopback each player has an address of their own, as they would on the internet.
    async fn dial(&self, player: u32) -> io::Result<TcpStream> {
        let address = self.address;
        let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
        // macOS has only 127.0.0.1.
        if address.is_ipv4() && address.ip().is_loopback() && !cfg!(target_os = "macos") {
            let source = Ipv4Addr::from_bits(FIRST_SOURCE.to_bits() + player);
            socket.bind(&SocketAddr::from((source, 0)).into())?;
        }
        socket.set_tcp_nodelay(true)?;
        let connect =
            move || socket.connect(&address.into()).map(|()| std::net::TcpStream::from(socket));
        smol::unblock(connect).await?.try_into()
    }
}

pub(super) struct Player {
    pub id: PeerId,
    socket: WebSocket,
}

impl Player {
    pub async fn enter(target: &Target, lobby: &str, number: u32) -> Result<Self, String> {
        let unreachable = |error: &dyn std::error::Error| {
            format!("Cannot connect to {} ({error}); check that the server is running.", target.url)
        };
        let tcp = target.dial(number).await.map_err(|error| unreachable(&error))?;
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let handshake =
            client_async_tls_with_config(format!("{}/{lobby}", target.url), tcp, Some(config));
        // Boxed, since every lobby would otherwise keep room for a handshake.
        let (mut socket, _) = Box::pin(handshake).await.map_err(|error| unreachable(&error))?;
        match next_event(&mut socket).await? {
            JsonPeerEvent::IdAssigned(id) => Ok(Self { id, socket }),
            event => Err(unexpected(&event)),
        }
    }

    pub async fn hear_of(&mut self, newcomer: PeerId) -> Result<(), String> {
        self.expect(JsonPeerEvent::NewPeer(newcomer)).await
    }

    /// Sends `words` to the partner, and waits for the same from them.
    pub async fn swap(&mut self, partner: PeerId, words: &str) -> Result<(), String> {
        let signal = JsonPeerRequest::Signal { receiver: partner, data: words.into() };
        self.socket.send(Message::text(signal.to_string())).await.map_err(|_| HUNG_UP)?;
        self.expect(JsonPeerEvent::Signal { sender: partner, data: words.into() }).await
    }

    /// Answers pings, and ends only if something goes wrong.
    pub async fn stay(&mut self) -> Result<(), String> {
        Err(unexpected(&next_event(&mut self.socket).await?))
    }

    async fn expect(&mut self, expected: JsonPeerEvent) -> Result<(), String> {
        let event = next_event(&mut self.socket).await?;
        if event == expected { Ok(()) } else { Err(unexpected(&event)) }
    }
}

async fn next_event(socket: &mut WebSocket) -> Result<JsonPeerEvent, String> {
    while let Some(Ok(message)) = socket.next().await {
        let Message::Text(text) = message else { continue };
        if let Ok(refusal) = serde_json::from_str::<Refusal>(&text) {
            return Err(refusal.to_string());
        }
        if let Ok(event) = text.parse() {
            return Ok(event);
        }
    }
    Err(HUNG_UP.into())
}

fn unexpected(event: &JsonPeerEvent) -> String {
    format!("The server said {event} out of turn; check its log.")
}
