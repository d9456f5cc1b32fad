//! The bag: the relics that have been found, whose they are, and how to use each.

use super::Frame;
use crate::art::Art;
use crate::controls::Action;
use crate::hud::{RelicWords, icon_of, portrait_of, prompt, with_keys_named};
use crate::stage::Moment;
use crate::widgets::{self, BORDER, CREAM, GOLD, INK, MIST, Menu, Row};
use macroquad::prelude::*;
use wishfall_sim::{Hero, Relic};

const CARD: Vec2 = vec2(286.0, 62.0);
const GAP: f32 = 6.0;
const HEADING: f32 = 22.0;
const MOST_A_HERO: f32 = 3.0;

/// Returns whether it stays open.
pub(super) fn run(frame: &mut Frame, moment: &Moment) -> bool {
    let height = HEADING + MOST_A_HERO * (CARD.y + GAP) + Menu::ROW;
    let area = frame.panel("Bag", 2.0 * CARD.x + GAP, height);
    let (art, state) = (&frame.devices.art, &moment.state);
    for hero in Hero::BOTH {
        let corner = area.point() + vec2((CARD.x + GAP) * hero.index() as f32, 0.0);
        let key = |action| prompt(frame.devices, moment, hero, action);
        art.animation("portraits", portrait_of(state, hero))
            .frame(0)
            .draw(corner + vec2(10.0, 16.0));
        widgets::label(art, &format!("{hero:?}"), corner + vec2(22.0, 3.0), 1.0, CREAM);
        if state.bag.relics_of(hero).count() > 1 {
            let text = format!("[{}] changes relic", key(Action::Next));
            widgets::label(
                art,
                &text,
                corner + vec2(CARD.x - art.font.width(&text), 3.0),
                1.0,
                MIST,
            );
        }
        let own = Relic::ALL.into_iter().filter(|relic| relic.hero() == hero);
        for (row, relic) in own.enumerate() {
            let top = corner.y + HEADING + row as f32 * (CARD.y + GAP);
            let card = Rect::new(corner.x, top, CARD.x, CARD.y);
            if state.bag.has(relic) {
                draw_found(art, card, relic, state[hero].selected() == Some(relic), key);
            } else {
                draw_missing(art, card, relic);
            }
        }
    }
    let back = [Row::new((), "Back")];
    let closed = frame.choose(&mut Menu::default(), &back, area.bottom() - Menu::ROW, 120.0);
    closed.is_none() && !frame.went_back()
}

fn draw_found(art: &Art, card: Rect, relic: Relic, in_hand: bool, key: impl Fn(Action) -> String) {
    let (words, left) = (RelicWords::of(relic), card.x + 46.0);
    widgets::rounded(art, card, BORDER.with_alpha(if in_hand { 0.55 } else { 0.28 }));
    icon_of(art, relic).draw_scaled(icon_place(card), Vec2::splat(2.0), WHITE);
    widgets::label(art, words.title, vec2(left, card.y + 4.0), 1.0, GOLD);
    if in_hand {
        let at = vec2(card.right() - 6.0 - art.font.width("In hand"), card.y + 4.0);
        widgets::label(art, "In hand", at, 1.0, CREAM);
    }
    let mut top = card.y + 19.0;
    for (text, colour) in [(words.how, CREAM), (words.more, MIST)] {
        for line in art.font.wrap(&with_keys_named(text, &key), card.right() - left - 4.0) {
            widgets::label(art, line, vec2(left, top), 1.0, colour);
            top += 13.0;
        }
    }
}

fn draw_missing(art: &Art, card: Rect, relic: Relic) {
    widgets::rounded(art, card, BORDER.with_alpha(0.14));
    icon_of(art, relic).draw_scaled(icon_place(card), Vec2::splat(2.0), INK);
    let at = vec2(card.x + 46.0, card.center().y - 6.0);
    widgets::label(art, "Not found yet", at, 1.0, MIST.with_alpha(0.7));
}

fn icon_place(card: Rect) -> Vec2 {
    vec2(card.x + 23.0, card.center().y)
}
