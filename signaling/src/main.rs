//! The `wishfall-server` program.

use clap::Parser;
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::{path::PathBuf, process::ExitCode};
use wishfall_signaling::{DEFAULT_PORT, Server, find_web_folder};

/// Introduces Wishfall players to each other, and serves the browser game.
#[derive(Parser)]
#[command(name = "wishfall-server", version)]
struct Arguments {
    /// The address and port to listen on
    #[arg(long, value_name = "ADDR", default_value_t = format!("{}:{DEFAULT_PORT}", Ipv4Addr::UNSPECIFIED))]
    listen: String,

    /// The folder that `cargo xtask web` builds [default: `web` beside the program]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
}

fn main() -> ExitCode {
    let Err(sentence) = serve(Arguments::parse()) else { return ExitCode::SUCCESS };
    eprintln!("{sentence}");
    ExitCode::FAILURE
}

fn serve(Arguments { listen, web }: Arguments) -> Result<(), String> {
    if let Some(folder) = web.as_ref().filter(|folder| !folder.join("index.html").is_file()) {
        return Err(format!(
            "{} has no index.html; build the page with `cargo xtask web`.",
            folder.display()
        ));
    }
    let address: Option<SocketAddr> =
        listen.trim().to_socket_addrs().ok().and_then(|mut all| all.next());
    let address = address.ok_or(format!(
        "{listen:?} is not an address; give --listen one like 0.0.0.0:{DEFAULT_PORT}."
    ))?;
    let unusable = |error| {
        format!("Cannot listen on {address} ({error}); choose another address with --listen.")
    };
    let server = Server::bind(address, web.or_else(find_web_folder)).map_err(unusable)?;
    println!("Listening on http://{}", server.address().map_err(unusable)?);
    server.run().map_err(unusable)
}
