//! What is open over a game: what opens each, and what its choices do to the session.

use super::bag::{self, Bag};
use super::finale::Finale;
use super::map::{self, Map};
use super::pause::{Choice, Offer};
use super::{Frame, invite::InvitePage, settings::SettingsPage};
use crate::controls::{Action, InputEvent};
use crate::hud::{MENU_STRIP, Readings, our_heroes, slot_area};
use crate::session::{Live, Running};
use crate::stage::Moment;
use crate::widgets::Menu;
use wishfall_sim::{Hero, Order};

pub(super) enum Overlay {
    Pause(Menu),
    Map(Map),
    /// With the menu to go back to, if it was opened from one.
    Bag(Bag, Option<Menu>),
    Finale(Finale),
    Invite(Box<InvitePage>),
    Settings(SettingsPage),
}

/// The game that an overlay is open over, in this frame.
pub(super) struct Beneath<'a> {
    pub session: &'a Running,
    pub moment: &'a Moment,
    pub readings: &'a Readings,
    pub offer: &'a Offer,
}

impl Overlay {
    /// The one that the player has just asked for.
    pub fn asked_for(frame: &Frame, moment: &Moment) -> Option<Self> {
        if frame.input.contains(&InputEvent::Act(Action::Map)) {
            return Some(Self::Map(Map::around(moment.focus())));
        }
        if let Some(hero) = our_heroes(moment).find(|&hero| frame.has_tap_in(slot_area(hero))) {
            return Some(Self::Bag(Bag::at_hand_of(moment, hero), None));
        }
        let wants_menu =
            frame.input.contains(&InputEvent::Act(Action::Pause)) || frame.has_tap_in(MENU_STRIP);
        wants_menu.then(|| Self::Pause(Menu::default()))
    }

    /// Returns what is open afterwards.
    pub fn run(self, frame: &mut Frame, game: &Beneath) -> Option<Self> {
        let &Beneath { session, moment, readings, .. } = game;
        match self {
            Self::Pause(menu) => Self::run_menu(menu, frame, game),
            Self::Map(map) => match map.run(frame, moment, readings.plays) {
                map::Outcome::Open(map) => Some(Self::Map(map)),
                map::Outcome::Closed => None,
                map::Outcome::Travel(hero, lantern) => {
                    game.order(hero, Order::Travel(lantern));
                    None
                }
            },
            Self::Bag(bag, menu) => match bag.run(frame, moment, readings.plays) {
                bag::Outcome::Open(bag) => Some(Self::Bag(bag, menu)),
                bag::Outcome::Closed => menu.map(Self::Pause),
                bag::Outcome::Took(relic) => {
                    session.lock().hands.choose(relic);
                    None
                }
            },
            Self::Finale(finale) => finale.run(frame).map(Self::Finale),
            Self::Invite(page) => page.run(frame).map(Box::new).map(Self::Invite),
            Self::Settings(page) => {
                Some(page.run(frame).map_or(Self::Pause(Menu::default()), Self::Settings))
            }
        }
    }

    fn run_menu(mut menu: Menu, frame: &mut Frame, game: &Beneath) -> Option<Self> {
        let &Beneath { session, moment, readings, offer, .. } = game;
        match offer.run(&mut menu, frame) {
            None => return Some(Self::Pause(menu)),
            Some(Choice::Map) => return Some(Self::Map(Map::around(moment.focus()))),
            Some(Choice::Bag) => {
                let bag = Bag::at_hand_of(moment, moment.hero.unwrap_or(Hero::Pip));
                return Some(Self::Bag(bag, Some(menu)));
            }
            Some(Choice::ComputerPartner) => {
                frame.devices.settings.now.computer_partner ^= true;
                return Some(Self::Pause(menu));
            }
            Some(Choice::Invite) => {
                let caveat = session.lock().live().and_then(Live::invite_caveat);
                let invite = readings.online.as_ref()?.invite.clone();
                return Some(Self::Invite(InvitePage::new(invite, caveat).into()));
            }
            Some(Choice::Settings) => return Some(Self::Settings(SettingsPage::default())),
            Some(Choice::Resume) => {}
            Some(Choice::Tap(player, button)) => session.lock().hands.latches[player].tap(button),
            Some(Choice::RemoveGuests) => {
                if let Some(live) = session.lock().live_mut() {
                    live.remove_guest(frame.options);
                }
            }
            Some(Choice::Leave) => session.lock().leave(),
        }
        None
    }
}

impl Beneath<'_> {
    fn order(&self, hero: Hero, order: Order) {
        self.session.lock().hands.tap(hero, order.into());
    }
}
