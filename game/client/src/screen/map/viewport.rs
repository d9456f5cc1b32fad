//! Which part of the world the map shows, and the cursor that steers it.

use macroquad::prelude::*;
use wishfall_sim::TILE;

/// Pixels to a tile, in the order that zooming goes round. After them comes the whole world, if it
/// does not fit the last.
const ZOOMS: [f32; 3] = [4.0, 2.0, 1.0];
const HALF_LIFE_SECONDS: f32 = 0.06;
/// Keeps what is at the edge of the known world clear of the frame.
const MARGIN: f32 = 12.0;

pub(super) const WINDOW: Rect = Rect { x: 12.0, y: 32.0, w: 616.0, h: 262.0 };

pub(super) struct Viewport {
    /// A place in the world.
    pub cursor: Vec2,
    /// The place that is in the middle of the window.
    centre: Option<Vec2>,
    zoom: usize,
    /// The pixels to a tile at which all that is known fits the window, up to 1.
    fit: f32,
}

impl Viewport {
    pub fn around(cursor: Vec2) -> Self {
        Self { cursor, centre: None, zoom: 0, fit: 1.0 }
    }

    pub fn pixels_a_tile(&self) -> f32 {
        ZOOMS.get(self.zoom).copied().unwrap_or(self.fit)
    }

    pub fn zoom(&mut self) {
        let zooms = ZOOMS.len() + usize::from(self.fit < 1.0);
        (self.zoom, self.centre) = ((self.zoom + 1) % zooms, None);
    }

    pub fn show_everything(&mut self) {
        (self.zoom, self.centre) = (ZOOMS.len(), None);
    }

    /// Moves the cursor by so many pixels of the screen.
    pub fn push(&mut self, pixels: Vec2) {
        self.cursor += pixels / self.scale();
    }

    pub fn point_at(&mut self, on_screen: Vec2) {
        self.push(on_screen - self.on_screen(self.cursor));
    }

    /// Follows the cursor, but never scrolls further than it takes to show what is `known`.
    pub fn settle(&mut self, known: Rect, seconds: f32) {
        self.cursor = self.cursor.clamp(known.point(), known.point() + known.size() - 1.0);
        let room = WINDOW.size() - 2.0 * MARGIN;
        self.fit = (room / known.size() * TILE as f32).min_element().min(1.0);
        let shown = room / self.scale();
        let slack = ((known.size() - shown) / 2.0).max(Vec2::ZERO);
        let wanted = self.cursor.clamp(known.center() - slack, known.center() + slack);
        let lag = (-seconds / HALF_LIFE_SECONDS).exp2();
        self.centre = Some(wanted.lerp(self.centre.unwrap_or(wanted), lag));
    }

    pub fn on_screen(&self, place: Vec2) -> Vec2 {
        // Rounded apart, so that the whole chart moves by the same whole pixels.
        let centre = (self.centre.unwrap_or(self.cursor) * self.scale()).round();
        WINDOW.center() - centre + (place * self.scale()).round()
    }

    pub fn area_on_screen(&self, area: Rect) -> Rect {
        let corner = self.on_screen(area.point());
        let size = self.on_screen(area.point() + area.size()) - corner;
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    fn scale(&self) -> f32 {
        self.pixels_a_tile() / TILE as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KNOWN: Rect = Rect { x: -64.0, y: -272.0, w: 1000.0 * 16.0, h: 520.0 * 16.0 };

    #[test]
    fn at_every_zoom_the_cursor_reaches_each_corner_and_stays_in_the_window() {
        let mut viewport = Viewport::around(Vec2::ZERO);
        for _ in 0..=ZOOMS.len() {
            for (push, corner) in [(-9e3, KNOWN.point()), (9e3, KNOWN.point() + KNOWN.size())] {
                viewport.push(Vec2::splat(push));
                viewport.settle(KNOWN, 2.0);
                assert!(viewport.cursor.distance(corner) < 2.0);
                assert!(WINDOW.contains(viewport.on_screen(corner)));
            }
            viewport.zoom();
        }
    }

    #[test]
    fn the_furthest_zoom_shows_the_whole_world() {
        let mut viewport = Viewport::around(KNOWN.point());
        viewport.settle(KNOWN, 0.0);
        ZOOMS.iter().for_each(|_| viewport.zoom());
        viewport.settle(KNOWN, 0.0);
        let whole = viewport.area_on_screen(KNOWN);
        assert_eq!(WINDOW.intersect(whole), Some(whole));
    }
}
