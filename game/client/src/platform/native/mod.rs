//! The program on a desktop.

mod arguments;
mod commands;
mod embedded;
mod files;
mod lookup;
mod mdns;
mod networks;
mod screenshot;
mod storage;
mod watcher;
mod window;
mod workshop;

pub use commands::main;
pub use embedded::{
    EmbeddedServer, nearest_server, revive_own_server, server_for_hosting, stand_in_for,
};
pub use files::{Recorder, keep_desync_report};
pub use lookup::Lookup;
pub use storage::Storage;
pub use watcher::FolderWatcher;

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use wishfall_netcode::Invite;

pub const CAN_QUIT: bool = true;

/// Well under a tick, so that packets are taken in and ticks start on time.
const TIMER_PERIOD: Duration = Duration::from_millis(2);

static ASKED_TO_STOP: AtomicBool = AtomicBool::new(false);

/// Calls `task` every few milliseconds until it returns false, whatever the window is doing.
pub fn repeat(mut task: impl FnMut() -> bool + Send + 'static) {
    std::thread::spawn(move || {
        while task() {
            std::thread::sleep(TIMER_PERIOD);
        }
    });
}

/// Whether Ctrl+C was pressed, or the system wants the program to end.
pub fn is_asked_to_stop() -> bool {
    ASKED_TO_STOP.load(Ordering::Relaxed)
}

/// A window that is hidden is told so, and lets go of the keys itself.
pub fn is_hidden() -> bool {
    false
}

pub fn print(line: &str) {
    // A reader that has gone away is no reason to stop the game.
    _ = writeln!(std::io::stdout(), "{line}");
}

pub fn print_error(sentence: &str) {
    _ = writeln!(std::io::stderr(), "{sentence}");
}

pub fn crash() -> ! {
    print_error("Crashed on purpose, as --simulate asked.");
    std::process::exit(1)
}

pub fn copy_text(text: &str) {
    macroquad::miniquad::window::clipboard_set(text);
}

pub fn ask_for_paste() -> Option<String> {
    macroquad::miniquad::window::clipboard_get()
}

pub fn set_full_screen(on: bool) {
    macroquad::window::set_fullscreen(on);
}

pub fn has_left_full_screen() -> bool {
    false
}

/// Here, pasting is only ever a key.
pub fn has_just_pasted() -> bool {
    false
}

pub fn has_only_touch() -> bool {
    false
}

pub fn in_background(job: impl FnOnce() + Send + 'static) {
    std::thread::spawn(job);
}

pub fn may_play_sound() -> bool {
    true
}

/// ALSA writes a screenful to standard error when it finds no device.
pub fn hush_sound_library() {
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
}

/// Only a page can be reloaded.
pub fn return_here_on_reload(_game: Option<(&Invite, bool)>) {}
