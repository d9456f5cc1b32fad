//! The pool of entities, which is kept packed towards its start.

use crate::{Entity, MAX_ENTITIES, RoomId, State};
use bytemuck::Zeroable;
use core::mem::offset_of;

impl State {
    /// The slots up to the last that is in use. Some may be free.
    pub fn slots(&self) -> &[Entity] {
        &self.entities[..usize::from(self.slots_used).min(MAX_ENTITIES)]
    }

    pub fn live_entities(&self) -> impl Iterator<Item = &Entity> {
        self.slots().iter().filter(|entity| entity.is_live())
    }

    pub fn things_in(&self, room: RoomId) -> impl Iterator<Item = &Entity> {
        self.live_entities().filter(move |thing| thing.room == room)
    }

    /// Puts a thing in the first free slot, if there is one.
    pub fn spawn(&mut self, thing: Entity) -> Option<usize> {
        let slot = self.entities.iter().position(|slot| !slot.is_live())?;
        self.entities[slot] = thing;
        self.slots_used = self.slots_used.max(slot as u16 + 1);
        Some(slot)
    }

    pub(crate) fn trim_pool(&mut self) {
        self.slots_used =
            self.slots().iter().rposition(Entity::is_live).map_or(0, |last| last as u16 + 1);
    }

    /// The state without its trailing free slots, for a search that keeps thousands.
    pub fn used_bytes(&self) -> &[u8] {
        &bytemuck::bytes_of(self)[..offset_of!(Self, entities) + size_of_val(self.slots())]
    }

    /// Becomes the state whose [`State::used_bytes`] these are.
    pub fn restore(&mut self, used_bytes: &[u8]) {
        let in_use = self.slots().len();
        self.entities[..in_use].fill(Entity::zeroed());
        bytemuck::bytes_of_mut(self)[..used_bytes.len()].copy_from_slice(used_bytes);
    }
}
