//! Faint marks where the chosen relic would put a block or a doorway.

use crate::view::effects::speck;
use crate::view::things::draw_arrow;
use crate::view::{Scene, area_of};
use macroquad::prelude::*;
use wishfall_sim::{Aim, HeroState, Relic};

const CORNER_PIXELS: usize = 4;
const DASH_SPACING: usize = 3;
const CHALK: Color = Color::from_hex(0xFFF4D6);
/// Under each mark, so that it also shows against the sky.
const SHADOW: Color = Color::from_hex(0x24122E);

pub fn draw(scene: &Scene) {
    let (state, world) = (scene.state, &scene.content.world);
    if let Some(aim) = aim_with(&state.pip, Relic::MasonsPick) {
        let square = area_of(state.pick_target(world, aim));
        draw_edge(scene, square, |along, length| along.min(length - 1 - along) < CORNER_PIXELS);
    }
    let aim = aim_with(&state.gable, Relic::DoorQuill);
    if let Some(doorway) = aim.and_then(|aim| state.quill_target(world, aim)) {
        draw_edge(scene, area_of(doorway.area()), |along, _| along % DASH_SPACING == 0);
        draw_arrow(scene, &doorway, 0.0, 0.3);
    }
}

/// `None` unless the hero is ready to use that relic.
fn aim_with(hero: &HeroState, relic: Relic) -> Option<Aim> {
    let is_ready = hero.selected() == Some(relic) && hero.has_hands() && hero.act().is_none();
    is_ready.then(|| hero.aim())
}

/// `is_marked` is asked of each pixel of a side, with that side's length.
fn draw_edge(scene: &Scene, area: Rect, is_marked: impl Fn(usize, usize) -> bool) {
    for (offset, colour) in
        [(Vec2::ONE, SHADOW.with_alpha(0.3)), (Vec2::ZERO, CHALK.with_alpha(0.55))]
    {
        for way in [Vec2::X, Vec2::Y] {
            let length = area.size().dot(way) as usize;
            let across = (area.size() - 1.0) * (Vec2::ONE - way);
            for along in (0..length).filter(|&along| is_marked(along, length)) {
                let at = area.point() + offset + way * along as f32;
                speck(scene.art, at, 1.0, colour);
                speck(scene.art, at + across, 1.0, colour);
            }
        }
    }
}
