//! The command line.

use crate::options::{Options, parse_input_delay, parse_relics, parse_stun};
use crate::{Faults, Script, parse_seed};
use clap::{Args, Parser, Subcommand, ValueEnum};
use std::path::PathBuf;
use wishfall_netcode::{Server, Tick, WINDOW};
use wishfall_sim::Bag;

/// A co-op metroidvania for two. With no command, it opens the title screen.
#[derive(Parser)]
#[command(name = "wishfall", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play alone, and swap between the heroes
    Solo,
    /// Play with two at one keyboard
    Couch,
    /// Play, and show a code and a link by which a friend can drop in
    Host,
    /// Join a friend's game
    Join {
        #[arg(required = true, value_name = "CODE_OR_LINK")]
        invite: Vec<String>,
    },
    /// Watch a game
    Watch {
        #[arg(required = true, value_name = "CODE_OR_LINK")]
        invite: Vec<String>,
    },
    /// Check that rolling the game back never changes it [10000 frames, unless in a window]
    Synctest {
        /// How many ticks to roll back at every tick
        #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..=i64::from(WINDOW)))]
        depth: Tick,
        /// The seed of the random input and the wrong guesses
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
        /// Play it yourself, in a window
        #[arg(long, conflicts_with = "headless")]
        window: bool,
        #[command(flatten)]
        floor: FloorChoice,
    },
    /// Play a recording and verify its checksums; with --headless, only verify them
    Replay { file: PathBuf },
    /// Move a save to or from another device
    #[command(subcommand, arg_required_else_help = false)]
    Save(SaveTask),
    /// Make and check rooms
    #[command(subcommand, arg_required_else_help = false)]
    World(WorldTask),
    /// Draw a room as a player sees it
    Screenshot(Screenshot),
}

#[derive(Args)]
pub struct Screenshot {
    /// The PNG file to write
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// Draw all of the room, or of the Hollow's floor, instead of one screen of it
    #[arg(long)]
    pub whole: bool,
    /// Draw a dark room as if it were lit
    #[arg(long)]
    pub lit: bool,
    /// The time of day [default: noon]
    #[arg(long, ignore_case = true)]
    pub hour: Option<Hour>,
    #[command(flatten)]
    pub floor: FloorChoice,
}

#[derive(Args, Clone, Copy)]
pub struct FloorChoice {
    /// With --hollow, the floor; 0 is the camp [default: 1]
    #[arg(long, value_name = "N")]
    floor: Option<u16>,
}

impl FloorChoice {
    pub fn apply_to(self, options: &mut Options) -> Result<(), String> {
        if self.floor.is_some() && options.hollow.is_none() {
            return Err("Only the Hollow has floors; add --hollow SEED.".to_owned());
        }
        options.floor = self.floor.unwrap_or(1);
        Ok(())
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Hour {
    Dawn,
    Noon,
    Dusk,
    Night,
}

#[derive(Subcommand)]
pub enum SaveTask {
    /// Write the newest save to standard output
    Export,
    /// Add an exported save to those here
    Import { file: PathBuf },
}

#[derive(Subcommand)]
pub enum WorldTask {
    /// Report all that is wrong with a world's rooms [default: the --world folder, or the built-in world]
    Check {
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
    },
    /// Write the built-in world to a folder, to edit in Tiled
    Export {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Make a room from a picture, one pixel a tile, in the --world folder or a new one beside it
    ///
    /// White or clear is sky, #c0c0c0 cave, black rock, #808080 masonry, blue water, #ff8000 cracked
    /// rock, green vines, yellow a ledge, red thorns, #800080 rubble, magenta a lantern and cyan a
    /// chest.
    Import { png: PathBuf },
}

#[derive(Args)]
#[command(next_help_heading = "Settings")]
pub struct Settings {
    /// The signaling server: an http, https, ws or wss address [default: one built in]
    #[arg(long, global = true, value_name = "URL")]
    server: Option<Server>,
    /// A STUN server, to connect across the internet [default: none]
    #[arg(long, global = true, value_name = "HOST:PORT", value_parser = parse_stun)]
    stun: Vec<String>,
    /// Ticks of input delay online [default: up to 2, by the round trip]
    #[arg(long, global = true, value_name = "TICKS", value_parser = parse_input_delay)]
    input_delay: Option<Tick>,
    /// Play the rooms in this folder instead of the built-in ones, and reload them on change
    #[arg(long, global = true, value_name = "DIR")]
    pub world: Option<PathBuf>,
    /// Replace pictures with those in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub skin: Option<PathBuf>,
    /// Start a new game instead of continuing the newest save
    #[arg(long, global = true)]
    new: bool,
    /// Start a new game in this room
    #[arg(long, global = true, value_name = "NAME")]
    room: Option<String>,
    /// Start a new game with these relics, after the wish
    #[arg(long, global = true, value_name = "all|NAME,..", value_parser = parse_relics)]
    relics: Option<Bag>,
    /// Start at the Hollow's camp, with this seed: a number, any words, `daily` or `random`
    #[arg(long, global = true, value_name = "SEED", value_parser = parse_seed)]
    hollow: Option<u32>,
    /// Run in real time with no display or sound
    #[arg(long, global = true)]
    pub headless: bool,
    /// Let a program play: `random:SEED` or `bot`
    #[arg(long, global = true, value_name = "SCRIPT")]
    input: Option<Script>,
    /// Leave after this many frames; online, only those with a partner count
    #[arg(long, global = true, value_name = "N")]
    frames: Option<u64>,
    /// Write a recording for `wishfall replay` to this new file
    #[arg(long, global = true, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Make trouble on purpose, such as `rtt=150,jitter=20,loss=5`
    #[arg(long, global = true, value_name = "FAULTS")]
    simulate: Option<Faults>,
    /// Where to keep saves, settings and desync reports [default: the system's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Write one JSON object a line to standard output
    #[arg(long, global = true)]
    pub json: bool,
}

impl From<Settings> for Options {
    fn from(settings: Settings) -> Self {
        Self {
            server: settings.server,
            stun: settings.stun,
            room: settings.room,
            relics: settings.relics.unwrap_or_default(),
            hollow: settings.hollow,
            floor: 0,
            new_game: settings.new,
            world: settings.world.clone(),
            world_name: settings.world.map(|folder| {
                let folder = folder.canonicalize().unwrap_or(folder);
                // Many a folder is called `world`.
                let place = xxhash_rust::xxh3::xxh3_64(folder.as_os_str().as_encoded_bytes());
                format!("{}-{place:016x}", folder.file_name().unwrap_or_default().display())
            }),
            script: settings.input,
            frames: settings.frames,
            input_delay: settings.input_delay,
            faults: settings.simulate.unwrap_or_default(),
            json: settings.json,
            record: settings.record,
            data_dir: settings.data_dir,
        }
    }
}
