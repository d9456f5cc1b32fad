//! Why online play could not start, or has ended.

use wishfall_signaling_protocol::Refusal;

/// Each reads as one sentence for the player: the cause, and what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("Cannot reach the server at {0}; check the address and your connection.")]
    ServerUnreachable(String),
    #[error("Cannot connect securely to {0}; it needs an https address with a valid certificate.")]
    ServerInsecure(String),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("No game has that code; check it, and that the host is still playing.")]
    NoSuchLobby,
    #[error("That lobby is full: the game already has two players, but you can watch it.")]
    SeatsTaken,

    #[error("The other player has a different version of the game; use the same one.")]
    DifferentVersion,
    #[error("The host's world is too large to send, at over 2 MiB packed; ask them to trim it.")]
    LevelsTooLarge,
    #[error(
        "Found the game but could not connect to it; a firewall or router may be blocking UDP."
    )]
    NeverConnected,
    #[error("The host sent a world that cannot be played ({0}); ask them to restart the game.")]
    ImpossibleWorld(String),
    #[error("The host removed you from the game; ask them for the new code.")]
    Removed,
    #[error("The players have left, so there is nothing more to watch.")]
    GameOver,
}
