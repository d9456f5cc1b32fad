//! What is open over a game: what opens each, and what its choices do to the session.

use super::bag::{self, Bag};
use super::counter::Counter;
use super::finale::Finale;
use super::hollow::{self, SeedStone};
use super::journal::{self, Journal};
use super::map::{self, Map};
use super::pause::{Choice, Offer};
use super::{Frame, invite::InvitePage, records, settings::SettingsPage};
use crate::camera::Pane;
use crate::controls::{Action, InputEvent};
use crate::hud::{Hud, MENU_STRIP, Readings, business_of, doer_of, our_heroes, slot_area};
use crate::session::{Live, Running};
use crate::stage::Moment;
use crate::widgets::Menu;
use wishfall_sim::{Behaviour, EventKind, Hero, Order, Role};

pub(super) enum Overlay {
    Pause(Menu),
    Map(Map),
    /// With the menu to go back to, if it was opened from one.
    Bag(Bag, Option<Menu>),
    /// With what to go back to.
    Journal(Journal, Box<Overlay>),
    Counter(Counter),
    Records,
    SeedStone(SeedStone),
    GivingUp(Menu),
    Finale(Finale),
    Invite(Box<InvitePage>),
    Settings(SettingsPage),
}

/// The game that an overlay is open over, in this frame.
pub(super) struct Beneath<'a> {
    pub session: &'a Running,
    pub moment: &'a Moment,
    pub panes: &'a [Pane],
    pub readings: &'a Readings,
    pub offer: &'a Offer,
}

impl Overlay {
    /// The one that the player has just asked for.
    pub fn asked_for(frame: &Frame, moment: &Moment) -> Option<Self> {
        if frame.input.contains(&InputEvent::Act(Action::Map)) {
            return Some(Self::Map(Map::around(&frame.devices.content.world, moment)));
        }
        let is_tapped = |&hero: &Hero| frame.has_tap_in(slot_area(&moment.state, hero));
        if let Some(hero) = our_heroes(moment).find(is_tapped) {
            return Some(Self::Bag(Bag::at_hand_of(moment, hero), None));
        }
        let wants_menu =
            frame.input.contains(&InputEvent::Act(Action::Pause)) || frame.has_tap_in(MENU_STRIP);
        wants_menu.then(|| Self::Pause(Menu::default()))
    }

    /// The one that a hero has just opened in the world, if somebody here steers that hero.
    pub fn walked_up_to(frame: &Frame, game: &Beneath, hud: &mut Hud) -> Option<Self> {
        let (moment, world) = (game.moment, &frame.devices.content.world);
        moment.events.iter().filter(|_| game.readings.steers).find_map(|event| {
            let hero = doer_of(event).filter(|&doer| our_heroes(moment).any(|it| it == doer))?;
            let kind = &world[event.thing?];
            let role = match (event.kind, &kind.behaviour) {
                (EventKind::Read, _) if kind.name == "records_board" => return Some(Self::Records),
                (EventKind::Read, _) if kind.name == "seed_stone" => {
                    return Some(Self::SeedStone(SeedStone::default()));
                }
                (EventKind::Talked, &Behaviour::Person { role, .. }) => role,
                _ => return None,
            };
            // A warden who has a mission to talk about leaves the guild for the next time.
            let has_business = business_of(&frame.devices.surface.world, moment, hero).is_some();
            (role == Role::Merchant || (role == Role::Warden && !has_business))
                .then(|| Self::Counter(Counter::new(hero, role, hud.take_words_to(hero))))
        })
    }

    pub fn customer(&self) -> Option<Hero> {
        if let Self::Counter(counter) = self { Some(counter.customer) } else { None }
    }

    /// Whether it stops a game that nobody can join.
    pub fn pauses(&self) -> bool {
        !matches!(self, Self::Finale(_) | Self::Counter(_))
    }

    /// Whether it is about where the heroes are, and must close if they leave for another floor.
    pub fn is_of_the_place(&self) -> bool {
        match self {
            Self::Journal(_, under) => under.is_of_the_place(),
            Self::Map(_) | Self::Counter(_) | Self::SeedStone(_) | Self::GivingUp(_) => true,
            _ => false,
        }
    }

    /// Returns what is open afterwards.
    pub fn run(self, frame: &mut Frame, game: &Beneath) -> Option<Self> {
        let &Beneath { session, moment, readings, .. } = game;
        let either_of_ours = moment.hero.unwrap_or(Hero::Pip);
        match self {
            Self::Pause(menu) => Self::run_menu(menu, frame, game),
            Self::Map(map) => match map.run(frame, moment, readings.plays) {
                map::Outcome::Open(map) => Some(Self::Map(map)),
                map::Outcome::Closed => None,
                map::Outcome::Journal(map) => Some(Self::Map(map).under_the_journal()),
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
            Self::Journal(mut journal, under) => {
                match journal.run(frame, moment, readings.plays) {
                    journal::Outcome::Open => {}
                    journal::Outcome::Closed => return Some(*under),
                    journal::Outcome::Ordered(hero, order) => game.order(hero, order),
                }
                Some(Self::Journal(journal, under))
            }
            Self::Counter(mut counter) => {
                let outcome = counter.run(frame, moment, game.panes);
                outcome.order.into_iter().for_each(|order| game.order(counter.customer, order));
                outcome.stays.then_some(Self::Counter(counter))
            }
            Self::Records => records::run(frame, &moment.state).then_some(Self::Records),
            Self::SeedStone(mut stone) => match stone.run(frame, &moment.state) {
                hollow::Outcome::Open => Some(Self::SeedStone(stone)),
                hollow::Outcome::Closed => None,
                hollow::Outcome::Chose(seed) => {
                    Order::for_seed(seed).into_iter().for_each(|it| game.order(either_of_ours, it));
                    None
                }
            },
            Self::GivingUp(mut menu) => {
                let answer = hollow::ask_about_giving_up(&mut menu, frame);
                if answer == Some(true) {
                    game.order(either_of_ours, Order::GiveUp);
                }
                answer.is_none().then_some(Self::GivingUp(menu))
            }
            Self::Finale(finale) => finale.run(frame).map(Self::Finale),
            Self::Invite(page) => page.run(frame).map(Box::new).map(Self::Invite),
            Self::Settings(page) => {
                Some(page.run(frame).map_or(Self::Pause(Menu::default()), Self::Settings))
            }
        }
    }

    fn under_the_journal(self) -> Self {
        Self::Journal(Journal::default(), Box::new(self))
    }

    fn run_menu(mut menu: Menu, frame: &mut Frame, game: &Beneath) -> Option<Self> {
        let &Beneath { session, moment, readings, offer, .. } = game;
        match offer.run(&mut menu, frame) {
            None => return Some(Self::Pause(menu)),
            Some(Choice::Map) => {
                return Some(Self::Map(Map::around(&frame.devices.content.world, moment)));
            }
            Some(Choice::Bag) => {
                let bag = Bag::at_hand_of(moment, moment.hero.unwrap_or(Hero::Pip));
                return Some(Self::Bag(bag, Some(menu)));
            }
            Some(Choice::Journal) => return Some(Self::Pause(menu).under_the_journal()),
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
            Some(Choice::GiveUp) => return Some(Self::GivingUp(Menu { selected: 1 })),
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
