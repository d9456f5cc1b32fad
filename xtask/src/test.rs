//! Every check, the quickest first.

use crate::shell::{self, cargo, in_workspace, run};
use crate::toolchain::{self, WASM};
use crate::{system, web};
use anyhow::Result;

const TYPESCRIPT: &str = "typescript@5.9.3";
const STOCK_SERVER: &str = "matchbox_server@0.15.0";

pub fn everything() -> Result<()> {
    system::install(system::TO_PLAY)?;
    system::install(system::TO_TEST)?;
    toolchain::install_linters()?;
    lint()?;

    install_stock_server()?;
    web::build()?;
    // One test holds a release build's checksums against a debug build's and a browser's.
    crate::build_release()?;
    run(cargo().args(["build", "--locked"]))?;
    // The end-to-end tests mostly wait for real time to pass.
    run(cargo().args(["test", "--locked", "--no-fail-fast", "--", "--test-threads", "4"]))
}

fn lint() -> Result<()> {
    const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];
    run(cargo().args(["fmt", "--all", "--check"]))?;
    let type_check = [
        "exec",
        "--yes",
        "--package",
        TYPESCRIPT,
        "--",
        "tsc",
        "--project",
        "game/client/web/jsconfig.json",
    ];
    run(in_workspace("npm").args(type_check))?;
    run(cargo().args(["clippy", "--locked", "--workspace", "--all-targets"]).args(DENY_WARNINGS))?;

    let in_the_browser =
        ["wishfall", "wishfall-bot", "wishfall-content", "wishfall-netcode", "wishfall-sim"];
    run(toolchain::wasm_cargo()?
        .args(["clippy", "--locked", "--all-targets", "--target", WASM, "--target-dir"])
        .arg(web::build_folder())
        .args(in_the_browser.into_iter().flat_map(|package| ["--package", package]))
        .args(DENY_WARNINGS))
}

/// The game must also play through a matchbox server that is not ours.
fn install_stock_server() -> Result<()> {
    if !shell::tools().join("bin/matchbox_server").exists() {
        eprintln!("Installing {STOCK_SERVER} into {}", shell::tools().display());
        run(cargo()
            .args(["install", STOCK_SERVER, "--locked", "--debug", "--root"])
            .arg(shell::tools()))?;
    }
    Ok(())
}
