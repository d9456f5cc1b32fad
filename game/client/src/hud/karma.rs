//! A hero's karma in the strip, and for a moment what has just moved it.

use crate::art::Art;
use crate::stage::Moment;
use crate::village::{badge, emblem_of, signed};
use crate::widgets::{self, CORAL, GREEN};
use macroquad::prelude::*;
use wishfall_sim::{Deed, EventKind, Hero, Source, State};

pub(super) const WIDTH: f32 = 26.0;
const SECONDS: f32 = 3.0;

/// A new game does not show it before it means something.
pub(super) fn is_in_play(state: &State) -> bool {
    let deeds = [Deed::Revived, Deed::Helped, Deed::Robbed, Deed::HurtHarmless];
    deeds.into_iter().any(|deed| state.life.count(deed) > 0)
        || Hero::BOTH.into_iter().any(|hero| state.life[hero].karma != 0)
}

#[derive(Default)]
pub(super) struct Karma {
    /// Changes in quick succession add up.
    change: i32,
    cause: &'static str,
    seconds_left: f32,
}

impl Karma {
    /// `top` is the middle of its column's top edge.
    pub fn draw(&mut self, art: &Art, moment: &Moment, hero: Hero, top: Vec2, seconds: f32) {
        self.follow(moment, hero, seconds);
        let (name, colour) = emblem_of(moment.state.fate(hero));
        badge(art, name).draw(top + vec2(0.0, 7.0));
        widgets::caption(art, &signed(moment.state.life[hero].karma), top + Vec2::Y * 12.0, colour);
        if self.seconds_left > 0.0 {
            let text = format!("{} karma{}", signed(self.change), self.cause);
            let colour = if self.change > 0 { GREEN } else { CORAL };
            let at = (top - vec2(art.font.width(&text) / 2.0, 15.0)).round();
            let opacity = widgets::fade(SECONDS - self.seconds_left, SECONDS);
            widgets::plated(art, &text, at, colour.with_alpha(opacity));
        }
    }

    fn follow(&mut self, moment: &Moment, hero: Hero, seconds: f32) {
        self.seconds_left -= seconds;
        for event in moment.events.iter().filter(|event| event.source == Source::Hero(hero)) {
            let by = match event.kind {
                EventKind::KarmaRose => i32::from(event.amount),
                EventKind::KarmaFell => -i32::from(event.amount),
                _ => continue,
            };
            let adds_up = self.seconds_left > 0.0 && by.signum() == self.change.signum();
            self.change = if adds_up { self.change + by } else { by };
            self.seconds_left = SECONDS - if adds_up { widgets::FADE_SECONDS } else { 0.0 };
            let cause = moment.events.iter().find_map(|event| match (event.kind, by > 0) {
                (EventKind::Revived, true) => Some(": a rescue"),
                (EventKind::AlmsGiven, true) => Some(": alms"),
                (EventKind::MissionDone | EventKind::ErrandDone, true) => Some(": a kindness"),
                (EventKind::MissionDone, false) => Some(": dirty work"),
                (EventKind::Robbed, false) => Some(": theft"),
                (EventKind::HarmlessHurt, false) => Some(": bullying"),
                _ => None,
            });
            self.cause = cause.unwrap_or_default();
        }
    }
}
