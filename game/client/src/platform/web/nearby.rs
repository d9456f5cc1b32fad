//! A page can neither look on the local network nor be found there.

use super::EmbeddedServer;
use crate::options::Options;
use wishfall_netcode::{Invite, Server, Time};

pub enum Lookup {}

impl Lookup {
    pub fn start(_invite: &Invite, _options: &Options) -> Option<Self> {
        None
    }

    pub fn invite(&self) -> &Invite {
        match *self {}
    }

    pub fn poll(&mut self, _now: Time) -> Result<Option<(Invite, Option<EmbeddedServer>)>, String> {
        match *self {}
    }
}

impl EmbeddedServer {
    pub fn caveat(&self) -> Option<&'static str> {
        None
    }

    pub fn withdraw(&mut self) {}
}

pub fn stand_in_for(_lost: &Server, _options: &Options) -> Option<(Server, EmbeddedServer)> {
    None
}
