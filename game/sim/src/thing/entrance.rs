//! Pressing up at an entrance leads to its twin. Whoever is carried comes along.

use crate::hero::recall;
use crate::{Condition, EventKind, Hero, Input, PlacementId, State, Tick, World};

pub(crate) fn go_through(tick: &mut Tick) {
    for hero in Hero::BOTH {
        if tick.buttons(hero).pressed(Input::UP)
            && let Some(twin) = tick.state.way_in_for(tick.world, hero)
        {
            let at = tick.world[twin].area.feet();
            recall::move_with_load(tick, hero, twin.room, at, EventKind::Entered);
        }
    }
}

impl State {
    /// The entrance that a hero would come out of if they pressed up.
    pub fn way_in_for(&self, world: &World, hero: Hero) -> Option<PlacementId> {
        let me = &self[hero];
        let can_enter = me.condition.intersects(Condition::GROUNDED | Condition::SWIMMING)
            && !me.is(Condition::STONE)
            && !self.is_carried(hero);
        let middle = me.hitbox(&world.tuning).centre();
        let mut here =
            world[me.room].placements.iter().filter(|placed| placed.area.touches(middle));
        here.find_map(|placed| placed.leads_to).filter(|_| can_enter)
    }
}
