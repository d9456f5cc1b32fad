//! The bag: each hero's relics, how to use the one that is pointed at, and a way to take it in hand.

use super::Frame;
use crate::audio::Cue;
use crate::controls::{InputEvent, Nav};
use crate::hud::{
    RelicWords, icon_of, our_heroes, portrait_of, prompt, relic_key, with_keys_named,
};
use crate::stage::Moment;
use crate::widgets::{self, BORDER, CREAM, GOLD, INK, MIST, caption};
use macroquad::prelude::*;
use wishfall_sim::{Hero, Relic};

const SIZE: Vec2 = vec2(440.0, 218.0);
const CELL: Vec2 = vec2(58.0, 50.0);
const GAP: f32 = 4.0;
/// Leaves room for the hero's face.
const INDENT: f32 = 66.0;
const BUTTON: Vec2 = vec2(130.0, 21.0);

pub(super) struct Bag {
    pointed: Relic,
}

pub(super) enum Outcome {
    Open(Bag),
    Closed,
    Took(Relic),
}

impl Bag {
    pub fn at_hand_of(moment: &Moment, hero: Hero) -> Self {
        Self { pointed: moment.state[hero].selected().unwrap_or(row_of(hero)[0]) }
    }

    /// Only one who `plays` can take a relic in hand.
    pub fn run(mut self, frame: &mut Frame, moment: &Moment, plays: bool) -> Outcome {
        let (area, before) = (frame.panel("Bag", SIZE.x, SIZE.y), self.pointed);
        let back = Rect::new(area.right() - BUTTON.x, area.bottom() - BUTTON.y, BUTTON.x, BUTTON.y);
        let take = back.offset(vec2(-BUTTON.x - GAP, 0.0));
        let is_tapped = self.steer(frame, area);
        if self.pointed != before {
            frame.devices.audio.play_cue(Cue::Move);
        }
        let can_take = plays
            && moment.state.bag.has(self.pointed)
            && our_heroes(moment).any(|hero| hero == self.pointed.hero());

        Hero::BOTH.into_iter().for_each(|hero| self.draw_row(frame, moment, area, hero));
        self.describe(frame, moment, area);
        let is_taken = can_take && (frame.button(take, Nav::Confirm, "Take in hand") || is_tapped);
        let goes_back = frame.button(back, Nav::Back, "Back");
        if is_taken {
            Outcome::Took(self.pointed)
        } else if goes_back {
            Outcome::Closed
        } else {
            Outcome::Open(self)
        }
    }

    /// Returns whether what is pointed at is tapped. A finger points with one tap and asks with
    /// a second.
    fn steer(&mut self, frame: &Frame, area: Rect) -> bool {
        for event in frame.input {
            match *event {
                InputEvent::Nav(nav) => self.pointed = neighbour(self.pointed, nav),
                InputEvent::Point { at, pressed } => {
                    let hit = Relic::ALL.into_iter().find(|&it| cell_of(it, area).contains(at));
                    if pressed && hit == Some(self.pointed) {
                        return true;
                    }
                    self.pointed = hit.unwrap_or(self.pointed);
                }
                _ => {}
            }
        }
        false
    }

    fn draw_row(&self, frame: &Frame, moment: &Moment, area: Rect, hero: Hero) {
        let (art, state) = (&frame.devices.art, &moment.state);
        let face = vec2(area.x + INDENT / 2.0 - GAP, cell_of(row_of(hero)[0], area).y + 35.0);
        let portrait = art.animation("portraits", portrait_of(state, hero)).frame(0);
        portrait.draw_scaled(face, Vec2::splat(2.0), WHITE);
        caption(art, &format!("{hero:?}"), face + Vec2::Y * 2.0, CREAM);
        for relic in row_of(hero) {
            let (cell, is_found) = (cell_of(relic, area), state.bag.has(relic));
            widgets::rounded(art, cell, BORDER.with_alpha(if is_found { 0.45 } else { 0.2 }));
            if relic == self.pointed {
                widgets::edges(cell).into_iter().for_each(|edge| art.fill(edge, GOLD));
            }
            let (middle, tint) =
                (cell.center(), if is_found { WHITE } else { BLACK.with_alpha(0.6) });
            icon_of(art, relic).draw_scaled(middle - Vec2::Y * 4.0, Vec2::splat(2.0), tint);
            if state[hero].selected() == Some(relic) {
                caption(art, "In hand", vec2(middle.x, cell.bottom() - 14.0), GOLD);
            }
            let place = state.bag.relics_of(hero).position(|found| found == relic);
            let place = place.filter(|_| our_heroes(moment).any(|ours| ours == hero));
            if let Some(key) = place.and_then(|place| relic_key(frame.devices, moment, hero, place))
            {
                widgets::label(art, key, cell.point() + vec2(4.0, 2.0), 1.0, MIST);
            }
        }
    }

    fn describe(&self, frame: &Frame, moment: &Moment, area: Rect) {
        let (art, words) = (&frame.devices.art, RelicWords::of(self.pointed));
        let card = Rect { y: area.y + 2.0 * (CELL.y + GAP) + 2.0, h: 80.0, ..area };
        widgets::rounded(art, card, INK);
        if !moment.state.bag.has(self.pointed) {
            return widgets::centred(art, "Not found yet", card.center().y - 6.0, 1.0, MIST);
        }
        widgets::centred(art, words.title, card.y + 5.0, 2.0, GOLD);
        let key = |action| prompt(frame.devices, moment, self.pointed.hero(), action);
        let mut top = card.y + 34.0;
        for (text, colour) in [(words.how, CREAM), (words.more, MIST)] {
            top = widgets::paragraph(art, &with_keys_named(text, key), top, card.w - 40.0, colour)
                + 3.0;
        }
    }
}

/// Found or not.
fn row_of(hero: Hero) -> Vec<Relic> {
    wishfall_sim::Bag::FULL.relics_of(hero).collect()
}

fn column_of(relic: Relic) -> usize {
    row_of(relic.hero()).into_iter().take_while(|&other| other != relic).count()
}

fn cell_of(relic: Relic, area: Rect) -> Rect {
    let corner = vec2(column_of(relic) as f32, relic.hero().index() as f32) * (CELL + GAP);
    Rect::new(area.x + INDENT, area.y, CELL.x, CELL.y).offset(corner)
}

fn neighbour(relic: Relic, nav: Nav) -> Relic {
    let (row, column) = (row_of(relic.hero()), column_of(relic));
    match nav {
        Nav::Left => row[(column + row.len() - 1) % row.len()],
        Nav::Right => row[(column + 1) % row.len()],
        Nav::Up | Nav::Down => {
            let other = row_of(relic.hero().partner());
            other[column.min(other.len() - 1)]
        }
        Nav::Confirm | Nav::Back => relic,
    }
}
