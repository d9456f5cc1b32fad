//! What all bosses share: three phases, and openings that are each worth only so much.

use super::{Mood, wound};
use crate::thing::{Turn, loot};
use crate::{Behaviour, Entity, EventKind, Foe, World};

/// Each third of a boss's health.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    One,
    Two,
    Three,
}

impl Entity {
    /// `None` for all but a boss.
    pub fn phase(&self, world: &World) -> Option<Phase> {
        let Behaviour::Foe(foe) = &world[self.kind].behaviour else { return None };
        foe.mind.is_boss().then(|| match (3 * u32::from(self.health)).div_ceil(foe.health.into()) {
            3.. => Phase::One,
            2 => Phase::Two,
            _ => Phase::Three,
        })
    }
}

/// Once a boss has lost what an `opening` is worth, it is time for it to `recover`.
pub(super) fn suffer(
    turn: &mut Turn,
    foe: &Foe,
    opening: u16,
    damage: u16,
    recover: fn(&mut Turn),
) {
    let (world, before) = (turn.tick.world, *turn.me());
    let left_in_opening = before.health.saturating_sub(1) % opening + 1;
    wound(turn, damage.min(left_in_opening));
    if damage < left_in_opening {
        return;
    }
    recover(turn);
    turn.me().body.velocity = Default::default();
    if turn.me().health == 0 {
        turn.me().enter(Mood::Calm);
        turn.switch_on_for_good();
        turn.announce(EventKind::BossDefeated);
        loot::spray(turn, &foe.drops);
    } else if turn.me().phase(world) != before.phase(world) {
        turn.announce(EventKind::BossEnraged);
    }
}
