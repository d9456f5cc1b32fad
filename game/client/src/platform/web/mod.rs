//! The game in a browser. `web/page.js` is its other half.

mod address;
mod nearby;
mod storage;

pub use nearby::{Lookup, stand_in_for};
pub use storage::Storage;

use crate::app::{self, Opening};
use crate::options::{Mode, Options, Plan};
use crate::session::Session;
use std::{cell::RefCell, path::Path, process::ExitCode, sync::Arc};
use wasm_bindgen::prelude::wasm_bindgen;
use wishfall_content::{BrokenFile, Content, Source};
use wishfall_netcode::{Invite, Server};

pub const CAN_QUIT: bool = false;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    #[wasm_bindgen(js_name = print)]
    pub fn print(line: &str);
    #[wasm_bindgen(js_name = printError)]
    pub fn print_error(sentence: &str);
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str);
    /// Browsers keep a page silent until it has been touched.
    #[wasm_bindgen(js_name = hasBeenTouched)]
    pub fn may_play_sound() -> bool;
    #[wasm_bindgen(js_name = isHidden)]
    pub fn is_hidden() -> bool;
    #[wasm_bindgen(js_name = isClosing)]
    pub fn is_asked_to_stop() -> bool;
    #[wasm_bindgen(js_name = askForPaste)]
    pub fn ask_for_paste() -> Option<String>;
    #[wasm_bindgen(js_name = hasOnlyTouch)]
    pub fn has_only_touch() -> bool;
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(on: bool);
    #[wasm_bindgen(js_name = hasLeftFullScreen)]
    pub fn has_left_full_screen() -> bool;
    #[wasm_bindgen(js_name = hasJustPasted)]
    pub fn has_just_pasted() -> bool;
    fn address() -> String;
    #[wasm_bindgen(js_name = namedServer)]
    fn named_server() -> Option<String>;
    #[wasm_bindgen(js_name = rememberGame)]
    fn remember_game(parameter: &str, code: Option<String>, server: Option<String>);
    #[wasm_bindgen(js_name = offerDownload)]
    fn offer_download(name: &str, bytes: &[u8]);
    fn stop(sentence: &str);
}

thread_local! {
    static TASKS: RefCell<Vec<Box<dyn FnMut() -> bool>>> = RefCell::default();
}

/// wasm-bindgen runs this before miniquad's loader knows the memory, so the work is in [`start`].
pub fn main() -> ExitCode {
    ExitCode::SUCCESS
}

/// `was_here` is the code that this tab had before a reload, and `recording` one to play.
#[wasm_bindgen]
pub fn start(was_here: Option<String>, recording: Option<Vec<u8>>) {
    let content = Arc::new(Content::built_in().expect("the built-in world is sound"));
    let (opening, options, headless) = match address::read(&address(), was_here.as_deref()) {
        Ok(request) => {
            let mode = recording.map(Mode::Replay).or(request.mode);
            (mode.map_or(Opening::Title, Opening::Game), request.options, request.headless)
        }
        Err(sentence) => (Opening::Problem(sentence), Options::default(), false),
    };
    match opening {
        Opening::Game(mode @ Mode::Replay(_)) if headless => {
            let verdict = Session::start(&content, Plan::from_outside(mode, &options), &options)
                .and_then(|mut session| session.run_through());
            stop(
                &verdict.err().unwrap_or("The recording plays exactly as it was made.".to_owned()),
            );
        }
        opening => macroquad::Window::from_config(app::window(), async {
            // This replaces miniquad's hook, which only writes to the console.
            std::panic::set_hook(Box::new(|panic| {
                stop(&format!("The game has crashed; reload to rejoin. {panic}"))
            }));
            app::run(content, opening, options).await;
        }),
    }
}

/// Called by the page's timer, which runs in a worker because those go on in a hidden tab.
#[wasm_bindgen]
pub fn tick() {
    TASKS.with_borrow_mut(|tasks| tasks.retain_mut(|task| task()));
}

/// Calls `task` every few milliseconds until it returns false, whatever the tab is doing.
pub fn repeat(task: impl FnMut() -> bool + 'static) {
    TASKS.with_borrow_mut(|tasks| tasks.push(Box::new(task)));
}

/// Local storage is quick, and has to be done with before the page closes.
pub fn in_background(job: impl FnOnce()) {
    job();
}

pub fn hush_sound_library() {}

pub fn crash() -> ! {
    panic!("It was on purpose, as `simulate` asked.")
}

/// Puts the game's code in the address bar, or takes it out.
pub fn return_here_on_reload(game: Option<(&Invite, bool)>) {
    let parameter = if matches!(game, Some((_, true))) { "watch" } else { "join" };
    let invite = game.map(|(invite, _)| invite);
    let elsewhere =
        invite.map(|invite| &invite.server).filter(|&server| *server != nearest_server());
    remember_game(
        parameter,
        invite.map(|invite| invite.code.to_string()),
        elsewhere.map(Server::to_string),
    );
}

/// The server that this page names, or else the one that it came from.
pub fn nearest_server() -> Server {
    named_server().and_then(|named| server_at(&named).ok()).unwrap_or_else(own_host)
}

fn own_host() -> Server {
    address().parse().expect("the page is served over HTTP")
}

fn server_at(text: &str) -> Result<Server, String> {
    Ok(text.parse::<Server>().map_err(|bad| bad.to_string())?.with_page(own_host()))
}

/// A page cannot listen for connections.
pub enum EmbeddedServer {}

pub fn server_for_hosting(options: &Options) -> Result<(Server, Option<EmbeddedServer>), String> {
    Ok((options.server.clone().unwrap_or_else(nearest_server), None))
}

pub fn revive_own_server(_server: &Server, _options: &Options) -> Option<EmbeddedServer> {
    None
}

/// A page has no files to write to.
pub enum Recorder {}

impl Recorder {
    pub fn create(_path: &Path) -> Result<Self, String> {
        Err("A browser cannot record; use the native game.".to_owned())
    }

    pub fn append(&mut self, _bytes: &[u8]) -> Result<(), String> {
        match *self {}
    }
}

/// A page has no folders. It gets other worlds only from a host.
pub struct FolderWatcher;

impl FolderWatcher {
    pub fn start(_folder: &Path, _known: Source) -> Self {
        Self
    }

    pub fn take_edit(&self) -> Option<Result<Content, BrokenFile>> {
        None
    }
}

pub fn keep_desync_report(
    _options: &Options,
    name: &str,
    _text: &str,
    recording: &[u8],
) -> Result<String, String> {
    let file = format!("{name}.wfrec");
    offer_download(&file, recording);
    Ok(file)
}
