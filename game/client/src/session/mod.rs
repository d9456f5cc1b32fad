//! One game, from its first tick to its last. It knows nothing of windows.

mod live;
mod playback;
mod running;
mod saving;

pub use live::Live;
pub use playback::Playback;
pub use running::Running;

use crate::controls::Hands;
use crate::options::{Mode, Options, Plan};
use crate::report::{Report, Totals};
use crate::storage::{Autosave, Saves, Settings};
use crate::{Rules, platform};
use std::sync::Arc;
use std::time::Duration;
use web_time::SystemTime;
use wishfall_content::Content;
use wishfall_netcode::{Metronome, Seat, Status, SyncTest, TICK, Time, Timeline, WINDOW};
use wishfall_sim::Event;

/// An event that no frame has taken by then, as in a hidden tab, is not worth showing.
const EVENTS_KEEP_FOR: Duration = Duration::from_millis(500);

/// Smaller steps of the wall clock are adjustments.
const LEAST_SLEEP: Duration = Duration::from_secs(2);

/// Something that the player should be told in passing.
#[derive(Clone, PartialEq, Eq)]
pub enum Notice {
    Joined,
    Left,
    Lost,
    Mended,
    TurnedAway,
    KeptOut,
    Saved,
    Problem(String),
}

/// What makes the ticks happen.
pub enum Driver {
    /// Solo, couch and online play, and watching.
    Live(Box<Live>),
    SyncTest(Box<SyncTest<Rules>>, Metronome),
    Replay(Box<Playback>),
}

pub struct Session {
    pub driver: Driver,
    pub hands: Hands,
    /// Stops the clock. Only a game that nobody can join obeys it.
    pub paused: bool,
    pub options: Options,
    content: Arc<Content>,
    /// The hero that the player steers or follows, when no peer decides that.
    seat: Seat,
    /// Real time at the last update, and how much of it has been played.
    updated_at: Time,
    updated_on_the_wall: SystemTime,
    played: Time,
    events: Vec<(Time, Event)>,
    notices: Vec<Notice>,
    autosave: Autosave,
    /// Why the last save failed, which the player has been told.
    saving_failed: Option<String>,
    recorder: Option<platform::Recorder>,
    /// How it has ended, and when the last packets will have got out.
    ending: Option<(Result<(), String>, Time)>,
    outcome: Option<Result<(), String>>,
}

impl Session {
    pub fn start(
        content: &Arc<Content>,
        Plan { mode, beginning, seat }: Plan,
        options: &Options,
    ) -> Result<Self, String> {
        let rules =
            Rules { planted_desync: options.faults.desync_at, ..Rules::new(content.clone()) };
        let saves = Saves::open(options);
        let (state, problems) = match mode {
            Mode::SyncTest { .. } | Mode::Replay(_) => {
                (rules.new_game(options.room.as_deref())?, Vec::new())
            }
            _ => saving::first_state(&rules, beginning, &saves, options)?,
        };
        let hands = Hands::new(matches!(mode, Mode::Couch), options.script, &content.world);
        let driver = match mode {
            Mode::SyncTest { depth, seed } => Driver::SyncTest(
                Box::new(SyncTest::new(&rules, &state, depth, seed)),
                Metronome::starting_at(Time::ZERO),
            ),
            Mode::Replay(bytes) => Driver::Replay(Box::new(Playback::open(rules, &bytes)?)),
            mode => Driver::Live(Box::new(Live::start(rules, &state, mode, options)?)),
        };
        let mut session = Self {
            driver,
            hands,
            paused: false,
            options: options.clone(),
            content: content.clone(),
            seat: Seat::First,
            updated_at: platform::now(),
            updated_on_the_wall: SystemTime::now(),
            played: Time::ZERO,
            events: Vec::new(),
            notices: Vec::new(),
            autosave: Autosave::new(saves, content.clone()),
            saving_failed: None,
            recorder: options.record.as_deref().map(platform::Recorder::create).transpose()?,
            ending: None,
            outcome: None,
        };
        problems.into_iter().for_each(|sentence| session.warn(sentence));
        if seat != session.seat() {
            session.swap_hero();
        }
        if session.recorder.is_some() {
            session.timeline_mut().record();
        }
        Ok(session)
    }

    /// Plays whatever has fallen due in real time.
    pub fn update(&mut self) {
        let now = platform::now();
        let elapsed = now - std::mem::replace(&mut self.updated_at, now);
        // The steady clock stands still while a computer sleeps. Only the wall's shows that it did.
        let on_the_wall = SystemTime::now();
        let slept = on_the_wall
            .duration_since(std::mem::replace(&mut self.updated_on_the_wall, on_the_wall));
        self.run_for(slept.ok().filter(|&slept| slept > elapsed + LEAST_SLEEP).unwrap_or(elapsed));
    }

    /// Plays this much more of the game at once.
    fn run_for(&mut self, time: Duration) {
        if !self.paused || self.is_online() || self.ending.is_some() {
            self.played += time;
        }
        // A hidden page draws no frames, so nothing else would let go of the keys.
        if platform::is_hidden() {
            self.hands.let_go();
        }
        if self.options.faults.crash_at.is_some_and(|at| self.played >= at) {
            platform::crash();
        }
        match self.drive() {
            Err(sentence) => self.end(Err(sentence)),
            Ok(()) if self.has_played_enough() || platform::is_asked_to_stop() => self.leave(),
            Ok(()) => {}
        }

        self.save_progress();
        self.conclude();
        let played = self.played;
        let fresh: Vec<_> =
            self.timeline_mut().take_events().map(|event| (played, event)).collect();
        self.events.retain(|(at, _)| played - *at < EVENTS_KEEP_FOR);
        self.events.extend(fresh);
        let recorded = self.timeline_mut().take_recorded();
        if let Some(Err(sentence)) =
            self.recorder.as_mut().map(|recorder| recorder.append(&recorded))
        {
            // A full disk ends the recording, not the game.
            self.recorder = None;
            self.warn(sentence);
        }
    }

    /// Plays one tick of a paused game.
    pub fn step_once(&mut self) {
        let (tick, paused) = (self.timeline().tick(), std::mem::take(&mut self.paused));
        // In small steps, since a slowed tick is longer.
        for _ in 0..8 {
            if self.timeline().tick() == tick {
                self.run_for(TICK / 4);
            }
        }
        self.paused = paused;
    }

    /// Takes on the settings that bear on play.
    pub fn apply(&mut self, settings: &Settings) {
        self.hands.standing = [0, 1].map(|player| settings.standing_input(player));
        let delay = self.options.input_delay.or(settings.input_delay);
        if let Some(live) = self.live_mut() {
            live.peer.choose_input_delay(delay);
        }
    }

    fn warn(&mut self, sentence: String) {
        platform::print_error(&sentence);
        self.notices.push(Notice::Problem(sentence));
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        let from_peer = self.live_mut().and_then(|live| live.notice.take());
        from_peer.into_iter().chain(self.notices.drain(..)).collect()
    }

    /// How many ticks have been played again in rollbacks.
    pub fn ticks_replayed(&self) -> u64 {
        match &self.driver {
            Driver::Live(live) => {
                (0..).zip(live.peer.stats().depths).map(|(depth, count)| depth * count).sum()
            }
            Driver::SyncTest(test, _) => test.rollbacks() * u64::from(test.depth()),
            Driver::Replay(_) => 0,
        }
    }

    /// Plays a sync test or a recording to its end, as fast as it will go.
    pub fn run_through(&mut self) -> Result<(), String> {
        // The first tick is due at once.
        let mut step = Duration::ZERO;
        loop {
            self.run_for(std::mem::replace(&mut step, TICK));
            if matches!(&self.driver, Driver::Replay(playback) if playback.has_ended()) {
                self.leave();
            }
            if let Some(outcome) = self.outcome() {
                return outcome;
            }
        }
    }

    fn drive(&mut self) -> Result<(), String> {
        let (now, own_seat) = (self.clock(), self.seat());
        let mut controls =
            |seat, state: &_| self.hands.take(&self.content.world, state, seat, own_seat);
        match &mut self.driver {
            Driver::Live(live) => live.update(now, &mut controls, &self.options),
            _ if self.ending.is_some() => Ok(()),
            Driver::SyncTest(test, metronome) => {
                while metronome.take_due(now) {
                    let differs = |mismatch| {
                        format!(
                            "The sync test failed: a rolled-back run differs first at {mismatch}."
                        )
                    };
                    test.step(&mut controls).map_err(differs)?;
                }
                Ok(())
            }
            Driver::Replay(playback) => playback.update(now, self.options.json),
        }
    }

    fn has_played_enough(&self) -> bool {
        // Each repair or resumption leaves the two counts a few frames apart, and a partner who
        // has reached the number first is not coming back for the rest.
        let partner_is_done = self.live().is_some_and(|live| live.partner_said_goodbye);
        let slack = if partner_is_done { 2 * u64::from(WINDOW) } else { 0 };
        self.options.frames.is_some_and(|frames| self.totals().frames + slack >= frames)
    }

    pub fn leave(&mut self) {
        self.end(Ok(()));
    }

    fn end(&mut self, result: Result<(), String>) {
        if self.ending.is_some() {
            return;
        }
        self.save_progress();
        self.autosave.save_now();
        let linger = self.live_mut().map_or(Duration::ZERO, Live::leave);
        self.ending = Some((result, self.played + linger));
    }

    /// Once the goodbye and the last save have got out, says that it is over.
    fn conclude(&mut self) {
        let is_over = |(_, over_at): &(_, Time)| self.played >= *over_at && self.autosave.is_idle();
        let Some((result, _)) =
            self.ending.clone().filter(|ending| self.outcome.is_none() && is_over(ending))
        else {
            return;
        };
        let mut totals = self.totals();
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

    fn totals(&self) -> Totals {
        match &self.driver {
            Driver::Live(live) => live.totals(),
            Driver::SyncTest(test, _) => {
                Totals { frames: test.frames(), rollbacks: test.rollbacks(), ..Totals::default() }
            }
            Driver::Replay(playback) => {
                Totals { frames: playback.replay.progress().0 as u64, ..Totals::default() }
            }
        }
    }

    pub fn timeline(&self) -> &Timeline<Rules> {
        match &self.driver {
            Driver::Live(live) => live.peer.timeline(),
            Driver::SyncTest(test, _) => test.timeline(),
            Driver::Replay(playback) => playback.replay.timeline(),
        }
    }

    fn timeline_mut(&mut self) -> &mut Timeline<Rules> {
        match &mut self.driver {
            Driver::Live(live) => live.peer.timeline_mut(),
            Driver::SyncTest(test, _) => test.timeline_mut(),
            Driver::Replay(playback) => playback.replay.timeline_mut(),
        }
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub fn phase(&self) -> f32 {
        match &self.driver {
            Driver::Live(live) => live.peer.phase(self.clock()),
            Driver::SyncTest(_, metronome) => metronome.phase(self.clock()),
            Driver::Replay(playback) => playback.phase(self.clock()),
        }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.events.drain(..).map(|(_, event)| event).collect()
    }

    pub fn live(&self) -> Option<&Live> {
        if let Driver::Live(live) = &self.driver { Some(live) } else { None }
    }

    pub fn live_mut(&mut self) -> Option<&mut Live> {
        if let Driver::Live(live) = &mut self.driver { Some(live) } else { None }
    }

    pub fn is_online(&self) -> bool {
        self.live().is_some_and(|live| live.invite().is_some())
    }

    pub fn status(&self) -> Status {
        match &self.driver {
            Driver::Live(live) => live.peer.status(),
            Driver::SyncTest(..) => Status::Alone,
            Driver::Replay(_) => Status::Watching,
        }
    }

    /// Whether the player's keys move a hero.
    pub fn is_player(&self) -> bool {
        match &self.driver {
            Driver::Live(live) => !live.is_spectator(),
            Driver::SyncTest(..) => true,
            Driver::Replay(_) => false,
        }
    }

    pub fn seat(&self) -> Seat {
        self.live().map_or(self.seat, |live| live.peer.seat())
    }

    /// Steers or follows the other hero, unless a partner has them.
    pub fn swap_hero(&mut self) {
        self.seat = self.seat().other();
        let seat = self.seat;
        if let Some(live) = self.live_mut() {
            live.peer.take_seat(seat);
        }
    }

    fn clock(&self) -> Time {
        self.options.faults.clock(self.played)
    }
}
