//! One player's buttons for one tick.

use crate::{Fx, Order, Vector};
use bytemuck::{Pod, Zeroable};
use serde::Serialize;

bitflags::bitflags! {
    /// The buttons that are down. Every bit pattern is legal, and the default presses nothing.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
    #[repr(transparent)]
    pub struct Input: u32 {
        const LEFT = 1 << 0;
        const RIGHT = 1 << 1;
        const UP = 1 << 2;
        const DOWN = 1 << 3;
        const JUMP = 1 << 4;
        /// Carry, throw, open, talk.
        const GRAB = 1 << 5;
        /// Return to the last lantern.
        const RECALL = 1 << 6;
        const PING = 1 << 7;
        /// An assist: go to the partner.
        const WARP = 1 << 8;
        /// An assist, held for as long as it is wanted: take no damage.
        const UNHURT = 1 << 9;
        /// A vote, held likewise, for a slower game.
        const SLOWER = 1 << 10;
        /// Use the chosen relic.
        const USE = 1 << 11;
        /// Choose the next relic.
        const NEXT = 1 << 12;
        /// Not buttons, but the bits of an [`Order`].
        const ORDER = u32::MAX << 13;
    }
}

impl Input {
    /// `None` when no direction is held.
    pub fn aim(self) -> Option<Aim> {
        let axis = |less, more| i8::from(self.contains(more)) - i8::from(self.contains(less));
        let aim = Aim { x: axis(Self::LEFT, Self::RIGHT), y: axis(Self::UP, Self::DOWN) };
        (aim.x != 0 || aim.y != 0).then_some(aim)
    }
}

impl From<u32> for Input {
    fn from(bits: u32) -> Self {
        Self::from_bits_truncate(bits)
    }
}

impl From<Input> for u32 {
    fn from(input: Input) -> Self {
        input.bits()
    }
}

/// An input beside the one before it.
///
/// A press is a change between two ticks, never a bit of its own. So when rollback guesses that a
/// distant player still holds what they held, it never invents a second press.
#[derive(Clone, Copy)]
pub(crate) struct Buttons {
    held: Input,
    pressed: Input,
    /// One that was not being given on the tick before.
    pub order: Option<Order>,
    /// Whether jump was pressed, even by a hero who is down and cannot.
    pub lets_go: bool,
}

impl Buttons {
    pub fn read(previous: &mut Input, held: Input) -> Self {
        let before = core::mem::replace(previous, held);
        let order = held.order().filter(|&order| before.order() != Some(order));
        let pressed = held.difference(before);
        Self { held, pressed, order, lets_go: pressed.contains(Input::JUMP) }
    }

    pub fn holding(held: Input) -> Self {
        Self { held, pressed: Input::empty(), order: None, lets_go: false }
    }

    /// The same with all but `buttons` let go.
    pub fn only(self, buttons: Input) -> Self {
        Self { held: self.held & buttons, pressed: self.pressed & buttons, ..self }
    }

    pub fn aim(self) -> Option<Aim> {
        self.held.aim()
    }

    pub fn holds(self, button: Input) -> bool {
        self.held.contains(button)
    }

    pub fn pressed(self, button: Input) -> bool {
        self.pressed.contains(button)
    }

    /// -1 for left, 1 for right, 0 for neither or both.
    pub fn sideways(self) -> i32 {
        i32::from(self.holds(Input::RIGHT)) - i32::from(self.holds(Input::LEFT))
    }
}

/// One of eight directions. Each part is -1, 0 or 1, and `y` grows downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Aim {
    pub x: i8,
    pub y: i8,
}

impl Aim {
    pub(crate) fn sideways(side: i32) -> Self {
        Self { x: side as i8, y: 0 }
    }

    pub(crate) fn at_speed(self, speed: Fx) -> Vector {
        // 181 / 256 is one over the root of two.
        let speed = if self.x != 0 && self.y != 0 { speed * 181 / 256 } else { speed };
        Vector { x: speed * i32::from(self.x), y: speed * i32::from(self.y) }
    }
}
