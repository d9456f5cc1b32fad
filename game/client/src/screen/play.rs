//! A game on screen. It passes keys to the session, and draws a copy of what it finds there.

use super::pause::{Action, Offer};
use super::{Frame, Origin, Screen};
use crate::controls::{KeyEvent, Layout};
use crate::hud::{Hud, Readings};
use crate::platform;
use crate::session::{Driver, Running, Session};
use crate::stage::Stage;
use crate::widgets::{self, MIST, Menu};
use macroquad::input::KeyCode;
use wishfall_netcode::Status;
use wishfall_sim::Input;

const SEEK_TICKS: isize = 5 * 60;

pub struct Play {
    session: Running,
    stage: Stage,
    hud: Hud,
    menu: Option<Menu>,
    origin: Origin,
    /// Whether there has been a world to show.
    has_begun: bool,
    quitting: bool,
}

impl Play {
    pub(super) fn new(session: Session, origin: Origin) -> Self {
        let session = Running::new(session);
        Self {
            session,
            stage: Stage::default(),
            hud: Hud::default(),
            menu: None,
            origin,
            has_begun: false,
            quitting: false,
        }
    }

    pub(super) fn run(mut self: Box<Self>, frame: &mut Frame) -> Screen {
        self.quitting |= frame.quitting;
        let mut session = self.session.lock();
        self.has_begun |= !matches!(session.status(), Status::Connecting | Status::Finished);
        let escaped = self.menu.is_none() && widgets::pressed(frame.keys, &[KeyCode::Escape]);
        if self.quitting || (escaped && !self.has_begun) {
            session.leave();
        }
        if self.has_begun && self.menu.is_none() {
            frame.keys.iter().for_each(|event| obey(&mut session, &mut self.hud, event));
        }
        if self.menu.is_some() || escaped {
            session.hands.let_go();
        }
        session.paused = self.menu.is_some();
        session.update();

        let (outcome, offer) = (session.outcome(), Offer::for_session(&session));
        let moment = self.has_begun.then(|| self.stage.capture(&mut session, frame.seconds));
        let readings = Readings::take(&mut session);
        drop(session);

        if let Some(moment) = moment {
            let panes = self.stage.draw(frame.devices, &moment, frame.seconds);
            self.hud.draw(frame.devices, &moment, &panes, &readings, frame.seconds);
        } else {
            draw_connecting(frame, &readings);
        }
        if let Some(action) = self.menu.as_mut().and_then(|menu| offer.run(menu, frame)) {
            self.act(action, frame);
        } else if escaped && self.has_begun {
            self.menu = Some(Menu::default());
        }
        match outcome {
            None => Screen::Play(self),
            Some(outcome) => self.finish(outcome, frame),
        }
    }

    fn act(&mut self, action: Action, frame: &Frame) {
        let mut session = self.session.lock();
        self.menu = None;
        match action {
            Action::Resume => {}
            Action::Recall(latch) => session.hands.latches[latch].tap(Input::RECALL),
            Action::CopyLink => copy_link(&session, &mut self.hud),
            Action::RemoveGuest => {
                session.live_mut().into_iter().for_each(|live| live.remove_guest(frame.options))
            }
            Action::Leave => session.leave(),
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
        match outcome {
            Ok(()) if closes => Screen::Closed { went_well: true },
            Ok(()) => Screen::title(),
            Err(sentence) => Screen::failed(
                sentence,
                if self.has_begun && matches!(self.origin, Origin::Join(_)) {
                    Origin::Title
                } else {
                    self.origin
                },
            ),
        }
    }
}

fn obey(session: &mut Session, hud: &mut Hud, event: &KeyEvent) {
    match (event, &mut session.driver) {
        (KeyEvent::Holding(keys), _) => {
            let layouts: &[_] = if session.hands.couch {
                &[Layout::LeftHalf, Layout::RightHalf]
            } else {
                &[Layout::Whole]
            };
            layouts
                .iter()
                .zip(&mut session.hands.latches)
                .for_each(|(layout, latch)| latch.hold(layout.buttons(keys)));
        }
        (KeyEvent::Pressed { key: KeyCode::Tab | KeyCode::Q, repeat: false }, _) => {
            session.swap_hero()
        }
        (KeyEvent::Pressed { key: KeyCode::C, repeat: false }, _) => copy_link(session, hud),
        (KeyEvent::Pressed { key: KeyCode::Enter, repeat: false }, Driver::Live(live))
            if live.peer.status() == Status::Interrupted =>
        {
            live.peer.go_on_alone();
        }
        (&KeyEvent::Pressed { key, repeat }, Driver::Replay(playback)) => match key {
            KeyCode::Space if !repeat => playback.paused ^= true,
            KeyCode::Left => playback.seek_by(-SEEK_TICKS),
            KeyCode::Right => playback.seek_by(SEEK_TICKS),
            KeyCode::Up => playback.change_speed(1),
            KeyCode::Down => playback.change_speed(-1),
            _ => {}
        },
        _ => {}
    }
}

fn copy_link(session: &Session, hud: &mut Hud) {
    if let Some(invite) = session.live().and_then(|live| live.invite()) {
        platform::copy_text(&invite.link());
        hud.tell("The link is copied. Send it to your friend.");
    }
}

fn draw_connecting(frame: &mut Frame, readings: &Readings) {
    frame.draw_backdrop();
    let art = &frame.devices.art;
    let code =
        readings.online.as_ref().map(|online| online.invite.code.to_string()).unwrap_or_default();
    widgets::veil(art);
    let area = widgets::centred_panel(art, 140.0, 260.0, 64.0);
    widgets::waiting(art, &format!("Joining {code}"), area.y + 12.0, 2.0);
    widgets::centred(art, "Esc: cancel", area.bottom() - 20.0, 1.0, MIST);
}
