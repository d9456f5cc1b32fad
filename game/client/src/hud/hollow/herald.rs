//! What a run announces: each floor, each seal that is lit, and how it ended.

use super::standing::unlit_seals;
use crate::app::Devices;
use crate::art::Art;
use crate::audio::Cue;
use crate::hud::cards::{Look, draw_card};
use crate::hud::region_title;
use crate::widgets::{self, CREAM, GOLD, MIST, clock};
use macroquad::prelude::Color;
use wishfall_content::Content;
use wishfall_sim::{Descent, Floor, Hero, Records, State};

/// Under the corners.
const TOP: f32 = 84.0;
const SECONDS: f32 = 3.0;
const SECONDS_A_LINE: f32 = 1.2;
const LEAVING_SECONDS: f32 = 0.4;

#[derive(Default)]
pub(super) struct Herald {
    floor: Option<Floor>,
    /// The records as they were on first seeing this run, and this floor.
    before_the_run: Option<Records>,
    before_the_floor: Option<Records>,
    unlit_seals: usize,
    card: Option<Card>,
}

struct Card {
    heading: String,
    lines: Vec<(String, Color)>,
    shown: f32,
}

impl Card {
    fn seconds(&self) -> f32 {
        SECONDS + SECONDS_A_LINE * self.lines.len() as f32
    }
}

impl Herald {
    pub fn follow(&mut self, devices: &mut Devices, state: &State, seconds: f32) {
        self.card.take_if(|card| {
            card.shown += seconds;
            card.shown > card.seconds()
        });
        let unlit = unlit_seals(&devices.content.world, state);
        let has_lit_one = std::mem::replace(&mut self.unlit_seals, unlit) > unlit;
        if std::mem::replace(&mut self.floor, state.floor()) == state.floor() {
            // The partner may be rooms away, and so is what has opened.
            if has_lit_one {
                let opened = if unlit > 0 { "A gate has opened. " } else { "" };
                devices.toast.tell(format!("{opened}{}", goal_with(unlit)));
            }
            return;
        }
        let now = state.life.records;
        let before_the_floor = self.before_the_floor.replace(now).unwrap_or(now);
        let before_the_run = *self.before_the_run.get_or_insert(now);
        let ((heading, mut lines), before) = if state.is_on_a_run() {
            (naming(&devices.content, state), before_the_floor)
        } else {
            self.before_the_run = Some(now);
            (summing_up(state.hollow.last, &now), before_the_run)
        };
        let broken = records_broken(&before, &now);
        if !broken.is_empty() {
            devices.audio.play_cue(Cue::Record);
        }
        lines.extend(broken.into_iter().map(|line| (line, GOLD)));
        self.card = self.floor.map(|_| Card { heading, lines, shown: 0.0 });
    }

    /// Makes way for something else to read, once there has been time for a record to be seen.
    pub fn hurry(&mut self) {
        if let Some(card) = self.card.as_mut().filter(|card| card.shown > SECONDS) {
            card.shown = card.shown.max(card.seconds() - LEAVING_SECONDS);
        }
    }

    pub fn draw(&self, art: &Art) {
        if let Some(card) = &self.card {
            let lines: Vec<_> =
                card.lines.iter().map(|(line, colour)| (&**line, *colour)).collect();
            let opacity = widgets::fade(card.shown, card.seconds());
            draw_card(art, &card.heading, &lines, Look { top: TOP, opacity });
        }
    }
}

fn naming(floor: &Content, state: &State) -> (String, Vec<(String, Color)>) {
    let region = region_title(&floor.scenery(floor.world.start.room).region);
    let is_owed = Hero::BOTH.into_iter().any(|hero| state.is_owed_a_boon(hero));
    let choose = if is_owed { "Take a boon each. " } else { "" };
    let goal = format!("{choose}{}", goal_with(unlit_seals(&floor.world, state)));
    (format!("Floor {}: {region}", state.hollow.depth), vec![(goal, CREAM)])
}

fn goal_with(unlit_seals: usize) -> String {
    match unlit_seals {
        0 => "The stairs are open.".to_owned(),
        1 => "One seal must be lit before the stairs open.".to_owned(),
        count => format!("{count} seals must be lit before the stairs open."),
    }
}

fn summing_up(run: Descent, records: &Records) -> (String, Vec<(String, Color)>) {
    if run.depth == 0 {
        let lines = vec![("How deep can the two of you get?".to_owned(), CREAM)];
        return ("The Hollow".to_owned(), lines);
    }
    let deepest = records.deepest[0].depth;
    let lines = vec![
        (
            format!("Seed {}, in {}. You keep the coins.", run.seed, clock(run.ticks as usize)),
            CREAM,
        ),
        (format!("Your deepest is floor {deepest}."), MIST),
    ];
    (format!("You reached floor {}", run.depth), lines)
}

/// Merely setting out is no record.
fn records_broken(before: &Records, now: &Records) -> Vec<String> {
    let is_deeper = now.deepest[0].depth > before.deepest[0].depth.max(1);
    let depth = is_deeper.then(|| "A new record: your deepest yet!".to_owned());
    let times = Records::TIMED_FLOORS.into_iter().zip(before.floors.into_iter().zip(now.floors));
    let times = times.filter(|(_, (old, new))| old != new).map(|(floors, (_, ticks))| {
        format!("A new best time through floor {floors}: {}", clock(ticks as usize))
    });
    depth.into_iter().chain(times).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use wishfall_sim::Life;

    #[test]
    fn only_a_deeper_floor_or_a_faster_time_is_news() {
        let mut records = Life::default().records;
        let mut reach = |seed, depth, seconds: u32| {
            let before = records;
            records.note(Descent { seed, depth, ticks: 60 * seconds });
            records_broken(&before, &records)
        };
        assert!(reach(7, 1, 0).is_empty());
        assert_eq!(reach(7, 2, 90).len(), 2);
        assert!(reach(8, 2, 95).is_empty());
        assert_eq!(reach(9, 2, 61), ["A new best time through floor 1: 1:01"]);
        assert_eq!(reach(9, 3, 200), ["A new record: your deepest yet!"]);
    }
}
