//! What terrain is made of: patterns of stones, and ramps that turn a tone into a colour.

use super::canvas::Rgb;
use crate::art::Folder;
use image::RgbaImage;
use macroquad::prelude::*;

/// The value of a pattern's channels that means zero, and the red of one step of relief.
const NEUTRAL: i32 = 128;
const RELIEF_STEP: f32 = 48.0;

pub struct Materials {
    pub rock: Material,
    pub wall: Material,
    pub masonry: Material,
    pub turf: Ramp,
    pub arch: RgbaImage,
    pub column: RgbaImage,
}

impl Materials {
    pub fn load() -> Self {
        let decode = |name| Folder::Scenery.decode(name);
        let ramps = decode("ramps");
        let ramp = |row| Ramp(std::array::from_fn(|tone| rgb(ramps[(tone as u32, row)])));
        let material = |name, row| Material { pattern: decode(name), ramp: ramp(row) };
        Self {
            rock: material("rock", 0),
            wall: material("wall", 1),
            masonry: material("masonry", 2),
            turf: ramp(3),
            arch: decode("arch"),
            column: decode("column"),
        }
    }
}

pub fn rgb(image::Rgba([red, green, blue, _]): image::Rgba<u8>) -> Rgb {
    [red, green, blue]
}

/// A row of `ramps.png`, from dark to light.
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
    pub fn stone_at(&self, pixel: IVec2) -> Stone {
        let texel = pixel.rem_euclid(UVec2::from(self.pattern.dimensions()).as_ivec2()).as_uvec2();
        let [relief, x, y] =
            rgb(self.pattern[texel.into()]).map(|value| i32::from(value) - NEUTRAL);
        Stone { middle: pixel + ivec2(x, y), relief: relief as f32 / RELIEF_STEP }
    }
}
