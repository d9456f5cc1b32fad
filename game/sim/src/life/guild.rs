//! Two guilds. A guild's people and creatures are friends to its members, and enemies to the other's.

use super::{Character, Deed, deed};
use crate::{Entity, EventKind, Hero, KindId, Role, State, Tick, World};
use serde::{Deserialize, Serialize};

/// Saves and tables know these by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Guild {
    /// They revive a partner to full health.
    Lamplighters,
    /// Loot comes to them, and is worth more.
    Magpies,
}

impl Guild {
    pub const BOTH: [Self; 2] = [Self::Lamplighters, Self::Magpies];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Regard {
    Friend,
    Stranger,
    Enemy,
}

impl Character {
    pub fn guild(&self) -> Option<Guild> {
        Guild::BOTH.get(usize::from(self.guild.checked_sub(1)?)).copied()
    }

    pub fn set_guild(&mut self, guild: Option<Guild>) {
        self.guild = guild.map_or(0, |guild| guild as u8 + 1);
    }
}

impl State {
    /// What a kind of person or foe makes of a hero.
    pub fn regard(&self, world: &World, hero: Hero, kind: KindId) -> Regard {
        match world[kind].guild.zip(self.life[hero].guild()) {
            Some((theirs, ours)) if theirs == ours => Regard::Friend,
            Some(_) => Regard::Enemy,
            None => Regard::Stranger,
        }
    }

    /// Whether a foe leaves a hero alone. One that guards a signal is nobody's friend, since beating
    /// it may take its own orbs.
    pub fn is_spared_by(&self, world: &World, hero: Hero, foe: &Entity) -> bool {
        self.regard(world, hero, foe.kind) == Regard::Friend
            && foe.placement(world).signal.is_none()
    }

    /// The guild whose warden a hero is with.
    pub fn warden_beside(&self, world: &World, hero: Hero) -> Option<Guild> {
        world[self.person_beside(world, hero, Role::Warden)?.kind].guild
    }
}

/// A warden takes a hero into their own guild, or lets them out of it.
pub(crate) fn join(tick: &mut Tick, hero: Hero, guild: Option<Guild>) {
    let (before, warden) =
        (tick.state.life[hero].guild(), tick.state.warden_beside(tick.world, hero));
    if guild == before || warden != guild.or(before) {
        return;
    }
    tick.state.life[hero].set_guild(guild);
    if guild.is_some() {
        deed::credit(tick, hero, Deed::JoinedGuild);
    }
    tick.announce(
        hero,
        if guild.is_some() { EventKind::GuildJoined } else { EventKind::GuildLeft },
    );
}
