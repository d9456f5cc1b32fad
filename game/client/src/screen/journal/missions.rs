//! The journal's missions and errand, with the most pressing first.

use super::RIGHT_PAGE;
use super::list::{Entry, List};
use crate::art::Art;
use crate::screen::Frame;
use crate::stage::Moment;
use crate::village::{Quest, Standing, badge, name_of, whereabouts};
use crate::widgets::{self, CREAM, GOLD, GREEN, INK, MIST};
use macroquad::prelude::*;
use wishfall_content::Content;
use wishfall_sim::State;

const FIGURE_WIDTH: f32 = 44.0;

pub(super) fn run(frame: &mut Frame, moment: &Moment, list: &mut List) {
    let (surface, state) = (frame.devices.surface.clone(), &moment.state);
    let quests = Quest::known(&surface.world, state);
    let (done, all) = (state.life.journal.done(), surface.world.missions.len());
    let art = &frame.devices.art;
    widgets::label(art, &format!("{done} of {all} done"), vec2(150.0, 38.0), 1.0, MIST);
    if quests.is_empty() {
        let advice = "Nothing yet. People with a mark over their heads have something to ask, \
            and a noticeboard always has an errand.";
        widgets::paragraph(art, advice, 150.0, 300.0, CREAM);
        return;
    }
    list.steer(frame, quests.len());
    let art = &frame.devices.art;
    let entries: Vec<_> = quests
        .iter()
        .map(|quest| {
            let (colour, note) = match quest.standing {
                Standing::Ready => (GREEN, "Ready".to_owned()),
                Standing::Underway => (CREAM, quest.progress()),
                Standing::Offered => (CREAM, "New".to_owned()),
                Standing::Done => (MIST, String::new()),
            };
            Entry { icon: badge(art, quest.standing.badge()), title: &quest.title, colour, note }
        })
        .collect();
    list.draw(art, &entries);
    describe(art, &surface, state, &quests[list.selected]);
}

fn describe(art: &Art, surface: &Content, state: &State, quest: &Quest) {
    let (world, room) = (&surface.world, RIGHT_PAGE.w - 20.0);
    widgets::rounded(art, RIGHT_PAGE, INK);
    let mut at = RIGHT_PAGE.point() + vec2(10.0, 6.0);
    let scale = if 2.0 * art.font.width(&quest.title) <= room { 2.0 } else { 1.0 };
    widgets::label(art, &quest.title, at, scale, GOLD);
    at.y += 30.0;

    let feet = at + vec2(FIGURE_WIDTH / 2.0 - 4.0, 38.0);
    let (giver, words) = match quest.mission.map(|place| &world.missions[place]) {
        Some(mission) => {
            art.animation(&mission.giver, "idle").frame(0).draw(feet);
            let words = match quest.standing {
                Standing::Offered => String::new(),
                Standing::Done => format!("\"{}\"", mission.thanks),
                _ => format!("\"{}\"", mission.asks),
            };
            (name_of(&world[quest.giver]), words)
        }
        None => {
            badge(art, "board").draw_scaled(feet - Vec2::Y * 18.0, Vec2::splat(3.0), WHITE);
            ("The noticeboard", "There is another as soon as this one is paid.".to_owned())
        }
    };
    widgets::label(art, giver, at + Vec2::X * FIGURE_WIDTH, 1.0, CREAM);
    let said =
        widgets::wrapped(art, &words, at + vec2(FIGURE_WIDTH, 13.0), room - FIGURE_WIDTH, MIST);
    at.y = said.max(feet.y) + 10.0;

    if quest.standing == Standing::Ready {
        at.y = widgets::wrapped(art, &quest.goal, at, room, MIST);
    }
    let colour = if quest.standing == Standing::Ready { GREEN } else { CREAM };
    at.y = widgets::wrapped(art, &quest.next_step(world), at, room, colour) + 5.0;
    if quest.standing <= Standing::Underway {
        let end = widgets::flush_right(art, &quest.progress(), at + Vec2::X * room, colour) - 8.0;
        let share = quest.tally.found as f32 / quest.tally.of.max(1) as f32;
        widgets::meter(art, Rect::new(at.x, at.y + 3.0, end - at.x, 5.0), share, GREEN);
        at.y += 20.0;
    }

    let person = quest.who_to_see().unwrap_or(quest.giver);
    let place = whereabouts(surface, state, person);
    let who = if quest.mission.is_none() && person == quest.giver {
        giver
    } else {
        name_of(&world[person])
    };
    let role = if quest.who_to_see().is_some() { "Find" } else { "From" };
    let facts = [
        (!place.is_empty() && quest.standing != Standing::Done, role, format!("{who}: {place}")),
        (quest.standing != Standing::Offered, "Reward", quest.reward(world)),
    ];
    for (_, name, fact) in facts.into_iter().filter(|(is_told, ..)| *is_told) {
        widgets::label(art, name, at, 1.0, MIST);
        let beside = at + Vec2::X * FIGURE_WIDTH;
        at.y = widgets::wrapped(art, &fact, beside, room - FIGURE_WIDTH, CREAM) + 4.0;
    }
}
