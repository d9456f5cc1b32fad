//! The `wishfall-lab` program.

mod commands {
    pub mod load;
    pub mod netsim;
    pub mod pieces;
    pub mod playthrough;
}

use clap::Parser;
use commands::{load, netsim, pieces, playthrough};
use std::process::ExitCode;

/// Tools that exercise the whole of Wishfall.
#[derive(Parser)]
#[command(name = "wishfall-lab", version)]
enum Tool {
    /// Play two real peers against each other on a simulated link, in virtual time
    Netsim(netsim::Arguments),
    /// Play from a new game to the end, or down the Hollow, through real inputs only
    Playthrough(Box<playthrough::Arguments>),
    /// Prove that the Hollow's pieces can be crossed and solved
    Pieces(pieces::Arguments),
    /// Hold many two-player lobbies on a server at once
    Load(load::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Tool::parse() {
        Tool::Netsim(arguments) => netsim::run(arguments),
        Tool::Playthrough(arguments) => playthrough::run(*arguments),
        Tool::Pieces(arguments) => pieces::run(arguments),
        Tool::Load(arguments) => load::run(arguments),
    };
    let Err(sentence) = outcome else { return ExitCode::SUCCESS };
    eprintln!("{sentence}");
    ExitCode::FAILURE
}
