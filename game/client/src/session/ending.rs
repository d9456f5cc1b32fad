//! How a session ends: with a goodbye and a last save, and only then an outcome.

use super::{Driver, Live, Notice, Session};
use crate::report::Report;
use std::time::Duration;
use wishfall_netcode::{Time, WINDOW};

impl Session {
    pub(super) fn has_played_enough(&self) -> bool {
        // Each repair or resumption leaves the two counts a few frames apart, and a partner who
        // has reached the number first is not coming back for the rest.
        let partner_is_done = self.live().is_some_and(|live| live.partner_said_goodbye);
        let slack = if partner_is_done { 2 * u64::from(WINDOW) } else { 0 };
        self.options.frames.is_some_and(|frames| self.driver.totals().frames + slack >= frames)
    }

    pub fn leave(&mut self) {
        self.end(Ok(()));
    }

    pub(super) fn end(&mut self, result: Result<(), String>) {
        if self.ending.is_some() {
            return;
        }
        self.save_progress();
        self.autosave.save_now();
        let linger = self.live_mut().map_or(Duration::ZERO, Live::leave);
        self.ending = Some((result, self.played + linger));
    }

    /// Once the goodbye and the last save have got out, says that it is over.
    pub(super) fn conclude(&mut self) {
        let is_over = |(_, over_at): &(_, Time)| self.played >= *over_at && self.has_saved();
        let Some((result, _)) =
            self.ending.clone().filter(|ending| self.outcome.is_none() && is_over(ending))
        else {
            return;
        };
        let mut totals = self.driver.totals();
        let is_check = !matches!(self.driver, Driver::Live(_));
        totals.desyncs += u64::from(is_check && result.is_err());
        if is_check || result.is_ok() {
            Report::Done(totals).say(self.options.json);
        }
        // Whatever was said before, nobody should leave believing that their game was kept.
        self.notices.extend(self.saving_failed.take().map(Notice::Problem));
        self.outcome = Some(result);
    }

    /// How it ended, once it is safe to drop.
    pub fn outcome(&self) -> Option<Result<(), String>> {
        self.outcome.clone()
    }
}
