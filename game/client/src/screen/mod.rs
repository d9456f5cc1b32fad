//! The screens. Each takes a frame's keys, draws itself, and says which screen comes next.

mod join;
mod pause;
mod play;
mod problem;
mod title;

use crate::app::{Devices, Opening};
use crate::controls::KeyEvent;
use crate::options::{Mode, Options};
use crate::session::Session;
use crate::stage::{Moment, Stage};
use crate::widgets::{Menu, MenuEvent};
use crate::{audio::Cue, platform};
use wishfall_sim::State;

pub struct Frame<'a> {
    pub devices: &'a mut Devices,
    pub options: &'a Options,
    pub keys: &'a [KeyEvent],
    pub seconds: f32,
    /// The window is being closed.
    pub quitting: bool,
}

impl Frame<'_> {
    /// Draws where the game begins, as the backdrop of a menu.
    fn draw_backdrop(&mut self) {
        let world = &self.devices.content.world;
        let moment = Moment::opening(world, State::new(world, world.start));
        Stage::default().draw(self.devices, &moment, self.seconds);
    }

    /// Runs a menu with its sounds, and returns what was chosen.
    fn choose(&mut self, menu: &mut Menu, choices: &[&str], top: f32, width: f32) -> Option<usize> {
        let event = menu.run(&self.devices.art, self.keys, choices, top, width)?;
        self.devices.audio.play_cue(if event == MenuEvent::Moved {
            Cue::Move
        } else {
            Cue::Choose
        });
        if let MenuEvent::Chose(index) = event { Some(index) } else { None }
    }
}

pub enum Screen {
    Title(title::Title),
    Join(join::Join),
    Play(Box<play::Play>),
    Problem(problem::Problem),
    Closed { went_well: bool },
}

impl Screen {
    pub fn open(devices: &mut Devices, opening: Opening, options: &Options) -> Self {
        match opening {
            Opening::Title => Self::title(),
            Opening::Game(mode) => Self::play(devices, mode, options, Origin::Outside),
            Opening::Problem(sentence) => Self::failed(sentence, Origin::Outside),
        }
    }

    pub fn run(self, frame: &mut Frame) -> Self {
        match self {
            // A game has to say goodbye first.
            Self::Play(play) => play.run(frame),
            Self::Problem(problem) => problem.run(frame),
            Self::Title(title) if !frame.quitting => title.run(frame),
            Self::Join(join) if !frame.quitting => join.run(frame),
            _ => Self::Closed { went_well: true },
        }
    }

    fn title() -> Self {
        Self::Title(title::Title::default())
    }

    fn play(devices: &mut Devices, mode: Mode, options: &Options, origin: Origin) -> Self {
        match Session::start(&devices.content, mode, options) {
            Ok(session) => {
                devices.view.reset();
                Self::Play(Box::new(play::Play::new(session, origin)))
            }
            Err(sentence) => Self::failed(sentence, origin),
        }
    }

    fn failed(sentence: String, origin: Origin) -> Self {
        platform::print_error(&sentence);
        match origin {
            Origin::Join(join) => Self::Join(join.with_problem(sentence)),
            origin => {
                Self::Problem(problem::Problem::new(sentence, matches!(origin, Origin::Outside)))
            }
        }
    }
}

/// Who asked for a game, and so where to go if it fails.
enum Origin {
    /// A command line or a link.
    Outside,
    Title,
    Join(join::Join),
}
