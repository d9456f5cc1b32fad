//! The settings, from the title screen or over a game.

use super::{Frame, rebind::Rebind};
use crate::controls::Scheme;
use crate::storage::Settings;
use crate::widgets::{Menu, Row};
use wishfall_netcode::MAX_INPUT_DELAY;

type Switch = fn(&mut Settings) -> &mut bool;

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    Main,
    Assists,
    Controls,
}

#[derive(Clone, Copy)]
enum Choice {
    Volume(fn(&mut Settings) -> &mut u8),
    Flip(Switch),
    InputDelay,
    Open(Section),
    Rebind(Scheme),
    Close,
}

#[derive(Default)]
pub struct SettingsPage {
    section: Section,
    menu: Menu,
    rebind: Option<Rebind>,
}

impl SettingsPage {
    /// Returns `None` once it is closed.
    pub(super) fn run(mut self, frame: &mut Frame) -> Option<Self> {
        if let Some(rebind) = self.rebind.take() {
            return Some(Self { rebind: rebind.run(frame), ..self });
        }
        let (heading, rows) = self.section.rows(&mut frame.devices.settings.now);
        let Some((choice, step)) = frame.page(&mut self.menu, heading, &rows, 280.0) else {
            return Some(self);
        };
        let settings = &mut frame.devices.settings.now;
        // Values go round, so that tapping alone reaches all of them.
        let stepped =
            |value: u32, count: u32| (value as i32 + step).rem_euclid(count as i32) as u32;
        match choice {
            Choice::Volume(volume) => {
                *volume(settings) =
                    stepped((*volume(settings)).into(), u32::from(Settings::LOUDEST) + 1) as u8
            }
            Choice::Flip(switch) => *switch(settings) ^= true,
            Choice::InputDelay => {
                let place = settings.input_delay.map_or(0, |ticks| ticks + 1);
                settings.input_delay = stepped(place, MAX_INPUT_DELAY + 2).checked_sub(1);
            }
            Choice::Open(section) => return Some(Self { section, ..Self::default() }),
            Choice::Rebind(scheme) => self.rebind = Some(Rebind::new(scheme)),
            Choice::Close => return None,
        }
        Some(self)
    }
}

impl Section {
    fn rows(self, settings: &mut Settings) -> (&'static str, Vec<Row<Choice>>) {
        let Settings { music, effects, input_delay, .. } = *settings;
        let mut switch = |text: &str, switch: Switch| {
            Row::new(Choice::Flip(switch), text).switch(*switch(settings))
        };
        let back = Row::new(Choice::Open(Self::Main), "Back");
        match self {
            Self::Main => (
                "Settings",
                vec![
                    Row::new(Choice::Volume(|settings| &mut settings.music), "Music")
                        .showing(music),
                    Row::new(Choice::Volume(|settings| &mut settings.effects), "Effects")
                        .showing(effects),
                    switch("Full screen", |settings| &mut settings.full_screen),
                    switch("Zoom in", |settings| &mut settings.zoom),
                    switch("Reduced motion", |settings| &mut settings.reduced_motion),
                    switch("Reduced flashing", |settings| &mut settings.reduced_flashing),
                    Row::new(Choice::InputDelay, "Input delay, from the next join").showing(
                        input_delay.map_or("Auto".to_owned(), |ticks| format!("{ticks} ticks")),
                    ),
                    Row::new(Choice::Open(Self::Assists), "Assists"),
                    Row::new(Choice::Open(Self::Controls), "Controls"),
                    Row::new(Choice::Close, "Back"),
                ],
            ),
            Self::Assists => (
                "Assists",
                vec![
                    switch("No damage", |settings| &mut settings.assists[0].no_damage),
                    switch("Warp to partner, from the menu", |settings| {
                        &mut settings.assists[0].warp_to_partner
                    }),
                    switch("Couch, Gable: no damage", |settings| {
                        &mut settings.assists[1].no_damage
                    }),
                    switch("Couch, Gable: warp to partner", |settings| {
                        &mut settings.assists[1].warp_to_partner
                    }),
                    switch("Slower game, if both agree", |settings| &mut settings.slower_game),
                    switch("Computer partner", |settings| &mut settings.computer_partner),
                    back,
                ],
            ),
            Self::Controls => {
                let schemes = [Scheme::Keyboard, Scheme::CouchPip, Scheme::CouchGable, Scheme::Pad];
                (
                    "Controls",
                    schemes
                        .into_iter()
                        .map(|scheme| Row::new(Choice::Rebind(scheme), Rebind::title(scheme)))
                        .chain([back])
                        .collect(),
                )
            }
        }
    }
}
