//! What the session has to tell the player in passing.

use super::{Hud, Readings, SAVED_SECONDS};
use crate::app::Devices;
use crate::audio::Cue;
use crate::session::Notice;
use crate::stage::Moment;
use wishfall_netcode::Status;
use wishfall_sim::{Hero, Input};

impl Hud {
    pub(super) fn tell(
        &mut self,
        devices: &mut Devices,
        notice: &Notice,
        moment: &Moment,
        plays: bool,
    ) {
        let (text, cue) = match notice {
            Notice::Saved => return self.saved_seconds_left = SAVED_SECONDS,
            Notice::News(sentence) => (sentence.as_str(), Cue::Move),
            Notice::Problem(sentence) => (sentence.as_str(), Cue::Depart),
            Notice::Joined if !plays => ("You are watching.", Cue::Arrive),
            Notice::Joined if moment.hero == Some(Hero::Gable) => {
                ("You are Gable, and your friend is Pip.", Cue::Arrive)
            }
            Notice::Joined => ("You are Pip, and your friend is Gable.", Cue::Arrive),
            Notice::Left | Notice::Lost if !plays => {
                ("The host has gone. Looking for the other player.", Cue::Depart)
            }
            Notice::Left => ("Your friend has left. The code still works.", Cue::Depart),
            Notice::Lost => ("Playing on alone until your friend is back.", Cue::Depart),
            Notice::KeptOut => {
                ("Your friend's game has no place for you now. You can play on here.", Cue::Depart)
            }
            Notice::Mended => ("The two games drifted apart, and were mended.", Cue::Move),
            Notice::TurnedAway => {
                ("Someone tried to join with a different version of the game.", Cue::Depart)
            }
        };
        devices.toast.tell(text);
        devices.audio.play_cue(cue);
    }

    pub(super) fn pass_on_vote(
        &mut self,
        devices: &mut Devices,
        moment: &Moment,
        readings: &Readings,
    ) {
        let partner =
            moment.hero.filter(|_| readings.status == Status::Together).map(Hero::partner);
        let wants =
            partner.is_some_and(|partner| moment.state[partner].held.contains(Input::SLOWER));
        if !std::mem::replace(&mut self.partner_wants_slower, wants)
            && wants
            && !devices.settings.now.slower_game
        {
            devices.toast.tell(
                "Your friend would like a slower game. You can agree under Settings, Assists.",
            );
        }
    }
}
