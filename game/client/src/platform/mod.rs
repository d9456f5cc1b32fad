//! All that differs between the native program and the web page. Both halves offer the same names.

#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
mod this;

pub use this::*;

use std::sync::LazyLock;
use web_time::Instant;

/// Time since the program started. macroquad's clock is the wall's, which can jump.
pub fn now() -> wishfall_netcode::Time {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    STARTED.elapsed()
}
