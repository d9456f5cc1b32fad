//! `wishfall-lab load`.

use clap::{Args, value_parser};
use serde_json::json;
use std::time::Duration;
use wishfall_lab::load;
use wishfall_netcode::Server;

#[derive(Args)]
pub struct Arguments {
    /// The server: http, https, ws or wss
    #[arg(long, value_name = "URL")]
    server: String,
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    lobbies: u32,
    /// How long to stay once every lobby is open
    #[arg(long, value_name = "SECONDS", default_value_t = 5)]
    hold: u32,
    /// Write the result as a JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { server, lobbies, hold, json }: Arguments) -> Result<(), String> {
    let server = server.parse::<Server>().map_err(|error| error.to_string())?;
    let outcome = load::run(&server, lobbies, Duration::from_secs(hold.into()))?;
    let failed = outcome.failures.len();
    let join_ms_p99 = outcome.join_p99().as_micros() as f64 / 1000.0;
    if json {
        let done = json!({ "event": "done", "lobbies": lobbies, "failed": failed, "join_ms_p99": join_ms_p99 });
        println!("{done}");
    } else {
        println!("{} of {lobbies} lobbies were held for {hold} s.", outcome.joins.len());
        println!("99% of them were joined within {join_ms_p99:.1} ms.");
    }
    match outcome.failures.first() {
        Some(cause) => Err(format!("{failed} of {lobbies} lobbies failed: {cause}")),
        None => Ok(()),
    }
}
