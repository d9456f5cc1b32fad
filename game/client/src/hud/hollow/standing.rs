//! The corner that says how a run stands: floor, time, seed, seals and boons.

use super::{MARGIN, boons};
use crate::art::Art;
use crate::hud::portrait_of;
use crate::widgets::{self, CREAM, GOLD, INK, MIST, clock};
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Boon, Hero, Placement, State, World};

/// With a row of boons for each hero.
pub(super) const AREA: Rect = Rect { x: MARGIN, y: MARGIN, w: PLATE.x, h: PLATE.y + 2.0 * ROW };
const PLATE: Vec2 = vec2(140.0, 30.0);
const ROW: f32 = 19.0;
const RUNE: f32 = 12.0;
const UNLIT: Color = Color::new(0.7, 0.7, 0.7, 0.7);

pub(super) fn draw(art: &Art, world: &World, state: &State, opacity: f32) {
    let label = |text: &str, at, colour: Color| {
        widgets::label(art, text, at, 1.0, colour.with_alpha(opacity));
    };
    let plate = Rect { h: PLATE.y, ..AREA };
    widgets::rounded(art, plate, INK.with_alpha(0.8 * opacity));
    let (corner, right) = (plate.point() + vec2(5.0, 2.0), plate.right() - 5.0);
    label(&format!("Seed {}", state.hollow.seed), corner + Vec2::Y * 13.0, MIST);
    if !state.is_on_a_run() {
        return label("The Hollow", corner, GOLD);
    }
    let descent = state.descent();
    label(&format!("Floor {}", descent.depth), corner, GOLD);
    let time = clock(descent.ticks as usize);
    label(&time, vec2(right - art.font.width(&time), corner.y + 13.0), CREAM);
    let count = seals_of(world).count() as f32;
    for seal in seals_of(world) {
        let x = right - (count - f32::from(seal.rune) + 0.5) * RUNE;
        draw_rune(art, state, seal, vec2(x, corner.y + 6.0), opacity);
    }
    let tally = format!("{}/{count}", count - unlit_seals(world, state) as f32);
    label(&tally, vec2(right - count * RUNE - 3.0 - art.font.width(&tally), corner.y), CREAM);

    let has_a_row = |&hero: &Hero| {
        state.is_owed_a_boon(hero) || Boon::ALL.iter().any(|&boon| state.boons(hero, boon) > 0)
    };
    for (row, hero) in (0u8..).zip(Hero::BOTH.into_iter().filter(has_a_row)) {
        let corner = vec2(plate.x, plate.bottom() + 1.0 + ROW * f32::from(row));
        draw_boons(art, state, hero, corner, opacity);
    }
}

/// A boon that is still to be chosen is a question mark.
fn draw_boons(art: &Art, state: &State, hero: Hero, corner: Vec2, opacity: f32) {
    let held = Boon::ALL.map(|boon| (boon, state.boons(hero, boon)));
    let held: Vec<_> = held.into_iter().filter(|(_, count)| *count > 0).collect();
    let (is_owed, tint) = (state.is_owed_a_boon(hero), WHITE.with_alpha(opacity));
    let middle_of = |place: usize| corner + vec2(29.0 + 17.0 * place as f32, 9.0);
    let width = middle_of(held.len() + usize::from(is_owed)).x - 7.0 - corner.x;
    let plate = Rect::new(corner.x, corner.y, width, ROW - 1.0);
    widgets::rounded(art, plate, INK.with_alpha(0.8 * opacity));
    let face = art.animation("portraits", portrait_of(state, hero)).frame(0);
    face.draw_scaled(corner + vec2(10.0, 17.0), Vec2::ONE, tint);
    for (place, &(boon, count)) in held.iter().enumerate() {
        boons::icon_of(art, boon).draw_scaled(middle_of(place), Vec2::ONE, tint);
        if count > 1 {
            let at = middle_of(place) + vec2(3.0, -1.0);
            widgets::label(art, &count.to_string(), at, 1.0, CREAM.with_alpha(opacity));
        }
    }
    if is_owed {
        let at = middle_of(held.len()) - vec2(3.0, 6.0);
        widgets::label(art, "?", at, 1.0, GOLD.with_alpha(opacity));
    }
}

fn seals_of(world: &World) -> impl Iterator<Item = &Placement> {
    let all = world.rooms.iter().flat_map(|room| &room.placements);
    all.filter(|placed| world[placed.kind].behaviour == Behaviour::Seal)
}

pub(super) fn unlit_seals(world: &World, state: &State) -> usize {
    seals_of(world).filter(|seal| !state.flags.has(seal.flag)).count()
}

pub(super) fn draw_rune(art: &Art, state: &State, seal: &Placement, middle: Vec2, opacity: f32) {
    let (row, tint) = if state.flags.has(seal.flag) { ("lit", WHITE) } else { ("dark", UNLIT) };
    let rune = art.animation("runes", row).frame(seal.rune.saturating_sub(1).into());
    rune.draw_scaled(middle, Vec2::ONE, tint.with_alpha(tint.a * opacity));
}
