//! What terrain is made of: patterns of stones, and ramps that turn a tone into a colour.

use super::canvas::Rgb;
use super::tiles::Tiles;
use crate::art::Folder;
use crate::view::chance::Dice;
use crate::view::region::Region;
use image::RgbaImage;
use macroquad::prelude::*;
use wishfall_sim::TILE;

/// The value of a pattern's channels that means zero, and the red of one step of relief.
const NEUTRAL: i32 = 128;
const RELIEF_STEP: f32 = 48.0;

/// Where two regions meet, stones stray this far into the other.
const MINGLING: f32 = 30.0;

/// Each region's rock, wall, ramps, ledges and column, and the colour of what grows on its wall.
const PALETTES: [(Region, [&str; 5], Rgb); 11] = [
    (Region::Dawnfield, ["rock", "wall", "ramps", "ledges", "column"], [66, 108, 118]),
    (
        Region::Grotto,
        ["grotto_rock", "grotto_wall", "grotto_ramps", "ledges", "column"],
        [72, 150, 170],
    ),
    (
        Region::Mine,
        ["grotto_rock", "wall", "mine_ramps", "mine_ledges", "mine_column"],
        [150, 92, 56],
    ),
    (
        Region::Observatory,
        ["rock", "grotto_wall", "mountain_ramps", "mountain_ledges", "column"],
        [140, 170, 210],
    ),
    (
        Region::Dome,
        ["masonry", "masonry", "dome_ramps", "dome_ledges", "dome_column"],
        [164, 124, 72],
    ),
    (
        Region::Village,
        ["rock", "masonry", "village_ramps", "ledges", "village_column"],
        [88, 116, 92],
    ),
    (
        Region::Bright,
        ["rock", "masonry", "bright_ramps", "bright_ledges", "bright_column"],
        [244, 200, 120],
    ),
    (
        Region::Dim,
        ["grotto_rock", "wall", "dim_ramps", "dim_ledges", "dim_column"],
        [104, 100, 148],
    ),
    (Region::Roots, ["rock", "wall", "roots_ramps", "ledges", "mine_column"], [76, 128, 56]),
    (
        Region::Geodes,
        ["rock", "grotto_wall", "geodes_ramps", "geodes_ledges", "dim_column"],
        [160, 96, 176],
    ),
    (
        Region::Embers,
        ["grotto_rock", "wall", "embers_ramps", "embers_ledges", "mine_column"],
        [148, 60, 36],
    ),
];

pub struct Materials {
    /// In the order of `Region`.
    palettes: [Palette; 11],
    pub cracked: Material,
    pub rubble: Material,
    pub slag: Material,
    /// For the cracks in slag.
    pub embers: Ramp,
    pub star_ore: Ramp,
    pub cracks: RgbaImage,
    pub thicket: RgbaImage,
    pub arch: RgbaImage,
    pub house_parts: RgbaImage,
    /// By the rows that a [`Building`](crate::view::building::Building) names.
    pub house_ramps: Vec<Ramp>,
}

/// What one region is made of.
pub struct Palette {
    pub region: Region,
    pub rock: Material,
    pub wall: Material,
    pub masonry: Material,
    pub turf: Ramp,
    pub lichen: Rgb,
    /// One row of them.
    pub ledges: RgbaImage,
    pub column: RgbaImage,
}

impl Materials {
    pub fn load() -> Self {
        let decode = |name| Folder::Scenery.decode(name);
        let ramp = |ramps, row| {
            let ramps = decode(ramps);
            Ramp(std::array::from_fn(|tone| rgb(ramps[(tone as u32, row)])))
        };
        let material =
            |name, ramps, row| Material { pattern: decode(name), ramp: ramp(ramps, row) };
        let palette =
            |(region, [rock, wall, ramps, ledges, column], lichen): (_, [_; 5], _)| Palette {
                region,
                rock: material(rock, ramps, 0),
                wall: material(wall, ramps, 1),
                masonry: material("masonry", ramps, 2),
                turf: ramp(ramps, 3),
                lichen,
                ledges: {
                    let (all, row) = (decode(ledges), u32::from(region == Region::Grotto));
                    image::imageops::crop_imm(&all, 0, row * TILE as u32, all.width(), TILE as u32)
                        .to_image()
                },
                column: decode(column),
            };
        Self {
            palettes: PALETTES.map(palette),
            cracked: material("rock", "barrier_ramps", 0),
            rubble: material("cobbles", "barrier_ramps", 1),
            slag: material("rock", "ore_ramps", 0),
            embers: ramp("ore_ramps", 1),
            star_ore: ramp("ore_ramps", 2),
            cracks: decode("cracks"),
            thicket: decode("thicket"),
            arch: decode("arch"),
            house_parts: decode("house_parts"),
            house_ramps: (0..decode("house_ramps").height())
                .map(|row| ramp("house_ramps", row))
                .collect(),
        }
    }

    pub fn of(&self, region: Region) -> &Palette {
        &self.palettes[region as usize]
    }

    pub fn palette(&self, tiles: &Tiles, pixel: IVec2) -> &Palette {
        let region = tiles.only_region.unwrap_or_else(|| {
            let middle = self.palettes[0].rock.stone_at(pixel).middle;
            let stray = Dice::at(middle + 1).between(-MINGLING, MINGLING) as i32;
            tiles.tile(middle + stray).region
        });
        self.of(region)
    }
}

/// The texel of a picture that tiles the world.
pub fn repeated(picture: &RgbaImage, pixel: IVec2) -> image::Rgba<u8> {
    picture[pixel.rem_euclid(UVec2::from(picture.dimensions()).as_ivec2()).as_uvec2().into()]
}

pub fn rgb(image::Rgba([red, green, blue, _]): image::Rgba<u8>) -> Rgb {
    [red, green, blue]
}

/// A row of a picture of ramps, from dark to light.
pub struct Ramp([Rgb; 8]);

impl Ramp {
    /// The colour nearest to a tone from 0 to 7.
    pub fn at(&self, tone: f32) -> Rgb {
        self.0[((tone + 0.5) as usize).min(self.0.len() - 1)]
    }
}

pub struct Material {
    /// Tiles the world. Red is relief; green and blue lead to the middle of the pixel's stone.
    pattern: RgbaImage,
    pub ramp: Ramp,
}

/// The stone that a pixel belongs to. Toning whole stones keeps gradients from looking airbrushed.
pub struct Stone {
    pub middle: IVec2,
    /// In tones: -2 in a joint, -1 on a lower edge, 1 on an upper one.
    pub relief: f32,
}

impl Stone {
    pub fn is_joint(&self) -> bool {
        self.relief < -1.5
    }
}

impl Material {
    /// The same with the pattern on its side, so that flat stones stand as columns.
    pub fn upright_stone_at(&self, pixel: IVec2) -> Stone {
        let stone = self.stone_at(pixel.yx());
        Stone { middle: stone.middle.yx(), ..stone }
    }

    pub fn stone_at(&self, pixel: IVec2) -> Stone {
        let [relief, x, y] =
            rgb(repeated(&self.pattern, pixel)).map(|value| i32::from(value) - NEUTRAL);
        Stone { middle: pixel + ivec2(x, y), relief: relief as f32 / RELIEF_STEP }
    }
}
