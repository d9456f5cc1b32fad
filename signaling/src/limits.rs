//! Every limit that can be set, with its flag and its default.

use clap::{Args, builder::RangedU64ValueParser};
use std::time::Duration;

#[derive(Args, Clone, Copy, Debug)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Connections of any kind
    #[arg(long = "max-connections", env = "WISHFALL_MAX_CONNECTIONS", value_name = "N")]
    #[arg(default_value_t = Self::DEFAULT.connections, value_parser = positive())]
    pub connections: u32,

    /// Connections from one IPv4 address or IPv6 /64
    #[arg(long = "max-connections-per-address", env = "WISHFALL_MAX_CONNECTIONS_PER_ADDRESS")]
    #[arg(default_value_t = Self::DEFAULT.connections_per_address, value_parser = positive())]
    #[arg(value_name = "N")]
    pub connections_per_address: u32,

    /// Lobbies with someone in them
    #[arg(long = "max-lobbies", env = "WISHFALL_MAX_LOBBIES", value_name = "N")]
    #[arg(default_value_t = Self::DEFAULT.lobbies, value_parser = positive())]
    pub lobbies: u32,

    /// Members of one lobby
    #[arg(long = "max-members", env = "WISHFALL_MAX_MEMBERS", value_name = "N")]
    #[arg(default_value_t = Self::DEFAULT.members, value_parser = positive())]
    pub members: u32,

    /// Empty lobbies that one address may enter in a minute
    #[arg(long = "max-guesses", env = "WISHFALL_MAX_GUESSES", value_name = "N")]
    #[arg(default_value_t = Self::DEFAULT.guesses, value_parser = positive())]
    pub guesses: u32,

    /// Bytes a second from one member
    #[arg(long = "max-byte-rate", env = "WISHFALL_MAX_BYTE_RATE", value_name = "N")]
    #[arg(default_value_t = Self::DEFAULT.byte_rate, value_parser = positive())]
    pub byte_rate: u32,

    /// Messages a second from one member
    #[arg(long = "max-message-rate", env = "WISHFALL_MAX_MESSAGE_RATE", value_name = "N")]
    #[arg(default_value_t = Self::DEFAULT.message_rate, value_parser = positive())]
    pub message_rate: u32,

    /// Text messages a second from one member
    #[arg(long = "max-signal-rate", env = "WISHFALL_MAX_SIGNAL_RATE", value_name = "N")]
    #[arg(default_value_t = Self::DEFAULT.signal_rate, value_parser = positive())]
    pub signal_rate: u32,

    /// STUN answers a second to one address
    #[arg(long = "max-stun-rate", env = "WISHFALL_MAX_STUN_RATE", value_name = "N")]
    #[arg(default_value_t = Self::DEFAULT.stun_rate, value_parser = positive())]
    pub stun_rate: u32,

    /// Bytes from one member that wait for another
    #[arg(long = "max-queue-bytes", env = "WISHFALL_MAX_QUEUE_BYTES", value_name = "N")]
    #[arg(default_value_t = Self::DEFAULT.queue_bytes, value_parser = positive())]
    pub queue_bytes: u32,

    /// Bytes that wait in all queues together
    #[arg(long = "max-total-queue-bytes", env = "WISHFALL_MAX_TOTAL_QUEUE_BYTES")]
    #[arg(default_value_t = Self::DEFAULT.total_queue_bytes, value_parser = positive())]
    #[arg(value_name = "N")]
    pub total_queue_bytes: u32,

    /// How long a member may be silent, answering no ping
    #[arg(long = "max-idle-seconds", env = "WISHFALL_MAX_IDLE_SECONDS", value_name = "N")]
    #[arg(default_value_t = Self::DEFAULT.idle_seconds, value_parser = positive())]
    pub idle_seconds: u32,

    /// How long a client may take to send a request, or to accept a message
    #[arg(long = "max-stall-seconds", env = "WISHFALL_MAX_STALL_SECONDS", value_name = "N")]
    #[arg(default_value_t = Self::DEFAULT.stall_seconds, value_parser = positive())]
    pub stall_seconds: u32,
}

impl Limits {
    pub const DEFAULT: Self = Self {
        connections: 20_000,
        // A school behind one NAT.
        connections_per_address: 128,
        lobbies: 10_000,
        // Two players and eight spectators, and room for some of them to be coming back.
        members: 16,
        guesses: 30,
        // A host who relays to a partner and eight spectators sends 1,200 small messages a second.
        byte_rate: 512 << 10,
        message_rate: 2_000,
        signal_rate: 50,
        stun_rate: 50,
        // Twice the largest world, so that a host never waits for the guest who is fetching it.
        queue_bytes: 4 << 20,
        total_queue_bytes: 128 << 20,
        idle_seconds: 45,
        stall_seconds: 10,
    };

    pub(crate) fn idle(&self) -> Duration {
        Duration::from_secs(self.idle_seconds.into())
    }

    pub(crate) fn stall(&self) -> Duration {
        Duration::from_secs(self.stall_seconds.into())
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::DEFAULT
    }
}

fn positive() -> RangedU64ValueParser<u32> {
    RangedU64ValueParser::new().range(1..=u32::MAX.into())
}
