//! A dreamer's pane bends, and its colours turn.
//!
//! The pane is drawn to a map first, and then copied to the canvas through a wavering mesh. The
//! waves are worked out at the mesh's corners, so a pixel costs one look-up. While nobody dreams,
//! the pane goes straight to the canvas.

use super::{material, replacing, screen_map};
use crate::view::picture::{Quads, corners};
use crate::view::{CANVAS, Scene, Shot};
use macroquad::prelude::*;
use std::f32::consts::TAU;
use wishfall_sim::{Hero, Ticks};

/// How long a dream takes to come and to go.
const EASE_SECONDS: f32 = 1.2;
/// It begins to go this long before its end, as a warning that its ledges will.
const WAKING: Ticks = Ticks(72);
const MESH_CELL: Vec2 = vec2(32.0, 12.0);
/// The most pixels that anything is moved by. More would spoil a jump.
const SWAY: Vec2 = vec2(5.0, 3.0);
/// Within this of the pane's edge the waves die down, so that nothing is fetched from beyond it.
const SHORE: f32 = 24.0;
/// Within this of a hero the dream thins, so that they stay easy to see.
const CLEARING: f32 = 88.0;

pub struct Dream {
    pub map: RenderTarget,
    material: Material,
    /// From 0 to 1, for the left or only pane and for the right one.
    depths: [f32; 2],
    frame_seconds: f32,
}

impl Dream {
    pub fn new() -> Self {
        let material = material(include_str!("dream.glsl"), replacing(), replacing());
        Self { map: screen_map(), material, depths: [0.0; 2], frame_seconds: 0.0 }
    }

    pub fn reset(&mut self) {
        self.depths = [0.0; 2];
    }

    pub fn update(&mut self, seconds: f32) {
        self.frame_seconds = seconds;
    }

    /// Takes the pane at `corner` a frame further into a dream or out of it. Returns its depth.
    pub fn adapt(&mut self, scene: &Scene, sight: Rect, corner: Vec2) -> f32 {
        let is_dreaming = |hero: Hero| scene.state[hero].dream > WAKING;
        let (pane, is_split) = (usize::from(corner.x > 0.0), sight.w < sight.h);
        let wanted =
            f32::from(dreamers(scene.viewer, scene.heroes, sight, is_split).any(is_dreaming));
        let (was, step) = (self.depths[pane], self.frame_seconds / EASE_SECONDS);
        let depth = wanted.clamp(was - step, was + step);
        self.depths[pane] = depth;
        if !is_split {
            self.depths = [depth; 2];
        }
        depth * depth * (3.0 - 2.0 * depth)
    }

    /// Copies the pane at `corner` from the map. The camera must be on the canvas.
    pub fn draw(&self, shot: &Shot, corner: Vec2, depth: f32) {
        let (sight, bend) = (shot.sight, if shot.scene.reduced_motion { 0.0 } else { depth });
        let haze = |place: Vec2| {
            let away = shot.scene.heroes.map(|feet| feet.distance(sight.point() + place));
            (away[0].min(away[1]) / CLEARING).clamp(0.3, 1.0)
        };
        gl_use_material(&self.material);
        let mut quads = Quads::of_texture(&self.map.texture);
        let cells = (sight.size() / MESH_CELL).ceil().as_uvec2();
        for index in 0..cells.x * cells.y {
            let from = uvec2(index % cells.x, index / cells.x).as_vec2() * MESH_CELL;
            let places = corners(Rect::new(from.x, from.y, MESH_CELL.x, MESH_CELL.y))
                .map(|place| place.min(sight.size()));
            let texels = places.map(|place| {
                let source =
                    corner + place + bend * haze(place) * wave(place, sight.size(), shot.clock);
                // A render target's rows are stored from the bottom up.
                source.with_y(CANVAS.y - source.y)
            });
            let stains =
                places.map(|place| stain(place, shot.shimmer).with_alpha(depth * haze(place)));
            quads.add_warped(texels, places.map(|place| sight.point() + place), stains);
        }
    }
}

/// Whose dream a pane shows: its viewer's, or at one screen that of the heroes whom it follows.
fn dreamers(
    viewer: Option<Hero>,
    feet: [Vec2; 2],
    sight: Rect,
    is_split: bool,
) -> impl Iterator<Item = Hero> {
    let [pip, gable] = feet.map(|feet| feet.distance_squared(sight.center()));
    let followed = is_split.then_some(if pip <= gable { Hero::Pip } else { Hero::Gable });
    Hero::BOTH.into_iter().filter(move |&hero| viewer.or(followed).is_none_or(|it| it == hero))
}

/// How far aside a `place` in a pane of `size` takes its pixel from.
fn wave(place: Vec2, size: Vec2, clock: f32) -> Vec2 {
    let from_edge = (place.min(size - place) / SHORE).min(Vec2::ONE);
    let across = (place.y * 0.045 + clock * 1.7 + (place.x * 0.012 - clock * 0.6).sin()).sin();
    SWAY * from_edge * vec2(across, (place.x * 0.024 + place.y * 0.01 - clock * 1.3).sin())
}

/// Slow bands of every hue.
fn stain(place: Vec2, clock: f32) -> Color {
    let turn =
        (place.x + 0.8 * place.y) * 0.009 + (place.y * 0.02 + clock * 0.4).sin() + clock * 0.6;
    let [red, green, blue] =
        [0.0, 1.0, 2.0].map(|third| 0.5 + 0.5 * (turn + third * TAU / 3.0).cos());
    Color::new(red, green, blue, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dream_shows_only_in_the_panes_that_follow_the_dreamer() {
        let (feet, sight) =
            ([vec2(900.0, 0.0), vec2(100.0, 90.0)], Rect::new(0.0, 0.0, 319.0, 360.0));
        let shown = |viewer, is_split| dreamers(viewer, feet, sight, is_split).collect::<Vec<_>>();
        assert_eq!(shown(Some(Hero::Pip), false), [Hero::Pip]);
        assert_eq!(shown(None, true), [Hero::Gable]);
        assert_eq!(shown(None, false), Hero::BOTH);
    }

    #[test]
    fn no_wave_fetches_from_beyond_its_pane() {
        let size = vec2(319.0, 360.0);
        for step in 0..320 * 361 {
            let place = ivec2(step % 320, step / 320).as_vec2();
            let source = place + wave(place, size, step as f32 * 0.37);
            assert_eq!(source, source.clamp(Vec2::ZERO, size), "at {place}");
        }
    }
}
