//! Directions and buttons, as a route names them.

use serde::Deserialize;
use wishfall_sim::{Aim, Direction, Input};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Way {
    Right,
    Left,
    Up,
    Down,
    UpRight,
    UpLeft,
    DownRight,
    DownLeft,
    Still,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Button {
    Jump,
    Grab,
    Nothing,
}

/// In the order of [`Way`].
pub(crate) const AIMS: [(i32, i32); 8] =
    [(1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1)];

impl Way {
    pub(crate) fn buttons(self) -> Input {
        AIMS.get(self as usize).map_or(Input::empty(), |&(x, y)| buttons_for(x, y))
    }

    pub(crate) fn mirrored(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Left => Self::Right,
            Self::UpRight => Self::UpLeft,
            Self::UpLeft => Self::UpRight,
            Self::DownRight => Self::DownLeft,
            Self::DownLeft => Self::DownRight,
            Self::Up | Self::Down | Self::Still => self,
        }
    }

    /// A doorway or a mirror points only four ways.
    pub(crate) fn direction(self) -> Option<Direction> {
        use Direction::{Down, Left, Right, Up};
        [Right, Left, Up, Down].get(self as usize).copied()
    }
}

impl Button {
    pub(crate) fn input(self) -> Input {
        match self {
            Self::Jump => Input::JUMP,
            Self::Grab => Input::GRAB,
            Self::Nothing => Input::empty(),
        }
    }
}

pub(crate) fn aim_of((x, y): (i32, i32)) -> Aim {
    Aim { x: x as i8, y: y as i8 }
}

pub(crate) fn buttons_for(x: i32, y: i32) -> Input {
    let held =
        [(x < 0, Input::LEFT), (x > 0, Input::RIGHT), (y < 0, Input::UP), (y > 0, Input::DOWN)];
    held.into_iter().filter_map(|(is_held, button)| is_held.then_some(button)).collect()
}
