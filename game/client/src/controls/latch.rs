//! Keys change at any moment, frames come at any rate, and ticks come sixty times a second or, in
//! a stall, not at all. The latch keeps each press until a tick has taken it.

use std::collections::VecDeque;
use wishfall_sim::Input;

const BUTTONS: usize = 8 * size_of::<Input>();

#[derive(Clone, Debug, Default)]
pub struct Latch {
    held: Input,
    last_taken: Input,
    waiting_presses: [u8; BUTTONS],
    /// An order is a number, whose bits must all arrive on one tick.
    orders: VecDeque<Input>,
}

impl Latch {
    /// Call it for every change, in order.
    pub fn hold(&mut self, held: Input) {
        for button in held.difference(self.held) {
            let waiting = &mut self.waiting_presses[place_of(button)];
            *waiting = waiting.saturating_add(1);
        }
        self.held = held;
    }

    pub fn tap(&mut self, button: Input) {
        if button.intersects(Input::ORDER) {
            return self.orders.push_back(button);
        }
        let held = self.held;
        self.hold(held | button);
        self.hold(held);
    }

    pub fn has_orders(&self) -> bool {
        !self.orders.is_empty() || self.last_taken.intersects(Input::ORDER)
    }

    /// One tick's input.
    pub fn take(&mut self) -> Input {
        let mut input = self.held;
        for button in !Input::ORDER {
            let waiting = &mut self.waiting_presses[place_of(button)];
            if *waiting > 0 {
                // A button that was down must be up for a tick before it can be pressed again.
                let can_press = !self.last_taken.contains(button);
                input.set(button, can_press);
                *waiting -= u8::from(can_press);
            }
        }
        input.extend(self.orders.pop_front_if(|_| !self.last_taken.intersects(Input::ORDER)));
        self.last_taken = input;
        input
    }
}

fn place_of(button: Input) -> usize {
    button.bits().trailing_zeros() as usize
}
