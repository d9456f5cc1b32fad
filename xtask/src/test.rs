//! Every check.

use crate::shell::{self, cargo, in_workspace, run, side_by_side};
use crate::{dist, services, system, toolchain, web};
use anyhow::{Context, Result, ensure};

const TYPESCRIPT: &str = "typescript@5.9.3";
const STOCK_SERVER: &str = "matchbox_server@0.15.0";
const TEST: [&str; 6] = ["test", "--locked", "--no-fail-fast", "--", "--test-threads", "4"];
/// The tests that keep the cores busy for long, and never look at a clock. Cargo runs one test
/// program at a time, so they are in two lots.
const LABORIOUS: [&[&str]; 2] = [
    &["endings::", "rescue::", "hollow::", "netplay::"],
    &["properties::", "the_sync_test_passes_"],
];

pub fn everything() -> Result<()> {
    ensure!(
        cfg!(target_os = "linux"),
        "The end-to-end tests need Linux's network namespaces; here, run `cargo test --workspace --exclude wishfall-lab`."
    );
    system::install(system::TO_PLAY)?;
    toolchain::install_linters()?;
    run(cargo().args(["fmt", "--all", "--check"]))?;
    prepare()?;
    lint_and_test()
}

/// All at once, since each of these has stretches in which it leaves a core idle.
fn prepare() -> Result<()> {
    let tools = || {
        system::install(system::TO_TEST)?;
        services::unpack()?;
        check_types()?;
        install_stock_server()
    };
    // Tests unpack the archive, and hold its checksums against a debug build's and a browser's.
    let archive = || dist::build(dist::Format::USUAL);
    // With the tests, so that their libraries' features do not cause a second build.
    let programs = || run(cargo().args(["build", "--locked", "--bins", "--tests"]));
    let (tools, (archive, programs)) = side_by_side(tools, || side_by_side(archive, programs));
    tools.and(archive).and(programs)
}

/// The end-to-end tests mostly wait for real time to pass. All that only computes gets what they leave.
fn lint_and_test() -> Result<()> {
    let this_program = std::env::current_exe()?;
    let meekly = || {
        let mut command = in_workspace("nice");
        command.args(["-n", "19"]);
        command
    };
    let lints = || run(meekly().arg(this_program).arg("clippy"));
    let lot = |nth: usize| run(meekly().arg("cargo").args(TEST).args(LABORIOUS[nth]));
    let laborious = || {
        let (first, second) = side_by_side(|| lot(0), || lot(1));
        first.and(second)
    };
    let skipped = LABORIOUS.concat().into_iter().flat_map(|name| ["--skip", name]);
    let others = || run(cargo().args(TEST).args(skipped));
    let ((lints, laborious), others) = side_by_side(|| side_by_side(lints, laborious), others);
    others.and(laborious).and(lints.context("Run `cargo xtask clippy` to see its warnings again"))
}

fn check_types() -> Result<()> {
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
    run(in_workspace("npm").args(type_check))
}

pub fn clippy() -> Result<()> {
    const STRICTLY: [&str; 5] = ["--quiet", "--all-targets", "--", "--deny", "warnings"];
    system::install(system::TO_PLAY)?;
    toolchain::install_linters()?;
    let in_the_browser = [
        "wishfall",
        "wishfall-bot",
        "wishfall-content",
        "wishfall-netcode",
        "wishfall-packing",
        "wishfall-sim",
        "wishfall-unpacker",
    ];
    run(web::cargo("clippy")?
        .args(in_the_browser.into_iter().flat_map(|package| ["--package", package]))
        .args(STRICTLY))?;
    run(cargo().args(["clippy", "--locked", "--workspace"]).args(STRICTLY))
}

/// The game must also play through a matchbox server that is not ours.
fn install_stock_server() -> Result<()> {
    if !shell::tools().join("bin/matchbox_server").exists() {
        eprintln!("Installing {STOCK_SERVER} into {}", shell::tools().display());
        run(cargo()
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            .args(["install", STOCK_SERVER, "--locked", "--debug", "--root"])
            .arg(shell::tools()))?;
    }
    Ok(())
}
