//! How far the day has turned into night, and the colours that follow from that.

use macroquad::prelude::*;
use wishfall_sim::State;

/// A colour by day, in the golden hour, at sunset, in twilight and at night, as `0xRRGGBB`.
pub type Hues = [u32; 5];

/// From 0 by day to 1 at night.
#[derive(Clone, Copy)]
pub struct Dusk(pub f32);

impl Dusk {
    pub fn of(state: &State) -> Self {
        // The light begins to turn golden long before the twilight.
        let lowness = state.sun_course().to_num::<f32>().powi(4);
        Self(state.darkness().to_num::<f32>().max(0.25 * lowness))
    }

    pub fn colour(self, hues: Hues) -> Color {
        let place = self.0 * (hues.len() - 1) as f32;
        let earlier = (place as usize).min(hues.len() - 2);
        let [from, to] = [earlier, earlier + 1].map(|hour| Color::from_hex(hues[hour]).to_vec());
        Color::from_vec(from.lerp(to, place - earlier as f32))
    }

    /// Eases from 0 to 1 over a part of the dusk.
    pub fn between(self, start: f32, end: f32) -> f32 {
        let share = ((self.0 - start) / (end - start)).clamp(0.0, 1.0);
        share * share * (3.0 - 2.0 * share)
    }
}
