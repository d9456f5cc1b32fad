//! The journal: a page of missions, and a page for each hero. It is read with the surface's world, so
//! it is the same in the Hollow.

mod hero;
mod list;
mod missions;

use super::Frame;
use crate::audio::Cue;
use crate::controls::{InputEvent, Nav};
use crate::hud::portrait_of;
use crate::stage::Moment;
use crate::village::badge;
use crate::widgets::{self, BORDER, CREAM, GOLD, MIST};
use list::List;
use macroquad::prelude::*;
use wishfall_sim::{Hero, Order};

const PANEL: Rect = Rect { x: 40.0, y: 22.0, w: 560.0, h: 304.0 };
const FIRST_TAB: Rect = Rect { x: 290.0, y: 30.0, w: 98.0, h: 23.0 };
const LEFT_PAGE: Rect = Rect { x: 48.0, y: 60.0, w: 222.0, h: 231.0 };
const RIGHT_PAGE: Rect = Rect { x: 278.0, w: 314.0, ..LEFT_PAGE };
const BACK_BUTTON: Rect = Rect { x: 492.0, y: 297.0, w: 100.0, h: 21.0 };
const CONFIRM_BUTTON: Rect = Rect { x: 358.0, w: 130.0, ..BACK_BUTTON };
/// Missions first.
const PAGES: [Option<Hero>; 3] = [None, Some(Hero::Pip), Some(Hero::Gable)];

#[derive(Default)]
pub(super) struct Journal {
    page: usize,
    list: List,
}

pub(super) enum Outcome {
    Open,
    Closed,
    Ordered(Hero, Order),
}

impl Journal {
    /// Only one who `plays` can change clothes.
    pub fn run(&mut self, frame: &mut Frame, moment: &Moment, plays: bool) -> Outcome {
        self.turn_pages(frame);
        self.draw_cover(frame, moment);
        let order = match PAGES[self.page] {
            Some(hero) => {
                hero::run(frame, moment, &mut self.list, hero, plays).map(|it| (hero, it))
            }
            None => {
                missions::run(frame, moment, &mut self.list);
                None
            }
        };
        match order {
            _ if frame.button(BACK_BUTTON, Nav::Back, "Back") => Outcome::Closed,
            Some((hero, order)) => Outcome::Ordered(hero, order),
            None => Outcome::Open,
        }
    }

    fn turn_pages(&mut self, frame: &mut Frame) {
        let turned = frame.input.iter().find_map(|event| match event {
            InputEvent::Nav(Nav::Left) => Some((self.page + PAGES.len() - 1) % PAGES.len()),
            InputEvent::Nav(Nav::Right) => Some((self.page + 1) % PAGES.len()),
            _ => (0..PAGES.len()).find(|&page| frame.has_tap_in(tab_of(page))),
        });
        if let Some(page) = turned {
            *self = Self { page, list: List::default() };
            frame.devices.audio.play_cue(Cue::Move);
        }
    }

    fn draw_cover(&self, frame: &Frame, moment: &Moment) {
        let art = &frame.devices.art;
        widgets::veil(art);
        widgets::panel(art, PANEL);
        widgets::label(art, "Journal", PANEL.point() + vec2(12.0, 8.0), 2.0, GOLD);
        for (page, hero) in PAGES.into_iter().enumerate() {
            let (tab, is_open) = (tab_of(page), page == self.page);
            widgets::rounded(art, tab, BORDER.with_alpha(if is_open { 0.7 } else { 0.25 }));
            let icon = tab.point() + vec2(16.0, 11.0);
            match hero.map(|hero| art.animation("portraits", portrait_of(&moment.state, hero))) {
                Some(face) => face.frame(0).about_its_middle().draw(icon),
                None => badge(art, "board").draw(icon),
            }
            let name = hero.map_or("Missions".to_owned(), |hero| format!("{hero:?}"));
            let colour = if is_open { GOLD } else { CREAM };
            widgets::label(art, &name, tab.point() + vec2(30.0, 6.0), 1.0, colour);
            if is_open {
                art.fill(Rect { y: tab.bottom() - 1.0, h: 1.0, ..tab }, GOLD);
            }
        }
        if Nav::Back.key_on(frame.devices.inputs.devices[0]).is_some() {
            let at = vec2(LEFT_PAGE.x + 4.0, BACK_BUTTON.y + 5.0);
            widgets::label(art, "Left, right: turn the page     Up, down: choose", at, 1.0, MIST);
        }
    }
}

fn tab_of(page: usize) -> Rect {
    FIRST_TAB.offset(Vec2::X * (FIRST_TAB.w + 4.0) * page as f32)
}
