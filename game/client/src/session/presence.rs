//! Where an online game is: its lobbies, the server that we run for it, or the search for it.

use crate::options::Options;
use crate::platform::{self, EmbeddedServer, Lookup};
use wishfall_netcode::{Code, Impaired, Invite, Time, Twin, WebRtcLink, random};

/// The default is an offline game's.
#[derive(Default)]
pub(super) struct Presence {
    pub link: Option<Impaired<Twin<WebRtcLink>>>,
    lookup: Option<Lookup>,
    server: Option<EmbeddedServer>,
    has_tried_standing_in: bool,
}

impl Presence {
    pub fn hosting(code: Code, options: &Options) -> Result<Self, String> {
        let (server, embedded) = platform::server_for_hosting(options)?;
        Ok(Self::on(new_link(Time::ZERO, Invite { server, code }, options), embedded, options))
    }

    pub fn joining(invite: Invite, may_revive: bool, options: &Options) -> Self {
        if let Some(lookup) = Lookup::start(&invite, options) {
            return Self { lookup: Some(lookup), ..Self::default() };
        }
        let revived = may_revive.then(|| platform::revive_own_server(&invite.server, options));
        Self::on(new_link(Time::ZERO, invite, options), revived.flatten(), options)
    }

    fn on(link: WebRtcLink, server: Option<EmbeddedServer>, options: &Options) -> Self {
        let link = Impaired::new(Twin::new(link), options.faults.conditions.clone(), random());
        Self { link: Some(link), server, ..Self::default() }
    }

    pub fn is_looking(&self) -> bool {
        self.lookup.is_some()
    }

    pub fn keep_looking(&mut self, now: Time, options: &Options) -> Result<(), String> {
        if let Some(lookup) = &mut self.lookup
            && let Some((invite, server)) = lookup.poll(now)?
        {
            *self = Self::on(new_link(now, invite, options).without_referrals(), server, options);
        }
        Ok(())
    }

    /// Opens the lobby on a server of our own too, if the lost one was another player's. Returns
    /// whether it did. We keep calling the old one, where that player may come back.
    pub fn stand_in(&mut self, now: Time, options: &Options) -> bool {
        if self.server.is_none()
            && let Some(link) = &mut self.link
            && !std::mem::replace(&mut self.has_tried_standing_in, true)
            && let lost = link.inner.preferred().invite().clone()
            && let Some((server, embedded)) = platform::stand_in_for(&lost.server, options)
        {
            link.inner.add_second(now, new_link(now, Invite { server, ..lost }, options));
            self.server = Some(embedded);
            return true;
        }
        false
    }

    /// With the network back, standing in may work the next time that it is needed.
    pub fn note_lobby_found(&mut self) {
        self.has_tried_standing_in = false;
    }

    /// Enters the same lobby as a newcomer.
    pub fn start_over(&mut self, now: Time, options: &Options) {
        if let Some(invite) = self.invite().cloned() {
            *self = Self::on(new_link(now, invite, options), self.server.take(), options);
        }
    }

    /// The server that we stand in for is another player's, who must not learn the new code.
    pub fn move_to(&mut self, now: Time, code: Code) {
        if let Some(link) = &mut self.link {
            link.inner.retire_first().into_iter().for_each(|theirs| theirs.leave_lobby(now));
            link.inner.newest_mut().move_to(now, code);
        }
    }

    /// Stops looking and being announced. The link stays, for the goodbye.
    pub fn withdraw(&mut self) {
        self.lookup = None;
        self.server.iter_mut().for_each(EmbeddedServer::withdraw);
    }

    pub fn caveat(&self) -> Option<&'static str> {
        self.server.as_ref()?.caveat()
    }

    pub fn invite(&self) -> Option<&Invite> {
        let entered = self.link.as_ref().map(|link| link.inner.preferred().invite());
        entered.or(self.lookup.as_ref().map(Lookup::invite))
    }
}

fn new_link(now: Time, invite: Invite, options: &Options) -> WebRtcLink {
    WebRtcLink::new(now, invite, options.stun.clone())
}
