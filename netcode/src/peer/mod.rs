//! One participant, as a state machine that is handed packets and the time.
//!
//! | From | On | To |
//! | --- | --- | --- |
//! | `Joining` | a host's snapshot | `Together`, as guest |
//! | `Alone` | a request to play | `Together`, as host |
//! | `Alone` | a senior host's snapshot | `Together`, as guest |
//! | `Together` | a desync | `Together`, from the host's snapshot |
//! | `Together` | a goodbye, new levels, or three seconds without inputs | `Alone` |
//!
//! Whoever is alone with a world hosts it, so nobody ever waits in a lobby. Each file beside this
//! one adds one concern to [`Peer`].

mod contact;
mod desync;
mod hosting;
mod inbox;
mod levels;
mod meter;
mod report;
mod seeking;
mod together;
mod watching;

pub use desync::DesyncReport;
pub use hosting::MAX_WATCHERS;
#[cfg(test)]
pub(crate) use levels::CHUNK_BYTES;
pub use levels::MAX_LEVELS_BYTES;
pub use report::{PeerEvent, Quality, Stats, Status};

use crate::protocol::{self, Message, Wish};
use crate::{Channel, ConnectionId, Controls, Game, Link, LinkCommand, Metronome, Rank, Seat};
use crate::{Tick, Time, Timeline};
use contact::Contact;
use desync::Inquiry;
use levels::{Delivery, Levels};
use seeking::Search;
use std::collections::{BTreeMap, VecDeque};
use together::Together;
use watching::Watching;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Play our own world at once. With a link, a friend can drop in.
    Host,
    /// The same, in a lobby that we were in before. Any world that turns up there is preferred.
    HostAgain,
    Join,
    Watch,
}

enum Role {
    /// Waiting for a world to play in.
    Joining,
    Alone,
    Together(Box<Together>),
    Watching(Watching),
    /// We have left, or could not get in.
    Finished,
}

pub struct Peer<G: Game> {
    timeline: Timeline<G>,
    metronome: Metronome,
    role: Role,
    rank: Rank,
    version: u64,
    levels: Levels,
    seat: Seat,
    chosen_input_delay: Option<Tick>,

    contacts: BTreeMap<ConnectionId, Contact>,
    search: Search,
    delivery: Option<Delivery<G>>,
    inquiry: Option<Inquiry<G>>,
    /// What the lobby was last told, and whether it can hear us.
    announced: Option<Rank>,
    in_lobby: bool,

    now: Time,
    stats: Stats,
    commands: VecDeque<LinkCommand>,
    events: VecDeque<PeerEvent>,
}

impl<G: Game> Peer<G> {
    /// `state` is the world to host, or a stand-in until the host's arrives. `identity` is random.
    pub fn new(now: Time, game: G, state: &G::State, intent: Intent, identity: u64) -> Self {
        Self {
            version: game.version(),
            levels: Levels::of(&game),
            timeline: Timeline::new(game, state),
            metronome: Metronome::starting_at(now),
            role: match intent {
                Intent::Host | Intent::HostAgain => Role::Alone,
                Intent::Join => Role::Joining,
                Intent::Watch => Role::Watching(Watching::default()),
            },
            rank: Rank {
                term: if intent == Intent::HostAgain { u32::MAX / 2 } else { 0 },
                identity,
            },
            seat: Seat::First,
            chosen_input_delay: None,
            contacts: BTreeMap::new(),
            search: Search::beginning_at(now),
            delivery: None,
            inquiry: None,
            announced: None,
            in_lobby: false,
            now,
            stats: Stats::default(),
            commands: VecDeque::new(),
            events: VecDeque::new(),
        }
    }

    /// Takes in what has arrived, plays the ticks that are due, and sends what there is to send.
    /// Call it every few milliseconds.
    pub fn update(&mut self, now: Time, link: &mut impl Link, controls: &mut impl Controls<G>) {
        self.set_time(now);
        while let Some(event) = link.poll(now) {
            self.handle(event);
        }
        self.watch_partner();
        self.seek_host();
        self.answer_requests();
        // The controls must not be shown a state before they know whose it is.
        if !self.events.contains(&PeerEvent::LevelsChanged) {
            self.play_due_ticks(controls);
        }
        self.feed_watchers();
        self.tend_contacts();
        self.announce_rank();
        self.commands.drain(..).for_each(|command| link.execute(now, command));
    }

    pub fn poll_event(&mut self) -> Option<PeerEvent> {
        self.events.pop_front()
    }

    pub fn timeline(&self) -> &Timeline<G> {
        &self.timeline
    }

    pub fn timeline_mut(&mut self) -> &mut Timeline<G> {
        &mut self.timeline
    }

    /// How far `now` is from the last tick to the next, for drawing between them.
    pub fn phase(&self, now: Time) -> f32 {
        self.metronome.phase(now)
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// While alone, chooses the seat to keep when a partner arrives.
    pub fn take_seat(&mut self, seat: Seat) {
        if matches!(self.role, Role::Alone | Role::Watching(_)) {
            self.seat = seat;
        }
    }

    /// Fixes the input delay from the next epoch on. With `None` it follows the round trip.
    pub fn choose_input_delay(&mut self, ticks: Option<Tick>) {
        self.chosen_input_delay = ticks;
    }

    /// Says goodbye. Keep calling [`Peer::update`] for a moment, so that it gets out.
    pub fn leave(&mut self) {
        self.close_epoch();
        self.role = Role::Finished;
        self.dismiss_all(&Message::Goodbye);
    }

    fn play_due_ticks(&mut self, controls: &mut impl Controls<G>) {
        while self.metronome.take_due(self.now) {
            match self.role {
                Role::Alone => {
                    let inputs =
                        Seat::BOTH.map(|seat| controls(seat, self.timeline.state()).into());
                    self.timeline.advance_confirmed(inputs);
                }
                Role::Together(_) => self.play_together(controls),
                Role::Watching(_) => self.play_feed(),
                Role::Joining | Role::Finished => {}
            }
            self.metronome.slow_down(G::tick_length(self.timeline.state()));
        }
    }

    /// Our rank, if the world that we play is ours to share.
    fn hosting_rank(&self) -> Option<Rank> {
        let hosting = match &self.role {
            Role::Alone => true,
            Role::Together(together) => together.hosting,
            _ => false,
        };
        hosting.then_some(self.rank)
    }

    fn announce_rank(&mut self) {
        if self.announced != self.hosting_rank() {
            self.announced = self.hosting_rank();
            self.commands.push_back(LinkCommand::Announce(self.announced));
        }
    }

    /// What we would ask a senior host for.
    fn wish(&self) -> Option<Wish> {
        match &self.role {
            Role::Joining | Role::Alone => Some(Wish::Play),
            Role::Watching(watching) if watching.source.is_none() => Some(Wish::Watch),
            _ => None,
        }
    }

    fn send(&mut self, to: ConnectionId, message: &Message) {
        self.commands.push_back(LinkCommand::Send(
            to,
            Channel::Reliable,
            protocol::encode(message),
        ));
    }
}
