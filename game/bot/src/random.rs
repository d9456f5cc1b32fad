//! Mashes buttons, the same way for the same seed.

use wishfall_sim::Input;

/// A change about every twelve ticks is as busy as a person gets.
const LONGEST_HOLD: u32 = 23;

pub struct RandomPlayer {
    random: fastrand::Rng,
    held: Input,
    ticks_left: u32,
}

impl RandomPlayer {
    pub fn new(seed: u64) -> Self {
        Self { random: fastrand::Rng::with_seed(seed), held: Input::empty(), ticks_left: 0 }
    }

    pub fn next_input(&mut self) -> Input {
        // Right is likelier than left, so that it gets somewhere.
        const CHANCES_IN_1000: [(Input, u32); 10] = [
            (Input::LEFT, 330),
            (Input::RIGHT, 520),
            (Input::UP, 150),
            (Input::DOWN, 170),
            (Input::JUMP, 450),
            (Input::GRAB, 250),
            (Input::USE, 250),
            (Input::NEXT, 60),
            (Input::RECALL, 2),
            (Input::PING, 30),
        ];
        if self.ticks_left == 0 {
            self.ticks_left = self.random.u32(1..=LONGEST_HOLD);
            let chosen =
                CHANCES_IN_1000.into_iter().filter(|(_, chance)| self.random.u32(..1000) < *chance);
            self.held = chosen.map(|(button, _)| button).collect();
        }
        self.ticks_left -= 1;
        self.held
    }
}
