//! One chunk's pixels while they are being painted, addressed by their place in the world.

use super::{CHUNK, grid};
use macroquad::prelude::*;
use wishfall_sim::TILE;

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
    /// A building's. It is lit like a solid, and is none.
    Facade,
    Solid,
}

impl Surface {
    pub const WALL: Self = Self::Wall { opacity: 1.0 };

    fn alpha(self) -> u8 {
        match self {
            Self::Wall { opacity } => (opacity * 128.0 + 0.5) as u8,
            Self::Opening => 192,
            Self::Facade => 240,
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

    pub fn is_blank(&self) -> bool {
        self.pixels.iter().all(|pixel| pixel[3] == 0)
    }

    pub fn is_solid(&self, at: IVec2) -> bool {
        self.pixels[self.index(at)][3] == Surface::Solid.alpha()
    }

    /// Lays a `share` of `colour` over the wall, or over the hole in it.
    pub fn veil(&mut self, at: IVec2, colour: Vec3, share: f32) {
        if share <= 0.0 {
            return;
        }
        let [red, green, blue, alpha] = self.pixels[self.index(at)];
        let wall = (f32::from(alpha) / f32::from(Surface::WALL.alpha())).min(1.0);
        let wall = if alpha == Surface::Opening.alpha() { 0.0 } else { wall * (1.0 - share) };
        let opacity = share + wall;
        let mixed = (vec3(red.into(), green.into(), blue.into()) * wall + colour * share) / opacity;
        self.set(at, mixed.to_array().map(|value| value as u8), Surface::Wall { opacity });
    }

    /// The tiles that do not wholly hide the backdrop.
    pub fn see_through(&self) -> impl Iterator<Item = Rect> {
        let opaque = [Surface::Solid, Surface::Facade, Surface::WALL].map(Surface::alpha);
        let hides = move |at| opaque.contains(&self.pixels[self.index(at)][3]);
        let tiles = grid(self.corner, self.corner + CHUNK, TILE);
        let open = tiles.filter(move |&tile| !grid(tile, tile + TILE, 1).all(hides));
        open.map(|tile| Rect::new(tile.x as f32, tile.y as f32, TILE as f32, TILE as f32))
    }

    pub fn into_image(self) -> Image {
        Image { bytes: self.pixels.into_flattened(), width: CHUNK as u16, height: CHUNK as u16 }
    }

    fn index(&self, at: IVec2) -> usize {
        let local = at - self.corner;
        (local.y * CHUNK + local.x) as usize
    }
}
