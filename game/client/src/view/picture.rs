//! The pictures of `assets/scenery`, and quads that `draw_texture_ex` cannot make.

use crate::art::{Atlas, upload};
use macroquad::prelude::*;

/// A macroquad draw call holds 833 quads.
const QUADS_PER_MESH: usize = 800;

/// A part of a texture.
pub struct Picture {
    texture: Texture2D,
    place: Rect,
}

impl Picture {
    pub fn named(atlas: &Atlas, name: &str) -> Self {
        Self { texture: atlas.texture.clone(), place: atlas.places[name] }
    }

    /// For one that is too large for the atlas.
    pub fn alone(image: &image::RgbaImage) -> Self {
        let texture = upload(image);
        Self { place: Rect::new(0.0, 0.0, texture.width(), texture.height()), texture }
    }

    pub fn whole(&self) -> Rect {
        self.frame(UVec2::ONE, UVec2::ZERO)
    }

    pub fn size(&self) -> Vec2 {
        self.place.size()
    }

    /// One of the equal frames of a picture that has `count` columns and rows of them.
    pub fn frame(&self, count: UVec2, index: UVec2) -> Rect {
        let size = self.size() / count.as_vec2();
        Rect::new(index.x as f32 * size.x, index.y as f32 * size.y, size.x, size.y)
    }
}

/// Clockwise from the top left.
pub fn corners(area: Rect) -> [Vec2; 4] {
    let (right, bottom) = (area.right(), area.bottom());
    [area.point(), vec2(right, area.y), vec2(right, bottom), vec2(area.x, bottom)]
}

/// Collects quads of one texture, and draws them when it is dropped.
pub struct Quads {
    mesh: Mesh,
    texture_size: Vec2,
    /// Where in the texture a source is measured from.
    origin: Vec2,
    /// For the quads that are given no colours of their own.
    pub tint: Color,
}

impl Quads {
    pub fn of(picture: &Picture) -> Self {
        let mut quads = Self::of_texture(&picture.texture);
        quads.origin = picture.place.point();
        quads
    }

    pub fn of_texture(texture: &Texture2D) -> Self {
        Self::new(Some(texture.weak_clone()), texture.size())
    }

    /// For plain colours, and for shaders that read their own meaning into a quad's source.
    pub fn untextured() -> Self {
        Self::new(None, Vec2::ONE)
    }

    fn new(texture: Option<Texture2D>, texture_size: Vec2) -> Self {
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture };
        Self { mesh, texture_size, origin: Vec2::ZERO, tint: WHITE }
    }

    /// Copies `source` with its top left corner at `at`.
    pub fn copy(&mut self, source: Rect, at: Vec2) {
        self.stretch(source, Rect::new(at.x, at.y, source.w, source.h));
    }

    pub fn stretch(&mut self, source: Rect, area: Rect) {
        self.add(source, corners(area), [self.tint; 4]);
    }

    /// Stands `source` on `foot`, with its top pushed `lean` pixels to the right.
    pub fn lean(&mut self, source: Rect, foot: Vec2, lean: f32) {
        self.grow(source, foot, Vec2::NEG_Y, lean);
    }

    /// The same, turned so that its top is towards `up`.
    pub fn grow(&mut self, source: Rect, foot: Vec2, up: Vec2, lean: f32) {
        let (top, half) = (foot + up * source.h + up.perp() * lean, up.perp() * source.w / 2.0);
        self.add(source, [top - half, top + half, foot + half, foot - half], [self.tint; 4]);
    }

    /// Hangs `source` from `top`, with its bottom pushed `lean` pixels to the right.
    pub fn hang(&mut self, source: Rect, top: Vec2, lean: f32) {
        let (bottom, half) = (top + vec2(lean, source.h), Vec2::X * source.w / 2.0);
        self.add(source, [top - half, top + half, bottom + half, bottom - half], [self.tint; 4]);
    }

    /// Turns `source` clockwise by `angle` about its middle, which it puts at `middle`.
    pub fn turn(&mut self, source: Rect, middle: Vec2, angle: f32) {
        let turned =
            |corner: Vec2| middle + Vec2::from_angle(angle).rotate(corner - source.center());
        self.add(source, corners(source).map(turned), [self.tint; 4]);
    }

    /// Repeats a picture of `size` sideways from `corner`, and draws what of it lies in `area`.
    pub fn repeat(&mut self, size: Vec2, corner: Vec2, area: Rect) {
        let mut left = area.x - (area.x - corner.x).rem_euclid(size.x);
        while left < area.right() {
            let whole = Rect::new(left, corner.y, size.x, size.y);
            if let Some(part) = whole.intersect(area) {
                self.stretch(part.offset(-whole.point()), part);
            }
            left += size.x;
        }
    }

    /// Puts the [`corners`] of `source` at `places`.
    pub fn add(&mut self, source: Rect, places: [Vec2; 4], colours: [Color; 4]) {
        self.add_warped(corners(source), places, colours);
    }

    /// Puts any four `texels` at `places`.
    pub fn add_warped(&mut self, texels: [Vec2; 4], places: [Vec2; 4], colours: [Color; 4]) {
        if self.mesh.vertices.len() == 4 * QUADS_PER_MESH {
            self.flush();
        }
        let first = self.mesh.vertices.len() as u16;
        self.mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        for ((texel, place), colour) in texels.into_iter().zip(places).zip(colours) {
            let uv = (self.origin + texel) / self.texture_size;
            self.mesh.vertices.push(Vertex::new2(place.extend(0.0), uv, colour));
        }
    }

    fn flush(&mut self) {
        if !self.mesh.vertices.is_empty() {
            draw_mesh(&self.mesh);
        }
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
    }
}

impl Drop for Quads {
    fn drop(&mut self) {
        self.flush();
    }
}
