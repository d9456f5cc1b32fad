//! Opening the window.

use crate::app::{self, Devices};
use crate::options::Options;
use crate::stage::{Moment, Stage};
use crate::view::place_of;
use macroquad::prelude::*;
use std::panic::{self, AssertUnwindSafe};
use std::{cell::Cell, path::PathBuf, rc::Rc, sync::Arc};
use wishfall_content::Content;
use wishfall_sim::{Hero, State};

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

pub fn screenshot(
    content: Arc<Content>,
    mut state: State,
    out: PathBuf,
    options: Options,
) -> Result<(), String> {
    /// Long enough for dust to drift in and the scarf to settle.
    const FRAMES: usize = 30;
    let picture = open(async move {
        // One tick in, the lantern is lit.
        wishfall_sim::step(&content.world, &mut state, Default::default());
        let heroes = Hero::BOTH.map(|hero| place_of(state[hero].body.at));
        let moment = Moment { state, heroes, hero: Some(Hero::Pip), events: Vec::new() };
        let (mut devices, mut stage) = (Devices::open(content, &options), Stage::silent(0.0));
        for _ in 0..FRAMES {
            stage.draw(&mut devices, &moment, 1.0 / 60.0);
            set_default_camera();
            next_frame().await;
        }
        devices.canvas.target.texture.get_texture_data()
    })?;
    let pixels =
        image::RgbaImage::from_raw(picture.width.into(), picture.height.into(), picture.bytes);
    let pixels = image::DynamicImage::from(pixels.expect("the canvas is RGBA")).flipv().into_rgb8();
    let unwritable = |error| {
        format!("Cannot write {} ({error}); choose another file with --out.", out.display())
    };
    pixels.save_with_format(&out, image::ImageFormat::Png).map_err(unwritable)
}
