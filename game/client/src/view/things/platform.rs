//! A platform of any width, and the track that it runs on.

use super::SIGNAL_COLOUR;
use crate::art::Animation;
use crate::view::{Scene, area_of, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Entity, Placement};

/// The width of a frame of the deck, and how far below the surface its anchor is.
const PIECE: f32 = 16.0;
const DECK_ANCHOR: f32 = 7.0;
/// How far below the surface the gear turns.
const AXLE: f32 = 8.0;
const LINK_SPACING: f32 = 5.0;
const TRACK: Color = Color::from_hex(0xC8A878);
const TRACK_SHADOW: Color = Color::from_hex(0x24122E);

/// The middle of the gear while the platform is where it was placed.
pub fn home(placed: &Placement) -> Vec2 {
    let area = area_of(placed.area);
    vec2(area.center().x, area.y + AXLE).floor()
}

pub fn draw_track(scene: &Scene, platform: &Entity) {
    let (art, placed) = (scene.art, platform.placement(&scene.content.world));
    let (from, way) = (home(placed), place_of(placed.travel));
    let colour = if platform.is_on() { Color::from_hex(SIGNAL_COLOUR) } else { TRACK };
    let links = (way.length() / LINK_SPACING).round();
    for link in 1..links as u32 {
        let at = (from + way * link as f32 / links).round() - 1.0;
        art.fill(Rect::new(at.x, at.y + 1.0, 2.0, 2.0), TRACK_SHADOW.with_alpha(0.45));
        art.fill(Rect::new(at.x, at.y, 2.0, 2.0), colour.with_alpha(0.55));
    }
    for end in [from, from + way] {
        art.animation("platform", "stop").frame(0).draw(end);
    }
}

pub fn draw(scene: &Scene, platform: &Entity) {
    let (art, placed) = (scene.art, platform.placement(&scene.content.world));
    let gone = scene.feet_of(platform).round() - place_of(placed.area.feet());
    let is_driven = platform.is_on() || placed.signal.is_none();
    let gear = art.animation("platform", if is_driven { "gear_lit" } else { "gear" });
    lay_deck(art.animation("platform", "deck"), area_of(placed.area).offset(gone), WHITE);
    gear.frame((gone.length() / 2.0) as u32).draw(home(placed) + gone);
}

/// Spans any width with a left end, middles and a right end.
pub fn lay_deck(pieces: Animation, deck: Rect, tint: Color) {
    // Each end takes half of a deck that is too narrow for both.
    let end = PIECE.min(deck.w / 2.0);
    let lay = |frame: u32, left: f32, width: f32, skipped: f32| {
        let piece = pieces.frame(frame).part(Rect::new(skipped, 0.0, width, PIECE));
        piece.draw_scaled(
            vec2(left - skipped + PIECE / 2.0, deck.y + DECK_ANCHOR),
            Vec2::ONE,
            tint,
        );
    };
    let mut left = deck.x + end;
    while left < deck.right() - end {
        lay(1, left, PIECE.min(deck.right() - end - left), 0.0);
        left += PIECE;
    }
    lay(0, deck.x, end.ceil(), 0.0);
    lay(2, deck.right() - end.floor(), end.floor(), PIECE - end.floor());
}
