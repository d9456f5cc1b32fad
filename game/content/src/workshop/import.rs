//! Makes a room from a picture, and gives it a place in a world.

use super::export::{editor_files, write_new};
use super::plan::Plan;
use crate::{BrokenFile, Content, WorldFiles};
use serde::Serialize;
use serde_json::{Value, json, ser::PrettyFormatter};
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use wishfall_sim::TILE;

/// Far more than the largest room takes, with all that a paint program adds.
const MAX_PNG_BYTES: u64 = 16 << 20;
/// In tiles. A new room touches no other until its maker moves it.
const GAP: i32 = 4;

pub struct Imported {
    pub room: String,
    pub folder: PathBuf,
    pub columns: usize,
    pub rows: usize,
}

/// Adds the room to the world in `folder`, or starts a world there. With no folder, that is one
/// beside the picture and of its name. Nothing is written unless the world would load.
pub fn import(png: &Path, folder: Option<&Path>) -> Result<Imported, String> {
    let refuse = |problem: String| format!("Cannot import {}: {problem}.", png.display());
    let file = File::open(png).map_err(|error| refuse(error.to_string()))?;
    let mut plan = Plan::read(BufReader::new(file.take(MAX_PNG_BYTES))).map_err(refuse)?;

    let stem = png.file_stem().unwrap_or_default().to_string_lossy();
    let words: Vec<_> =
        stem.split(|letter: char| !letter.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    if words.is_empty() {
        return Err(refuse("its name needs a letter or a digit, to name the room".to_owned()));
    }
    let room = words.join("-").to_lowercase();
    let folder = folder.map_or_else(|| png.with_file_name(&room), Path::to_owned);
    let explain = |broken: BrokenFile| broken.to_string();
    let mut files = match folder.exists() {
        true => WorldFiles::from_folder(&folder).map_err(explain)?,
        false => WorldFiles::default(),
    };
    let room_file = format!("{room}.tmx");
    if files.0.contains_key(&room_file) {
        let there = folder.join(room_file);
        return Err(refuse(format!("{} is already there, and was left alone", there.display())));
    }

    let existing = files.names_ending(".world").next().map(str::to_owned);
    let (world_file, list, left) = if let Some(world_file) = &existing {
        let rooms = Content::load(&files).map_err(explain)?.world.rooms;
        let right = rooms.iter().map(|room| room.bounds().right).max().unwrap_or(0);
        let list = serde_json::from_str(files.text(world_file).map_err(explain)?);
        (world_file.clone(), list.map_err(|error| refuse(error.to_string()))?, right + GAP * TILE)
    } else {
        plan.ensure_lantern().map_err(refuse)?;
        files = WorldFiles::built_in();
        files.0.retain(|name, _| name.ends_with(".tsx"));
        (format!("{room}.world"), json!({ "maps": [], "type": "world" }), 0)
    };
    let (columns, rows) = (plan.columns, plan.rows());
    let [width, height] = [columns, rows].map(|tiles| tiles as i32 * TILE);
    let entry =
        json!({ "fileName": room_file, "height": height, "width": width, "x": left, "y": 0 });
    let (tmx, list) = (plan.to_tmx(&words.join(" ")), with_entry(list, entry));
    files.0.extend([(room_file.clone(), tmx.clone()), (world_file.clone(), list.clone())]);
    Content::load(&files).map_err(|broken| refuse(broken.problem))?;

    if existing.is_some() {
        add_room(&folder, (&room_file, &tmx), (&world_file, &list)).map_err(|error| {
            refuse(format!("{} cannot be written to ({error})", folder.display()))
        })?;
    } else {
        let ours = [(room_file.as_ref(), tmx.as_bytes()), (world_file.as_ref(), list.as_bytes())];
        let mut new_files: Vec<(&Path, &[u8])> = editor_files().collect();
        new_files.extend(ours);
        write_new(&folder, &new_files)?;
    }
    Ok(Imported { room, folder, columns, rows })
}

/// The text of a `.world` file, laid out as Tiled does.
fn with_entry(mut list: Value, entry: Value) -> String {
    if let Some(Value::Array(maps)) = list.get_mut("maps") {
        maps.push(entry);
    }
    let mut text = Vec::new();
    let format = PrettyFormatter::with_indent(b"    ");
    list.serialize(&mut serde_json::Serializer::with_formatter(&mut text, format))
        .expect("it is plain data");
    String::from_utf8_lossy(&text).into_owned() + "\n"
}

/// The list of rooms is replaced only by a finished one.
fn add_room(folder: &Path, room: (&str, &str), list: (&str, &str)) -> io::Result<()> {
    let (room_file, draft) = (folder.join(room.0), folder.join(format!(".{}", list.0)));
    let mut file = File::create_new(&room_file)?;
    let added = file
        .write_all(room.1.as_bytes())
        .and_then(|()| fs::write(&draft, list.1))
        .and_then(|()| fs::rename(&draft, folder.join(list.0)));
    added.inspect_err(|_| [room_file, draft].iter().for_each(|file| _ = fs::remove_file(file)))
}
