//! The window: one screen after another, until the player quits.

use crate::art::{self, Art};
use crate::audio::Audio;
use crate::canvas::{Canvas, SIZE};
use crate::controls::Inputs;
use crate::options::{Mode, Options};
use crate::platform;
use crate::screen::{Backdrop, Frame, Screen};
use crate::storage::{Preferences, Settings};
use crate::view::View;
use crate::widgets::Toast;
use macroquad::miniquad::conf::Icon;
use macroquad::prelude::*;
use std::sync::Arc;
use wishfall_content::Content;
use wishfall_sim::Floor;

/// After a longer gap, as in a hidden tab, animations carry on from where they were.
const LONGEST_FRAME_SECONDS: f32 = 0.1;

/// All that lasts for as long as the window does.
pub struct Devices {
    pub surface: Arc<Content>,
    /// What the state on screen is in: the surface, or a floor of the Hollow.
    pub content: Arc<Content>,
    pub settings: Preferences,
    pub art: Art,
    pub view: View,
    pub canvas: Canvas,
    pub audio: Audio,
    pub inputs: Inputs,
    pub toast: Toast,
}

/// How what is on screen has been replaced.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// The heroes have gone into the Hollow, down it or out of it.
    Floor,
    World,
}

impl Devices {
    /// Needs the window to be open.
    pub fn open(content: Arc<Content>, options: &Options) -> Self {
        Self {
            surface: content.clone(),
            content,
            settings: Preferences::load(options),
            art: Art::load(),
            view: View::new(),
            canvas: Canvas::new(),
            audio: Audio::default(),
            inputs: Inputs::listen(),
            toast: Toast::default(),
        }
    }

    /// Gets ready to draw this floor of a world or, with none, its surface.
    pub fn show_world(&mut self, surface: &Arc<Content>, floor: Option<Floor>) -> Option<Change> {
        let content = floor.map_or_else(|| surface.clone(), |floor| surface.floor(floor));
        if Arc::ptr_eq(&self.content, &content) {
            return None;
        }
        let change =
            if Arc::ptr_eq(&self.surface, surface) { Change::Floor } else { Change::World };
        (self.surface, self.content) = (surface.clone(), content);
        self.view.change_world();
        Some(change)
    }

    /// Carries out and keeps whatever has been changed in the settings.
    fn follow_settings(&mut self, is_full_screen: &mut bool) {
        let Settings { music, effects, full_screen, .. } = self.settings.now;
        let [music, effects] =
            [music, effects].map(|volume| f32::from(volume) / f32::from(Settings::LOUDEST));
        self.audio.set_volumes(music, effects);
        if std::mem::replace(is_full_screen, full_screen) != full_screen {
            platform::set_full_screen(full_screen);
        } else if full_screen && platform::has_left_full_screen() {
            (self.settings.now.full_screen, *is_full_screen) = (false, false);
        }
        self.settings.keep_changes();
        if let Some(sentence) = self.settings.problem.take() {
            platform::print_error(&sentence);
            self.toast.tell(sentence);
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
        high_dpi: true,
        icon: icon(),
        ..Conf::default()
    }
}

/// Returns whether the last thing that was tried went well.
pub async fn run(content: Arc<Content>, opening: Opening, options: Options) -> bool {
    let mut backdrop = Backdrop::new(&content.world);
    let mut devices = Devices::open(content.clone(), &options);
    let mut screen = Screen::open(&mut devices, opening, &options);
    let (mut drawn_at, mut is_full_screen) = (platform::now(), false);
    prevent_quit();
    loop {
        let now = platform::now();
        let seconds =
            (now - std::mem::replace(&mut drawn_at, now)).as_secs_f32().min(LONGEST_FRAME_SECONDS);
        let quitting = is_quit_requested() || platform::is_asked_to_stop();
        let input = devices.inputs.poll(screen.context(), &devices.settings.now.controls);
        devices.follow_settings(&mut is_full_screen);

        if !screen.shows_a_game() {
            devices.show_world(&content, None);
            backdrop.draw(&mut devices, seconds);
            devices.audio.set_mood("title", 0.0);
        }
        let mut frame =
            Frame { devices: &mut devices, options: &options, input: &input, seconds, quitting };
        frame.devices.settings.now.full_screen ^= platform::CAN_QUIT && frame.has_key("F11");
        screen = screen.run(&mut frame);
        if let Screen::Closed { went_well } = screen {
            return went_well;
        }
        devices.toast.draw(&devices.art, seconds);
        devices.canvas.show();
        next_frame().await;
    }
}
