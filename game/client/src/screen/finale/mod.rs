//! The closing scene and the credits. They are only shown: the game goes on behind them.

mod credits;
mod landscape;
mod stars;
mod story;
mod tableau;

use super::Frame;
use crate::art::Art;
use crate::canvas::SIZE;
use crate::controls::{Device, InputEvent, Nav};
use crate::widgets::{self, CREAM, INK, MIST};
use credits::Credit;
use landscape::Landscape;
use macroquad::prelude::*;
use story::{STORY, Scene};
use wishfall_sim::{State, World};

const SCORE: &str = "ending";
/// The wish is first seen, and remarked on, where it was made.
const PRELUDE_SECONDS: f32 = 6.5;
const PAGE_SECONDS: f32 = 8.0;
/// Whoever was still jumping about does not turn a page unread.
const DEAF_SECONDS: f32 = 0.8;
const SECOND_LINE_AFTER_SECONDS: f32 = 2.2;
/// The dark strip that the story is told in.
const FOOT: Rect = Rect { x: 0.0, y: 296.0, w: SIZE.x, h: 64.0 };
const SKIP_BUTTON: Rect = Rect { x: 562.0, y: 335.0, w: 74.0, h: 21.0 };

/// Notices the story's end, once, and only if it was seen before it had ended.
#[derive(Default)]
pub(super) enum StoryWatch {
    #[default]
    Unseen,
    Unfinished,
    /// With the seconds since.
    Ending(f32),
    Told,
}

impl StoryWatch {
    /// `has_ended` must come from a confirmed tick.
    pub fn is_due(&mut self, has_ended: bool, seconds: f32) -> bool {
        let is_due = matches!(*self, Self::Ending(since) if since >= PRELUDE_SECONDS);
        *self = match *self {
            Self::Unseen | Self::Unfinished if !has_ended => Self::Unfinished,
            Self::Unfinished => Self::Ending(0.0),
            Self::Ending(since) if !is_due => Self::Ending(since + seconds),
            _ => Self::Told,
        };
        is_due
    }
}

pub struct Finale {
    landscape: Box<Landscape>,
    credits: Vec<Credit>,
    /// Counts the story's pages, and then those of the credits.
    page: usize,
    page_seconds: f32,
    seconds: f32,
}

impl Finale {
    pub(super) fn ending(world: &World, state: &State) -> Self {
        let mut finale = Self { page: 0, ..Self::credits() };
        finale.credits.push(credits::reckoning(world, state));
        finale
    }

    pub(super) fn credits() -> Self {
        let (landscape, credits) = (Box::new(Landscape::load()), credits::all());
        Self { landscape, credits, page: STORY.len(), page_seconds: 0.0, seconds: 0.0 }
    }

    /// Returns `None` once it is over.
    pub(super) fn run(mut self, frame: &mut Frame) -> Option<Self> {
        frame.devices.audio.feature(SCORE);
        let (art, settings) = (&frame.devices.art, &frame.devices.settings.now);
        // Nothing drifts, falls or twinkles for those who have asked for that.
        let clock = if settings.reduced_motion { 0.0 } else { self.seconds };
        let scene = STORY.get(self.page).map_or(Scene::Homeward, |page| page.scene);
        tableau::draw(art, &self.landscape, scene, self.page_seconds, clock);
        art.fill(FOOT, INK);
        match STORY.get(self.page) {
            Some(page) => self.tell(art, page.lines),
            None => self.credits[self.page - STORY.len()].draw(art, self.opacity_after(0.0)),
        }
        let is_cut = STORY.get(self.page).is_some_and(|page| page.is_cut_to);
        let shown = if is_cut { self.page_seconds } else { self.seconds };
        art.fill(Rect::new(0.0, 0.0, SIZE.x, FOOT.y), INK.with_alpha((1.0 - shown).max(0.0)));
        draw_controls(art, frame.devices.inputs.devices[0]);

        self.seconds += frame.seconds;
        self.page_seconds += frame.seconds;
        let skips = frame.went_back() || frame.has_tap_in(SKIP_BUTTON);
        let turns = frame.input.contains(&InputEvent::Nav(Nav::Confirm))
            || frame.has_tap_in(Rect::new(0.0, 0.0, SIZE.x, SIZE.y));
        if skips && self.seconds > DEAF_SECONDS {
            let is_story = self.page < STORY.len();
            return is_story.then_some(Self { page: STORY.len(), page_seconds: 0.0, ..self });
        }
        if self.page_seconds > if turns { DEAF_SECONDS } else { PAGE_SECONDS } {
            (self.page, self.page_seconds) = (self.page + 1, 0.0);
        }
        (self.page < STORY.len() + self.credits.len()).then_some(self)
    }

    fn tell(&self, art: &Art, lines: [&str; 2]) {
        for (row, line) in [0.0, 1.0].into_iter().zip(lines) {
            let colour = CREAM.with_alpha(self.opacity_after(row * SECOND_LINE_AFTER_SECONDS));
            widgets::centred(art, line, FOOT.y + 10.0 + 16.0 * row, 1.0, colour);
        }
    }

    fn opacity_after(&self, delay: f32) -> f32 {
        widgets::fade(self.page_seconds - delay, PAGE_SECONDS - delay)
    }
}

fn draw_controls(art: &Art, device: Device) {
    let (next, skip) = match device {
        Device::Keyboard => ("Enter: next", "Esc: skip"),
        Device::Pad => ("A: next", "B: skip"),
        Device::Touch => ("Tap: next", "Skip"),
    };
    widgets::label(art, next, vec2(10.0, SKIP_BUTTON.y + 5.0), 1.0, MIST.with_alpha(0.7));
    widgets::button(art, SKIP_BUTTON, skip);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How often the finale begins, when the story is seen ended or not for a minute each.
    fn showings(seen: &[bool]) -> usize {
        let mut watch = StoryWatch::default();
        let seconds = seen.iter().flat_map(|&has_ended| [has_ended; 60]);
        seconds.filter(|&has_ended| watch.is_due(has_ended, 1.0)).count()
    }

    #[test]
    fn the_ending_is_shown_once_and_not_on_opening_a_finished_game() {
        assert_eq!(showings(&[false]), 0);
        assert_eq!(showings(&[false, true]), 1);
        assert_eq!(showings(&[false, true, false, true]), 1);
        assert_eq!(showings(&[true, true]), 0);
    }
}
