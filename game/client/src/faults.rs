//! Trouble made on purpose, written as `rtt=150,loss=5`. The simulator and a real game share it.

use std::{str::FromStr, time::Duration};
use wishfall_netcode::{Conditions, Tick, Time};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Faults {
    pub conditions: Conditions,
    /// How much faster than real time the clock runs: 0.01 is one part in a hundred.
    pub drift: f64,
    /// When to stop dead, without a goodbye.
    pub crash_at: Option<Time>,
    pub desync_at: Option<Tick>,
}

impl Faults {
    /// What the drifting clock shows.
    pub fn clock(&self, now: Time) -> Time {
        now.mul_f64(1.0 + self.drift)
    }

    /// Sets one fault by name.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let number = |text: &str, range: std::ops::RangeInclusive<f64>| {
            let number = text.trim().trim_end_matches(['m', 's', '%']).parse().ok();
            let problem =
                || format!("`{name}` must be a number from {} to {}", range.start(), range.end());
            number.filter(|number| range.contains(number)).ok_or_else(problem)
        };
        let millis = || number(value, 0.0..=5000.0).map(|ms| Duration::from_secs_f64(ms / 1000.0));
        let share = || number(value, 0.0..=100.0).map(|percent| percent / 100.0);
        let seconds = |text| number(text, 0.0..=1e6).map(Duration::from_secs_f64);
        match name {
            "rtt" => self.conditions.round_trip = millis()?,
            "jitter" => self.conditions.jitter = millis()?,
            "burst" => self.conditions.burst = millis()?,
            "loss" => self.conditions.loss = share()?,
            "duplicate" => self.conditions.duplication = share()?,
            "reorder" => self.conditions.reordering = share()?,
            "blackout" => {
                let (from, length) =
                    value.split_once(':').ok_or("`blackout` is START:LENGTH, in seconds")?;
                self.conditions.blackouts.push(seconds(from)?..seconds(from)? + seconds(length)?);
            }
            "drift" => self.drift = number(value, -5.0..=5.0)? / 100.0,
            "crash" => self.crash_at = Some(seconds(value)?),
            "desync" => self.desync_at = Some(number(value, 1.0..=1e9)? as Tick),
            _ => {
                let known = "rtt, jitter, loss, burst, duplicate, reorder, blackout, drift, crash or desync";
                return Err(format!("{name:?} is not one of {known}"));
            }
        }
        Ok(())
    }
}

impl FromStr for Faults {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut faults = Self::default();
        for setting in text.to_lowercase().split(',').filter(|setting| !setting.trim().is_empty()) {
            let (name, value) = setting.split_once('=').ok_or("write each fault as NAME=VALUE")?;
            faults.set(name.trim(), value)?;
        }
        Ok(faults)
    }
}
