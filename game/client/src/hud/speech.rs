//! Speech bubbles. Each line of a room is said once, and never takes the controls away.

use super::layout_for;
use crate::app::Devices;
use crate::art::{Art, LINE_HEIGHT};
use crate::audio::Cue;
use crate::camera::Pane;
use crate::controls::Layout;
use crate::stage::Moment;
use crate::widgets::{self, CREAM, INK};
use macroquad::prelude::*;
use wishfall_content::{Content, Line};
use wishfall_sim::{Hero, Input, RoomId};

const WIDTH: f32 = 170.0;
const LETTERS_A_SECOND: f32 = 55.0;
/// How long a line stays once it is all there; less when another is waiting.
const READING_SECONDS: f32 = 3.5;
const HURRIED_SECONDS: f32 = 1.4;
const BUTTON_NAMES: [(&str, Input); 4] = [
    ("{jump}", Input::JUMP),
    ("{grab}", Input::GRAB),
    ("{down}", Input::DOWN),
    ("{up}", Input::UP),
];

type LineId = (RoomId, usize);

#[derive(Default)]
pub(super) struct Speech {
    said: Vec<LineId>,
    /// Who is speaking, what, and for how many seconds so far.
    saying: Option<(Hero, String, f32)>,
}

impl Speech {
    pub fn draw(&mut self, devices: &mut Devices, moment: &Moment, panes: &[Pane], seconds: f32) {
        let next = self.next_line(&devices.content, moment);
        let stay = if next.is_some() { HURRIED_SECONDS } else { READING_SECONDS };
        self.saying
            .take_if(|(_, text, shown)| *shown > text.len() as f32 / LETTERS_A_SECOND + stay);
        if let Some((id, Line { speaker, text, .. })) = next.filter(|_| self.saying.is_none()) {
            self.said.push(id);
            self.saying =
                Some((*speaker, with_keys_named(text, layout_for(moment, *speaker)), 0.0));
            devices.audio.play_cue(if *speaker == Hero::Pip {
                Cue::PipSpeaks
            } else {
                Cue::GableSpeaks
            });
        }
        let Some((speaker, text, shown)) = &mut self.saying else { return };
        *shown += seconds;

        let pane = panes.iter().find(|pane| pane.hero == Some(*speaker)).unwrap_or(&panes[0]);
        // Above whoever is on top, so that it never hides a carried partner.
        let [own, partner] = [*speaker, speaker.partner()].map(|hero| moment.heroes[hero.index()]);
        let top = if own.distance(partner) < 26.0 { own.y.min(partner.y) } else { own.y };
        let mouth = pane.on_canvas(vec2(own.x, top - 32.0)).round();
        draw_bubble(&devices.art, pane.area(), mouth, text, (*shown * LETTERS_A_SECOND) as usize);
    }

    /// A line that has not been said, and whose speaker is in its area now.
    fn next_line<'c>(&self, content: &'c Content, moment: &Moment) -> Option<(LineId, &'c Line)> {
        let heard = moment
            .state
            .running_rooms()
            .filter(|&room| moment.hero.is_none_or(|ours| moment.state[ours].room == room));
        let mut lines = heard.flat_map(|room| {
            (0..).map(move |index| (room, index)).zip(&content.scenery(room).lines)
        });
        lines.find(|(id, line)| {
            line.area.overlaps(moment.state[line.speaker].hitbox(&content.world.tuning))
                && !self.said.contains(id)
        })
    }
}

fn with_keys_named(text: &str, layout: Layout) -> String {
    let name_key =
        |text: String, (name, button)| text.replace(name, &format!("[{}]", layout.key_for(button)));
    BUTTON_NAMES.into_iter().fold(text.to_owned(), name_key)
}

fn draw_bubble(art: &Art, pane: Rect, mouth: Vec2, text: &str, mut letters: usize) {
    let lines = art.font.wrap(text, WIDTH);
    let widest = lines.iter().map(|line| art.font.width(line)).fold(0.0, f32::max);
    let size = vec2(widest + 12.0, lines.len() as f32 * LINE_HEIGHT + 6.0);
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
    for (row, line) in lines.iter().enumerate() {
        let shown: String = line.chars().take(letters).collect();
        letters = letters.saturating_sub(line.len());
        art.font.draw(&shown, corner + vec2(6.0, 3.0 + row as f32 * LINE_HEIGHT), 1.0, INK);
    }
}
