//! The menu over a game. Online, the game goes on behind it.

use super::Frame;
use crate::Rules;
use crate::session::Session;
use crate::storage::Settings;
use crate::widgets::{Menu, Row};
use wishfall_netcode::Status;
use wishfall_sim::{Hero, Input};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Resume,
    /// Presses a button for one of this machine's players.
    Tap(usize, Input),
    Map,
    Bag,
    Journal,
    ComputerPartner,
    Invite,
    RemoveGuests,
    Settings,
    GiveUp,
    Leave,
}

/// What the menu offers in this session, now.
pub(super) struct Offer {
    rows: Vec<Row<Choice>>,
    is_online: bool,
}

impl Offer {
    pub fn for_session(session: &Session, settings: &Settings) -> Self {
        let couch = session.hands.couch;
        let (alone, [first_warps, second_warps]) = (
            session.driver.is_played() && !couch,
            settings.assists.map(|assists| assists.warp_to_partner),
        );
        let is_hosting =
            session.is_online() && session.live().is_some_and(|live| live.peer.is_host());
        let has_empty_seat = alone && session.driver.status() == Status::Alone;
        let partner = if settings.computer_partner {
            "Computer partner: on"
        } else {
            "Computer partner: off"
        };
        let state = session.driver.timeline().state();
        let can_give_up = session.driver.is_played() && state.is_on_a_run();
        let here = session.surface().around(state);
        let recalls = |hero| state.can_recall(&here.world, hero);
        let may_return = alone && recalls(Rules::hero_in(session.seat()));
        let [pip_returns, gable_returns] = Hero::BOTH.map(|hero| couch && recalls(hero));
        let all = [
            (true, "Resume", Choice::Resume),
            (true, "Map", Choice::Map),
            (true, "Bag", Choice::Bag),
            (true, "Journal", Choice::Journal),
            (has_empty_seat, partner, Choice::ComputerPartner),
            (may_return, "Return to the lantern", Choice::Tap(0, Input::RECALL)),
            (alone && first_warps, "Warp to your partner", Choice::Tap(0, Input::WARP)),
            (pip_returns, "Return Pip to the lantern", Choice::Tap(0, Input::RECALL)),
            (gable_returns, "Return Gable to the lantern", Choice::Tap(1, Input::RECALL)),
            (couch && first_warps, "Warp Pip to Gable", Choice::Tap(0, Input::WARP)),
            (couch && second_warps, "Warp Gable to Pip", Choice::Tap(1, Input::WARP)),
            (session.is_online(), "Invite a friend", Choice::Invite),
            (true, "Settings", Choice::Settings),
            (is_hosting, "Remove guests, and change the code", Choice::RemoveGuests),
            (can_give_up, "Give up this run", Choice::GiveUp),
            (true, "Leave the game", Choice::Leave),
        ];
        let rows = all
            .into_iter()
            .filter(|(offered, ..)| *offered)
            .map(|(_, text, choice)| Row::new(choice, text));
        Self { rows: rows.collect(), is_online: session.is_online() }
    }

    pub fn run(&self, menu: &mut Menu, frame: &mut Frame) -> Option<Choice> {
        let heading = if self.is_online { "The game goes on" } else { "Paused" };
        let chosen = frame.page(menu, heading, &self.rows, 240.0).map(|(choice, _)| choice);
        if frame.went_back() { Some(Choice::Resume) } else { chosen }
    }
}
