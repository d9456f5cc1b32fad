//! When a hero's relic changes, all of theirs fan out of the slot for a moment.

use super::party::{draw_slot, slot_of};
use super::{RelicWords, icon_of, relic_key};
use crate::app::Devices;
use crate::stage::Moment;
use crate::widgets::{self, BORDER, CREAM, GOLD};
use macroquad::prelude::*;
use wishfall_sim::{EventKind, Hero, Source};

const OPEN_SECONDS: f32 = 1.6;
const OPENING_SECONDS: f32 = 0.12;
const PIXELS_APART: f32 = 24.0;
const MOST_RADIANS_APART: f32 = 0.8;
/// Any wider, and the ends of the fan would sink into the strip.
const WIDEST_RADIANS: f32 = 2.3;

#[derive(Default)]
pub(super) struct Selector {
    seconds_left: f32,
    /// From 0, folded into the slot, to 1.
    spread: f32,
}

impl Selector {
    pub fn is_open(&self) -> bool {
        self.spread > 0.0
    }

    pub fn draw(&mut self, devices: &Devices, moment: &Moment, hero: Hero, seconds: f32) {
        let is_ours = moment.hero.is_none_or(|ours| ours == hero);
        let has_changed = moment.events.iter().any(|event| {
            (event.kind, event.source) == (EventKind::RelicChosen, Source::Hero(hero))
        });
        self.seconds_left =
            if has_changed && is_ours { OPEN_SECONDS } else { self.seconds_left - seconds };
        let step = (seconds / OPENING_SECONDS).copysign(self.seconds_left);
        self.spread = (self.spread + step).clamp(0.0, 1.0);
        let Some(chosen) = moment.state[hero].selected().filter(|_| self.is_open()) else {
            return;
        };

        let (art, relics) = (&devices.art, moment.state.bag.relics_of(hero));
        let out = if devices.settings.now.reduced_motion { 1.0 } else { self.spread.sqrt() };
        let middle = (relics.clone().count() as f32 - 1.0) / 2.0;
        let apart = (WIDEST_RADIANS / (2.0 * middle)).min(MOST_RADIANS_APART);
        let radius = PIXELS_APART / apart;
        for (place, relic) in relics.enumerate() {
            let way = Vec2::from_angle((place as f32 - middle) * apart).rotate(Vec2::NEG_Y);
            let (lift, rim, tint) =
                if relic == chosen { (4.0, GOLD, WHITE) } else { (0.0, BORDER, LIGHTGRAY) };
            let at = (slot_of(&moment.state, hero) + way * (radius + lift) * out).round();
            draw_slot(art, at, rim.with_alpha(self.spread));
            icon_of(art, relic).draw_scaled(at, Vec2::ONE, tint.with_alpha(self.spread));
            if let Some(key) = relic_key(devices, moment, hero, place) {
                let at = at + way * 19.0 - vec2(art.font.width(key) / 2.0, 6.0);
                widgets::plated(art, key, at.round(), CREAM.with_alpha(self.spread));
            }
        }
        let title = RelicWords::of(chosen).title;
        let at = slot_of(&moment.state, hero) - vec2(art.font.width(title) / 2.0, radius + 40.0);
        widgets::plated(art, title, at.round(), GOLD.with_alpha(self.spread));
    }
}
