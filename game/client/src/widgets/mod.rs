//! The few pieces that every screen is made of.

mod menu;
mod toast;

pub use menu::{Menu, MenuEvent, Row};
pub use toast::Toast;

use crate::art::{Art, LINE_HEIGHT};
use crate::canvas::SIZE;
use macroquad::prelude::*;

pub const INK: Color = Color::from_hex(0x120c20);
pub const CREAM: Color = Color::from_hex(0xfff6e8);
pub const GOLD: Color = Color::from_hex(0xffd23f);
pub const MIST: Color = Color::from_hex(0xb4a8dc);
pub const CORAL: Color = Color::from_hex(0xff9a88);
pub const GREEN: Color = Color::from_hex(0x74dc64);
const PANEL: Color = Color::new(0.08, 0.055, 0.15, 1.0);
pub const BORDER: Color = Color::from_hex(0x5a4a8c);

pub const MIDDLE: f32 = SIZE.x / 2.0;
/// How long [`fade`] takes each way.
pub const FADE_SECONDS: f32 = 0.4;

/// A box with its corner pixels left off.
pub fn rounded(art: &Art, area: Rect, colour: Color) {
    let Rect { x, y, w, h } =
        Rect::new(area.x.round(), area.y.round(), area.w.round(), area.h.round());
    art.fill(Rect::new(x + 1.0, y, w - 2.0, 1.0), colour);
    art.fill(Rect::new(x, y + 1.0, w, h - 2.0), colour);
    art.fill(Rect::new(x + 1.0, y + h - 1.0, w - 2.0, 1.0), colour);
}

pub fn panel(art: &Art, area: Rect) {
    let Rect { x, y, w, h } =
        Rect::new(area.x.round(), area.y.round(), area.w.round(), area.h.round());
    art.fill(Rect::new(x + 1.0, y + 1.0, w - 2.0, h - 2.0), PANEL);
    for edge in [
        (x + 1.0, y, w - 2.0, 1.0),
        (x + 1.0, y + h - 1.0, w - 2.0, 1.0),
        (x, y + 1.0, 1.0, h - 2.0),
        (x + w - 1.0, y + 1.0, 1.0, h - 2.0),
    ] {
        art.fill(Rect::new(edge.0, edge.1, edge.2, edge.3), BORDER);
    }
}

/// A panel of this size in the middle of the canvas, with its top at `top`.
pub fn centred_panel(art: &Art, top: f32, width: f32, height: f32) -> Rect {
    let area = Rect::new((MIDDLE - width / 2.0).round(), top, width, height);
    panel(art, area);
    area
}

/// A dark ribbon across the picture, which thins out towards the sides.
pub fn band(art: &Art, top: f32, height: f32, opacity: f32) {
    const SLICE: u8 = 2;
    const CLEAR: f32 = 40.0;
    const THINNING: f32 = 130.0;
    for x in (0..SIZE.x as u16).step_by(SLICE.into()).map(f32::from) {
        let strength = ((x.min(SIZE.x - x) - CLEAR) / THINNING).clamp(0.0, 1.0) * opacity;
        let slice = Rect::new(x, top, SLICE.into(), height);
        art.fill(slice, INK.with_alpha(0.85 * strength));
        for y in [top, slice.bottom() - 1.0] {
            art.fill(Rect { y, h: 1.0, ..slice }, GOLD.with_alpha(0.7 * strength));
        }
    }
}

/// Darkens the world behind a menu.
pub fn veil(art: &Art) {
    art.fill(Rect::new(0.0, 0.0, SIZE.x, SIZE.y), INK.with_alpha(0.5));
}

/// Text with a shadow, so that it reads over anything.
pub fn label(art: &Art, text: &str, at: Vec2, scale: f32, colour: Color) {
    art.font.draw(text, at + vec2(0.0, scale), scale, INK.with_alpha(colour.a));
    art.font.draw(text, at, scale, colour);
}

/// A line on a soft plate of its own, for when the world behind it may be busy.
pub fn plated(art: &Art, text: &str, at: Vec2, colour: Color) {
    let area = Rect::new(at.x - 5.0, at.y - 1.0, art.font.width(text) + 10.0, LINE_HEIGHT + 1.0);
    rounded(art, area, INK.with_alpha(0.7 * colour.a));
    label(art, text, at, 1.0, colour);
}

pub fn centred(art: &Art, text: &str, top: f32, scale: f32, colour: Color) {
    label(art, text, vec2(MIDDLE - art.font.width(text) * scale / 2.0, top), scale, colour);
}

pub fn caption(art: &Art, text: &str, top_middle: Vec2, colour: Color) {
    label(art, text, top_middle - Vec2::X * art.font.width(text) / 2.0, 1.0, colour);
}

/// Returns where it begins.
pub fn flush_right(art: &Art, text: &str, top_right: Vec2, colour: Color) -> f32 {
    let at = top_right - Vec2::X * art.font.width(text);
    label(art, text, at, 1.0, colour);
    at.x
}

/// Lines of at most `width`, flush left. Returns where the next line would go.
pub fn wrapped(art: &Art, text: &str, mut at: Vec2, width: f32, colour: Color) -> f32 {
    for line in art.font.wrap(text, width) {
        label(art, line, at, 1.0, colour);
        at.y += LINE_HEIGHT;
    }
    at.y
}

/// A bar that is filled to `share`, from 0 to 1.
pub fn meter(art: &Art, area: Rect, share: f32, colour: Color) {
    art.fill(area, BORDER.with_alpha(0.6));
    art.fill(Rect { w: (area.w * share).round(), ..area }, colour);
}

/// Centred lines of at most `width`. Returns where the next line would go.
pub fn paragraph(art: &Art, text: &str, mut top: f32, width: f32, colour: Color) -> f32 {
    for line in art.font.wrap(text, width) {
        centred(art, line, top, 1.0, colour);
        top += LINE_HEIGHT;
    }
    top
}

/// A line of text on a panel of its own.
pub fn banner(art: &Art, text: &str, top: f32, colour: Color) {
    centred_panel(art, top, art.font.width(text) + 16.0, LINE_HEIGHT + 6.0);
    centred(art, text, top + 3.0, 1.0, colour);
}

/// Something to click or tap.
pub fn button(art: &Art, area: Rect, text: &str) {
    rounded(art, area, BORDER.with_alpha(0.55));
    label(art, text, area.center() - vec2(art.font.width(text) / 2.0, 5.5), 1.0, CREAM);
}

/// A key as it looks on a keyboard, with its top left at `at`. Returns its width.
pub fn key_cap(art: &Art, key: &str, at: Vec2) -> f32 {
    let area = Rect::new(at.x, at.y, key_cap_width(art, key), 13.0);
    rounded(art, area.offset(vec2(0.0, 2.0)), BORDER);
    rounded(art, area, CREAM);
    art.font.draw(key, at + vec2(4.0, 1.0), 1.0, INK);
    area.w
}

pub fn key_cap_width(art: &Art, key: &str) -> f32 {
    art.font.width(key) + 8.0
}

/// A box's edge, one pixel wide.
pub fn edges(Rect { x, y, w, h }: Rect) -> [Rect; 4] {
    [
        Rect::new(x, y, w, 1.0),
        Rect::new(x, y + h - 1.0, w, 1.0),
        Rect::new(x, y, 1.0, h),
        Rect::new(x + w - 1.0, y, 1.0, h),
    ]
}

/// The opacity of something that has been `shown` for so long, out of `length` seconds.
pub fn fade(shown: f32, length: f32) -> f32 {
    (shown.min(length - shown) / FADE_SECONDS).clamp(0.0, 1.0)
}

/// "Waiting" with dots that count up, and always takes the same room.
pub fn waiting(art: &Art, text: &str, top: f32, scale: f32) {
    let dots = &"..."[..(get_time() * 3.0) as usize % 4];
    let left = MIDDLE - art.font.width(&format!("{text}...")) * scale / 2.0;
    label(art, &format!("{text}{dots}"), vec2(left, top), scale, CREAM);
}

/// A code in two halves, which is easier to read out.
pub fn spaced(code: wishfall_netcode::Code) -> String {
    let code = code.to_string();
    format!("{} {}", &code[..3], &code[3..])
}

pub fn clock(ticks: usize) -> String {
    format!("{}:{:02}", ticks / 3600, ticks / 60 % 60)
}
