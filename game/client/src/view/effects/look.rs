//! How each kind of particle is drawn.

use super::particles::Particle;
use crate::art::Art;
use crate::view::TICKS_PER_SECOND;
use macroquad::prelude::*;
use std::f32::consts::TAU;
use std::ops::Range;

/// A streak is as long as the way that it goes in this time.
const STREAK_SECONDS: f32 = 0.07;
/// A larger ring breaks up into dots.
const MOST_RING_DOTS: f32 = 200.0;
/// A wisp is this many pixels of a line that curls from this age on.
const WISP_LENGTH: u32 = 30;
const WISP_CURLS_AT: f32 = 0.4;
pub const PUFF_MIDDLE_TO_ANCHOR: Vec2 = vec2(0.0, 8.0);

/// Colours are written as `0xRRGGBB`.
#[derive(Clone, Copy)]
pub enum Look {
    Dust,
    /// Dust of a colour.
    Smoke(u32),
    Sparkle,
    Chip,
    Leaf,
    Bubble,
    Plume,
    /// A row of `bits` that tumbles and bounces.
    Debris(&'static str),
    /// A row of `bits` that plays once.
    Bit(&'static str),
    /// A row of `blasts`.
    Blast(&'static str),
    /// A line of wind.
    Wisp(u32),
    Spark(u32),
    Streak(u32),
    Ring {
        radius: f32,
        colour: u32,
    },
    StillRing {
        radius: f32,
        colour: u32,
    },
    /// All that a blast reaches, lit at once and hollowing out.
    Shock {
        radius: f32,
        colour: u32,
    },
    Flash {
        radius: f32,
        colour: u32,
    },
}

impl Particle {
    pub fn draw(&self, art: &Art) {
        let fading = |colour| Color::from_hex(colour).with_alpha((2.0 - 2.0 * self.age).min(1.0));
        let played = |sheet, row| art.animation(sheet, row).through(self.age);
        let centred = self.at + PUFF_MIDDLE_TO_ANCHOR;
        let ticks = self.age * self.spray.seconds * TICKS_PER_SECOND + 3.0 * self.variant as f32;
        let tumble = |row, at| {
            let sprite = art.animation("bits", row).at(if self.is_at_rest() { 0.0 } else { ticks });
            sprite.draw_scaled(at, Vec2::ONE, WHITE.with_alpha((5.0 - 5.0 * self.age).min(1.0)));
        };
        let sway = if self.is_at_rest() { Vec2::ZERO } else { Vec2::X * (ticks * 0.11).sin() };
        match self.spray.look {
            Look::Dust => {
                played("puffs", "dust").draw_scaled(self.at, Vec2::ONE, WHITE.with_alpha(0.8));
            }
            Look::Smoke(colour) => {
                let tint = Color::from_hex(colour).with_alpha(0.8);
                played("puffs", "dust").draw_scaled(self.at, Vec2::ONE, tint);
            }
            Look::Sparkle => played("puffs", "sparkle").draw(centred),
            Look::Chip => art.animation("puffs", "chip").frame(self.variant).draw(centred),
            Look::Leaf => tumble("leaf", self.at + sway * 4.0),
            Look::Bubble => {
                let frame = if self.age > 0.92 { 3 } else { self.variant % 5 / 2 };
                art.animation("bits", "bubble").frame(frame).draw(self.at + sway * 1.5);
            }
            Look::Plume => played("plume", "splash").draw(self.at),
            Look::Debris(row) => tumble(row, self.at),
            Look::Bit(row) => played("bits", row).draw(self.at),
            Look::Blast(row) => {
                let side = if self.variant.is_multiple_of(2) { 1.0 } else { -1.0 };
                played("blasts", row).draw_scaled(self.at, vec2(side, 1.0), WHITE);
            }
            Look::Wisp(colour) => self.draw_wisp(art, fading(colour)),
            Look::Spark(colour) => {
                let is_large = self.age < 0.5 && self.variant.is_multiple_of(2);
                speck(art, self.at, if is_large { 2.0 } else { 1.0 }, fading(colour));
            }
            Look::Streak(colour) => {
                let tail = -self.velocity * STREAK_SECONDS;
                streak(art, self.at, tail, fading(colour));
            }
            Look::Ring { radius, colour } => {
                let radius = radius * (1.0 - (1.0 - self.age).powi(3));
                let side = if self.age < 0.3 { 2.0 } else { 1.0 };
                circle(art, self.at, radius, side, fading(colour));
            }
            Look::StillRing { radius, colour } => circle(art, self.at, radius, 1.0, fading(colour)),
            Look::Shock { radius, colour } => {
                let hollow = (radius - 1.0) * self.age.sqrt();
                band(art, self.at, hollow..radius, fading(colour).with_alpha(0.8 - 0.4 * self.age));
            }
            Look::Flash { .. } => {}
        }
    }

    fn is_at_rest(&self) -> bool {
        self.velocity.length() < 8.0
    }

    fn draw_wisp(&self, art: &Art, colour: Color) {
        let side = if self.variant.is_multiple_of(2) { 1.0 } else { -1.0 };
        let curled = ((self.age - WISP_CURLS_AT) * 2.0 * WISP_LENGTH as f32).max(0.0) as u32;
        let length = (self.age * 6.0 * WISP_LENGTH as f32).min(WISP_LENGTH as f32) as u32;
        let mut heading = self.velocity.normalize_or(Vec2::X);
        let mut at = self.at - heading * length.saturating_sub(curled) as f32;
        for pixel in 0..length {
            let into_curl = (pixel + curled).saturating_sub(length).min(pixel);
            if into_curl > 0 {
                heading =
                    Vec2::from_angle(side * (0.14 + 0.008 * into_curl as f32)).rotate(heading);
            }
            at += heading;
            let share = (2.0 * pixel as f32 / length as f32).min(1.0);
            speck(art, at, 1.0, colour.with_alpha(colour.a * share));
        }
    }
}

fn circle(art: &Art, middle: Vec2, radius: f32, side: f32, colour: Color) {
    let dots = (radius * TAU).min(MOST_RING_DOTS) as u32;
    for dot in 0..dots {
        let outwards = Vec2::from_angle(TAU * dot as f32 / dots as f32);
        speck(art, middle + outwards * radius, side, colour);
    }
}

/// Fills the space between two circles, a row of pixels at a time.
fn band(art: &Art, middle: Vec2, radii: Range<f32>, colour: Color) {
    let middle = middle.round();
    for row in (-radii.end as i32..radii.end as i32).map(|row| row as f32) {
        let [inner, outer] = [radii.start, radii.end]
            .map(|radius| (radius * radius - (row + 0.5).powi(2)).max(0.0).sqrt().round());
        for left in [-outer, inner] {
            art.fill(Rect::new(middle.x + left, middle.y + row, outer - inner, 1.0), colour);
        }
    }
}

pub fn speck(art: &Art, at: Vec2, side: f32, colour: Color) {
    art.fill(Rect::new(at.x.round(), at.y.round(), side, side), colour);
}

/// A line of pixels that fades from `head` along `tail`.
pub fn streak(art: &Art, head: Vec2, tail: Vec2, colour: Color) {
    let pixels = tail.abs().max_element().ceil();
    for pixel in 0..pixels as u32 {
        let share = pixel as f32 / pixels;
        speck(art, head + tail * share, 1.0, colour.with_alpha(colour.a * (1.0 - share)));
    }
}
