//! Tests with a toy game. They live inside the crate so that they can forge its packets.

mod bad_packets;
pub mod fuzz;
mod invites;
mod joining;
mod levels;
mod recordings;
mod sync_test;
mod table;
mod toy;
