//! Speech bubbles. Each line of a room is said once, and never takes the controls away.

use super::{portrait_of, prompt};
use crate::app::Devices;
use crate::art::{Art, LINE_HEIGHT, Sprite};
use crate::audio::Cue;
use crate::camera::Pane;
use crate::controls::Action;
use crate::stage::Moment;
use crate::widgets::{self, CREAM, INK};
use macroquad::prelude::*;
use wishfall_content::{Content, Line};
use wishfall_sim::{Hero, RoomId};

const WIDTH: f32 = 170.0;
const LETTERS_A_SECOND: f32 = 55.0;
/// How long a line stays once it is all there; less when another is waiting.
const READING_SECONDS: f32 = 3.5;
const HURRIED_SECONDS: f32 = 2.0;
const BUTTON_NAMES: [(&str, Action); 4] = [
    ("{jump}", Action::Jump),
    ("{grab}", Action::Grab),
    ("{down}", Action::Down),
    ("{up}", Action::Up),
];
/// Room for the speaker's face, which says who it is when one is carrying the other.
const FACE_WIDTH: f32 = 19.0;

type LineId = (RoomId, usize);

#[derive(Default)]
pub(super) struct Speech {
    said: Vec<LineId>,
    /// Who is speaking, what, and for how many seconds so far.
    saying: Option<(Hero, String, f32)>,
}

impl Speech {
    pub fn draw(&mut self, devices: &mut Devices, moment: &Moment, panes: &[Pane], seconds: f32) {
        // The lines all lead up to the wish.
        let next =
            self.next_line(&devices.content, moment).filter(|_| moment.state.wished_after == 0);
        let stay = if next.is_some() { HURRIED_SECONDS } else { READING_SECONDS };
        self.saying
            .take_if(|(_, text, shown)| *shown > text.len() as f32 / LETTERS_A_SECOND + stay);
        if let Some((id, Line { speaker, text, .. })) = next.filter(|_| self.saying.is_none()) {
            self.said.push(id);
            self.saying = Some((
                *speaker,
                with_keys_named(text, |action| prompt(devices, moment, *speaker, action)),
                0.0,
            ));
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
        let face =
            devices.art.animation("portraits", portrait_of(&moment.state, *speaker)).frame(0);
        draw_bubble(
            &devices.art,
            pane.area,
            mouth,
            face,
            text,
            (*shown * LETTERS_A_SECOND) as usize,
        );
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

fn with_keys_named(text: &str, prompt: impl Fn(Action) -> String) -> String {
    let name_key =
        |text: String, (name, button)| text.replace(name, &format!("[{}]", prompt(button)));
    BUTTON_NAMES.into_iter().fold(text.to_owned(), name_key)
}

fn draw_bubble(art: &Art, pane: Rect, mouth: Vec2, face: Sprite, text: &str, mut letters: usize) {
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
}
