//! A game as a snapshot and the inputs that followed. Files and spectators get the same stream.

use crate::snapshot::Snapshot;
use crate::{Game, Mismatch, Tick, Timeline, protocol};
use serde::{Deserialize, Serialize};

const MAGIC: [u8; 8] = *b"ROLLREC1";
/// A seek plays on from the last of these, so it never takes more than this many steps.
const TICKS_PER_KEYFRAME: usize = 1800;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Entry {
    /// Continue from this state.
    Snapshot(Snapshot),
    /// The state should have this checksum. Then play these inputs.
    Tick { checksum: u64, inputs: [u32; 2] },
    /// One peer's state at a desync.
    Witness(Snapshot),
    /// Continue with these levels, from this state.
    Levels(Vec<u8>, Snapshot),
}

impl Entry {
    pub fn snapshot(state: &impl bytemuck::Pod) -> Self {
        Self::Snapshot(Snapshot::of(state))
    }

    pub fn append_to(&self, bytes: &mut Vec<u8>) {
        bytes.extend(protocol::encode(self));
    }

    pub fn play<G: Game>(&self, timeline: &mut Timeline<G>) -> Result<(), BadRecording> {
        let tick = timeline.tick();
        match self {
            Self::Snapshot(snapshot) => {
                let state = snapshot.open(timeline.game()).map_err(BadRecording::Impossible)?;
                timeline.restart(&state);
            }
            Self::Levels(packed, snapshot) => {
                let game = timeline.game().with_levels(packed).map_err(BadRecording::Impossible)?;
                let state = snapshot.open(&game).map_err(BadRecording::Impossible)?;
                timeline.change_game(game, &state);
            }
            Self::Tick { checksum, .. } if *checksum != timeline.checksum() => {
                return Err(BadRecording::Differs(Mismatch { tick, fields: Vec::new() }));
            }
            Self::Tick { inputs, .. } => timeline.advance_confirmed(*inputs),
            Self::Witness(snapshot) => {
                let seen: G::State = snapshot.open_unchecked().ok_or(BadRecording::Damaged)?;
                if bytemuck::bytes_of(&seen) != bytemuck::bytes_of(timeline.state()) {
                    return Err(BadRecording::Differs(Mismatch::between(
                        tick,
                        timeline.state(),
                        &seen,
                    )));
                }
            }
        }
        Ok(())
    }
}

/// The first bytes of a recording. Entries are appended as they happen, so a crash loses nothing.
pub(crate) fn begin<G: Game>(game: &G, state: &G::State) -> Vec<u8> {
    protocol::encode(&(MAGIC, game.fingerprint(), Entry::snapshot(state)))
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRecording {
    #[error("it is not a recording")]
    NotOne,
    #[error("it needs the game and world with fingerprint {needs:016x}, and this is {have:016x}")]
    OtherBuild { needs: u64, have: u64 },
    #[error("it is damaged")]
    Damaged,
    #[error("it holds an impossible state ({0})")]
    Impossible(String),
    #[error("replaying it differs from what was recorded, first at {0}")]
    Differs(Mismatch),
}

pub struct Recording<G: Game> {
    game: G,
    first: G::State,
    entries: Vec<Entry>,
}

impl<G: Game> Recording<G> {
    pub fn read(game: G, bytes: &[u8]) -> Result<Self, BadRecording> {
        let rest = bytes.strip_prefix(&MAGIC).ok_or(BadRecording::NotOne)?;
        let ((needs, first), mut rest) =
            postcard::take_from_bytes(rest).map_err(|_| BadRecording::Damaged)?;
        let have = game.fingerprint();
        if needs != have {
            return Err(BadRecording::OtherBuild { needs, have });
        }
        let Entry::Snapshot(first) = first else { return Err(BadRecording::Damaged) };
        let first = first.open(&game).map_err(BadRecording::Impossible)?;

        let mut entries = Vec::new();
        loop {
            match postcard::take_from_bytes(rest) {
                Ok((entry, after)) => {
                    entries.push(entry);
                    rest = after;
                }
                // A crash may have cut the last entry short.
                Err(postcard::Error::DeserializeUnexpectedEnd) => {
                    return Ok(Self { game, first, entries });
                }
                Err(_) => return Err(BadRecording::Damaged),
            }
        }
    }
}

/// Plays a recording, and verifies every tick that it plays.
pub struct Replay<G: Game> {
    entries: Vec<Entry>,
    timeline: Timeline<G>,
    next_entry: usize,
    position: usize,
    length: usize,
    /// The entry, levels and state at every [`TICKS_PER_KEYFRAME`]th position reached so far.
    keyframes: Vec<(usize, G, Snapshot)>,
}

impl<G: Game> Replay<G> {
    pub fn new(Recording { game, first, entries }: Recording<G>) -> Self {
        Self {
            length: entries.iter().filter(|entry| matches!(entry, Entry::Tick { .. })).count(),
            entries,
            timeline: Timeline::new(game.clone(), &first),
            next_entry: 0,
            position: 0,
            keyframes: vec![(0, game, Snapshot::of(&first))],
        }
    }

    pub fn timeline(&self) -> &Timeline<G> {
        &self.timeline
    }

    pub fn timeline_mut(&mut self) -> &mut Timeline<G> {
        &mut self.timeline
    }

    /// How many ticks have been played, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.position, self.length)
    }

    /// Plays one tick, and returns the world's tick after it. `None` at the end.
    pub fn step(&mut self) -> Result<Option<Tick>, BadRecording> {
        while let Some(entry) = self.entries.get(self.next_entry) {
            entry.play(&mut self.timeline)?;
            self.next_entry += 1;
            if matches!(entry, Entry::Tick { .. }) {
                self.position += 1;
                if self.position == self.keyframes.len() * TICKS_PER_KEYFRAME {
                    let (game, state) = (self.timeline.game(), self.timeline.state());
                    self.keyframes.push((self.next_entry, game.clone(), Snapshot::of(state)));
                }
                return Ok(Some(self.timeline.tick()));
            }
        }
        Ok(None)
    }

    /// Goes to a position, without the events on the way.
    pub fn seek(&mut self, position: usize) -> Result<(), BadRecording> {
        let keyframe = (position / TICKS_PER_KEYFRAME).min(self.keyframes.len() - 1);
        let (entry, game, snapshot) = &self.keyframes[keyframe];
        let state = snapshot.open_unchecked().expect("a keyframe is our own");
        self.timeline.change_game(game.clone(), &state);
        (self.next_entry, self.position) = (*entry, keyframe * TICKS_PER_KEYFRAME);
        while self.position < position && self.step()?.is_some() {}
        self.timeline.take_events().for_each(drop);
        Ok(())
    }
}
