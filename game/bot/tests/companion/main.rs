//! The computer partner, in little sketched rooms. The test is the player.

mod basics;
mod bosses;
mod chores;
mod keeping_up;
mod pair;
