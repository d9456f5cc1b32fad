//! Speech bubbles, which never take the controls away.

use super::dialogue::LETTERS_A_SECOND;
use super::{awake_boss, pane_of, portrait_of, prompt, with_keys_named};
use crate::app::Devices;
use crate::art::{Art, LINE_HEIGHT, Sprite};
use crate::camera::Pane;
use crate::stage::Moment;
use crate::widgets::{self, CREAM, INK};
use macroquad::prelude::*;
use wishfall_content::Line;

const WIDTH: f32 = 170.0;
/// Room for the speaker's face, which says who it is when one is carrying the other.
const FACE_WIDTH: f32 = 19.0;
/// A bubble keeps clear of the strip at the bottom.
const FOOTER: f32 = 32.0;
/// Over a hero's head, a bubble would hide the boss's lure and its warnings.
const ABOVE_A_FIGHT: f32 = 88.0;
/// How far a bubble reaches to each side of its speaker's feet, and above them.
const CLEARANCE: Vec2 = vec2(100.0, 68.0);
const NAME: Color = Color::from_hex(0xb02848);

/// Draws a line that has been `shown` for so many seconds, and returns its bubble.
pub(super) fn draw(
    devices: &Devices,
    moment: &Moment,
    panes: &[Pane],
    (line, shown): (&Line, f32),
) -> Rect {
    let speaker = line.speaker;
    let text = with_keys_named(&line.text, |action| prompt(devices, moment, speaker, action));
    let pane = pane_of(panes, speaker);
    // Above whoever is on top, so that it never hides a partner who is carried or flies past.
    let [own, partner] = [speaker, speaker.partner()].map(|hero| moment.heroes[hero.index()]);
    let is_in_the_way = (own - partner).abs().cmplt(CLEARANCE).all();
    let top = if is_in_the_way { own.y.min(partner.y) } else { own.y };
    let is_fight = awake_boss(&devices.content.world, &moment.state, speaker).is_some();
    let mouth = if is_fight {
        vec2(pane.area.center().x, ABOVE_A_FIGHT)
    } else {
        pane.on_canvas(vec2(own.x, top - 32.0))
    }
    .round();
    let face = devices.art.animation("portraits", portrait_of(&moment.state, speaker)).frame(0);
    let letters = (shown * LETTERS_A_SECOND) as usize;
    Bubble { speaker: Speaker::Face(face), text: &text, letters }.draw(
        &devices.art,
        pane,
        mouth,
        None,
    )
}

pub(super) struct Bubble<'a> {
    pub speaker: Speaker<'a>,
    pub text: &'a str,
    /// How many have been said so far.
    pub letters: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Speaker<'a> {
    Face(Sprite<'a>),
    Named(&'a str),
}

impl Bubble<'_> {
    /// It goes above an `other` that is in its way. Returns where it went.
    pub fn draw(&self, art: &Art, pane: &Pane, mouth: Vec2, other: Option<Rect>) -> Rect {
        let (inset, name) = match self.speaker {
            Speaker::Face(_) => (vec2(FACE_WIDTH, 0.0), ""),
            Speaker::Named(name) => (vec2(1.0, LINE_HEIGHT), name),
        };
        let lines = art.font.wrap(self.text, WIDTH + FACE_WIDTH - inset.x);
        let widest =
            lines.iter().chain([&name]).map(|line| art.font.width(line)).fold(0.0, f32::max);
        let size = (inset + vec2(widest + 10.0, lines.len() as f32 * LINE_HEIGHT + 6.0))
            .max(Vec2::splat(20.0));
        let (first, last) = (
            pane.area.point() + 4.0,
            pane.area.point() + pane.area.size() - size - vec2(4.0, 4.0 + FOOTER),
        );
        let above = |y: f32| {
            let corner =
                vec2(mouth.x - size.x / 2.0, y - size.y - 4.0).min(last).max(first).round();
            Rect::new(corner.x, corner.y, size.x, size.y)
        };
        let area =
            above(other.filter(|it| it.overlaps(&above(mouth.y))).map_or(mouth.y, |it| it.y - 1.0));
        draw_outline(art, area, mouth);
        match self.speaker {
            Speaker::Face(face) => face.draw(vec2(area.x + 11.0, area.center().y + 8.0)),
            Speaker::Named(name) => art.font.draw(name, area.point() + vec2(5.0, 3.0), 1.0, NAME),
        }
        let mut letters = self.letters;
        for (row, line) in lines.iter().enumerate() {
            let shown: String = line.chars().take(letters).collect();
            letters = letters.saturating_sub(line.len());
            let at = area.point() + inset + vec2(4.0, 3.0 + row as f32 * LINE_HEIGHT);
            art.font.draw(&shown, at, 1.0, INK);
        }
        area
    }
}

fn draw_outline(art: &Art, area: Rect, mouth: Vec2) {
    widgets::rounded(art, Rect::new(area.x - 1.0, area.y - 1.0, area.w + 2.0, area.h + 2.0), INK);
    widgets::rounded(art, area, CREAM);
    let tail = mouth.x.clamp(area.x + 6.0, area.right() - 6.0);
    for (row, half) in [3.0, 2.0, 1.0].into_iter().enumerate() {
        let y = area.bottom() + row as f32;
        art.fill(Rect::new(tail - half - 1.0, y, 2.0 * half + 2.0, 2.0), INK);
        art.fill(Rect::new(tail - half, y, 2.0 * half, 1.0), CREAM);
    }
}
