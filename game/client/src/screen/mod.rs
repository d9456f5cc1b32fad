//! The screens. Each takes a frame's input, draws itself, and says which screen comes next.

mod backdrop;
mod bag;
mod counter;
mod finale;
mod frame;
mod hollow;
mod invite;
mod join;
mod journal;
mod keypad;
mod map;
mod overlay;
mod pause;
mod play;
mod problem;
mod rebind;
mod records;
mod settings;
mod slot;
mod slots;
mod title;

pub use backdrop::Backdrop;
pub use frame::Frame;

use crate::app::{Devices, Opening};
use crate::controls::Context;
use crate::options::{Options, Plan};
use crate::platform;
use crate::session::Session;

pub enum Screen {
    Title(title::Title),
    Slots(slots::Slots),
    Slot(slot::SlotPage),
    Hollow(Box<hollow::SettingOut>),
    Join(join::Join),
    Settings(settings::SettingsPage),
    Credits(finale::Finale),
    Play(Box<play::Play>),
    Problem(problem::Problem),
    Closed { went_well: bool },
}

impl Screen {
    pub fn open(devices: &mut Devices, opening: Opening, options: &Options) -> Self {
        match opening {
            Opening::Title => Self::title(),
            Opening::Game(mode) => {
                Self::play(devices, Plan::from_outside(mode, options), options, Origin::Outside)
            }
            Opening::Problem(sentence) => Self::failed(sentence, Origin::Outside),
        }
    }

    pub fn context(&self) -> Context {
        match self {
            Self::Play(play) => play.context(),
            Self::Join(_) => Context::Typing,
            Self::Hollow(page) if page.is_typing() => Context::Typing,
            _ => Context::Menu,
        }
    }

    /// Whether it shows a world of its own, or needs the backdrop.
    pub fn shows_a_game(&self) -> bool {
        matches!(self, Self::Play(play) if play.has_begun)
    }

    pub fn run(self, frame: &mut Frame) -> Self {
        match self {
            // A game has to say goodbye first.
            Self::Play(play) => play.run(frame),
            Self::Problem(problem) => problem.run(frame),
            _ if frame.quitting => Self::Closed { went_well: true },
            Self::Title(title) => title.run(frame),
            Self::Slots(slots) => slots.run(frame),
            Self::Slot(slot) => slot.run(frame),
            Self::Hollow(page) => page.run(frame),
            Self::Join(join) => join.run(frame),
            Self::Settings(page) => page.run(frame).map_or_else(Self::title, Self::Settings),
            Self::Credits(credits) => credits.run(frame).map_or_else(Self::title, Self::Credits),
            Self::Closed { .. } => self,
        }
    }

    fn title() -> Self {
        Self::Title(title::Title::default())
    }

    fn play(devices: &mut Devices, plan: Plan, options: &Options, origin: Origin) -> Self {
        match Session::start(&devices.surface, plan, options) {
            Ok(session) => Self::Play(Box::new(play::Play::new(session, origin))),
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
    Menu,
    Join(join::Join),
}
