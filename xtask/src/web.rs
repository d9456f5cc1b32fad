//! Builds the browser game.

use crate::shell::{self, cargo, output, run};
use crate::toolchain::{WASM, wasm_cargo};
use anyhow::{Context, Result};
use flate2::{Compression, read::GzEncoder};
use std::{fs, io, path::PathBuf};

/// Apart from native builds, since another compiler may have made what is in it.
pub fn build_folder() -> PathBuf {
    shell::target().join("wasm")
}

pub fn build() -> Result<()> {
    let arguments =
        ["build", "--locked", "--package", "wishfall", "--profile", "web", "--target", WASM];
    run(wasm_cargo()?.args(arguments).arg("--target-dir").arg(build_folder()))?;

    let out = shell::target().join("web");
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(build_folder().join(WASM).join("web/wishfall.wasm"))
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(&out)?;

    let own = ["game/client/web/index.html", "game/client/web/page.js", "assets/sprites/icon.png"];
    for file in own.map(|file| shell::root().join(file)).into_iter().chain([miniquad_loader()?]) {
        let copy = out.join(file.file_name().context("a file has a name")?);
        fs::write(copy, fs::read(&file)?)
            .with_context(|| format!("Cannot copy {}", file.display()))?;
    }
    // The loading bar counts unpacked bytes, which no header of a compressed download gives.
    let (page, game) = (out.join("index.html"), out.join("wishfall_bg.wasm"));
    let size = game.metadata()?.len().to_string();
    fs::write(&page, fs::read_to_string(&page)?.replace("GAME_BYTES", &size))?;
    for name in ["wishfall_bg.wasm", "wishfall.js", "gl.js"] {
        let mut packed = GzEncoder::new(fs::File::open(out.join(name))?, Compression::best());
        io::copy(&mut packed, &mut fs::File::create(out.join(format!("{name}.gz")))?)?;
    }
    eprintln!("The browser game is in {}", out.display());
    Ok(())
}

/// Taken from the crate, so that it always matches the version that was compiled.
fn miniquad_loader() -> Result<PathBuf> {
    let metadata = output(cargo().args([
        "metadata",
        "--locked",
        "--format-version",
        "1",
        "--filter-platform",
        WASM,
    ]));
    let metadata: serde_json::Value =
        serde_json::from_str(&metadata.context("`cargo metadata` failed")?)?;
    let miniquad = metadata["packages"]
        .as_array()
        .into_iter()
        .flatten()
        .find(|package| package["name"] == "miniquad");
    let manifest = miniquad
        .and_then(|package| package["manifest_path"].as_str())
        .context("miniquad is not a dependency")?;
    Ok(PathBuf::from(manifest).with_file_name("js").join("gl.js"))
}
