//! A game on screen. It passes input to the session, and draws a copy of what it finds there.

use super::finale::{Finale, StoryWatch};
use super::overlay::{Beneath, Overlay};
use super::pause::Offer;
use super::{Frame, Origin, Screen, invite::InvitePage};
use crate::app::Change;
use crate::controls::{Action, Context, InputEvent, Latch};
use crate::hud::{Developer, Hud, INVITE_CORNER, Readings, asking, icon_of};
use crate::session::{Driver, Live, Running, Session};
use crate::stage::{Moment, Stage};
use crate::widgets::{self, MIST, Menu, Row};
use crate::{Rules, platform};
use wishfall_netcode::{Invite, Status};
use wishfall_sim::{Hero, Input};

const SEEK_TICKS: isize = 5 * 60;
/// Under the longest pause menu.
const ASKING_TOP: f32 = 332.0;

pub struct Play {
    session: Running,
    stage: Stage,
    hud: Hud,
    developer: Developer,
    overlay: Option<Overlay>,
    story: StoryWatch,
    origin: Origin,
    couch: bool,
    /// Whether there has been a world to show.
    pub(super) has_begun: bool,
    quitting: bool,
}

impl Play {
    pub(super) fn new(session: Session, origin: Origin) -> Self {
        Self {
            couch: session.hands.couch,
            session: Running::new(session),
            stage: Stage::default(),
            hud: Hud::default(),
            developer: Developer::default(),
            overlay: None,
            story: StoryWatch::default(),
            origin,
            has_begun: false,
            quitting: false,
        }
    }

    pub(super) fn context(&self) -> Context {
        match &self.overlay {
            None if self.has_begun => Context::Playing { couch: self.couch },
            Some(Overlay::Counter(counter)) if self.couch => {
                Context::Counter { customer: counter.customer.index() }
            }
            Some(Overlay::SeedStone(stone)) if stone.is_typing() => Context::Typing,
            _ => Context::Menu,
        }
    }

    pub(super) fn run(mut self: Box<Self>, frame: &mut Frame) -> Screen {
        self.quitting |= frame.quitting;
        let mut session = self.session.lock();
        if !self.has_begun
            && !matches!(session.driver.status(), Status::Connecting | Status::Finished)
        {
            self.has_begun = true;
            frame.devices.view.reset();
        }
        if self.quitting {
            session.leave();
        }
        frame.input.iter().for_each(|event| obey(&mut session, event));
        let latches = session.hands.latches.iter_mut().enumerate();
        let idle = latches.filter(|(player, _)| !self.context().plays(*player));
        idle.for_each(|(_, latch)| latch.hold(Input::empty()));
        session.apply(&frame.devices.settings.now);
        self.developer.control(&mut session, frame);
        let is_in_a_menu = self.overlay.as_ref().is_some_and(Overlay::pauses)
            && !session.hands.latches.iter().any(Latch::has_orders);
        session.paused = is_in_a_menu || self.developer.is_frozen;
        session.update();

        let (outcome, offer) =
            (session.outcome(), Offer::for_session(&session, &frame.devices.settings.now));
        let moment = self.has_begun.then(|| self.stage.capture(&mut session, frame.seconds));
        let surface = session.surface().clone();
        let mut readings = Readings::take(&mut session, &surface.world, self.has_begun);
        readings.customer = self.overlay.as_ref().and_then(Overlay::customer);
        let is_looking = session.live().is_some_and(Live::is_looking_nearby);
        drop(session);
        let floor = moment.as_ref().map(|moment| moment.state.floor());
        if let Some(change) = floor.and_then(|floor| frame.devices.show_world(&surface, floor)) {
            match change {
                Change::Floor => self.hud.change_floor(),
                Change::World => (self.hud, self.story) = Default::default(),
            }
            self.overlay.take_if(|overlay| overlay.is_of_the_place());
        }

        let invite = readings.online.as_ref().map(|online| &online.invite);
        if let Some(moment) = moment {
            let panes = self.stage.draw(frame.devices, &moment, frame.seconds);
            // Nothing that is there to be read runs out behind a menu.
            let is_hidden = self.overlay.is_some() && readings.customer.is_none();
            let seconds = if is_hidden { 0.0 } else { frame.seconds };
            self.hud.draw(frame.devices, &moment, &panes, &readings, seconds);
            self.developer.draw(frame.devices, &moment, &panes);
            if moment.state.floor().is_none()
                && self.story.is_due(readings.milestones.has_ended, frame.seconds)
            {
                let finale = Finale::ending(&surface.world, &moment.state);
                self.overlay = Some(Overlay::Finale(finale));
            }
            let game = Beneath {
                session: &self.session,
                moment: &moment,
                panes: &panes,
                readings: &readings,
                offer: &offer,
            };
            self.overlay = match self.overlay.take() {
                Some(overlay) => overlay.run(frame, &game),
                None => {
                    offer_controls(
                        frame,
                        &moment,
                        invite.filter(|_| readings.status == Status::Alone),
                    );
                    Overlay::asked_for(frame, &moment)
                        .or_else(|| Overlay::walked_up_to(frame, &game, &mut self.hud))
                }
            };
            if let (Some(Overlay::Pause(_)), Some(computer)) = (&self.overlay, readings.computer) {
                widgets::banner(
                    &frame.devices.art,
                    &asking(frame.devices, &moment, computer),
                    ASKING_TOP,
                    MIST,
                );
            }
        } else if wait_for_host(frame, invite, is_looking) {
            self.session.lock().leave();
        }
        match outcome {
            None => Screen::Play(self),
            Some(outcome) => self.finish(outcome, frame),
        }
    }

    fn finish(self, outcome: Result<(), String>, frame: &mut Frame) -> Screen {
        // After a failure, a reload tries again.
        if outcome.is_ok() && !self.quitting {
            platform::return_here_on_reload(None);
        }
        frame.devices.view.reset();
        // With a set number of frames, there is nobody at the window to take over.
        let closes = self.quitting || (frame.options.frames.is_some() && platform::CAN_QUIT);
        match (outcome, self.origin) {
            (Ok(()), _) if closes => Screen::Closed { went_well: true },
            (Ok(()), _) => Screen::title(),
            (Err(sentence), Origin::Join(_)) if self.has_begun => {
                Screen::failed(sentence, Origin::Menu)
            }
            (Err(sentence), origin) => Screen::failed(sentence, origin),
        }
    }
}

fn obey(session: &mut Session, event: &InputEvent) {
    match (event, &mut session.driver) {
        (&InputEvent::Hold { player, buttons }, _) => session.hands.latches[player].hold(buttons),
        (&InputEvent::Number { player, place }, _) => {
            let couch = session.hands.couch;
            let hero = if couch { Hero::BOTH[player] } else { Rules::hero_in(session.seat()) };
            let relic = session.driver.timeline().state().bag.relics_of(hero).nth(place);
            relic.into_iter().for_each(|relic| session.hands.choose(relic));
        }
        (InputEvent::Act(Action::Swap), Driver::Live(live))
            if live.peer.status() == Status::Interrupted =>
        {
            live.peer.go_on_alone()
        }
        (InputEvent::Act(Action::Swap), _) => session.swap_hero(),
        (InputEvent::Act(action), Driver::Replay(playback)) => match action {
            Action::Jump => playback.paused ^= true,
            Action::Left => playback.seek_by(-SEEK_TICKS),
            Action::Right => playback.seek_by(SEEK_TICKS),
            Action::Up => playback.change_speed(1),
            Action::Down => playback.change_speed(-1),
            _ => {}
        },
        _ => {}
    }
}

/// `on_show` is the invite, while the HUD shows it.
fn offer_controls(frame: &mut Frame, moment: &Moment, on_show: Option<&Invite>) {
    let (art, relic) =
        (&frame.devices.art, moment.state[moment.hero.unwrap_or(Hero::Pip)].selected());
    frame.devices.inputs.draw_touch_controls(art, relic.map(|relic| icon_of(art, relic)));
    let is_copy_key =
        frame.has_key("C") && !frame.input.iter().any(|event| matches!(event, InputEvent::Act(_)));
    if let Some(invite) = on_show.filter(|_| is_copy_key || frame.has_tap_in(INVITE_CORNER)) {
        InvitePage::copy_link(invite, frame);
    }
}

/// Returns whether the player has given up.
fn wait_for_host(frame: &mut Frame, invite: Option<&Invite>, is_looking: bool) -> bool {
    let code = invite.map(|invite| widgets::spaced(invite.code)).unwrap_or_default();
    let area = frame.panel(&format!("Joining {code}"), 220.0, 2.0 * Menu::ROW);
    let doing = if is_looking { "Looking on this network" } else { "Connecting" };
    widgets::waiting(&frame.devices.art, doing, area.y, 1.0);
    let rows = [Row::new((), "Cancel")];
    frame.choose(&mut Menu::default(), &rows, area.y + Menu::ROW, area.w).is_some()
        || frame.went_back()
}
