//! A health bar. What a hit took stays pale for a moment, and then drains away.

use crate::art::Art;
use crate::widgets::CREAM;
use macroquad::prelude::*;

const LINGER_SECONDS: f32 = 0.5;
const DRAINS_A_SECOND: f32 = 0.6;
const EMPTY: Color = Color::from_hex(0x3c3050);

#[derive(Default)]
pub(super) struct Bar {
    /// Each from 0 to 1.
    share: f32,
    trail: f32,
    seconds_since_hit: f32,
}

impl Bar {
    pub fn draw(&mut self, art: &Art, area: Rect, share: f32, colour: Color, seconds: f32) {
        self.follow(share, seconds);
        let part = |share: f32| Rect { w: (area.w * share).ceil(), ..area };
        art.fill(area, EMPTY);
        art.fill(part(self.trail), CREAM);
        art.fill(part(share), colour);
        art.fill(Rect { h: 1.0, ..part(share) }, WHITE.with_alpha(0.35));
        art.fill(Rect { y: area.bottom() - 1.0, h: 1.0, ..part(share) }, BLACK.with_alpha(0.25));
    }

    fn follow(&mut self, share: f32, seconds: f32) {
        let was_hit = share < std::mem::replace(&mut self.share, share);
        self.seconds_since_hit = if was_hit { 0.0 } else { self.seconds_since_hit + seconds };
        if self.seconds_since_hit > LINGER_SECONDS {
            self.trail -= DRAINS_A_SECOND * seconds;
        }
        self.trail = self.trail.max(share);
    }
}
