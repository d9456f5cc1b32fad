//! A game that is being played now: a peer and, online, its link.

use super::{Notice, presence::Presence};
use crate::options::{Mode, Options};
use crate::report::{Report, Totals};
use crate::{Rules, platform};
use std::time::Duration;
use wishfall_netcode::{Code, Controls, DesyncReport, Failure, Intent, Invite, Peer};
use wishfall_netcode::{PeerEvent, Status, Tick, Time, random};
use wishfall_sim::State;

/// How long a goodbye is given to get out.
const LINGER: Duration = Duration::from_millis(300);
/// A fault that keeps coming back must not fill the disk.
const MAX_REPORTS_KEPT: u64 = 5;

pub struct Live {
    pub peer: Peer<Rules>,
    presence: Presence,
    intent: Intent,
    host_if_empty: bool,
    /// The partner went without a goodbye, and may be back at any moment.
    pub expects_return: bool,
    pub(super) partner_said_goodbye: bool,
    pub(super) notice: Option<Notice>,
    first_tick: Tick,
    now: Time,
}

impl Live {
    pub(super) fn start(
        rules: Rules,
        state: &State,
        mode: Mode,
        options: &Options,
    ) -> Result<Self, String> {
        let host_if_empty = matches!(mode, Mode::Return(_));
        let (intent, presence) = match mode {
            Mode::Host(code) => (Intent::Host, Presence::hosting(code, options)?),
            Mode::Join(invite) | Mode::Return(invite) => {
                (Intent::Join, Presence::joining(invite, true, options))
            }
            Mode::Watch(invite) => (Intent::Watch, Presence::joining(invite, false, options)),
            _ => (Intent::Host, Presence::default()),
        };
        Ok(Self {
            peer: new_peer(Time::ZERO, rules, state, intent, options),
            presence,
            intent,
            host_if_empty,
            expects_return: false,
            partner_said_goodbye: false,
            notice: None,
            first_tick: state.tick,
            now: Time::ZERO,
        })
    }

    pub(super) fn update(
        &mut self,
        now: Time,
        controls: &mut impl Controls<Rules>,
        options: &Options,
    ) -> Result<(), String> {
        self.now = now;
        self.presence.keep_looking(now, options)?;
        self.peer.update(now, &mut self.presence.link, controls);
        while let Some(event) = self.peer.poll_event() {
            self.handle(event, options)?;
        }
        if self.peer.is_in_lobby() {
            self.presence.note_lobby_found();
        }
        let hosts_unseen =
            self.intent == Intent::Join && self.peer.is_host() && !self.peer.is_in_lobby();
        if hosts_unseen && self.presence.stand_in(now, options) {
            self.announce_lobby(options);
        }
        Ok(())
    }

    fn handle(&mut self, event: PeerEvent, options: &Options) -> Result<(), String> {
        let say = |report: Report| report.say(options.json);
        match event {
            PeerEvent::EnteredLobby if self.intent == Intent::Host => self.announce_lobby(options),
            PeerEvent::EnteredLobby => {}
            PeerEvent::Connected(route) => {
                (self.expects_return, self.notice) = (false, Some(Notice::Joined));
                self.partner_said_goodbye = false;
                self.remember_invite();
                say(Report::Connected { route });
            }
            PeerEvent::Interrupted => say(Report::Interrupted),
            PeerEvent::PartnerLeft { said_goodbye } => {
                (self.expects_return, self.partner_said_goodbye) = (!said_goodbye, said_goodbye);
                self.notice = Some(if said_goodbye { Notice::Left } else { Notice::Lost });
                say(Report::PartnerLeft);
            }
            PeerEvent::Checksum { tick, value } => say(Report::checksum(tick, value)),
            PeerEvent::Desync { tick } => {
                self.notice = Some(Notice::Mended);
                say(Report::Desync { tick });
            }
            PeerEvent::DesyncExplained(report) => self.keep_report(&report, options),
            PeerEvent::LevelsArriving => self.notice = None,
            PeerEvent::LevelsChanged => {}
            PeerEvent::KeptOut(failure) => {
                let notice = match failure {
                    Failure::LevelsTooLarge | Failure::ImpossibleWorld(_) => {
                        platform::print_error(&failure.to_string());
                        Notice::Problem(failure.to_string())
                    }
                    _ => Notice::KeptOut,
                };
                (self.expects_return, self.notice) = (false, Some(notice));
            }
            PeerEvent::TurnedAway => self.notice = Some(Notice::TurnedAway),
            PeerEvent::Failed(Failure::NoSuchLobby) if self.host_if_empty => {
                self.host_afresh(options)
            }
            PeerEvent::Failed(failure) => return Err(failure.to_string()),
        }
        Ok(())
    }

    fn host_afresh(&mut self, options: &Options) {
        let timeline = self.peer.timeline();
        self.peer = new_peer(
            self.now,
            timeline.game().clone(),
            timeline.state(),
            Intent::HostAgain,
            options,
        );
        self.presence.start_over(self.now, options);
        self.intent = Intent::Host;
    }

    fn keep_report(&self, DesyncReport { mismatch, recording }: &DesyncReport, options: &Options) {
        let name = format!("desync-{}-{:04x}", mismatch.tick, random() as u16);
        let text = format!(
            "First differed at tick {} (ours against theirs):\n{}\n",
            mismatch.tick,
            mismatch.fields.join("\n")
        );
        let keep = || {
            platform::keep_desync_report(options, &name, &text, recording)
                .inspect_err(|sentence| platform::print_error(sentence))
                .ok()
        };
        let file = (self.peer.stats().desyncs <= MAX_REPORTS_KEPT).then(keep).flatten();
        Report::DesyncExplained {
            tick: mismatch.tick,
            fields: &mismatch.fields,
            file: file.as_deref(),
        }
        .say(options.json);
    }

    fn announce_lobby(&self, options: &Options) {
        if let Some(invite) = self.invite() {
            self.remember_invite();
            Report::Lobby { code: invite.code.to_string(), link: invite.link() }.say(options.json);
            self.invite_caveat().filter(|_| !options.json).into_iter().for_each(platform::print);
        }
    }

    fn remember_invite(&self) {
        if let Some(invite) = self.invite() {
            platform::return_here_on_reload(Some((invite, self.is_spectator())));
        }
    }

    /// Sends the guest away, and changes the code so that they cannot come back.
    pub fn remove_guest(&mut self, options: &Options) {
        if self.invite().is_some() && self.peer.is_host() {
            self.peer.remove_everyone();
            self.presence.move_to(self.now, Code::random());
            self.expects_return = false;
            self.announce_lobby(options);
        }
    }

    /// Returns how long to keep updating.
    pub(super) fn leave(&mut self) -> Duration {
        let had_company = self.peer.status() != Status::Alone || self.peer.watchers() > 0;
        self.peer.leave();
        self.presence.withdraw();
        self.presence
            .link
            .as_ref()
            .filter(|_| had_company)
            .map_or(Duration::ZERO, |link| LINGER + link.conditions.round_trip)
    }

    pub fn invite(&self) -> Option<&Invite> {
        self.presence.invite()
    }

    pub fn invite_caveat(&self) -> Option<&'static str> {
        self.presence.caveat()
    }

    pub fn is_looking_nearby(&self) -> bool {
        self.presence.is_looking()
    }

    pub fn is_spectator(&self) -> bool {
        self.intent == Intent::Watch
    }

    pub(super) fn totals(&self) -> Totals {
        let stats = self.peer.stats();
        let frames = if self.intent != Intent::Host || self.invite().is_some() {
            stats.frames
        } else {
            (self.peer.timeline().tick() - self.first_tick).into()
        };
        Totals {
            frames,
            rollbacks: stats.rollbacks(),
            stalled_ticks: stats.stalled_ticks,
            desyncs: stats.desyncs,
        }
    }
}

fn new_peer(
    now: Time,
    rules: Rules,
    state: &State,
    intent: Intent,
    options: &Options,
) -> Peer<Rules> {
    let mut peer = Peer::new(now, rules, state, intent, random());
    peer.choose_input_delay(options.input_delay);
    peer
}
