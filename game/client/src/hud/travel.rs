//! Where a hero can travel to, and what is said to one who is left behind.

use super::{Readings, prompt};
use crate::app::Devices;
use crate::controls::Action;
use crate::stage::Moment;
use wishfall_netcode::Status;
use wishfall_sim::{AT_A_LANTERN, Behaviour, EventKind, Hero, Placement, Source, State, World};

/// The other lit lanterns. There are none for a hero who is not at one.
pub fn destinations<'w>(world: &'w World, state: &State, hero: Hero) -> Vec<&'w Placement> {
    if !state.can_travel(world, hero) {
        return Vec::new();
    }
    let all = world.rooms.iter().flat_map(|room| &room.placements);
    all.filter(|placed| world[placed.kind].behaviour == Behaviour::Lantern)
        .filter(|placed| state.flags.has(placed.flag))
        .filter(|placed| placed.area.feet().distance_to(state[hero].body.at) > AT_A_LANTERN)
        .collect()
}

/// Tells whoever was left behind how to follow. The computer finds its own way.
pub(super) fn advise(devices: &mut Devices, moment: &Moment, readings: &Readings) {
    let has_travelled = |hero| {
        let mut events = moment.events.iter();
        events.any(|it| (it.kind, it.source) == (EventKind::Travelled, Source::Hero(hero)))
    };
    let is_left = |&hero: &Hero| has_travelled(hero.partner()) && !has_travelled(hero);
    let Some(left) = Hero::BOTH.into_iter().find(is_left) else { return };
    let steps = match moment.hero {
        None => format!("choose \"Return {left:?} to the lantern\""),
        Some(ours) if ours == left => "choose \"Return to the lantern\"".to_owned(),
        Some(_) if readings.status == Status::Alone && readings.computer.is_none() => {
            format!("swap to {left:?} and choose \"Return to the lantern\"")
        }
        Some(_) => return,
    };
    let (gone, menu) = (left.partner(), prompt(devices, moment, Hero::Pip, Action::Pause));
    let place = &devices.content.scenery(moment.state[gone].room).title;
    let sentence =
        format!("{gone:?} has travelled to {place}. To follow, {steps} in the menu [{menu}].");
    devices.toast.tell(sentence);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Latch;
    use wishfall_sim::{Input, step};

    #[test]
    fn only_lit_lanterns_are_offered_and_one_tap_goes_to_each() {
        let world = wishfall_content::Content::built_in().unwrap().world;
        let mut state = State::new(&world, world.start);
        step(&world, &mut state, [Input::empty(); 2]);
        assert!(destinations(&world, &state, Hero::Pip).is_empty());

        let lanterns: Vec<_> = world.room_ids().filter_map(|room| world.lantern_in(room)).collect();
        lanterns.iter().for_each(|&id| state.flags.set(world[id].flag));
        let offered = destinations(&world, &state, Hero::Pip);
        assert_eq!(offered.len(), lanterns.len() - 1);
        for lantern in offered {
            let (mut state, mut latch) = (state, Latch::default());
            latch.tap(wishfall_sim::Order::Travel(lantern.flag).into());
            step(&world, &mut state, [latch.take(), Input::empty()]);
            assert!(state.pip.body.at.distance_to(lantern.area.feet()) <= AT_A_LANTERN);
            assert_eq!(latch.take(), Input::empty());
        }
    }
}
