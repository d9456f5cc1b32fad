//! One chunk's pixels while they are being painted, addressed by their place in the world.

use super::{CHUNK, grid};
use macroquad::prelude::*;

pub type Rgb = [u8; 3];

/// A pixel's alpha tells the shader what it shows, for sunlit air is not seen before all of them.
#[derive(Clone, Copy)]
pub enum Surface {
    /// A hole in the wall. It shows what is behind, through the same air.
    Opening = 64,
    Wall = 128,
    Solid = 255,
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
        self.pixels[index] = [red, green, blue, surface as u8];
    }

    pub fn into_image(self) -> Image {
        Image { bytes: self.pixels.into_flattened(), width: CHUNK as u16, height: CHUNK as u16 }
    }

    fn index(&self, at: IVec2) -> usize {
        let local = at - self.corner;
        (local.y * CHUNK + local.x) as usize
    }
}
