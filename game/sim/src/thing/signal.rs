//! Plates, locks, levers and beaten foes send signals. Doors and lifts in their room listen.

use crate::{Placement, RoomId, State, World};

#[derive(Clone, Copy)]
pub(crate) struct Heard {
    /// Signals that some sender is sending, and that some sender is not.
    sent: u32,
    withheld: u32,
}

impl Heard {
    pub fn in_room(world: &World, state: &State, room: RoomId) -> Self {
        let (mut sent, mut withheld, mut guarded) = (0, 0, 0);
        for thing in state.live_entities().filter(|thing| thing.room == room) {
            if world[thing.kind].behaviour.sends() {
                let signal = thing.placement(world).signal.0;
                *(if thing.is_on() { &mut sent } else { &mut withheld }) |= signal;
                guarded |= if thing.health > 0 { signal } else { 0 };
            }
        }
        // A beaten foe is gone from the pool, so foes send their signal by all being absent.
        Self { sent: sent | (world[room].signals_of_foes.0 & !guarded), withheld }
    }

    pub fn by(self, listener: &Placement) -> bool {
        let heard = if listener.needs_all { self.sent & !self.withheld } else { self.sent };
        listener.signal.0 & heard != 0
    }
}
