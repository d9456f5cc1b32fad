//! Starting a session in the Hollow.

use super::{Notice, Session};
use crate::Rules;
use crate::options::Shortcut;
use wishfall_content::Content;
use wishfall_sim::{Floor, Order, State};

/// The state to begin with, and the seed if it has to wait for a saved run to end.
pub(super) fn take(
    shortcut: Shortcut,
    surface: &Content,
    state: State,
    depth: u16,
) -> (State, Option<u32>) {
    let Shortcut { seed, ends_saved_run } = shortcut;
    match state.is_on_a_run() {
        true if state.hollow.seed == seed => (state, None),
        true if !ends_saved_run => (state, Some(seed)),
        _ => (surface.enter_hollow(state, seed, depth), None),
    }
}

impl Session {
    pub(super) fn tell_of_waiting_seed(&mut self) {
        self.notices.extend(self.waiting_seed.map(|seed| {
            Notice::News(format!(
                "Your saved run goes on. To play seed {seed}, give it up in the menu."
            ))
        }));
    }

    pub(super) fn choose_waiting_seed(&mut self) {
        let is_in_camp = self.driver.timeline().confirmed_state().floor() == Some(Floor::CAMP);
        if let Some(seed) = self.waiting_seed.take_if(|_| is_in_camp) {
            let hero = Rules::hero_in(self.seat());
            Order::for_seed(seed).into_iter().for_each(|order| self.hands.tap(hero, order.into()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_run_is_ended_only_knowingly_and_for_another_seed() {
        let surface = Content::built_in().unwrap();
        let run = surface.enter_hollow(State::new(&surface.world, surface.world.start), 7, 3);
        let after = |seed, ends_saved_run| {
            let (state, waiting) = take(Shortcut { seed, ends_saved_run }, &surface, run, 0);
            (state.floor(), waiting)
        };
        assert_eq!(after(7, true), (run.floor(), None));
        assert_eq!(after(8, false), (run.floor(), Some(8)));
        assert_eq!(after(8, true), (Some(Floor::CAMP), None));
    }
}
