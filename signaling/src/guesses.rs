//! Keeps an address from trying codes until it finds a game.
//!
//! A wrong guess looks just like hosting: someone enters an empty lobby. So that is what we count.

use crate::{Limits, recent::Recent, source::Source};
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

const WINDOW: Duration = Duration::from_secs(60);
/// An address may freely return to the lobbies that it left, until it has left none for this long.
const WELCOME_BACK: Duration = Duration::from_secs(300);
/// After a restart every lobby is empty, and many may be returning from behind one NAT. Unlike a
/// guesser they stay, so for this long a guess is counted only when its maker leaves.
const RETURNING: Duration = Duration::from_secs(30);

pub(crate) struct Guesses {
    limit: usize,
    started: Instant,
    made: Recent<Source, Vec<Instant>>,
    /// Hashes of codes, oldest first.
    departures: Recent<Source, Vec<u64>>,
    /// As many as it could sit in. With more, it could collect codes and keep trying them all.
    max_departures: usize,
    hasher: RandomState,
}

/// A guess that counts only if its maker leaves soon.
pub(crate) struct Doubt;

impl Guesses {
    pub fn new(started: Instant, limits: &Limits) -> Self {
        Self {
            limit: limits.guesses as usize,
            started,
            made: Recent::new(WINDOW),
            departures: Recent::new(WELCOME_BACK),
            max_departures: limits.connections_per_address as usize,
            hasher: RandomState::new(),
        }
    }

    /// Does not ask whether the lobby exists, so a refusal cannot tell a right code from a wrong one.
    pub fn allow(&mut self, now: Instant, source: Source, lobby: &str) -> bool {
        let made = self.made.get(now, &source).into_iter().flatten();
        made.filter(|&&at| now - at < WINDOW).count() < self.limit
            || self.has_left(now, source, lobby)
    }

    pub fn found_empty(&mut self, now: Instant, source: Source, lobby: &str) -> Option<Doubt> {
        if self.has_left(now, source, lobby) {
            return None;
        }
        if now - self.started < RETURNING {
            return Some(Doubt);
        }
        self.count(now, source);
        None
    }

    pub fn leave(&mut self, now: Instant, source: Source, lobby: &str, doubt: Option<Doubt>) {
        if doubt.is_some() && now - self.started < RETURNING {
            self.count(now, source);
        }
        let (left, lobby) =
            (self.departures.touch(now, source, Vec::new), self.hasher.hash_one(lobby));
        left.retain(|&other| other != lobby);
        left.push(lobby);
        left.drain(..left.len().saturating_sub(self.max_departures));
    }

    pub fn count(&mut self, now: Instant, source: Source) {
        let made = self.made.touch(now, source, Vec::new);
        made.retain(|&at| now - at < WINDOW);
        made.push(now);
    }

    fn has_left(&mut self, now: Instant, source: Source, lobby: &str) -> bool {
        self.departures
            .get(now, &source)
            .is_some_and(|left| left.contains(&self.hasher.hash_one(lobby)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(last: u8) -> Source {
        Source::of([192, 0, 2, last].into())
    }

    fn allowing(guesses: u32, started: Instant) -> Guesses {
        Guesses::new(started, &Limits { guesses, ..Limits::DEFAULT })
    }

    /// Enters that many empty lobbies and stays. Returns how many let it in.
    fn hold(guesses: &mut Guesses, now: Instant, lobbies: usize) -> usize {
        let enters = |lobby: &String| {
            let allowed = guesses.allow(now, source(1), lobby);
            allowed.then(|| guesses.found_empty(now, source(1), lobby)).is_some()
        };
        (0..lobbies).map(|lobby| lobby.to_string()).filter(enters).count()
    }

    #[test]
    fn an_address_has_its_guesses_again_after_a_minute() {
        let started = Instant::now();
        let (mut guesses, now) = (allowing(3, started), started + RETURNING);
        assert_eq!(hold(&mut guesses, now, 10), 3);
        assert!(guesses.allow(now, source(2), "OTHER"));
        assert_eq!(hold(&mut guesses, now + WINDOW / 2, 10), 0);
        assert_eq!(hold(&mut guesses, now + WINDOW, 10), 3);
    }

    #[test]
    fn coming_back_after_a_drop_is_no_guess() {
        let started = Instant::now();
        let (mut guesses, now) = (allowing(2, started), started + RETURNING);
        for _ in 0..10 {
            let doubt = guesses.found_empty(now, source(1), "OWN");
            guesses.leave(now, source(1), "OWN", doubt);
        }
        assert_eq!(hold(&mut guesses, now, 10), 1);
        assert!(guesses.allow(now, source(1), "OWN"));
    }

    #[test]
    fn free_returns_cannot_be_collected() {
        let now = Instant::now();
        let mut guesses = allowing(1, now);
        let codes: Vec<_> = (0..1000).map(|code| code.to_string()).collect();
        codes.iter().for_each(|code| guesses.leave(now, source(1), code, Some(Doubt)));
        assert_eq!(codes.iter().filter(|code| guesses.allow(now, source(1), code)).count(), 128);
    }

    #[test]
    fn a_whole_school_returns_after_a_restart() {
        let started = Instant::now();
        assert_eq!(hold(&mut allowing(3, started), started, 100), 100);
    }
}
