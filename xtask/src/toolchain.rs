//! The parts of Rust that a default installation may lack.

use crate::shell::{self, cargo, in_workspace, output, run_aside};
use anyhow::{Context, Result};
use std::{env, path::Path, process::Command};

pub const WASM: &str = "wasm32-unknown-unknown";
/// The oldest Rust for which conda-forge has the wasm library.
const CONDA_RUST: &str = "1.96.0";

pub fn install_linters() -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if output(cargo().args([command, "--version"])).is_none() {
            eprintln!("Installing {component} with rustup");
            run_aside(in_workspace("rustup").args(["component", "add", component]))?;
        }
    }
    Ok(())
}

/// A `cargo` that can build for the browser.
pub fn wasm_cargo() -> Result<Command> {
    let conda = shell::tools().join("wasm-rust");
    let library =
        output(in_workspace("rustc").args(["--print", "target-libdir", "--target", WASM]));
    if library.is_some_and(|folder| Path::new(folder.trim()).is_dir()) {
        return Ok(cargo());
    }
    if !conda.join("lib/rustlib").join(WASM).is_dir() {
        eprintln!("Installing Rust's {WASM} target with rustup");
        if run_aside(in_workspace("rustup").args(["target", "add", WASM])).is_ok() {
            return Ok(cargo());
        }
        eprintln!(
            "rustup could not, so installing Rust {CONDA_RUST} from conda-forge into {}",
            conda.display()
        );
        let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{WASM}={CONDA_RUST}")];
        let mut install = Command::new("micromamba");
        install
            .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
            .arg(&conda)
            .args(packages);
        run_aside(&mut install)
            .context("Install the wasm target for your Rust, or micromamba, and try again")?;
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let mut command = in_workspace(conda.join("bin/cargo"));
    command.env(
        "PATH",
        env::join_paths(std::iter::once(conda.join("bin")).chain(env::split_paths(&path)))?,
    );
    command.env_remove("CARGO").env_remove("LD_LIBRARY_PATH");
    Ok(command)
}
