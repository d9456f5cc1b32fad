//! One chunk's pixels while they are being painted, addressed by their place in the world.

use super::{CHUNK, grid};
use macroquad::prelude::*;

pub type Rgb = [u8; 3];

/// What a pixel shows. `shaded.glsl` reads it from the alpha, to know where sunlit air is seen.
#[derive(Clone, Copy)]
pub enum Surface {
    /// From 0 to 1. The wall fades out where it meets the sky.
    Wall {
        opacity: f32,
    },
    /// A hole in the wall. It shows what is behind, through the same air.
    Opening,
    Solid,
}

impl Surface {
    pub const WALL: Self = Self::Wall { opacity: 1.0 };

    fn alpha(self) -> u8 {
        match self {
            Self::Wall { opacity } => (opacity * 128.0) as u8,
            Self::Opening => 192,
            Self::Solid => 255,
        }
    }
}

pub struct Canvas {
    pub corner: IVec2,
    pixels: Vec<[u8; 4]>,
}

impl Canvas {
    pub fn new(corner: IVec2) -> Self {
        Self { corner, pixels: vec![[0; 4]; (CHUNK * CHUNK) as usize] }
    }

    pub fn places(&self) -> impl Iterator<Item = IVec2> + use<> {
        self.places_in(self.corner, IVec2::splat(CHUNK))
    }

    /// The pixels of a box that lie on the canvas.
    pub fn places_in(&self, corner: IVec2, size: IVec2) -> impl Iterator<Item = IVec2> + use<> {
        grid(corner.max(self.corner), (corner + size).min(self.corner + CHUNK), 1)
    }

    pub fn set(&mut self, at: IVec2, [red, green, blue]: Rgb, surface: Surface) {
        let index = self.index(at);
        self.pixels[index] = [red, green, blue, surface.alpha()];
    }

    /// The row of the world below the last one in which the backdrop shows through.
    pub fn horizon(&self) -> Option<i32> {
        let last = self.pixels.iter().rposition(|pixel| pixel[3] < Surface::WALL.alpha())?;
        Some(self.corner.y + last as i32 / CHUNK + 1)
    }

    pub fn into_image(self) -> Image {
        Image { bytes: self.pixels.into_flattened(), width: CHUNK as u16, height: CHUNK as u16 }
    }

    fn index(&self, at: IVec2) -> usize {
        let local = at - self.corner;
        (local.y * CHUNK + local.x) as usize
    }
}
