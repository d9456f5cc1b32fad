//! The first screen: the ways to play.

use super::{Frame, Origin, Screen, join::Join};
use crate::options::Mode;
use crate::platform;
use crate::widgets::{self, MIDDLE, MIST, Menu};
use macroquad::prelude::*;
use wishfall_netcode::Code;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Solo,
    Couch,
    Host,
    Join,
    Watch,
    Quit,
}

const CHOICES: [(Choice, &str, &str); 6] = [
    (Choice::Solo, "Solo", "Play both heroes, and swap between them with Tab."),
    (Choice::Couch, "Couch", "Two players share this keyboard."),
    (Choice::Host, "Host", "Start playing now, and get a link that a friend can drop in by."),
    (Choice::Join, "Join", "Enter a friend's code or link."),
    (Choice::Watch, "Watch", "Follow a game without playing in it."),
    (Choice::Quit, "Quit", "See you at dawn."),
];

#[derive(Default)]
pub struct Title {
    menu: Menu,
}

impl Title {
    pub(super) fn run(mut self, frame: &mut Frame) -> Screen {
        let choices: Vec<_> = CHOICES
            .iter()
            .filter(|(choice, ..)| platform::CAN_QUIT || *choice != Choice::Quit)
            .collect();
        let names: Vec<_> = choices.iter().map(|(_, name, _)| *name).collect();

        frame.draw_backdrop();
        let art = &frame.devices.art;
        let bob = (get_time() * 1.4).sin() as f32 * 2.0;
        art.picture("logo").draw(vec2(MIDDLE, 178.0 + bob));
        let area = widgets::centred_panel(art, 186.0, 116.0, names.len() as f32 * Menu::ROW + 10.0);
        let chosen = frame.choose(&mut self.menu, &names, area.y + 5.0, area.w - 10.0);
        widgets::centred(&frame.devices.art, choices[self.menu.selected].2, 328.0, 1.0, MIST);

        let mut play = |mode| Screen::play(frame.devices, mode, frame.options, Origin::Title);
        match chosen.map(|index| choices[index].0) {
            None => Screen::Title(self),
            Some(Choice::Solo) => play(Mode::Solo),
            Some(Choice::Couch) => play(Mode::Couch),
            Some(Choice::Host) => play(Mode::Host(Code::random())),
            Some(Choice::Join) => Screen::Join(Join::to(Mode::Join)),
            Some(Choice::Watch) => Screen::Join(Join::to(Mode::Watch)),
            Some(Choice::Quit) => Screen::Closed { went_well: true },
        }
    }
}
