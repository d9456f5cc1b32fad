//! `cargo xtask`: sets up, builds and tests Wishfall, on a machine that has only Rust.

mod dist;
mod packages;
mod services;
mod shell;
mod system;
mod test;
mod toolchain;
mod web;

use anyhow::Result;
use clap::Parser;
use shell::{cargo, run};
use std::process::ExitCode;

/// Each task installs what it needs, and says so first.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Build and start the game
    #[command(disable_help_flag = true)]
    Play {
        /// Passed to `wishfall`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Check formatting and lints, and run every test
    Test,
    /// Run only clippy, for this system and for the browser
    Clippy,
    /// Build the browser game into target/web
    Web,
    /// Build the release archive into target/dist
    Dist {
        /// The kind of archive
        #[arg(long, value_enum, default_value_t = dist::Format::USUAL)]
        format: dist::Format,
    },
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Play { arguments } => play(&arguments),
        Task::Test => test::everything().map(|()| ExitCode::SUCCESS),
        Task::Clippy => test::clippy().map(|()| ExitCode::SUCCESS),
        Task::Web => web::build().and_then(|download| download.check()).map(|()| ExitCode::SUCCESS),
        Task::Dist { format } => dist::build(format).map(|()| ExitCode::SUCCESS),
    };
    result.unwrap_or_else(|error| {
        eprintln!("{error:#}");
        ExitCode::FAILURE
    })
}

fn play(arguments: &[String]) -> Result<ExitCode> {
    system::install(system::TO_PLAY)?;
    // An invite link opens the browser game, so a host needs it. Solo play does not.
    if let Err(error) = web::build() {
        eprintln!("Invite links will not open in a browser, as that build failed: {error:#}");
    }
    build_release()?;
    let status = shell::become_program(
        std::process::Command::new(shell::target().join("release/wishfall")).args(arguments),
    )?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn build_release() -> Result<()> {
    run(cargo().args(["build", "--release", "--locked"]).args(packages::PROGRAMS))
}
