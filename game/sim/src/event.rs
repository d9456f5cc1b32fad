//! What happened in a tick, for the view to show and play. Events never feed back into the rules.

use crate::{Hero, Point};
use arrayvec::ArrayVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub source: Source,
    pub kind: EventKind,
    /// The source's bottom centre.
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Hero(Hero),
    /// An index into [`State::entities`](crate::State::entities).
    Entity(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Jumped,
    AirJumped,
    Flapped,
    Landed,
    StoneLanded,
    Crouched,
    Petrified,
    Thawed,
    Lifted,
    Threw,
    Dropped,
    Recalled,
    Stepped,
    Waded,
    Splashed,
    Hurt,
    Healed,
    Pinged,
    Counted,
    CountEnded,
    PlatePressed,
    PlateReleased,
    DoorMoved,
    DoorStopped,
    LockRattled,
    LockOpened,
    ChestOpened,
    LootTaken,
    LanternLit,
    WishMade,
}

/// One tick's events. Past its capacity more are dropped: they would only be noise.
#[derive(Default)]
pub struct Events(ArrayVec<Event, 64>);

impl Events {
    pub(crate) fn push(&mut self, source: Source, kind: EventKind, at: Point) {
        _ = self.0.try_push(Event { source, kind, at });
    }
}

impl core::ops::Deref for Events {
    type Target = [Event];

    fn deref(&self) -> &[Event] {
        &self.0
    }
}
