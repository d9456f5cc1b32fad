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
    let room = Rect { h: pane.area.h - FOOTER, ..pane.area };
    draw_bubble(&devices.art, room, mouth, face, &text, (shown * LETTERS_A_SECOND) as usize)
}

fn draw_bubble(
    art: &Art,
    pane: Rect,
    mouth: Vec2,
    face: Sprite,
    text: &str,
    mut letters: usize,
) -> Rect {
    let lines = art.font.wrap(text, WIDTH);
    let widest = lines.iter().map(|line| art.font.width(line)).fold(0.0, f32::max);
    let size = vec2(widest + 10.0 + FACE_WIDTH, (lines.len() as f32 * LINE_HEIGHT + 6.0).max(20.0));
    let wanted = mouth - vec2(size.x / 2.0, size.y + 4.0);
    let corner =
        wanted.min(pane.point() + pane.size() - size - 4.0).max(pane.point() + 4.0).round();
    let area = Rect::new(corner.x, corner.y, size.x, size.y);

    widgets::rounded(art, Rect::new(area.x - 1.0, area.y - 1.0, area.w + 2.0, area.h + 2.0), INK);
    widgets::rounded(art, area, CREAM);
    let tail = mouth.x.clamp(area.x + 6.0, area.right() - 6.0);
    for (row, half) in [3.0, 2.0, 1.0].into_iter().enumerate() {
        let y = area.bottom() + row as f32;
        art.fill(Rect::new(tail - half - 1.0, y, 2.0 * half + 2.0, 2.0), INK);
        art.fill(Rect::new(tail - half, y, 2.0 * half, 1.0), CREAM);
    }
    face.draw(vec2(area.x + 11.0, area.center().y + 8.0));
    for (row, line) in lines.iter().enumerate() {
        let shown: String = line.chars().take(letters).collect();
        letters = letters.saturating_sub(line.len());
        art.font.draw(
            &shown,
            corner + vec2(4.0 + FACE_WIDTH, 3.0 + row as f32 * LINE_HEIGHT),
            1.0,
            INK,
        );
    }
    area
}
