//! The clouds that cast shadows. Each is a heap of billows that fills its box, whatever its size.

use crate::view::chance::Dice;
use crate::view::dusk::Hues;
use crate::view::picture::{Picture, Quads};
use crate::view::{Shot, area_of, grown, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Downpour};

/// `billows.png` has this many columns, and a row each for fair weather, rain and snow.
const VARIANTS: u32 = 3;
const SPACING: Vec2 = vec2(15.0, 9.0);
/// The middles of the outermost billows lie this far inside the box.
const INSET: Vec2 = vec2(13.0, 8.0);
const HUES: Hues = [0xFFFFFF, 0xFFECDC, 0xFFC4BC, 0xB8A4D8, 0x98A4DC];
/// An outline tells it from the clouds of the backdrop.
const OUTLINE: Color = Color::from_hex(0x40407C);

pub fn draw(shot: &Shot, billows: &Picture) {
    let (world, mut quads) = (&shot.scene.content.world, Quads::of(billows));
    for cloud in shot.rooms.iter().flat_map(|room| room.entities()) {
        let Behaviour::Cloud { sheds } = world[cloud.kind].behaviour else { continue };
        let area = area_of(cloud.area(world))
            .offset((shot.scene.feet_of(cloud) - place_of(cloud.body.at)).round());
        if !grown(area, INSET.x).overlaps(&shot.sight) {
            continue;
        }
        let row = sheds.map_or(0, |downpour| 1 + u32::from(downpour == Downpour::Snow));
        let outline = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|side| (side, OUTLINE));
        for (offset, tint) in outline.into_iter().chain([(Vec2::ZERO, shot.dusk.colour(HUES))]) {
            quads.tint = tint;
            for (variant, middle) in heap(shot, area, cloud.placement_id().index.into()) {
                let source = billows.frame(uvec2(VARIANTS, 3), uvec2(variant, row));
                quads.copy(source, (middle + offset - source.size() / 2.0).round());
            }
        }
    }
}

/// Each billow's picture and middle, from the top row down. The top row swells in the middle.
fn heap(shot: &Shot, area: Rect, name: i32) -> impl Iterator<Item = (u32, Vec2)> {
    let span = (area.size() - 2.0 * INSET).max(Vec2::ZERO);
    let gaps = (span / SPACING).ceil().max(Vec2::ONE).as_ivec2();
    (0..=gaps.y).flat_map(move |row| {
        let is_top = row == 0;
        (0..=gaps.x).map(move |column| {
            let mut dice = Dice::at(ivec2(column + 64 * name, row));
            let share = ivec2(column, row).as_vec2() / gaps.as_vec2();
            let breath = (shot.clock * 1.1 + dice.roll() * 6.0).sin();
            let dome = 4.0 * share.x * (1.0 - share.x) * dice.between(0.0, 7.0);
            let lift = if is_top { dome + breath } else { 0.5 * breath };
            let variant = if is_top { dice.below(VARIANTS - 1) } else { VARIANTS - 1 };
            (variant, area.center() + span * (share - 0.5) - Vec2::Y * lift)
        })
    })
}
