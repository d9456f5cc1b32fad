//! One game, from its first tick to its last. It knows nothing of windows.

mod driver;
mod ending;
mod events;
mod hollow;
mod live;
mod playback;
mod presence;
mod running;
mod saving;
mod worlds;

pub use driver::Driver;
pub use live::Live;
pub use playback::Playback;
pub use running::Running;

use crate::controls::Hands;
use crate::options::{Mode, Options, Plan};
use crate::storage::{Autosave, Saves, Settings};
use crate::{Rules, platform};
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;
use web_time::SystemTime;
use wishfall_content::Content;
use wishfall_netcode::{Seat, TICK, Time};
use wishfall_sim::{Event, Floor};
use worlds::Home;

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
    News(String),
    Problem(String),
}

pub struct Session {
    pub driver: Driver,
    pub hands: Hands,
    /// Stops the clock. Only a game that nobody can join obeys it.
    pub paused: bool,
    pub options: Options,
    home: Home,
    /// The world that the hands and the saves are set up for, and whether it is the player's own.
    followed: Arc<Content>,
    is_at_home: bool,
    /// The hero that the player steers or follows, when no peer decides that.
    seat: Seat,
    /// Real time at the last update, and how much of it has been played.
    updated_at: Time,
    updated_on_the_wall: SystemTime,
    played: Time,
    events: Vec<(Time, Event)>,
    /// The floor of the confirmed tick, as of the last update.
    settled_on: Option<Floor>,
    /// Was asked for while a saved run was under way.
    waiting_seed: Option<u32>,
    notices: Vec<Notice>,
    autosave: Autosave,
    /// Those of earlier worlds, which have yet to finish writing.
    earlier_autosaves: VecDeque<Autosave>,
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
        Plan { mode, beginning, seat, hollow }: Plan,
        options: &Options,
    ) -> Result<Self, String> {
        let (home, broken_edit) = Home::open(content, &mode, options);
        let content = &home.content.clone();
        let rules =
            Rules { planted_desync: options.faults.desync_at, ..Rules::new(content.clone()) };
        let saves = Saves::open(options);
        let (state, problems) = match mode {
            Mode::SyncTest { .. } | Mode::Replay(_) => {
                (rules.new_game(options.room.as_deref(), options.relics)?, Vec::new())
            }
            _ => saving::first_state(&rules, beginning, &saves, options)?,
        };
        let (state, waiting_seed) =
            hollow.map_or((state, None), |it| hollow::take(it, content, state, options.floor));
        let hands = Hands::new(matches!(mode, Mode::Couch), options.script, &content.world);
        let driver = Driver::start(rules, &state, mode, options)?;
        let mut session = Self {
            driver,
            hands,
            paused: false,
            options: options.clone(),
            home,
            followed: content.clone(),
            is_at_home: true,
            seat: Seat::First,
            updated_at: platform::now(),
            updated_on_the_wall: SystemTime::now(),
            played: Time::ZERO,
            events: Vec::new(),
            settled_on: state.floor(),
            waiting_seed,
            notices: Vec::new(),
            autosave: Autosave::new(saves, content.clone()),
            earlier_autosaves: VecDeque::new(),
            saving_failed: None,
            recorder: options.record.as_deref().map(platform::Recorder::create).transpose()?,
            ending: None,
            outcome: None,
        };
        problems.into_iter().chain(broken_edit).for_each(|sentence| session.warn(sentence));
        session.tell_of_waiting_seed();
        if seat != session.seat() {
            session.swap_hero();
        }
        if session.recorder.is_some() {
            session.driver.timeline_mut().record();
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
        self.reload_edits();
        self.follow_world();
        let driven = self.drive();
        self.follow_world();
        match driven {
            Err(sentence) => self.end(Err(sentence)),
            Ok(()) if self.has_played_enough() || platform::is_asked_to_stop() => self.leave(),
            Ok(()) => {}
        }

        self.choose_waiting_seed();
        self.save_progress();
        self.conclude();
        self.gather_events();
        let recorded = self.driver.timeline_mut().take_recorded();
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
        let (tick, paused) = (self.driver.timeline().tick(), std::mem::take(&mut self.paused));
        // In small steps, since a slowed tick is longer.
        for _ in 0..8 {
            if self.driver.timeline().tick() == tick {
                self.run_for(TICK / 4);
            }
        }
        self.paused = paused;
    }

    /// Takes on the settings that bear on play.
    pub fn apply(&mut self, settings: &Settings) {
        self.hands.standing = [0, 1].map(|player| settings.standing_input(player));
        self.hands.companion = settings.computer_partner;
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
        // A peer that is leaving still has its goodbye to send.
        if self.ending.is_some() && self.live().is_none() {
            return Ok(());
        }
        if let Driver::Live(live) = &self.driver {
            self.hands.watch(&live.peer);
        }
        let (now, own_seat) = (self.clock(), self.seat());
        let mut controls = |seat, state: &_| {
            self.hands.take(&self.followed.around(state).world, state, seat, own_seat)
        };
        self.driver.update(now, &mut controls, &self.options)
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub fn phase(&self) -> f32 {
        self.driver.phase(self.clock())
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
