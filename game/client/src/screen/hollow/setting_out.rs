//! The Hollow from the title screen: which seed, and with whom.

use super::picker::{Picker, Source};
use crate::options::{Beginning, Mode, Plan, Shortcut};
use crate::screen::{Frame, Origin, Screen};
use crate::widgets::Row;
use crate::{Rules, Saves};
use wishfall_netcode::{Code, Seat};
use wishfall_sim::{Floor, Life, Records};

#[derive(Clone, Copy)]
enum Choice {
    GoOn(Floor),
    From(Source),
    Company,
    Hero,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Company {
    Solo,
    Couch,
    Host,
}

const COMPANIES: [(Company, &str); 3] = [
    (Company::Solo, "The computer plays the other hero."),
    (Company::Couch, "Two players share this screen."),
    (Company::Host, "You get a link that a friend can drop in by."),
];

pub struct SettingOut {
    picker: Picker,
    /// A place in [`COMPANIES`].
    company: usize,
    seat: Seat,
    /// Both are of the newest save, which is the game that goes down.
    saved_run: Option<Floor>,
    records: Records,
}

impl SettingOut {
    pub fn open(frame: &Frame) -> Self {
        // A save that cannot be read is reported when the game starts.
        let slots = Saves::open(frame.options).list().unwrap_or_default();
        let newest = slots.into_iter().find_map(|slot| slot.save.ok());
        let progress = newest.map(|save| save.progress(&frame.devices.surface));
        Self {
            picker: Picker::default(),
            company: 0,
            seat: Seat::First,
            saved_run: progress.and_then(|progress| Some(progress.run?.floor)),
            records: progress.map_or(Life::default(), |progress| progress.life).records,
        }
    }

    pub fn is_typing(&self) -> bool {
        self.picker.is_typing()
    }

    pub fn run(mut self: Box<Self>, frame: &mut Frame) -> Screen {
        let mut seed = None;
        if self.is_typing() {
            seed = self.picker.type_on(frame);
        } else if let Some((choice, step)) = self.choose(frame) {
            match choice {
                Choice::GoOn(floor) => seed = Some(floor.seed),
                Choice::From(source) => seed = self.picker.take_from(source),
                Choice::Company => {
                    let place = self.company as i32 + step;
                    self.company = place.rem_euclid(COMPANIES.len() as i32) as usize;
                }
                Choice::Hero => self.seat = self.seat.other(),
                Choice::Back => return Screen::title(),
            }
        }
        if seed.is_none() {
            return Screen::Hollow(self);
        }
        let (mode, seat) = match COMPANIES[self.company].0 {
            Company::Solo => (Mode::Solo, self.seat),
            Company::Couch => (Mode::Couch, Seat::First),
            Company::Host => (Mode::Host(Code::random()), self.seat),
        };
        let hollow = seed.map(|seed| Shortcut { seed, ends_saved_run: true });
        let plan = Plan { mode, beginning: Beginning::Latest, seat, hollow };
        Screen::play(frame.devices, plan, frame.options, Origin::Menu)
    }

    fn choose(&mut self, frame: &mut Frame) -> Option<(Choice, i32)> {
        let (company, about_company) = COMPANIES[self.company];
        let go_on =
            |run: Floor| Row::new(Choice::GoOn(run), format!("Go on from floor {}", run.depth));
        let mut rows = Vec::from_iter(self.saved_run.map(go_on));
        rows.extend(Source::rows(Choice::From));
        let hero = match company {
            Company::Couch => "Both".to_owned(),
            _ => format!("{:?}", Rules::hero_in(self.seat)),
        };
        rows.extend([
            Row::new(Choice::Company, "Players").showing(format!("< {company:?} >")),
            Row::new(Choice::Hero, "Hero").showing(hero),
            Row::new(Choice::Back, "Back"),
        ]);
        let note = |choice| match choice {
            Choice::GoOn(run) => {
                format!("Your saved run, on seed {}.", run.seed)
            }
            Choice::From(source) => {
                let warning = self.saved_run.map_or("", |_| " It ends your saved run.");
                source.note(&self.records) + warning
            }
            Choice::Company => about_company.to_owned(),
            Choice::Hero => {
                "Pip drills and picks locks. Gable flies, and has the sword.".to_owned()
            }
            Choice::Back => "Coins and records go to your newest game.".to_owned(),
        };
        self.picker.choose(frame, "The Hollow", &rows, note)
    }
}
