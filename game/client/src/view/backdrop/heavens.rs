//! The sky, with its sun, moon, stars and clouds. All follow the simulation's hour, so that when it
//! hurries they race like a time-lapse film.

use super::freed_stars::FreedStars;
use super::layer::Layer;
use super::parallax::{Depth, Window};
use crate::art::{Atlas, Folder, upload};
use crate::view::chance::Dice;
use crate::view::dusk::Hues;
use crate::view::picture::{Picture, Quads};
use crate::view::region::Region;
use crate::view::{Scene, Shot};
use macroquad::prelude::*;
use wishfall_sim::Light;

const SKY: Depth = Depth { top: -72.0, parallax: vec2(0.0, 0.24) };
const FAR_HUES: Hues = [0xFFFFFF, 0xFFE0B0, 0xFF9478, 0x985890, 0x3C529C];
const NEAR_HUES: Hues = [0xFFFFFF, 0xFFD8B8, 0xF08890, 0x705098, 0x344488];
/// Which picture, where it is, its pixels a second to the right, and its colours.
const CLOUDS: [(usize, Depth, f32, Hues); 3] = [
    (0, Depth { top: 8.0, parallax: vec2(0.006, 0.27) }, 1.2, FAR_HUES),
    (1, Depth { top: -66.0, parallax: vec2(0.01, 0.3) }, 3.0, NEAR_HUES),
    (1, Depth { top: -250.0, parallax: vec2(0.05, 0.44) }, 4.6, NEAR_HUES),
];
/// How many seconds of drift a hurried hour adds to the clouds, for each unit of the sun's course.
const CLOUD_RUSH: f32 = 90.0;

/// Places are measured from the sky's top left corner.
const SKY_SIZE: Vec2 = vec2(640.0, 256.0);
/// The heights of the sun and moon at their highest, and just behind the ridges.
const ZENITH: f32 = 94.0;
const SETTING: f32 = 154.0;
const BEHIND_THE_PEAKS: f32 = 140.0;
/// How far from the middle they stand for each unit of the beams' slope, and of their course.
const ASIDE_BY_SLOPE: f32 = 400.0;
const ASIDE_BY_COURSE: f32 = 130.0;
const FARTHEST_ASIDE: f32 = 300.0;
/// The moon casts no beams to keep in step with, so it swings wide.
const MOON_SWING: f32 = 0.4;
const SUN_HUES: Hues = [0xFFFFFF, 0xFFFFE8, 0xFFF0B0, 0xFF9860, 0xFF9860];
/// How far the stars wheel for each unit of the course.
const STAR_TRAVEL: f32 = 150.0;
const STAR_TRAIL: u32 = 6;
const TWINKLING_STARS: i32 = 26;

pub struct Heavens {
    freed_stars: FreedStars,
    /// Dawnfield's and the mountain's. Each has a texture of its own, to be blended from one hour's
    /// row to the next.
    sky_colours: [Texture2D; 2],
    sun: Picture,
    moon: Picture,
    stars: Layer,
    twinkle: Picture,
    clouds: [Layer; 2],
    last_course: Option<f32>,
    /// From 0 to 1 while time is hurried.
    haste: f32,
    /// The seconds by which hurried hours have put the clouds ahead.
    rushed: f32,
}

impl Heavens {
    pub fn new(atlas: &Atlas) -> Self {
        let picture = |name| Picture::named(atlas, name);
        let sky_colours = ["sky", "mountain_sky"].map(|name| upload(&sky_colours(name)));
        sky_colours.iter().for_each(|colours| colours.set_filter(FilterMode::Linear));
        Self {
            freed_stars: FreedStars::new(),
            sky_colours,
            sun: picture("sun"),
            moon: picture("moon"),
            stars: Layer::named("stars"),
            twinkle: picture("twinkle"),
            clouds: ["clouds_far", "clouds_near"].map(Layer::named),
            last_course: None,
            haste: 0.0,
            rushed: 0.0,
        }
    }

    pub fn reset(&mut self) {
        (self.last_course, self.haste) = (None, 0.0);
    }

    pub fn update(&mut self, scene: &Scene, seconds: f32) {
        let course: f32 = scene.state.sun_course().to_num();
        let gone = (course - self.last_course.replace(course).unwrap_or(course)).abs();
        let haste = f32::from(scene.state.clock.is_hurrying() && !scene.reduced_motion);
        self.haste = self.haste.lerp(haste, (seconds * 6.0).min(1.0));
        self.rushed += CLOUD_RUSH * gone * haste;
    }

    /// Needs `sky.glsl`, whose quad's source is the way from the sun.
    pub fn draw_sky(&self, shot: &Shot, window: &Window) {
        let (sun, dusk) = (sun(shot), shot.dusk.0);
        let hour = if shot.is_morning() { 1.0 - dusk / 2.0 } else { dusk / 2.0 };
        let is_mountain = window.region == Region::Observatory;
        let mut quads = Quads::of_texture(&self.sky_colours[usize::from(is_mountain)]);
        // Where a little sun shines, it is the only one.
        let unlit = dusk.max(shot.orbit_share());
        quads.tint = Color::new(hour, sun.y / 255.0, unlit, 1.0 - window.overcast);
        window
            .gaps
            .iter()
            .for_each(|&gap| quads.stretch(gap.offset(-window.corner(SKY) - sun), gap));
    }

    pub fn draw(&self, shot: &Shot, window: &Window) {
        let (corner, dusk) = (window.corner(SKY), shot.dusk);
        let clear = 1.0 - window.overcast;
        self.draw_stars(shot, window);
        let moon = along_arc(shot, -course(shot), -MOON_SWING * course(shot));
        draw_centred(
            &self.moon,
            window,
            corner + moon,
            WHITE.with_alpha(clear * dusk.between(0.5, 0.8)),
        );
        let hidden = dusk.between(0.48, 0.56).max(shot.orbit_share()).max(valley_share(shot));
        let sunshine = dusk.colour(SUN_HUES).with_alpha(clear * (1.0 - hidden));
        draw_centred(&self.sun, window, corner + sun(shot), sunshine);
        // On the mountain the clouds are below, and any that are above cast shadows.
        for (picture, depth, drift, hues) in
            CLOUDS.into_iter().filter(|_| window.region == Region::Dawnfield)
        {
            let drifted = Vec2::X * (drift * (shot.clock + self.rushed) + depth.top * 2.0);
            self.clouds[picture].draw(
                window.corner(depth) + drifted,
                &window.gaps,
                shot.far_colour(hues),
            );
        }
    }

    fn draw_stars(&self, shot: &Shot, window: &Window) {
        let (corner, clear) = (window.corner(SKY), 1.0 - window.overcast);
        let starlight = clear * shot.dusk.between(0.35, 0.95);
        if starlight <= 0.0 {
            return;
        }
        let wheeled = if shot.scene.reduced_motion { 0.0 } else { STAR_TRAVEL * course(shot) };
        // Those that are seen only from high up.
        let higher = vec2(SKY_SIZE.x / 2.0, -self.stars.size().y);
        for part in [Vec2::ZERO, higher] {
            let corner = corner + part + Vec2::X * wheeled;
            self.stars.draw(corner, &window.gaps, WHITE.with_alpha(starlight));
            self.freed_stars.draw_in_the_sky(shot, corner, &window.gaps, starlight);
        }
        for star in 0..TWINKLING_STARS {
            let mut dice = Dice::at(ivec2(star, 0));
            let home = vec2(dice.roll(), dice.between(0.0, 0.6)) * SKY_SIZE;
            let at = corner + home.with_x((home.x + wheeled).rem_euclid(SKY_SIZE.x));
            let out = clear * shot.dusk.between(dice.between(0.35, 0.7), 0.8);
            let twinkle = 0.6 + 0.4 * (shot.shimmer * dice.between(0.8, 2.4) + home.x).sin();
            draw_centred(&self.twinkle, window, at, WHITE.with_alpha(out * twinkle));
            for piece in (0..STAR_TRAIL).filter(|_| self.haste > 0.05) {
                let left = 1.0 - piece as f32 / STAR_TRAIL as f32;
                let trail =
                    Rect::new(at.x.round() - 5.0 * (piece + 1) as f32, at.y.round(), 5.0, 1.0);
                shot.scene.art.fill(trail, WHITE.with_alpha(0.6 * out * left * self.haste));
            }
        }
    }
}

/// A row for each hour from noon to noon.
fn sky_colours(name: &'static str) -> image::RgbaImage {
    let [sky, dawn] = [name, "dawn"].map(|name| Folder::Scenery.decode(name));
    let mut hours = image::RgbaImage::new(sky.width(), sky.height() + dawn.height() + 1);
    // Only the first row of the last one fits.
    for (rows, top) in [(&sky, 0), (&dawn, sky.height()), (&sky, hours.height() - 1)] {
        image::imageops::replace(&mut hours, rows, 0, top.into());
    }
    hours
}

fn course(shot: &Shot) -> f32 {
    shot.scene.state.sun_course().to_num()
}

/// It stands on the side that the beams come from. By night it goes back under the ridges.
fn sun(shot: &Shot) -> Vec2 {
    let world = &shot.scene.content.world;
    let slope_in = |room| {
        let light = Light::by_sun_or_moon(world, shot.scene.state, room);
        Some(light.filter(|_| !shot.has_orbit(room))?.slope().to_num())
    };
    let place = along_arc(shot, course(shot), shot.blend(slope_in).unwrap_or(0.0));
    if shot.scene.state.sun_is_up() {
        return place
            .with_y(place.y.lerp(place.y.max(BEHIND_THE_PEAKS), valley_share(shot)).round());
    }
    place.with_y((SETTING + 24.0 * shot.dusk.between(0.5, 0.8)).round())
}

/// How much of the sight lies in the village, where the sun never clears the peaks.
fn valley_share(shot: &Shot) -> f32 {
    let content = shot.scene.content;
    shot.share(|room| {
        content.world[room].sun.is_none() && Region::of(content, room) == Region::Village
    })
}

/// `course` runs from 1 at rising to -1 at setting.
fn along_arc(shot: &Shot, course: f32, slope: f32) -> Vec2 {
    let aside = ASIDE_BY_SLOPE * slope + ASIDE_BY_COURSE * course;
    // Eased into the edge of a narrow sight, so that it never leaves it.
    let farthest = FARTHEST_ASIDE * shot.sight.w / SKY_SIZE.x;
    let middle = SKY_SIZE.x * 0.3 + shot.sight.w * 0.2;
    let x = middle - farthest * (1.3 * aside / FARTHEST_ASIDE).tanh();
    vec2(x, ZENITH.lerp(SETTING, course.abs().powi(3))).round()
}

fn draw_centred(picture: &Picture, window: &Window, middle: Vec2, tint: Color) {
    let (mut quads, corner) = (Quads::of(picture), (middle - picture.size() / 2.0).round());
    quads.tint = tint;
    for gap in window.gaps.iter().filter(|_| tint.a > 0.0) {
        if let Some(part) = gap.intersect(picture.whole().offset(corner)) {
            quads.stretch(part.offset(-corner), part);
        }
    }
}
