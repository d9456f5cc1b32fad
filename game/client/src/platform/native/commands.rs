//! Carries out the command line.

use super::arguments::{Arguments, Command, SaveTask};
use super::{
    ASKED_TO_STOP, TIMER_PERIOD, files, nearest_server, print_error, screenshot, window, workshop,
};
use crate::app::{self, Opening};
use crate::options::{Mode, Options, Plan};
use crate::session::Session;
use crate::{Saves, Script, art};
use clap::Parser;
use std::process::ExitCode;
use std::sync::{Arc, atomic::Ordering};
use wishfall_content::{Content, Source};
use wishfall_netcode::{Code, Invite};

const SYNC_TEST_FRAMES: u64 = 10_000;

pub fn main() -> ExitCode {
    let result = match Arguments::try_parse() {
        Ok(arguments) => run(arguments),
        Err(error) if error.use_stderr() => Err(in_one_sentence(&error)),
        Err(help) => help.exit(),
    };
    match result.inspect_err(|sentence| print_error(sentence)) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) | Err(_) => ExitCode::FAILURE,
    }
}

fn in_one_sentence(error: &clap::Error) -> String {
    let text = error.to_string();
    let cause: Vec<_> =
        text.split("\n\n").next().unwrap_or_default().split_whitespace().skip(1).collect();
    format!("Cannot start: {}; see `wishfall --help`.", cause.join(" ").trim_end_matches('.'))
}

/// Returns whether it went well. If not, the window has already said why.
fn run(Arguments { command, settings }: Arguments) -> Result<bool, String> {
    if let Some(Command::World(task)) = command {
        return workshop::run(task, settings.world.as_deref(), settings.json).map(|()| true);
    }
    let from_folder = |folder| Source::read(folder).and_then(Content::from_source);
    let content = settings.world.as_deref().map_or_else(Content::built_in, from_folder);
    let content = content.map(Arc::new).map_err(|broken| broken.to_string());
    let headless =
        settings.headless || matches!(command, Some(Command::Synctest { window: false, .. }));
    let skin = settings.skin.as_deref().map_or(Ok(()), art::use_skin);
    let content = skin.and(content);
    let mut options = Options::from(settings);

    if let Some(Command::Screenshot(shot)) = command {
        shot.floor.apply_to(&mut options)?;
        return screenshot::take(content?, shot, options).map(|()| true);
    }
    if let Some(Command::Save(task)) = command {
        return manage_saves(task, &*content?, &options).map(|()| true);
    }
    // The first request lets a game say goodbye. A second is obeyed at once.
    _ = ctrlc::set_handler(|| {
        if ASKED_TO_STOP.swap(true, Ordering::Relaxed) {
            std::process::exit(1);
        }
    });
    let request = mode_for(command, &mut options).and_then(|mode| Ok((content?, mode)));
    match request {
        Ok((content, mode)) if headless => {
            play_headless(&content, mode.unwrap_or(Mode::Solo), &options).map(|()| true)
        }
        Ok((content, mode)) => {
            window::open(app::run(content, mode.map_or(Opening::Title, Opening::Game), options))
        }
        Err(sentence) if headless => Err(sentence),
        Err(sentence) => {
            let built_in = Arc::new(Content::built_in().map_err(|broken| broken.to_string())?);
            let shown =
                window::open(app::run(built_in, Opening::Problem(sentence.clone()), options));
            shown.map(|_| false).or(Err(sentence))
        }
    }
}

fn mode_for(command: Option<Command>, options: &mut Options) -> Result<Option<Mode>, String> {
    let server = options.server.clone().unwrap_or_else(nearest_server);
    let invite = |words: Vec<String>| {
        let invite = Invite::parse(&words.join(" "), &server).map_err(|bad| bad.to_string())?;
        // A server that is given outright wins over the link's.
        Ok::<_, String>(Invite {
            server: options.server.clone().unwrap_or(invite.server),
            ..invite
        })
    };
    Ok(Some(match command {
        None if options.hollow.is_some() => Mode::Solo,
        None | Some(Command::Screenshot(_) | Command::Save(_) | Command::World(_)) => {
            return Ok(None);
        }
        Some(Command::Solo) => Mode::Solo,
        Some(Command::Couch) => Mode::Couch,
        Some(Command::Host) => Mode::Host(Code::random()),
        Some(Command::Join { invite: words }) => Mode::Join(invite(words)?),
        Some(Command::Watch { invite: words }) => Mode::Watch(invite(words)?),
        Some(Command::Replay { file }) => Mode::Replay(files::read_recording(&file)?),
        Some(Command::Synctest { depth, seed, window, floor }) => {
            floor.apply_to(options)?;
            if !window {
                options.script.get_or_insert(Script::Random(seed));
                options.frames.get_or_insert(SYNC_TEST_FRAMES);
            }
            Mode::SyncTest { depth, seed }
        }
    }))
}

fn manage_saves(task: SaveTask, content: &Content, options: &Options) -> Result<(), String> {
    let saves = Saves::open(options);
    match task {
        SaveTask::Import { file } => {
            let unreadable =
                |error| format!("Cannot read {} ({error}); check the name.", file.display());
            saves.import(&super::storage::read_text(&file).map_err(unreadable)?, &content.world)
        }
        SaveTask::Export => {
            let newest = saves
                .list()?
                .into_iter()
                .next()
                .ok_or("There is no save to export; play first.")?;
            newest.save.map(|save| super::print(save.text().trim_end()))
        }
    }
}

fn play_headless(content: &Arc<Content>, mode: Mode, options: &Options) -> Result<(), String> {
    let is_check = matches!(mode, Mode::SyncTest { .. } | Mode::Replay(_));
    let mut session = Session::start(content, Plan::from_outside(mode, options), options)?;
    if is_check {
        return session.run_through();
    }
    loop {
        session.update();

        if let Some(outcome) = session.outcome() {
            return outcome;
        }
        std::thread::sleep(TIMER_PERIOD);
    }
}
