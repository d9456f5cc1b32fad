//! Everything in a room that is not a hero or a tile. Each behaviour has a file beside this one,
//! or in `foe/`.

mod chest;
mod crates;
mod door;
mod entity;
pub(crate) mod entrance;
mod lantern;
mod lever;
mod lock;
pub(crate) mod loot;
mod pickup;
mod plate;
mod platform;
mod riders;
mod signal;
mod star;
mod sunflower;
mod turn;
mod waking;

pub use entity::{Entity, Status};
pub(crate) use turn::Turn;
pub(crate) use waking::{put_away, restock, set_out};

use crate::solids::Solids;
use crate::weapon::{Answer, Force, Zone, shot};
use crate::{Behaviour, Condition, Hero, RoomId, State, Tick, World, foe};
use signal::Heard;

/// Moves what heroes can stand on, and them with it, before they take their own steps.
pub(crate) fn move_footholds(tick: &mut Tick) {
    for room in tick.state.running_rooms() {
        let heard = Heard::in_room(tick.world, tick.state, room);
        each_in(tick, room, |turn| match turn.kind().behaviour {
            Behaviour::Platform { crossing, pause } => platform::run(turn, heard, crossing, pause),
            Behaviour::Crate { is_raft, friction } => crates::slide(turn, is_raft, friction),
            _ => {}
        });
    }
}

pub(crate) fn run_all(tick: &mut Tick) {
    for room in tick.state.running_rooms() {
        let solids = Solids::of(tick.world, tick.state, room);
        let heard = Heard::in_room(tick.world, tick.state, room);
        each_in(tick, room, |turn| match turn.kind().behaviour {
            Behaviour::Plate { needs_stone } => plate::weigh(turn, &solids, needs_stone),
            Behaviour::Door { opening_speed, closing_speed } => {
                door::slide(turn, heard, opening_speed, closing_speed);
            }
            Behaviour::Lock { picking } => lock::pick(turn, picking),
            Behaviour::Lever | Behaviour::Pinwheel { .. } => lever::run_down(turn),
            Behaviour::Sunflower => sunflower::bask(turn),
            Behaviour::Chest { ref holds, keeps } => chest::top_up(turn, holds, keeps),
            Behaviour::Loot { worth, fall, bounce, settling } => {
                loot::tumble(turn, &solids, fall, bounce);
                loot::be_taken(turn, worth, settling);
            }
            Behaviour::Relic(relic) => pickup::offer(turn, relic),
            Behaviour::Lantern => lantern::tend(turn, &solids),
            Behaviour::Star => star::grant_wish(turn),
            Behaviour::Foe(ref foe) => foe::act(turn, &solids, foe),
            Behaviour::Shot { speed, lasts, .. } => shot::fly(turn, &solids, speed, lasts),
            Behaviour::Brazier
            | Behaviour::Crate { .. }
            | Behaviour::Platform { .. }
            | Behaviour::Entrance => {}
        });
    }
}

/// Lets each thing in a zone's room answer it.
pub(crate) fn strike_all(tick: &mut Tick, zone: &Zone) -> Answer {
    let mut strongest = Answer::Missed;
    each_in(tick, zone.room, |turn| {
        let answer = match (&turn.kind().behaviour, zone.force) {
            (Behaviour::Foe(foe), _) => foe::answer(turn, foe, zone),
            (&Behaviour::Crate { is_raft, .. }, Force::Wind) => crates::blow(turn, zone, is_raft),
            _ if !zone.area.overlaps(turn.area()) => Answer::Missed,
            (Behaviour::Shot { .. }, _) => shot::answer(turn, zone),
            (Behaviour::Lever, Force::Blade | Force::Frost) if !turn.me().is_on() => {
                lever::pull(turn);
                Answer::Yielded
            }
            (&Behaviour::Pinwheel { spins }, Force::Wind) => {
                lever::spin(turn, spins);
                Answer::Yielded
            }
            _ => Answer::Missed,
        };
        strongest = strongest.max(answer);
    });
    strongest
}

/// Lets a hero work what their grab would go to. Returns whether there was anything.
pub(crate) fn grab_within_reach(tick: &mut Tick, hero: Hero) -> bool {
    let Some(slot) = tick.state.grabbable_by(tick.world, hero) else { return false };
    let turn = &mut Turn { tick, slot };
    match &turn.kind().behaviour {
        Behaviour::Chest { holds, .. } => chest::open(turn, holds),
        Behaviour::Lever => lever::pull(turn),
        _ => turn.me().status.insert(Status::BUSY),
    }
    true
}

impl State {
    /// The slot of the lever, or for Pip the lock or chest, that a hero's grab would go to.
    pub fn grabbable_by(&self, world: &World, hero: Hero) -> Option<usize> {
        let reach = self[hero].hitbox(&world.tuning).grown(world.tuning.reach);
        self.slots().iter().position(|thing| {
            let can_work = match world[thing.kind].behaviour {
                Behaviour::Lock { .. } | Behaviour::Chest { .. } => hero == Hero::Pip,
                Behaviour::Lever => !self[hero].is(Condition::STONE),
                _ => false,
            };
            can_work
                && thing.is_live()
                && !thing.status.intersects(Status::ON | Status::BUSY)
                && thing.area(world).overlaps(reach)
        })
    }
}

fn each_in(tick: &mut Tick, room: RoomId, mut act: impl FnMut(&mut Turn)) {
    for slot in 0..tick.state.slots().len() {
        let thing = &tick.state.entities[slot];
        if thing.is_live() && thing.room == room {
            act(&mut Turn { tick, slot });
        }
    }
}
