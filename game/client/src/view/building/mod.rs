//! The plan of a building, which follows from its class, its rectangle and its place. The terrain
//! paints it once; the decor adds what changes, which is lamplight and smoke.

mod fittings;

use super::chance::Dice;
use super::place_of;
use macroquad::prelude::*;
use wishfall_content::{Decor, DecorKind};
use wishfall_sim::TILE;

/// The rows of `house_ramps.png`.
pub const TIMBER: usize = 0;
pub const STONE: usize = 1;
pub const IVY: usize = 2;
pub const CREAM: usize = 3;
const PLASTERS: [usize; 5] = [CREAM, CREAM, 4, 5, 6];
const RED: usize = 7;
const TEAL: usize = 8;
const PLUM: usize = 9;
pub const THATCH: usize = 10;
const BLUE: usize = 11;
const SOOT: usize = 12;

/// A frame of `house_parts.png`.
pub const PART: IVec2 = ivec2(32, 40);
/// A rectangle is brought within these.
const SMALLEST: IVec2 = ivec2(3 * TILE, 4 * TILE);
const LARGEST: IVec2 = IVec2::splat(20 * TILE);
const UPPER_STOREY: i32 = 30;
const LOWEST_ROOF: i32 = 24;
/// A wall has a window about this often.
const BAY: i32 = 25;

/// The frames of `house_parts.png`. Those up to the cupola are in `house_lights.png` too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    FlowerWindow,
    Shutters,
    FlowerShutters,
    BowWindow,
    TallWindow,
    RoundWindow,
    Dormer,
    Door,
    GreatDoor,
    Cupola,
    Sign,
    LampBanner,
    MagpieBanner,
    Vane,
    Chimney,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Walling {
    Stone,
    Plaster,
    Timbered,
    Planks,
}

/// Measured from the building's corner, like a gable.
pub struct Storey {
    pub left: i32,
    pub right: i32,
    pub top: i32,
    pub bottom: i32,
    pub walling: Walling,
    pub bays: i32,
    /// A bit for each bay that has no window.
    blind: u32,
}

#[derive(Clone, Copy)]
pub struct Gable {
    pub x: i32,
    /// Which is also its height.
    pub half_width: i32,
}

pub struct Building {
    pub kind: DecorKind,
    pub corner: IVec2,
    pub size: IVec2,
    /// From the ground up.
    pub storeys: Vec<Storey>,
    pub gable: Option<Gable>,
    pub has_awning: bool,
    /// How overgrown it is, from 0 to 1.
    pub ivy: f32,
    /// Rows of `house_ramps.png`. Paint is for doors, shutters and awnings.
    pub plaster: usize,
    pub planks: usize,
    pub roof: usize,
    pub paint: usize,
    /// Each with the top left corner of its frame in the world, from back to front.
    pub parts: Vec<(Part, IVec2)>,
}

/// All that a building may paint, with what stands on its ridge. `None` for other decor.
pub fn bounds(decor: &Decor) -> Option<Rect> {
    let size = (size_of(decor)? + PART).as_vec2();
    let corner = place_of(decor.at) - size * vec2(0.5, 1.0);
    Some(Rect::new(corner.x, corner.y, size.x, size.y))
}

fn size_of(decor: &Decor) -> Option<IVec2> {
    let usual = match decor.kind {
        DecorKind::Cottage => ivec2(5, 5),
        DecorKind::Shop => ivec2(7, 6),
        DecorKind::Guildhall => ivec2(11, 8),
        DecorKind::Roost => ivec2(5, 10),
        _ => return None,
    };
    let drawn = ivec2(decor.area.width(), decor.area.height());
    Some(if drawn.x > 0 { drawn.clamp(SMALLEST, LARGEST) } else { usual * TILE })
}

impl Building {
    pub fn plan(decor: &Decor) -> Option<Self> {
        let (kind, size, foot) = (decor.kind, size_of(decor)?, ivec2(decor.at.x, decor.at.y));
        let mut dice = Dice::at(foot);
        let (roof, paint) = match kind {
            DecorKind::Shop => (TEAL, RED),
            DecorKind::Guildhall => (BLUE, RED),
            DecorKind::Roost => (PLUM, PLUM),
            _ => pick(
                &mut dice,
                &[
                    (RED, TEAL),
                    (RED, BLUE),
                    (THATCH, RED),
                    (THATCH, TEAL),
                    (TEAL, THATCH),
                    (PLUM, TEAL),
                ],
            ),
        };
        let mut building = Self {
            kind,
            corner: foot - ivec2(size.x / 2, size.y),
            size,
            storeys: storeys(kind, size, &mut dice),
            gable: None,
            has_awning: kind == DecorKind::Shop,
            ivy: pick(&mut dice, &[0.0, 0.58, 0.72]) * f32::from(kind != DecorKind::Roost),
            plaster: pick(&mut dice, &PLASTERS),
            planks: if kind == DecorKind::Roost { SOOT } else { TIMBER },
            roof,
            paint,
            parts: Vec::new(),
        };
        building.fit_roof(&mut dice);
        building.fit_walls(&mut dice);
        Some(building)
    }

    /// How far below the ridge the roof ends.
    pub fn eaves(&self) -> i32 {
        self.storeys.last().map_or(0, |storey| storey.top)
    }

    /// How much shorter the ridge is than the eaves, at each end.
    pub fn hip(&self) -> i32 {
        (self.size.x / 7).min(TILE - 2)
    }
}

impl Storey {
    /// Where a bay begins.
    pub fn post(&self, bay: i32) -> i32 {
        self.left + (self.right - self.left) * bay / self.bays
    }

    pub fn bay_at(&self, x: i32) -> i32 {
        (1..self.bays).take_while(|&bay| self.post(bay) <= x).count() as i32
    }

    pub fn is_blind(&self, bay: i32) -> bool {
        self.blind >> bay & 1 == 1
    }
}

fn storeys(kind: DecorKind, size: IVec2, dice: &mut Dice) -> Vec<Storey> {
    use Walling::{Planks, Plaster, Stone, Timbered};
    let (ground_height, ground, upper) = match kind {
        DecorKind::Shop => (42, Plaster, Timbered),
        DecorKind::Guildhall => (48, Stone, Timbered),
        DecorKind::Roost => (36, Stone, Planks),
        _ => {
            (36, pick(dice, &[Stone, Plaster, Timbered]), pick(dice, &[Timbered, Timbered, Planks]))
        }
    };
    let count = 1 + (size.y - ground_height - LOWEST_ROOF).max(0) / UPPER_STOREY;
    let storey = |level: i32| {
        // Upper floors jut out over the street, and the roost's lurch from side to side.
        let inset = if level == 0 { 7 } else { 4 } + 2 * i32::from(kind == DecorKind::Roost);
        let lurches = kind == DecorKind::Roost && level > 0 && level < count - 1;
        let aside = i32::from(lurches) * (level % 2 * 10 - 5);
        let top = size.y - ground_height - level * UPPER_STOREY;
        let bays = ((size.x - 2 * inset) / BAY).max(2);
        // The door needs a bay in the middle.
        let bays = if level == 0 || kind == DecorKind::Guildhall { bays | 1 } else { bays };
        Storey {
            left: inset + aside,
            right: size.x - inset + aside,
            top,
            bottom: if level == 0 { size.y } else { top + UPPER_STOREY },
            walling: if level == 0 { ground } else { upper },
            bays,
            blind: if level == 0 || bays < 3 { 0 } else { 1 << dice.below(2 * bays as u32) },
        }
    };
    (0..count).map(storey).collect()
}

fn pick<T: Copy>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.below(choices.len() as u32) as usize]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::area_of;
    use wishfall_sim::{Point, Size};

    #[test]
    fn any_rectangle_gives_one_door_at_its_foot_and_stays_in_bounds() {
        let kinds = [DecorKind::Cottage, DecorKind::Shop, DecorKind::Guildhall, DecorKind::Roost];
        let sides = [0, 1, 50, 64, 80, 112, 176, 4096];
        for (kind, width) in kinds.into_iter().flat_map(|kind| sides.map(|side| (kind, side))) {
            for height in sides {
                let at = Point::new(height - 900, width - 300);
                let area = wishfall_sim::Rect::standing_at(at, Size { width, height });
                let decor = Decor { kind, at, area, after: None, until: None };
                let (building, bounds) = (Building::plan(&decor).unwrap(), bounds(&decor).unwrap());
                let doors =
                    building.parts.iter().filter(|it| matches!(it.0, Part::Door | Part::GreatDoor));
                let feet: Vec<_> = doors.map(|it| it.1 + ivec2(PART.x / 2, PART.y)).collect();
                assert_eq!(feet, [ivec2(at.x, at.y)], "{kind:?} in {:?}", area_of(area));
                for (part, corner) in building.parts {
                    let is_inside = |pixel: IVec2| bounds.contains(pixel.as_vec2());
                    assert!(
                        is_inside(corner) && is_inside(corner + PART - 1),
                        "{part:?} of {decor:?}"
                    );
                }
            }
        }
    }
}
