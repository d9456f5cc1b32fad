//! A little window on the sky, in which the sun or the moon shows how much of its time is left.

use crate::art::Art;
use crate::widgets::{self, BORDER, CREAM};
use macroquad::prelude::*;
use std::f32::consts::PI;
use wishfall_sim::State;

pub(super) const SIZE: Vec2 = vec2(38.0, 18.0);
/// The sky by day, at twilight and by night.
const SKIES: [u32; 3] = [0x4878c8, 0xa85878, 0x201c50];
const DOTS: u8 = 6;

pub(super) fn draw(art: &Art, state: &State, corner: Vec2) {
    let [day, twilight, night] = SKIES.map(|sky| Color::from_hex(sky).to_vec());
    let darkness = 2.0 * state.darkness().to_num::<f32>();
    let sky = day.lerp(twilight, darkness.min(1.0)).lerp(night, (darkness - 1.0).max(0.0));
    widgets::rounded(art, Rect::new(corner.x, corner.y, SIZE.x, SIZE.y), BORDER);
    let glass = Rect::new(corner.x + 1.0, corner.y + 1.0, SIZE.x - 2.0, SIZE.y - 2.0);
    widgets::rounded(art, glass, Color::from_vec(sky));

    let on_arc = |gone: f32| {
        let rise = 5.0 * (gone * PI).sin();
        vec2(glass.x + 6.0 + gone * (glass.w - 12.0), glass.bottom() - 5.0 - rise).round()
    };
    for dot in 0..=DOTS {
        let at = on_arc(f32::from(dot) / f32::from(DOTS));
        art.fill(Rect::new(at.x, at.y, 1.0, 1.0), CREAM.with_alpha(0.6));
    }
    let (icon, way) = if state.sun_is_up() { ("sun", -1.0) } else { ("moon", 1.0) };
    let gone = (1.0 + way * state.sun_course().to_num::<f32>()) / 2.0;
    art.animation("icons", icon).frame(0).draw(on_arc(gone) + vec2(0.0, 6.0));
}
