//! How anything hits anything. A weapon is a [`Zone`], a shot that carries one, or a thing that is
//! placed in free space.

pub(crate) mod place;
pub(crate) mod shot;
mod zone;

pub use zone::Force;
pub(crate) use zone::{Answer, Zone};
