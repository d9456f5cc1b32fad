//! Where a session's world comes from, and how it is kept.

use super::{Notice, Session};
use crate::options::{Beginning, Options};
use crate::report::Report;
use crate::{Rules, Saves};
use wishfall_netcode::{Status, random};
use wishfall_sim::{Progress, State};

/// The state to begin with, and a sentence for each save that had to be passed over.
pub(super) fn first_state(
    rules: &Rules,
    beginning: Beginning,
    saves: &Saves,
    options: &Options,
) -> Result<(State, Vec<String>), String> {
    let world = &rules.content.world;
    let found = match beginning {
        Beginning::New => Vec::new(),
        Beginning::Save(save) => vec![Ok(save)],
        Beginning::Latest => match saves.list() {
            Ok(slots) => slots.into_iter().map(|slot| slot.save).collect(),
            Err(sentence) => vec![Err(sentence)],
        },
    };
    let state = match found.iter().flatten().next() {
        Some(save) => rules.content.resume(save.progress(&rules.content)),
        None => {
            let fresh = rules.new_game(options.room.as_deref(), options.relics)?;
            rules.begun_with(&fresh, Progress { id: random(), ..fresh.progress(world) })
        }
    };
    Ok((state, found.into_iter().filter_map(Result::err).collect()))
}

impl Session {
    /// Both players save, each from their own confirmed ticks. Spectators and checks do not.
    pub(super) fn save_progress(&mut self) {
        let has_world = !matches!(self.driver.status(), Status::Connecting | Status::Finished);
        if let super::Driver::Live(live) = &self.driver
            && has_world
            && !live.is_spectator()
        {
            self.autosave.observe(live.peer.timeline().confirmed_state());
        }
        while let Some(result) = self.poll_saves() {
            let was_failing =
                std::mem::replace(&mut self.saving_failed, result.clone().err()).is_some();
            match result {
                Ok(()) => {
                    Report::Saved.say(self.options.json);
                    self.notices.retain(|notice| *notice != Notice::Saved);
                    self.notices.push(Notice::Saved);
                }
                Err(sentence) if !was_failing => self.warn(sentence),
                Err(_) => {}
            }
        }
    }

    /// One world at a time, so that an older save never lands on a newer one.
    fn poll_saves(&mut self) -> Option<Result<(), String>> {
        self.earlier_autosaves.retain(|earlier| !earlier.is_idle());
        self.earlier_autosaves.front_mut().unwrap_or(&mut self.autosave).poll()
    }

    pub(super) fn has_saved(&self) -> bool {
        self.earlier_autosaves.is_empty() && self.autosave.is_idle()
    }
}
