//! The menu over a game. Online, the game goes on behind it.

use super::Frame;
use crate::controls::Layout;
use crate::session::Session;
use crate::widgets::{self, CREAM, GOLD, MIST, Menu};
use macroquad::prelude::*;
use wishfall_netcode::Status;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Resume,
    /// Sends the hero of this latch back to the lantern.
    Recall(usize),
    CopyLink,
    RemoveGuest,
    Leave,
}

/// What the menu offers in this session, now.
pub(super) struct Offer {
    choices: Vec<(&'static str, Action)>,
    legend: Vec<String>,
    is_online: bool,
}

impl Offer {
    pub fn for_session(session: &Session) -> Self {
        let (couch, plays) = (session.hands.couch, session.is_player());
        let has_company = |live: &crate::session::Live| {
            live.peer.is_host() && (live.peer.status() != Status::Alone || live.peer.watchers() > 0)
        };
        let all = [
            (true, "Resume", Action::Resume),
            (plays && !couch, "Return to the lantern", Action::Recall(0)),
            (couch, "Return Pip to the lantern", Action::Recall(0)),
            (couch, "Return Gable to the lantern", Action::Recall(1)),
            (session.is_online(), "Copy the invite link", Action::CopyLink),
            (
                session.live().is_some_and(has_company),
                "Remove guests, and change the code",
                Action::RemoveGuest,
            ),
            (true, "Leave the game", Action::Leave),
        ];
        Self {
            choices: all
                .into_iter()
                .filter(|(offered, ..)| *offered)
                .map(|(_, name, action)| (name, action))
                .collect(),
            legend: if plays { Layout::legend(couch) } else { Vec::new() },
            is_online: session.is_online(),
        }
    }

    pub fn run(&self, menu: &mut Menu, frame: &mut Frame) -> Option<Action> {
        let names: Vec<_> = self.choices.iter().map(|(name, _)| *name).collect();
        let art = &frame.devices.art;
        widgets::veil(art);
        let area = widgets::centred_panel(art, 92.0, 250.0, names.len() as f32 * Menu::ROW + 50.0);
        let (heading, colour) =
            if self.is_online { ("The game goes on", CREAM) } else { ("Paused", GOLD) };
        widgets::centred(art, heading, area.y + 9.0, 2.0, colour);
        for (line, keys) in self.legend.iter().enumerate() {
            widgets::banner(art, keys, area.bottom() + 8.0 + line as f32 * 20.0, MIST);
        }
        let chosen = frame
            .choose(menu, &names, area.y + 42.0, area.w - 16.0)
            .map(|index| self.choices[index].1);
        chosen.or(widgets::pressed(frame.keys, &[KeyCode::Escape]).then_some(Action::Resume))
    }
}
