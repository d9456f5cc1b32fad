//! The tick loop, apart from drawing.

use super::Session;
use crate::platform;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A session that keeps itself going on the platform's timer, for as long as this is held.
pub struct Running(Arc<Mutex<Session>>);

impl Running {
    pub fn new(session: Session) -> Self {
        let running = Self(Arc::new(Mutex::new(session)));
        let weak = Arc::downgrade(&running.0);
        platform::repeat(move || {
            weak.upgrade().map(|session| Self(session).lock().update()).is_some()
        });
        running
    }

    /// Hold it briefly, and never while drawing: ticks wait for it.
    pub fn lock(&self) -> MutexGuard<'_, Session> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
