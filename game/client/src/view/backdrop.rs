//! The sky, its clouds and the ridges. The farther a layer, the less it follows the camera, and the
//! more it takes the colour of the hour.

use super::chance::Dice;
use super::dusk::Hues;
use super::picture::{Picture, Quads};
use super::{CANVAS, Shot};
use crate::art::{Atlas, Folder, upload};
use macroquad::prelude::*;

/// The layers stop moving once the top of a full sight is this high or this low in the world.
const HIGHEST: f32 = -320.0;
const LOWEST: f32 = 64.0;
/// With reduced motion, the backdrop is always seen from here.
const FIXED_VIEWPOINT: Vec2 = vec2(1200.0, -130.0);
/// A small sight gives up this share of what it lacks on the left and at the top, to keep the sun
/// in view.
const CROP: Vec2 = vec2(0.2, 0.1);

const SKY: Depth = Depth { top: -72.0, parallax: vec2(0.0, 0.22), drift: 0.0 };
const FAR_CLOUDS: Depth = Depth { top: 8.0, parallax: vec2(0.006, 0.24), drift: 1.2 };
const NEAR_CLOUDS: Depth = Depth { top: -66.0, parallax: vec2(0.01, 0.26), drift: 3.0 };
const PEAKS: Depth = Depth { top: 22.0, parallax: vec2(0.012, 0.26), drift: 0.0 };
const OBSERVATORY: Depth = Depth { top: -2.0, parallax: vec2(0.024, 0.28), drift: 0.0 };
const HILLS: Depth = Depth { top: 68.0, parallax: vec2(0.11, 0.31), drift: 0.0 };
const WOODS: Depth = Depth { top: 80.0, parallax: vec2(0.26, 0.35), drift: 0.0 };

const CLOUDS: [(&str, Depth, Hues); 2] = [
    ("clouds_far", FAR_CLOUDS, [0xFFFFFF, 0xFFE0B0, 0xFF9478, 0x985890, 0x3C529C]),
    ("clouds_near", NEAR_CLOUDS, [0xFFFFFF, 0xFFD8B8, 0xF08890, 0x705098, 0x344488]),
];
const RIDGES: [(&str, Depth, Hues); 4] = [
    ("ridge_far", PEAKS, [0xFFFFFF, 0xFFD8B8, 0xE08490, 0x785898, 0x4464B0]),
    ("ridge_observatory", OBSERVATORY, [0xFFFFFF, 0xF8CCBC, 0xB87090, 0x604C90, 0x34447C]),
    ("ridge_hills", HILLS, [0xFFFFFF, 0xF8CCC0, 0xB06C8C, 0x584884, 0x304474]),
    ("ridge_woods", WOODS, [0xFFFFFF, 0xF0CCC0, 0xA86C88, 0x544878, 0x344868]),
];

/// Places are measured from the sky's top left corner.
const SKY_SIZE: Vec2 = vec2(640.0, 256.0);
const SUN_BY_DAY: Vec2 = vec2(116.0, 110.0);
/// Where it has gone by sunset, just behind the ridges.
const SUN_SINKS: Vec2 = vec2(6.0, 50.0);
const SUN_HUES: Hues = [0xFFFFFF, 0xFFFFE8, 0xFFF0B0, 0xFF9860, 0xFF9860];
const MOON: Vec2 = vec2(232.0, 93.0);
const MOON_RISES: f32 = 22.0;
const TWINKLING_STARS: i32 = 26;

#[derive(Clone, Copy)]
struct Depth {
    /// A layer's top edge on the screen while the top of the sight is at the world's `y = 0`.
    top: f32,
    /// How far it moves for each pixel that the camera does.
    parallax: Vec2,
    /// Pixels a second, to the right.
    drift: f32,
}

struct Layer {
    picture: Picture,
    depth: Depth,
    hues: Hues,
}

pub struct Backdrop {
    /// It has a texture of its own, to be blended from one hour's row to the next.
    sky_colours: Texture2D,
    sun: Picture,
    moon: Picture,
    stars: Picture,
    twinkle: Picture,
    windows: Picture,
    clouds: [Layer; 2],
    ridges: [Layer; 4],
}

impl Backdrop {
    pub fn new(atlas: &Atlas) -> Self {
        let picture = |name| Picture::named(atlas, name);
        let layer = |(name, depth, hues)| Layer { picture: picture(name), depth, hues };
        let sky_colours = upload(&Folder::Scenery.decode("sky"));
        sky_colours.set_filter(FilterMode::Linear);
        Self {
            sky_colours,
            sun: picture("sun"),
            moon: picture("moon"),
            stars: picture("stars"),
            twinkle: picture("twinkle"),
            windows: picture("windows"),
            clouds: CLOUDS.map(layer),
            ridges: RIDGES.map(layer),
        }
    }

    /// Needs `sky.glsl`, whose quad's source is the way from the sun.
    pub fn draw_sky(&self, shot: &Shot, horizon: f32) {
        let corner = SKY.corner(shot);
        let area = Rect::new(corner.x, corner.y, SKY_SIZE.x, SKY_SIZE.y.min(horizon - corner.y));
        if area.h > 0.0 {
            let mut quads = Quads::of_texture(&self.sky_colours);
            quads.tint = Color::new(shot.dusk.0, sun(shot).y / 255.0, 0.0, 1.0);
            quads.stretch(area.offset(-corner - sun(shot)), area);
        }
    }

    pub fn draw_heavens(&self, shot: &Shot, horizon: f32) {
        let (corner, dusk) = (SKY.corner(shot), shot.dusk);
        let starlight = WHITE.with_alpha(dusk.between(0.35, 0.95));
        SKY.repeat(&self.stars, shot, horizon, starlight);
        for star in 0..TWINKLING_STARS {
            let mut dice = Dice::at(ivec2(star, 0));
            let at = vec2(dice.roll(), dice.between(0.0, 0.55)) * SKY_SIZE;
            let out = dusk.between(dice.between(0.3, 0.7), 0.8);
            let twinkle = 0.6 + 0.4 * (shot.shimmer * dice.between(0.8, 2.4) + at.x).sin();
            draw_centred(&self.twinkle, corner + at, WHITE.with_alpha(out * twinkle));
        }
        let risen = dusk.between(0.5, 1.0);
        let moon = corner + MOON + Vec2::Y * MOON_RISES * (1.0 - risen);
        draw_centred(&self.moon, moon, WHITE.with_alpha(risen));
        let sunshine = dusk.colour(SUN_HUES).with_alpha(1.0 - dusk.between(0.48, 0.56));
        draw_centred(&self.sun, corner + sun(shot), sunshine);
        self.clouds.iter().for_each(|layer| layer.draw(shot, horizon));
    }

    pub fn draw_ridges(&self, shot: &Shot, horizon: f32) {
        let [peaks, observatory, hills, woods] = &self.ridges;
        peaks.draw(shot, horizon);
        observatory.draw(shot, horizon);
        let lamplight = WHITE.with_alpha(shot.dusk.between(0.5, 0.7));
        OBSERVATORY.repeat(&self.windows, shot, horizon, lamplight);
        hills.draw(shot, horizon);
        woods.draw(shot, horizon);
        woods.fill_below(shot, horizon);
    }
}

fn sun(shot: &Shot) -> Vec2 {
    (SUN_BY_DAY + SUN_SINKS * (2.0 * shot.dusk.0).powi(2).min(1.5)).round()
}

fn draw_centred(picture: &Picture, middle: Vec2, tint: Color) {
    if tint.a > 0.0 {
        let (mut quads, size) = (Quads::of(picture), picture.size());
        quads.tint = tint;
        quads.copy(Rect::new(0.0, 0.0, size.x, size.y), (middle - size / 2.0).round());
    }
}

impl Layer {
    fn draw(&self, shot: &Shot, horizon: f32) {
        self.depth.repeat(&self.picture, shot, horizon, shot.dusk.colour(self.hues));
    }

    /// Carries the last row on down to `horizon`.
    fn fill_below(&self, shot: &Shot, horizon: f32) {
        let size = self.picture.size();
        let top = self.depth.corner(shot).y + size.y;
        if horizon > top {
            let mut quads = Quads::of(&self.picture);
            quads.tint = shot.dusk.colour(self.hues);
            let last_row = Rect::new(0.0, size.y - 0.5, size.x, 0.0);
            quads.stretch(last_row, Rect::new(shot.sight.x, top, shot.sight.w, horizon - top));
        }
    }
}

impl Depth {
    /// Where in the world a layer's top left corner is drawn.
    fn corner(self, shot: &Shot) -> Vec2 {
        let full_sight = shot.sight.center() - CANVAS / 2.0;
        let moving = full_sight.with_y(full_sight.y.clamp(HIGHEST, LOWEST));
        let viewpoint = if shot.scene.reduced_motion { FIXED_VIEWPOINT } else { moving };
        let cropped = (CANVAS - shot.sight.size()) * CROP;
        let home = vec2(shot.clock * self.drift, self.top);
        shot.sight.point() + (home - viewpoint * self.parallax - cropped).round()
    }

    /// Repeats a picture across the sight. Nothing is drawn below `horizon`, for software GL pays
    /// for each hidden pixel.
    fn repeat(self, picture: &Picture, shot: &Shot, horizon: f32, tint: Color) {
        let (corner, size) = (self.corner(shot), picture.size());
        let shown = Rect::new(0.0, 0.0, size.x, size.y.min(horizon - corner.y));
        if tint.a <= 0.0 || shown.h <= 0.0 {
            return;
        }
        let mut quads = Quads::of(picture);
        quads.tint = tint;
        let mut left = shot.sight.x - (shot.sight.x - corner.x).rem_euclid(size.x);
        while left < shot.sight.right() {
            quads.copy(shown, vec2(left, corner.y));
            left += size.x;
        }
    }
}
