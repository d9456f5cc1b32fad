//! Tasks that need no search.

use super::{Goal, Task};
use crate::way::buttons_for;
use wishfall_sim::{Input, Order, State, World};

/// An assist is held all the time, and is none of these.
pub(super) const HANDS_ON: Input = Input::LEFT
    .union(Input::RIGHT)
    .union(Input::UP)
    .union(Input::DOWN)
    .union(Input::JUMP)
    .union(Input::GRAB)
    .union(Input::USE);

impl Task {
    /// The buttons for a task that is only a matter of pressing one, or of waiting.
    pub fn plain_buttons(self, world: &World, state: &State) -> Option<Input> {
        let me = &state[self.hero];
        let tap = |button: Input| Some(button.difference(me.held));
        match self.goal {
            Goal::Choose(_) => tap(Input::NEXT),
            // A press during another use would be kept for later, and a second would undo it.
            Goal::Tail(_) | Goal::Shade(_) | Goal::Release if me.act().is_some() => {
                Some(Input::empty())
            }
            Goal::Tail(_) | Goal::Shade(_) | Goal::Release => tap(Input::USE),
            Goal::Travel(_) if me.held.order().is_some() => Some(Input::empty()),
            Goal::Travel(lantern) => Some(Order::Travel(world[lantern].flag).into()),
            Goal::Deal { .. } if me.held.order().is_some() => Some(Input::empty()),
            Goal::Deal { order, .. } => Some(order.into()),
            Goal::AwaitHours(_) | Goal::AwaitSeal(_) => Some(Input::empty()),
            Goal::Halt => Some(buttons_for(-me.body.velocity.x.signum().to_num::<i32>(), 0)),
            Goal::Hold { buttons, .. } => Some(buttons),
            Goal::AwaitOff(_)
            | Goal::AwaitBroken { .. }
            | Goal::AwaitWick
            | Goal::Idle
            | Goal::LetGo => Some(Input::empty()),
            Goal::Recall => tap(Input::RECALL),
            Goal::Doze => Some(Input::UP),
            Goal::AwaitCalm | Goal::AwaitThing(_) | Goal::AwaitTick(_) => Some(Input::empty()),
            _ => None,
        }
    }

    /// After how many ticks it is clear that the task is not going to be done.
    pub fn patience(self) -> u32 {
        match self.goal {
            Goal::AwaitThing(_) | Goal::AwaitTick(_) | Goal::AwaitHours(_) => {
                wishfall_sim::Clock::CYCLE.into()
            }
            Goal::Deal { .. } | Goal::AwaitSeal(_) => 5 * 60,
            Goal::Choose(_) | Goal::Tail(_) | Goal::Doze | Goal::Travel(_) | Goal::Shade(_) => {
                5 * 60
            }
            _ => 90 * 60,
        }
    }

    /// Counts a state towards a [`Goal::Hold`], which no one state shows to be done.
    pub fn has_been_held(self, state: &State, held_for: &mut u32) -> bool {
        let Goal::Hold { buttons, ticks } = self.goal else { return false };
        *held_for += u32::from(state[self.hero].held & HANDS_ON == buttons);
        *held_for >= ticks
    }
}
