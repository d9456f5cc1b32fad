//! Chooses a relic directly. The rules know only "next", so this presses it as often as it takes.

use super::Latch;
use wishfall_netcode::{MAX_INPUT_DELAY, Tick};
use wishfall_sim::{Hero, Input, Relic, State};

/// By then the state shows every earlier press, so the count is right.
const SETTLING_TICKS: Tick = MAX_INPUT_DELAY + 2;

#[derive(Default)]
pub struct Chooser {
    wanted: Option<Relic>,
    presses_left: usize,
    unsettled_ticks: Tick,
    /// Use was pressed on the way, and waits for the relic that it was meant for.
    owes_use: bool,
}

impl Chooser {
    pub fn choose(&mut self, relic: Relic) {
        self.wanted = Some(relic);
    }

    /// One tick's input from the `latch` of whoever steers this hero.
    pub fn take(&mut self, latch: &mut Latch, state: &State, hero: Hero) -> Input {
        if let Some(relic) = self.wanted.take_if(|_| self.unsettled_ticks == 0) {
            self.presses_left = presses_to(relic, state, hero).unwrap_or(0);
            (0..self.presses_left).for_each(|_| latch.tap(Input::NEXT));
        }
        let mut input = latch.take();
        self.unsettled_ticks = self.unsettled_ticks.saturating_sub(1);
        if input.contains(Input::NEXT) {
            self.unsettled_ticks = SETTLING_TICKS;
            self.presses_left = self.presses_left.saturating_sub(1);
        }
        if self.wanted.is_some() || self.presses_left > 0 {
            self.owes_use |= input.contains(Input::USE);
            input.remove(Input::USE);
        } else if std::mem::take(&mut self.owes_use) {
            input.insert(Input::USE);
        }
        input
    }
}

/// `None` if it is not this hero's to choose.
fn presses_to(relic: Relic, state: &State, hero: Hero) -> Option<usize> {
    let relics = state.bag.relics_of(hero);
    let place_of = |wanted| relics.clone().position(|relic| Some(relic) == wanted);
    let (from, to, count) =
        (place_of(state[hero].selected())?, place_of(Some(relic))?, relics.clone().count());
    Some((to + count - from) % count)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::VecDeque;
    use wishfall_sim::{Bag, step};

    #[test]
    fn the_last_relic_chosen_is_the_one_used_whatever_the_input_delay() {
        let world = wishfall_content::sketch("####### #.....# #.....# #..L..# #######", None).world;
        for (delay, last) in [(0, Relic::FrostInk), (3, Relic::EmberInk), (8, Relic::InkSword)] {
            let mut state = State::visiting(&world, world.start.room, Bag::FULL);
            let (mut chooser, mut latch) = (Chooser::default(), Latch::default());
            let mut on_the_way = VecDeque::from(vec![Input::empty(); delay]);
            let mut used = Vec::new();
            chooser.choose(Relic::DoorQuill);
            for tick in 0..90 {
                if tick == 3 {
                    chooser.choose(last);
                    latch.tap(Input::USE);
                }
                on_the_way.push_back(chooser.take(&mut latch, &state, Hero::Gable));
                step(&world, &mut state, [Input::empty(), on_the_way.pop_front().unwrap()]);
                used.extend(state.gable.act().map(|act| act.relic));
            }
            used.dedup();
            assert_eq!((used, state.gable.selected()), (vec![last], Some(last)), "delay {delay}");
        }
    }
}
