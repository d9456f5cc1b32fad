//! A ledge that is only a ghost until an echo, or a dream, firms it.

use super::platform::lay_deck;
use crate::view::light::Glow;
use crate::view::{Shot, area_of};
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Entity, Hero};

/// With so many ticks left it flickers, or fades steadily if flashes are unwanted.
const FAILING_TICKS: u16 = 70;
const FLICKER_TICKS: u16 = 5;
const DREAM_COLOUR: u32 = 0xFF84C4;
const FAINTEST: f32 = 0.35;

pub fn draw(shot: &Shot, ledge: &Entity) {
    let world = &shot.scene.content.world;
    let lay = |row, alpha| {
        let pieces = shot.scene.art.animation(&world[ledge.kind].name, row);
        lay_deck(pieces, area_of(ledge.area(world)), WHITE.with_alpha(alpha));
    };
    lay("ghost", 0.55 + 0.1 * (shot.shimmer * 2.5).sin());
    if ledge.is_on() {
        lay("firm", firmness(shot, ledge));
    }
}

pub fn glow(shot: &Shot, ledge: &Entity) -> Glow {
    let area = area_of(ledge.area(&shot.scene.content.world));
    let colour = if is_dreamt(shot, ledge) { DREAM_COLOUR } else { super::SIGNAL_COLOUR };
    Glow::new(area.center(), 40.0 + area.w / 2.0, colour, firmness(shot, ledge)).with_halo(8.0)
}

fn is_dreamt(shot: &Shot, ledge: &Entity) -> bool {
    shot.scene.content.world[ledge.kind].behaviour == Behaviour::DreamLedge
}

fn firmness(shot: &Shot, ledge: &Entity) -> f32 {
    let heroes = Hero::BOTH.map(|hero| &shot.scene.state[hero]).into_iter();
    let dream = heroes.filter(|me| me.room == ledge.room).map(|me| me.dream.0).max();
    match if is_dreamt(shot, ledge) { dream.unwrap_or(0) } else { ledge.timer.0 } {
        FAILING_TICKS.. => 1.0,
        left if shot.scene.reduced_flashing => {
            FAINTEST.lerp(1.0, f32::from(left) / f32::from(FAILING_TICKS))
        }
        left if (left / FLICKER_TICKS).is_multiple_of(2) => FAINTEST,
        _ => 1.0,
    }
}
