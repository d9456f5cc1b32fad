//! What the player has chosen in the settings.

use crate::controls::Bindings;
use crate::options::Options;
use crate::platform::Storage;
use serde::{Deserialize, Serialize};
use wishfall_netcode::{MAX_INPUT_DELAY, Tick};
use wishfall_sim::Input;

const VERSION: u32 = 1;
const FILE: &str = "settings.json";

/// A field that a file leaves out has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    /// From 0 to [`Settings::LOUDEST`].
    pub music: u8,
    pub effects: u8,
    pub full_screen: bool,
    pub zoom: bool,
    pub reduced_motion: bool,
    pub reduced_flashing: bool,
    pub slower_game: bool,
    /// The computer plays the hero that nobody has: in solo, and while a host's seat is empty.
    #[serde(skip_serializing_if = "is_on")]
    pub computer_partner: bool,
    pub input_delay: Option<Tick>,
    /// The lone player's or Pip's, then Gable's on the couch.
    pub assists: [Assists; 2],
    pub controls: Bindings,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Assists {
    pub no_damage: bool,
    pub warp_to_partner: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            music: 8,
            effects: 8,
            full_screen: false,
            zoom: false,
            reduced_motion: false,
            reduced_flashing: false,
            slower_game: false,
            computer_partner: true,
            input_delay: None,
            assists: Default::default(),
            controls: Bindings::default(),
        }
    }
}

impl Settings {
    pub const LOUDEST: u8 = 10;

    pub fn parse(text: &str) -> Result<Self, String> {
        let settings: Self = super::parse(text, VERSION)?;
        if settings.music.max(settings.effects) > Self::LOUDEST {
            return Err(format!("volumes go from 0 to {}", Self::LOUDEST));
        }
        if settings.input_delay > Some(MAX_INPUT_DELAY) {
            return Err(format!("`input_delay` goes from 0 to {MAX_INPUT_DELAY}"));
        }
        Ok(settings)
    }

    /// Choices that change the rules travel as buttons that are always held. So both peers hear of
    /// them at the same tick, and recordings have them.
    pub fn standing_input(&self, player: usize) -> Input {
        let wishes =
            [(Input::UNHURT, self.assists[player].no_damage), (Input::SLOWER, self.slower_game)];
        wishes.into_iter().filter(|(_, wanted)| *wanted).map(|(button, _)| button).collect()
    }
}

/// Leaving a default out keeps the file readable by a version that lacks the setting.
fn is_on(switch: &bool) -> bool {
    *switch
}

/// The settings, and where they are kept.
pub struct Preferences {
    pub now: Settings,
    kept: Settings,
    /// `None` when what is there could not be read, and so must not be replaced.
    storage: Option<Storage>,
    /// What the player has yet to be told.
    pub problem: Option<String>,
}

impl Preferences {
    pub fn load(options: &Options) -> Self {
        let storage = Storage::open(options);
        let read = storage
            .read(FILE)
            .and_then(|text| text.map_or(Ok(Settings::default()), |text| Settings::parse(&text)));
        let problem = read.as_ref().err().map(|cause| {
            format!("{FILE} was left as it is, and changes will not be kept: {cause}.")
        });
        let now = read.unwrap_or_default();
        Self { kept: now.clone(), now, storage: problem.is_none().then_some(storage), problem }
    }

    pub fn keep_changes(&mut self) {
        if self.now != self.kept {
            self.kept = self.now.clone();
            if let Some(Err(cause)) =
                self.storage.as_ref().map(|storage| storage.write(FILE, &super::to_text(&self.now)))
            {
                self.problem = Some(format!("The settings could not be saved, as {cause}."));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_computer_partner_is_on_until_a_file_turns_it_off() {
        assert!(Settings::parse(r#"{ "version": 1 }"#).unwrap().computer_partner);
        let off = Settings { computer_partner: false, ..Settings::default() };
        assert_eq!(Settings::parse(&crate::storage::to_text(&off)), Ok(off));
    }
}
