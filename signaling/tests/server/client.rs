//! A websocket client that says exactly what a test tells it to.

use crate::tcp::Tcp;
use matchbox_protocol::{JsonPeerEvent, JsonPeerRequest, PeerId};
use std::net::SocketAddr;
use tungstenite::{Message, WebSocket, client::ClientRequestBuilder};
use wishfall_signaling_protocol::{Notice, Refusal, Relayed, Routes};

pub struct Client {
    pub socket: WebSocket<Tcp>,
    pub id: PeerId,
    pub routes: Routes,
}

impl Client {
    pub fn enter(address: SocketAddr, lobby: &str) -> Self {
        Self::knock(address, lobby, "192.0.2.1").unwrap()
    }

    /// Two members who know of each other.
    pub fn pair(address: SocketAddr, lobby: &str) -> (Self, Self) {
        let (mut host, guest) = (Self::enter(address, lobby), Self::enter(address, lobby));
        assert_eq!(host.event(), JsonPeerEvent::NewPeer(guest.id));
        (host, guest)
    }

    pub fn knock(address: SocketAddr, lobby: &str, forwarded_for: &str) -> Result<Self, Refusal> {
        let request = ClientRequestBuilder::new(format!("ws://{address}/{lobby}").parse().unwrap())
            .with_header("X-Forwarded-For", forwarded_for);
        let socket = tungstenite::client(request, crate::connect(address)).unwrap().0;
        let mut client = Self { socket, id: PeerId(uuid::Uuid::nil()), routes: Routes::default() };
        client.routes = match client.notice() {
            Notice::Routes(routes) => routes,
            Notice::Refused(refusal) => return Err(client.closed_for(refusal)),
            Notice::LobbyIsEmpty => panic!("the routes come first"),
        };
        let JsonPeerEvent::IdAssigned(id) = client.event() else { panic!("the id comes second") };
        Ok(Self { id, ..client })
    }

    /// Passes over pings, and the notice of an empty lobby, which depends on the server's age.
    pub fn read(&mut self) -> Message {
        let is_news =
            |message: &Message| !message.is_ping() && *message != r#""LobbyIsEmpty""#.into();
        std::iter::repeat_with(|| self.socket.read().unwrap()).find(is_news).unwrap()
    }

    pub fn event(&mut self) -> JsonPeerEvent {
        let text = self.read().into_text().unwrap();
        text.parse().unwrap_or_else(|_| panic!("{text} is no event"))
    }

    pub fn notice(&mut self) -> Notice {
        serde_json::from_slice(&self.read().into_data()).unwrap()
    }

    pub fn refusal(&mut self) -> Refusal {
        let Notice::Refused(refusal) = self.notice() else { panic!("a refusal comes next") };
        self.closed_for(refusal)
    }

    fn closed_for(&mut self, refusal: Refusal) -> Refusal {
        let Message::Close(Some(frame)) = self.read() else { panic!("a close frame follows") };
        assert_eq!(frame.reason, refusal.to_string());
        refusal
    }

    pub fn signal(&mut self, receiver: PeerId, data: &str) {
        let signal = JsonPeerRequest::Signal { receiver, data: data.into() };
        self.socket.send(Message::text(signal.to_string())).unwrap();
    }

    pub fn expect_signal(&mut self, sender: PeerId, data: &str) {
        assert_eq!(self.event(), JsonPeerEvent::Signal { sender, data: data.into() });
    }

    /// Shows that the server has dealt with all that we sent, and had nothing else to tell us.
    pub fn echo(&mut self) {
        self.signal(self.id, "echo");
        self.expect_signal(self.id, "echo");
    }

    pub fn relay(&mut self, receiver: PeerId, payload: &[u8]) {
        self.socket.send(relayed(receiver, payload)).unwrap();
    }

    pub fn expect_relayed(&mut self, sender: PeerId, payload: &[u8]) {
        assert!(self.read() == relayed(sender, payload), "another message came");
    }
}

pub fn relayed(member: PeerId, payload: &[u8]) -> Message {
    Message::binary(Relayed { member, payload }.encode())
}
