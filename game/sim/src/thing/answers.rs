//! What each thing does when a [`Zone`] strikes it or a hero grabs it. Nothing here knows of relics.

use super::{Turn, chest, crates, each_in, fire, lever, mirror, sky};
use crate::relic::pick;
use crate::weapon::{Answer, Force, Zone, shot};
use crate::{Behaviour, EventKind, Hero, Make, State, Status, Tick, World, foe};

pub(crate) fn strike_all(tick: &mut Tick, zone: &Zone) -> Answer {
    let mut strongest = Answer::Missed;
    each_in(tick, zone.room, |turn| strongest = strongest.max(answer(turn, zone)));
    strongest
}

fn answer(turn: &mut Turn, zone: &Zone) -> Answer {
    use Force::{Blade, Blast, Fire, Frost, Pick, Sound, Sun, Weight, Wind};
    let behaviour = &turn.kind().behaviour;
    match (behaviour, zone.force) {
        _ if turn.me().is_spent() => Answer::Missed,
        (Behaviour::Foe(foe), _) => foe::answer(turn, foe, zone),
        (&Behaviour::Crate { make, .. }, Wind) => crates::blow(turn, zone, make),
        _ if !zone.reaches(turn.area()) => Answer::Missed,
        (Behaviour::Shot { .. }, _) => shot::answer(turn, zone),
        (Behaviour::Lever, Blade | Frost | Fire | Pick | Weight | Blast) => {
            if turn.me().is_on() || (zone.force == Fire && zone.damage == 0) {
                return Answer::Missed;
            }
            lever::pull(turn);
            Answer::Yielded
        }
        (&Behaviour::Pinwheel { spins }, Wind) => lever::stir(turn, spins, EventKind::PinwheelSpun),
        (&(Behaviour::Chime { rings } | Behaviour::EchoLedge { rings }), Sound) => {
            lever::stir(turn, rings, EventKind::ChimeRung)
        }
        (Behaviour::Brazier | Behaviour::Fuse, Fire | Blast | Sun)
        | (Behaviour::Crate { make: Make::Keg, .. }, Fire | Blast | Sun) => {
            fire::ignite(turn, zone)
        }
        (Behaviour::Crate { make: Make::Stone, .. }, Pick) => pick::take(turn),
        (Behaviour::Mirror, Blade | Frost | Pick) => mirror::turn_round(turn),
        (Behaviour::Cloud { .. }, Wind) => sky::gust_cloud(turn, zone),
        _ => Answer::Missed,
    }
}

/// Lets a hero work what their grab would go to. Returns whether there was anything.
pub(crate) fn grab_within_reach(tick: &mut Tick, hero: Hero) -> bool {
    let Some(slot) = tick.state.grabbable_by(tick.world, hero) else { return false };
    let turn = &mut Turn { tick, slot };
    match &turn.kind().behaviour {
        Behaviour::Chest { holds, .. } => chest::open(turn, holds),
        Behaviour::Lever => lever::pull(turn),
        Behaviour::Mirror => _ = mirror::turn_round(turn),
        _ => turn.me().status.insert(Status::BUSY),
    }
    true
}

impl State {
    /// The slot of the lever or mirror, or for Pip the lock or chest, that a hero's grab would go to.
    pub fn grabbable_by(&self, world: &World, hero: Hero) -> Option<usize> {
        let reach = self[hero].hitbox(&world.tuning).grown(world.tuning.reach);
        self.slots().iter().position(|thing| {
            let is_idle = !thing.status.intersects(Status::ON | Status::BUSY);
            let can_work = match world[thing.kind].behaviour {
                _ if !thing.is_live() => false,
                Behaviour::Lock { .. } | Behaviour::Chest { .. } => is_idle && hero == Hero::Pip,
                Behaviour::Lever => is_idle && self[hero].has_hands(),
                Behaviour::Mirror => !thing.placement(world).is_fixed && self[hero].has_hands(),
                _ => false,
            };
            can_work && thing.area(world).overlaps(reach)
        })
    }
}
