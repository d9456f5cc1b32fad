//! Where to draw a hero: between two ticks, and eased over what a rollback has changed.

use macroquad::math::Vec2;
use wishfall_netcode::Tick;

/// A correction is halved in this time, so that it is all but gone in a tenth of a second.
const HALF_LIFE_SECONDS: f32 = 0.035;
/// More than a whole window of wrong guesses can come to. Beyond it the hero has teleported.
const MAX_CORRECTION: f32 = 200.0;
/// Faster than anything moves, or is lifted, in one tick.
const MAX_STEP: f32 = 40.0;

#[derive(Default)]
pub struct Smoothed {
    /// The newest tick of the last frame, and where the hero then seemed to be at that tick.
    seen: Option<(Tick, Vec2)>,
    error: Vec2,
}

impl Smoothed {
    /// `place_at` gives the hero's place at a recent tick, as it is now believed to have been.
    pub fn follow(
        &mut self,
        tick: Tick,
        phase: f32,
        seconds: f32,
        place_at: impl Fn(Tick) -> Option<Vec2>,
    ) -> Vec2 {
        let present = place_at(tick).unwrap_or_default();
        if let Some((seen_tick, seen_place)) = self.seen.replace((tick, present)) {
            // After a snapshot the old tick is forgotten, and the present has to stand in for it.
            self.error += seen_place - place_at(seen_tick).unwrap_or(present);
        }
        self.error *= 0.5f32.powf(seconds / HALF_LIFE_SECONDS);

        let previous = tick.checked_sub(1).and_then(&place_at).unwrap_or(present);
        let teleported = previous.distance(present) > MAX_STEP;
        if teleported || self.error.length() > MAX_CORRECTION {
            self.error = Vec2::ZERO;
        }
        self.error + if teleported { present } else { previous.lerp(present, phase) }
    }

    /// The hero has jumped on purpose, and must not be seen to slide there.
    pub fn snap(&mut self) {
        *self = Self::default();
    }
}
