//! `wishfall-lab netsim`.

use clap::Args;
use serde::Serialize;
use std::{sync::Arc, time::Duration};
use wishfall::{Faults, Script};
use wishfall_content::Content;
use wishfall_lab::netsim::{self, Outcome, Scenario};
use wishfall_netcode::{MAX_INPUT_DELAY, MAX_WATCHERS, Stats};

#[derive(Args)]
pub struct Arguments {
    /// The round trip
    #[arg(long, value_name = "MS")]
    rtt: Option<String>,
    /// Plus or minus, each way
    #[arg(long, value_name = "MS")]
    jitter: Option<String>,
    #[arg(long, value_name = "PERCENT")]
    loss: Option<String>,
    /// Any other trouble, such as `burst=200,blackout=30:10,drift=0.5,crash=45,desync=600`
    #[arg(long, value_name = "FAULTS", default_value = "")]
    simulate: Faults,
    #[arg(long, value_name = "N", default_value_t = 1.0)]
    minutes: f64,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Run this many seeds, one after another, and report the worst
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
    /// Draw a minute's link and mishaps from each seed instead
    #[arg(long, conflicts_with_all = ["rtt", "jitter", "loss", "simulate", "minutes", "watchers"])]
    mixed: bool,
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=MAX_WATCHERS as i64))]
    watchers: u8,
    /// [default: up to 2, by the round trip]
    #[arg(long, value_name = "TICKS", value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_INPUT_DELAY)))]
    input_delay: Option<u32>,
    /// `random:SEED` or `bot` [default: random, from the seed]
    #[arg(long, value_name = "SCRIPT")]
    input: Option<Script>,
    /// Write the result as a JSON object
    #[arg(long)]
    json: bool,
}

/// Each figure is the worse of the two players', in the seed where it was worst.
#[derive(Default, Serialize)]
#[serde(tag = "event", rename = "done")]
struct Figures {
    frames: u64,
    rollbacks: u64,
    stalled_ticks: u64,
    desyncs: u64,
    stalled_ticks_per_min: f64,
    input_delay: u64,
    rollback_depth_p99: u64,
    longest_hold_ms: u64,
}

impl Figures {
    fn include(&mut self, outcome: &Outcome, length: Duration) {
        let peak = |figure: fn(&Stats) -> u64| {
            outcome.stats[..2].iter().flatten().map(figure).max().unwrap_or_default()
        };
        let stalled_ticks = outcome.worst(|stats| stats.stalled_ticks);
        *self = Self {
            frames: self.frames.max(outcome.worst(|stats| stats.frames)),
            rollbacks: self.rollbacks.max(outcome.worst(Stats::rollbacks)),
            stalled_ticks: self.stalled_ticks.max(stalled_ticks),
            desyncs: self.desyncs.max(outcome.worst(|stats| stats.desyncs)),
            stalled_ticks_per_min: self
                .stalled_ticks_per_min
                .max(stalled_ticks as f64 * 60.0 / length.as_secs_f64()),
            input_delay: self.input_delay.max(peak(|stats| stats.input_delay.into())),
            rollback_depth_p99: self
                .rollback_depth_p99
                .max(peak(|stats| stats.depth_percentile(0.99) as u64)),
            longest_hold_ms: self
                .longest_hold_ms
                .max(peak(|stats| stats.longest_hold.as_millis() as u64)),
        };
    }
}

pub fn run(arguments: Arguments) -> Result<(), String> {
    let content = Arc::new(Content::built_in().map_err(|broken| broken.to_string())?);
    let mut faults = arguments.simulate;
    for (name, value) in
        [("rtt", arguments.rtt), ("jitter", arguments.jitter), ("loss", arguments.loss)]
    {
        value
            .map_or(Ok(()), |value| faults.set(name, &value))
            .map_err(|problem| format!("Cannot start: {problem}."))?;
    }
    if !(0.01..=1440.0).contains(&arguments.minutes) {
        return Err("Cannot start: `minutes` must be from 0.01 to 1440.".to_owned());
    }
    let length = Duration::from_secs_f64(arguments.minutes * 60.0);

    let mut figures = Figures::default();
    for seed in (0..arguments.seeds).map(|offset| arguments.seed.wrapping_add(offset)) {
        let plain = Scenario {
            watchers: arguments.watchers.into(),
            ..Scenario::new(seed, length, faults.clone())
        };
        let scenario = if arguments.mixed { Scenario::mixed(seed) } else { plain };
        let scenario =
            Scenario { input_delay: arguments.input_delay, script: arguments.input, ..scenario };
        figures.include(&netsim::run(&content, &scenario)?, scenario.length);
    }

    if arguments.json {
        println!("{}", serde_json::to_string(&figures).expect("figures are plain data"));
    } else {
        let Figures {
            frames,
            rollbacks,
            stalled_ticks,
            desyncs,
            input_delay,
            rollback_depth_p99,
            longest_hold_ms,
            ..
        } = figures;
        println!(
            "The peers ended in the same state after {frames} frames, with input delay {input_delay}."
        );
        println!("{rollbacks} rollbacks, 99% of them at most {rollback_depth_p99} ticks deep.");
        println!(
            "{stalled_ticks} stalled ticks, {desyncs} desyncs, and {longest_hold_ms} ms of waiting for a snapshot at most."
        );
    }
    Ok(())
}
