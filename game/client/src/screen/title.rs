//! The first screen: the ways to play.

use super::hollow::SettingOut;
use super::{Frame, Screen, finale::Finale, join::Join, settings::SettingsPage, slots::Slots};
use crate::options::Mode;
use crate::platform;
use crate::widgets::{self, MIDDLE, MIST, Menu, Row};
use macroquad::prelude::*;
use wishfall_netcode::Code;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Choice {
    Solo,
    Couch,
    Host,
    Join,
    Watch,
    Hollow,
    Credits,
    Settings,
    Quit,
}

const CHOICES: [(Choice, &str); 9] = [
    (Choice::Solo, "Play either hero. The computer plays the other, and you can swap."),
    (Choice::Couch, "Two players share this screen, with keys or pads."),
    (Choice::Host, "Start playing now, and get a link that a friend can drop in by."),
    (Choice::Join, "Enter a friend's code or link."),
    (Choice::Watch, "Follow a game without playing in it."),
    (
        Choice::Hollow,
        "A maze made from a seed, floor after floor. Ten minutes, alone or with a friend.",
    ),
    (Choice::Credits, "What the game is made of."),
    (Choice::Settings, "Sound, picture, assists and controls."),
    (Choice::Quit, "See you at dawn."),
];

#[derive(Default)]
pub struct Title {
    menu: Menu,
}

impl Title {
    pub(super) fn run(mut self, frame: &mut Frame) -> Screen {
        let offered =
            CHOICES.iter().filter(|(choice, _)| platform::CAN_QUIT || *choice != Choice::Quit);
        let name = |choice| {
            if choice == Choice::Hollow { "The Hollow".to_owned() } else { format!("{choice:?}") }
        };
        let rows: Vec<_> = offered.map(|&(choice, _)| Row::new(choice, name(choice))).collect();

        let art = &frame.devices.art;
        let bob = if frame.devices.settings.now.reduced_motion {
            0.0
        } else {
            (get_time() * 1.4).sin() as f32 * 2.0
        };
        art.picture("logo").draw(vec2(MIDDLE, 128.0 + bob));
        let area = widgets::centred_panel(art, 136.0, 116.0, rows.len() as f32 * Menu::ROW + 8.0);
        let chosen = frame.choose(&mut self.menu, &rows, area.y + 4.0, area.w - 8.0);
        widgets::centred(&frame.devices.art, CHOICES[self.menu.selected].1, 341.0, 1.0, MIST);

        match chosen.map(|(choice, _)| choice) {
            None => Screen::Title(self),
            Some(Choice::Solo) => Slots::open(frame, Mode::Solo),
            Some(Choice::Couch) => Slots::open(frame, Mode::Couch),
            Some(Choice::Host) => Slots::open(frame, Mode::Host(Code::random())),
            Some(Choice::Join) => Screen::Join(Join::to(Mode::Join)),
            Some(Choice::Watch) => Screen::Join(Join::to(Mode::Watch)),
            Some(Choice::Hollow) => Screen::Hollow(SettingOut::open(frame).into()),
            Some(Choice::Credits) => Screen::Credits(Finale::credits()),
            Some(Choice::Settings) => Screen::Settings(SettingsPage::default()),
            Some(Choice::Quit) => Screen::Closed { went_well: true },
        }
    }
}
