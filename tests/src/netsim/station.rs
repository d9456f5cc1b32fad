//! One person's machine: a program that may die, and someone who starts it again.

use super::Scenario;
use std::{sync::Arc, time::Duration};
use wishfall::{Faults, Player, Rules, Script};
use wishfall_content::Content;
use wishfall_netcode::{
    Impaired, Intent, Peer, PeerEvent, SimulatedLink, Stats, Status, Switchboard, Tick, Time,
};

/// How long someone takes to try again after being told that they could not join.
const RETRY_AFTER: Duration = Duration::from_secs(1);
const GOODBYE_TAKES: Duration = Duration::from_millis(500);

pub(super) struct Station {
    rules: Rules,
    faults: Faults,
    intent: Intent,
    input_delay: Option<Tick>,
    player: Player,
    world_to_host: Option<wishfall_sim::State>,
    random: fastrand::Rng,
    program: Option<(Peer<Rules>, Impaired<SimulatedLink>)>,
    start_at: Time,
    exit_at: Option<Time>,
    pub asleep_until: Time,

    pub past_stats: Vec<Stats>,
    pub events: Vec<(Time, PeerEvent)>,
    pub planted_at: Option<Time>,
    pub joined_in: Vec<wishfall_sim::State>,
}

impl Station {
    pub fn new(content: &Arc<Content>, scenario: &Scenario, index: usize, intent: Intent) -> Self {
        let mut random =
            fastrand::Rng::with_seed(scenario.seed.wrapping_mul(31).wrapping_add(index as u64));
        // A link is impaired in both directions, so only one end of it is.
        let faults = match intent {
            Intent::Host | Intent::HostAgain => {
                Faults { desync_at: scenario.host_desync_at, ..Faults::default() }
            }
            Intent::Join => scenario.faults.clone(),
            Intent::Watch => {
                Faults { conditions: scenario.faults.conditions.clone(), ..Faults::default() }
            }
        };
        Self {
            rules: Rules { planted_desync: faults.desync_at, ..Rules::new(content.clone()) },
            player: scenario
                .script
                .unwrap_or(Script::Random(random.u64(..)))
                .player(&content.world),
            world_to_host: scenario.start.filter(|_| intent == Intent::Host),
            start_at: if intent == Intent::Host {
                Time::ZERO
            } else {
                Duration::from_millis(random.u64(100..1000))
            },
            faults,
            intent,
            input_delay: scenario.input_delay,
            random,
            program: None,
            exit_at: None,
            asleep_until: Time::ZERO,
            past_stats: Vec::new(),
            events: Vec::new(),
            planted_at: None,
            joined_in: Vec::new(),
        }
    }

    pub fn update(&mut self, now: Time, board: &Switchboard) {
        if now < self.asleep_until {
            return;
        }
        if self.exit_at.is_some_and(|at| at <= now) {
            self.crash(self.start_at);
        }
        if self.program.is_none() && now >= self.start_at {
            self.start(now, board);
        }
        let Some((peer, link)) = &mut self.program else { return };
        self.player.watch(peer);
        let mut controls = |seat, state: &_| {
            self.player.input(&self.rules.content.around(state).world, state, Rules::hero_in(seat))
        };
        let was_connecting = peer.status() == Status::Connecting;
        peer.update(self.faults.clock(now), link, &mut controls);

        if was_connecting && !matches!(peer.status(), Status::Connecting | Status::Finished) {
            self.joined_in.push(*peer.timeline().confirmed_state());
        }
        if self.faults.desync_at.is_some_and(|tick| peer.timeline().tick() >= tick) {
            self.planted_at.get_or_insert(now);
        }
        while let Some(event) = peer.poll_event() {
            if matches!(event, PeerEvent::Failed(_)) {
                (self.exit_at, self.start_at) = (Some(now), now + RETRY_AFTER);
            }
            self.events.push((now, event));
        }
    }

    fn start(&mut self, now: Time, board: &Switchboard) {
        // Whoever joins has only a new game of their own.
        let state = self.world_to_host.take().unwrap_or_else(|| {
            self.rules.new_game(None, wishfall_sim::Bag::EMPTY).expect("a world has a start")
        });
        let mut peer = Peer::new(
            self.faults.clock(now),
            self.rules.clone(),
            &state,
            self.intent,
            self.random.u64(..),
        );
        peer.choose_input_delay(self.input_delay);
        self.program = Some((
            peer,
            Impaired::new(board.link(), self.faults.conditions.clone(), self.random.u64(..)),
        ));
        // Whoever comes back does so by the code.
        if self.intent == Intent::Host {
            self.intent = Intent::Join;
        }
    }

    pub fn crash(&mut self, back_at: Time) {
        self.past_stats.extend(self.program.take().map(|(peer, _)| peer.stats().clone()));
        (self.start_at, self.exit_at) = (back_at, None);
    }

    pub fn quit(&mut self, now: Time, back_at: Time) {
        if let Some((peer, _)) = &mut self.program {
            peer.leave();
            (self.exit_at, self.start_at) = (Some(now + GOODBYE_TAKES), back_at);
        }
    }

    pub fn peer(&self) -> Option<&Peer<Rules>> {
        self.program.as_ref().map(|(peer, _)| peer)
    }

    pub fn status(&self) -> Status {
        self.peer().map_or(Status::Finished, Peer::status)
    }

    pub fn has_world(&self) -> bool {
        !matches!(self.status(), Status::Connecting | Status::Finished)
    }

    /// Whether something is still to happen to it, or has only just.
    pub fn is_troubled(&self, now: Time) -> bool {
        let desync_is_near =
            self.faults.desync_at.zip(self.peer()).is_some_and(|(planted, peer)| {
                (planted..planted + 60).contains(&peer.timeline().tick())
            });
        now < self.asleep_until || desync_is_near
    }
}
