//! A clock that shows whatever it was last set to.
//!
//! GGRS asks the `instant` crate for the time whenever it needs it. The workspace patches this
//! crate in under that name, and the netcode sets it before each call into GGRS. Time is then an
//! argument all the way down, and ten simulated minutes take a fraction of a second.

use std::cell::Cell;
pub use std::time::Duration;

thread_local! {
    static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// Sets the time that [`Instant::now`] reports on this thread.
pub fn set_now(now: Duration) {
    NOW.set(now);
}

/// As much of `std::time::Instant` as GGRS uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instant(Duration);

impl Instant {
    pub fn now() -> Self {
        Self(NOW.get())
    }
}

impl std::ops::Add<Duration> for Instant {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(duration))
    }
}
