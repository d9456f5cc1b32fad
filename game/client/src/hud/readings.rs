//! What the HUD needs from the session, copied out of it.

use super::cards::Milestones;
use super::connection::Online;
use crate::Rules;
use crate::session::{Driver, Notice, Session};
use wishfall_netcode::Status;
use wishfall_sim::{Hero, World};

pub struct Readings {
    pub online: Option<Online>,
    pub status: Status,
    pub plays: bool,
    /// A person plays here, and not a script.
    pub steers: bool,
    /// The hero for whom a counter is open here.
    pub customer: Option<Hero>,
    pub(super) notices: Vec<Notice>,
    pub milestones: Milestones,
    /// The hero that the computer plays.
    pub computer: Option<Hero>,
    pub(super) replay: Option<ReplayReadings>,
    pub(super) is_sync_test: bool,
}

pub(super) struct ReplayReadings {
    pub progress: (usize, usize),
    pub speed: Option<f32>,
}

impl Readings {
    /// Notices wait until the HUD `is_shown`.
    pub fn take(session: &mut Session, world: &World, is_shown: bool) -> Self {
        let has_empty_seat = session.driver.is_played()
            && session.driver.status() == Status::Alone
            && !session.hands.couch
            && session.options.script.is_none();
        let has_computer = has_empty_seat && session.hands.companion;
        let milestones = Milestones::of(world, session.driver.timeline().confirmed_state());
        Self {
            notices: if is_shown { session.take_notices() } else { Vec::new() },
            online: session.live().and_then(Online::of),
            status: session.driver.status(),
            plays: session.driver.is_played(),
            steers: session.driver.is_played() && session.options.script.is_none(),
            customer: None,
            milestones,
            computer: has_computer.then(|| Rules::hero_in(session.seat().other())),
            replay: match &session.driver {
                Driver::Replay(playback) => Some(ReplayReadings {
                    progress: playback.replay.progress(),
                    speed: (!playback.paused).then(|| playback.speed()),
                }),
                _ => None,
            },
            is_sync_test: matches!(session.driver, Driver::SyncTest(..)),
        }
    }
}
