//! How anything hits anything. A weapon is a [`Zone`], or a shot that carries one.

pub(crate) mod shot;
mod zone;

pub(crate) use zone::{Answer, Force, Zone};
