//! The window: one screen after another, until the player quits.

use crate::art::{self, Art};
use crate::audio::Audio;
use crate::canvas::{Canvas, SIZE};
use crate::controls::Keyboard;
use crate::options::{Mode, Options};
use crate::platform;
use crate::screen::{Frame, Screen};
use crate::view::View;
use macroquad::miniquad::conf::Icon;
use macroquad::prelude::*;
use std::sync::Arc;
use wishfall_content::Content;

/// After a longer gap, as in a hidden tab, animations carry on from where they were.
const LONGEST_FRAME_SECONDS: f32 = 0.1;

/// What it takes to show and sound the game.
pub struct Devices {
    pub content: Arc<Content>,
    pub art: Art,
    pub view: View,
    pub canvas: Canvas,
    pub audio: Audio,
}

impl Devices {
    /// Needs the window to be open.
    pub fn open(content: Arc<Content>) -> Self {
        Self {
            content,
            art: Art::load(),
            view: View::new(),
            canvas: Canvas::new(),
            audio: Audio::default(),
        }
    }
}

/// What the window opens on.
pub enum Opening {
    Title,
    Game(Mode),
    /// What was asked for cannot be done, for this reason.
    Problem(String),
}

pub fn window() -> Conf {
    let icon = |side| {
        image::imageops::resize(&art::decode("icon"), side, side, image::imageops::Nearest)
            .into_raw()
    };
    let icon = || {
        Some(Icon {
            small: icon(16).try_into().ok()?,
            medium: icon(32).try_into().ok()?,
            big: icon(64).try_into().ok()?,
        })
    };
    Conf {
        window_title: "Wishfall".to_owned(),
        window_width: 2 * SIZE.x as i32,
        window_height: 2 * SIZE.y as i32,
        icon: icon(),
        ..Conf::default()
    }
}

/// Returns whether the last thing that was tried went well.
pub async fn run(content: Arc<Content>, opening: Opening, options: Options) -> bool {
    let mut devices = Devices::open(content);
    let mut keyboard = Keyboard::listen();
    let mut screen = Screen::open(&mut devices, opening, &options);
    let mut drawn_at = platform::now();
    prevent_quit();
    loop {
        let now = platform::now();
        let seconds =
            (now - std::mem::replace(&mut drawn_at, now)).as_secs_f32().min(LONGEST_FRAME_SECONDS);
        let quitting = is_quit_requested() || platform::is_asked_to_stop();
        let keys = keyboard.take_events();

        devices.canvas.begin();
        screen = screen.run(&mut Frame {
            devices: &mut devices,
            options: &options,
            keys: &keys,
            seconds,
            quitting,
        });
        if let Screen::Closed { went_well } = screen {
            return went_well;
        }
        devices.canvas.show();
        next_frame().await;
    }
}
