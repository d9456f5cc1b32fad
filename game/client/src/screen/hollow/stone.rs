//! The seed stone in the camp, which sets the seed of the next run.

use super::picker::{Picker, Source, best_on};
use crate::audio::Cue;
use crate::controls::InputEvent;
use crate::screen::Frame;
use crate::widgets::Row;
use crate::{parse_seed, platform};
use wishfall_sim::State;

#[derive(Clone, Copy)]
enum Choice {
    From(Source),
    Copy,
    Paste,
    Back,
}

pub enum Outcome {
    Open,
    Closed,
    Chose(u32),
}

#[derive(Default)]
pub struct SeedStone(Picker);

impl SeedStone {
    pub fn is_typing(&self) -> bool {
        self.0.is_typing()
    }

    pub fn run(&mut self, frame: &mut Frame, state: &State) -> Outcome {
        let seed = if self.is_typing() {
            self.0.type_on(frame)
        } else {
            match self.choose(frame, state) {
                None if frame.input.contains(&InputEvent::Paste) => {
                    read_pasted(frame, macroquad::miniquad::window::clipboard_get())
                }
                None => None,
                Some(Choice::From(source)) => self.0.take_from(source),
                Some(Choice::Paste) => read_pasted(frame, platform::ask_for_paste()),
                Some(Choice::Copy) => {
                    platform::copy_text(&state.hollow.seed.to_string());
                    frame.devices.toast.tell("The seed is copied.");
                    None
                }
                Some(Choice::Back) => return Outcome::Closed,
            }
        };
        seed.map_or(Outcome::Open, Outcome::Chose)
    }

    fn choose(&mut self, frame: &mut Frame, state: &State) -> Option<Choice> {
        let (seed, records) = (state.hollow.seed, &state.life.records);
        let mut rows = Vec::from(Source::rows(Choice::From));
        rows.extend([
            Row::new(Choice::Copy, "Copy this seed"),
            Row::new(Choice::Paste, "Paste a seed"),
            Row::new(Choice::Back, "Keep this seed"),
        ]);
        let note = |choice| match choice {
            Choice::From(source) => source.note(records),
            Choice::Copy => "Whoever you send it to gets the same floors.".to_owned(),
            Choice::Paste => "Try a friend's maze.".to_owned(),
            Choice::Back => format!("The stairs are ready.{}", best_on(seed, records)),
        };
        self.0.choose(frame, &format!("Seed {seed}"), &rows, note).map(|(choice, _)| choice)
    }
}

fn read_pasted(frame: &mut Frame, pasted: Option<String>) -> Option<u32> {
    let seed = pasted.and_then(|text| parse_seed(&text).ok());
    if seed.is_none() {
        frame.devices.toast.tell("There is no seed to paste; copy one first.");
        frame.devices.audio.play_cue(Cue::Refuse);
    }
    seed
}
