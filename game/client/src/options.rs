//! What to play and how, whether a command line, a link or a menu asked for it.

use crate::{Faults, Save, Script};
use std::path::PathBuf;
use wishfall_netcode::{Code, Invite, MAX_INPUT_DELAY, Seat, Server, Tick, plain_ice_url};
use wishfall_sim::{Bag, Relic};

#[derive(Clone)]
pub enum Mode {
    /// One player, who swaps between the heroes.
    Solo,
    /// Two players at one keyboard.
    Couch,
    Host(Code),
    Join(Invite),
    /// Join a game that we were in, or host its code afresh if nobody is left there.
    Return(Invite),
    Watch(Invite),
    SyncTest {
        depth: Tick,
        seed: u64,
    },
    Replay(Vec<u8>),
}

#[derive(Clone)]
pub enum Beginning {
    New,
    /// The newest save, if there is one.
    Latest,
    Save(Save),
}

pub struct Plan {
    pub mode: Mode,
    pub beginning: Beginning,
    pub seat: Seat,
    pub hollow: Option<Shortcut>,
}

/// Straight to the Hollow's camp.
#[derive(Clone, Copy)]
pub struct Shortcut {
    pub seed: u32,
    /// Only a menu can warn of that first.
    pub ends_saved_run: bool,
}

impl Plan {
    /// What a command or a link means, where no menu has asked for the details.
    pub fn from_outside(mode: Mode, options: &Options) -> Self {
        let has_own_world =
            matches!(mode, Mode::Solo | Mode::Couch | Mode::Host(_) | Mode::Return(_));
        let wants_new = options.new_game
            || options.room.is_some()
            || options.relics != Bag::EMPTY
            || options.script == Some(Script::Bot);
        Self {
            hollow: options
                .hollow
                .filter(|_| !matches!(mode, Mode::Join(_) | Mode::Watch(_)))
                .map(|seed| Shortcut { seed, ends_saved_run: false }),
            mode,
            beginning: if has_own_world && !wants_new { Beginning::Latest } else { Beginning::New },
            seat: Seat::First,
        }
    }
}

#[derive(Clone, Default)]
pub struct Options {
    /// The world's folder and the name of its saves, unless it is the built-in one.
    pub world: Option<PathBuf>,
    pub world_name: Option<String>,
    pub new_game: bool,
    pub server: Option<Server>,
    pub stun: Vec<String>,
    pub room: Option<String>,
    pub relics: Bag,
    /// The seed of the Hollow to start in.
    pub hollow: Option<u32>,
    /// The floor to start on, or 0 for the camp. Only checks and pictures skip any.
    pub floor: u16,
    /// Plays in place of the keyboard.
    pub script: Option<Script>,
    /// Leave after this many frames; online, only those with a partner count.
    pub frames: Option<u64>,
    pub input_delay: Option<Tick>,
    pub faults: Faults,
    pub json: bool,
    pub record: Option<PathBuf>,
    pub data_dir: Option<PathBuf>,
}

pub fn parse_stun(text: &str) -> Result<String, String> {
    let address = text.trim().to_lowercase();
    plain_ice_url(&format!("stun:{}", address.trim_start_matches("stun:")))
        .ok_or("a STUN server is written HOST or HOST:PORT".to_owned())
}

pub fn parse_input_delay(text: &str) -> Result<Tick, String> {
    let delay = text.trim().parse().ok().filter(|delay| *delay <= MAX_INPUT_DELAY);
    delay.ok_or(format!("the input delay is a number of ticks from 0 to {MAX_INPUT_DELAY}"))
}

/// `all`, `none`, or the relics' classes, however they are spaced or capitalised.
pub fn parse_relics(text: &str) -> Result<Bag, String> {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let mut bag = Bag::EMPTY;
    for name in text.split(',').map(letters) {
        match Relic::ALL.into_iter().find(|relic| letters(relic.name()) == name) {
            Some(relic) => bag.add(relic),
            None if name == "all" => bag = Bag::FULL,
            None if name == "none" || name.is_empty() => {}
            None => {
                let known = Relic::ALL.map(Relic::name).join(", ");
                return Err(format!("{name:?} is not all or one of {known}"));
            }
        }
    }
    Ok(bag)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn relics_are_named_however_they_are_typed() {
        let named = |text| parse_relics(text).map(|bag| bag.relics().collect::<Vec<_>>());
        assert_eq!(named("gust, Ink Sword,"), Ok(vec![Relic::InkSword, Relic::Gust]));
        assert_eq!(named("tide-sash"), Ok(vec![Relic::TideSash]));
        assert_eq!([named("ALL"), named("none")], [Ok(Relic::ALL.to_vec()), Ok(Vec::new())]);
        assert!(
            named("gust,spoon").unwrap_err().contains("\"spoon\" is not all or one of ink_sword")
        );
    }
}
