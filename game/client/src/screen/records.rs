//! The records board: the two players ranked by renown, best times, and the deepest descents.

use super::Frame;
use crate::art::Art;
use crate::controls::Nav;
use crate::hud::portrait_of;
use crate::village::{badge, emblem_of, signed};
use crate::widgets::{self, BORDER, CREAM, GOLD, INK, MIST, clock};
use macroquad::prelude::*;
use wishfall_sim::{Deed, Hero, Records, State, World};

const SIZE: Vec2 = vec2(540.0, 262.0);
const RANKING_WIDTH: f32 = 280.0;
const ROW: f32 = 14.0;
const BUTTON: Vec2 = vec2(100.0, 21.0);

/// Returns whether it stays open.
pub(super) fn run(frame: &mut Frame, state: &State) -> bool {
    let area = frame.panel("Records", SIZE.x, SIZE.y);
    let (art, records) = (&frame.devices.art, &state.life.records);
    let left = Rect { w: RANKING_WIDTH, h: area.h - BUTTON.y - 4.0, ..area };
    let right = Rect { x: left.right() + 6.0, w: area.w - left.w - 6.0, ..left };
    let times = Rect { h: 128.0, ..right };
    let descents = Rect { y: times.bottom() + 4.0, h: right.h - times.h - 4.0, ..right };
    [left, times, descents].into_iter().for_each(|sheet| widgets::rounded(art, sheet, INK));
    draw_ranking(art, &frame.devices.surface.world, state, left);
    draw_times(art, records, times);
    draw_descents(art, records, descents);
    if records.deepest[0].depth > 0 {
        let advice = "To race a descent, enter its seed at the stone in the Hollow's camp.";
        widgets::label(art, advice, vec2(area.x + 4.0, area.bottom() - 16.0), 1.0, MIST);
    }
    let back = Rect::new(area.right() - BUTTON.x, area.bottom() - BUTTON.y, BUTTON.x, BUTTON.y);
    !frame.button(back, Nav::Back, "Back")
}

fn draw_ranking(art: &Art, world: &World, state: &State, area: Rect) {
    let renown = |hero: Hero| state.life[hero].renown(&world.tuning);
    let leader = if renown(Hero::Gable) > renown(Hero::Pip) { Hero::Gable } else { Hero::Pip };
    let columns = [(leader, area.right() - 106.0), (leader.partner(), area.right() - 38.0)];
    let row_at = |row: usize| area.y + 88.0 + (ROW + 2.0) * row as f32;
    let deeds = &world.tuning.life.deeds;
    widgets::label(art, "Renown", area.point() + vec2(8.0, 60.0), 2.0, CREAM);
    for (row, name) in deeds.iter().map(|it| title_of(it.deed)).chain(["Karma"]).enumerate() {
        if row % 2 == 0 {
            let stripe = Rect::new(area.x + 4.0, row_at(row) - 2.0, area.w - 8.0, ROW + 2.0);
            art.fill(stripe, BORDER.with_alpha(0.2));
        }
        widgets::label(art, name, vec2(area.x + 8.0, row_at(row)), 1.0, CREAM);
        if let Some(worth) = deeds.get(row) {
            let corner = vec2(area.x + 140.0, row_at(row));
            widgets::flush_right(art, &signed(worth.renown.into()), corner, MIST);
        }
    }
    for (hero, x) in columns {
        let leads = renown(hero) > renown(hero.partner());
        let face = art.animation("portraits", portrait_of(state, hero)).frame(0);
        face.draw_scaled(vec2(x, area.y + 56.0), Vec2::splat(2.0), WHITE);
        if leads {
            badge(art, "crown").draw_scaled(vec2(x, area.y + 15.0), Vec2::splat(2.0), WHITE);
        }
        let score = renown(hero).to_string();
        let at = vec2(x - art.font.width(&score), area.y + 60.0);
        widgets::label(art, &score, at, 2.0, if leads { GOLD } else { CREAM });
        for (row, worth) in deeds.iter().enumerate() {
            let [own, other] = [hero, hero.partner()].map(|it| state.life[it].count(worth.deed));
            let colour = if own > other && worth.renown > 0 { GOLD } else { CREAM };
            widgets::caption(art, &own.to_string(), vec2(x, row_at(row)), colour);
        }
        let (karma, colour) = (signed(state.life[hero].karma), emblem_of(state.fate(hero)).1);
        widgets::caption(art, &karma, vec2(x, row_at(deeds.len())), colour);
    }
}

fn title_of(deed: Deed) -> &'static str {
    match deed {
        Deed::BeatFoe => "Foes beaten",
        Deed::GatheredCoin => "Coins gathered",
        Deed::Revived => "Rescues",
        Deed::Helped => "Kindnesses",
        Deed::Robbed => "Thefts",
        Deed::HurtHarmless => "Bullying",
        Deed::WentDown => "Times down",
        Deed::CameBack => "Comebacks",
        Deed::Dreamt => "Dreams",
        Deed::Bought => "Purchases",
        Deed::JoinedGuild => "Oaths",
        Deed::RanErrand => "Errands",
    }
}

fn draw_heading(art: &Art, icon: &str, title: &str, area: Rect) {
    badge(art, icon).draw(area.point() + vec2(13.0, 10.0));
    widgets::label(art, title, area.point() + vec2(23.0, 5.0), 1.0, GOLD);
}

fn draw_times(art: &Art, records: &Records, area: Rect) {
    draw_heading(art, "time", "Best times", area);
    let story = ["First boss", "Second boss", "Third boss", "The ending"].map(str::to_owned);
    let floors =
        Records::TIMED_FLOORS.map(|floors| format!("Through floor {floors} of the Hollow"));
    let times = records.bosses.into_iter().chain([records.ending]).chain(records.floors);
    for (row, (name, ticks)) in (0u8..).zip(story.into_iter().chain(floors).zip(times)) {
        let top = area.y + 20.0 + (ROW - 1.0) * f32::from(row);
        let (time, colour) =
            if ticks > 0 { (clock(ticks as usize), CREAM) } else { ("-".to_owned(), MIST) };
        widgets::label(art, &name, vec2(area.x + 8.0, top), 1.0, colour);
        widgets::flush_right(art, &time, vec2(area.right() - 8.0, top), colour);
    }
}

fn draw_descents(art: &Art, records: &Records, area: Rect) {
    draw_heading(art, "hollow", "Deepest", area);
    let ends = [area.right() - 150.0, area.right() - 62.0, area.right() - 8.0];
    let draw_row = |cells: [String; 3], top: f32, colour| {
        for (cell, right) in cells.iter().zip(ends) {
            widgets::flush_right(art, cell, vec2(right, top), colour);
        }
    };
    if records.deepest[0].depth == 0 {
        return widgets::caption(art, "Nobody has been down the Hollow.", area.center(), MIST);
    }
    draw_row(["Floor", "Seed", "Time"].map(str::to_owned), area.y + 5.0, MIST);
    for (row, descent) in (0u8..).zip(records.deepest.iter().filter(|it| it.depth > 0)) {
        let (top, colour) =
            (area.y + 23.0 + (ROW + 1.0) * f32::from(row), if row == 0 { GOLD } else { CREAM });
        widgets::label(art, &format!("{}.", row + 1), vec2(area.x + 10.0, top), 1.0, MIST);
        let (depth, seed) = (descent.depth.to_string(), descent.seed.to_string());
        draw_row([depth, seed, clock(descent.ticks as usize)], top, colour);
    }
}
