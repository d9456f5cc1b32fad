//! Opening the window.

use crate::app;
use std::panic::{self, AssertUnwindSafe};
use std::{cell::Cell, rc::Rc};

const NO_DISPLAY: &str = "Cannot open a window, as there is no display with OpenGL; run it on a desktop, or add --headless.";

/// Runs `frames` in a window, and returns its result.
pub fn open<T: 'static>(frames: impl Future<Output = T> + 'static) -> Result<T, String> {
    // miniquad's only way of saying that it cannot open a window is to panic.
    let usual_hook = Rc::new(Cell::new(Some(panic::take_hook())));
    panic::set_hook(Box::new(|_| {}));
    let result = Rc::new(Cell::new(None));
    let (hook, slot) = (usual_hook.clone(), result.clone());
    let opened = panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(app::window(), async move {
            hook.take().into_iter().for_each(panic::set_hook);
            slot.set(Some(frames.await));
        });
    }));
    match (usual_hook.take(), opened) {
        (None, Err(bug)) => panic::resume_unwind(bug),
        (hook, _) => hook.into_iter().for_each(panic::set_hook),
    }
    result.take().ok_or(NO_DISPLAY.to_owned())
}
