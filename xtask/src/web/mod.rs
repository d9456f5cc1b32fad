//! Builds the browser game: `index.html`, and one folder with all else, named by its content.
//!
//! A browser may keep that folder's files for ever, and can never mix those of two builds.

mod download;

pub use download::Download;

use crate::packages;
use crate::shell::{self, run};
use crate::toolchain::{WASM, wasm_cargo};
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const PACKED_GAME: &str = "wishfall.wasm.packed";

pub fn folder() -> PathBuf {
    shell::target().join("web")
}

/// Apart from native builds, since another compiler may have made what is in it.
fn build_folder() -> PathBuf {
    shell::target().join("wasm")
}

/// Building and linting use one profile, and so share their build scripts and macros.
pub fn cargo(task: &str) -> Result<Command> {
    let mut command = wasm_cargo()?;
    command.args([task, "--locked", "--profile", "web", "--target", WASM, "--target-dir"]);
    command.arg(build_folder());
    Ok(command)
}

pub fn build() -> Result<Download> {
    run(cargo("build")?.args(packages::PAGE))?;
    let draft = tempfile::tempdir_in(build_folder())?;
    let game = draft.path().join("game");
    gather(&game)?;

    let out = folder();
    let name = format!("game.{:016x}", content_hash(&game)?);
    if !out.join(&name).exists() {
        download::pack(&game.join("wishfall_bg.wasm"), &game.join(PACKED_GAME))?;
        download::compress(&game)?;
        fs::create_dir_all(&out)?;
        fs::rename(&game, out.join(&name))?;
    }
    // The loading bar needs the length, which a host that compresses by itself does not send.
    let bytes = out.join(&name).join(PACKED_GAME).metadata()?.len();
    let page = fs::read_to_string(shell::root().join("game/client/web/index.html"))?
        .replace("GAME_FOLDER", &name)
        .replace("GAME_BYTES", &bytes.to_string());
    // It gets no compressed twin, which would hide the server that someone writes into it.
    fs::write(out.join("index.html"), page)?;
    remove_all_but(&out, &["index.html", &name])?;

    let download = Download::of(&out)?;
    eprintln!("The browser game is in {}. {download}", out.display());
    Ok(download)
}

fn gather(game: &Path) -> Result<()> {
    for name in ["wishfall", "wishfall_unpacker"] {
        wasm_bindgen_cli_support::Bindgen::new()
            .input_module(name, compiled(name)?)
            .web(true)?
            .omit_default_module_path(false)
            .generate(game)?;
    }
    let own = ["game/client/web/page.js", "assets/sprites/icon.png"];
    for file in own.map(|file| shell::root().join(file)).into_iter().chain([miniquad_loader()?]) {
        let copy = game.join(file.file_name().context("a file has a name")?);
        fs::write(copy, fs::read(&file)?)
            .with_context(|| format!("Cannot copy {}", file.display()))?;
    }
    Ok(())
}

/// Sorted by name, alike functions lie together, and pack smaller.
fn compiled(name: &str) -> Result<walrus::Module> {
    let mut config = walrus::ModuleConfig::new();
    config.generate_name_section(false).function_order(|module, functions| {
        functions.sort_by_key(|function| {
            module.funcs.get(function.id()).name.as_ref().map(|name| name.trim_start_matches('<'))
        });
    });
    config.parse_file(build_folder().join(WASM).join(format!("web/{name}.wasm")))
}

/// Taken from the crate, so that it always matches the version that was compiled.
fn miniquad_loader() -> Result<PathBuf> {
    let miniquad = packages::used_on(WASM)?.into_iter().find(|package| package.name == "miniquad");
    Ok(miniquad.context("miniquad is not a dependency")?.folder().join("js/gl.js"))
}

fn content_hash(folder: &Path) -> Result<u64> {
    let mut hasher = xxhash_rust::xxh3::Xxh3::new();
    for (name, path) in shell::files_in(folder)? {
        hasher.update(name.as_bytes());
        hasher.update(&fs::read(path)?);
    }
    Ok(hasher.digest())
}

fn remove_all_but(folder: &Path, kept: &[&str]) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if !kept.iter().any(|name| path.ends_with(name)) {
            let removed =
                if path.is_dir() { fs::remove_dir_all(&path) } else { fs::remove_file(&path) };
            removed.with_context(|| format!("Cannot remove {}", path.display()))?;
        }
    }
    Ok(())
}
