//! The Linux packages that building, playing and testing need.

use crate::shell::{output, run_aside};
use anyhow::{Result, ensure};
use std::process::Command;

/// How to tell that something is there.
pub enum Need {
    Program(&'static str),
    Headers(&'static str),
    Library(&'static str),
}

use Need::{Headers, Library, Program};

/// Each with the Debian package that has it.
type Needs = &'static [(Need, &'static str)];

pub const TO_PLAY: Needs = &[
    (Program("pkg-config"), "pkg-config"),
    (Headers("alsa"), "libasound2-dev"),
    (Headers("libudev"), "libudev-dev"),
    (Library("libGL.so.1"), "libgl1"),
    (Library("libX11.so.6"), "libx11-6"),
    (Library("libXi.so.6"), "libxi6"),
    (Library("libxkbcommon.so.0"), "libxkbcommon0"),
];

pub const TO_TEST: Needs = &[
    (Program("chromium"), "chromium"),
    (Program("firefox-esr"), "firefox-esr"),
    (Program("openssl"), "openssl"),
    (Program("Xvfb"), "xvfb"),
    (Library("libGLX_mesa.so.0"), "libglx-mesa0"),
    (Program("xdotool"), "xdotool"),
    (Program("unshare"), "util-linux"),
    (Program("mount"), "mount"),
    (Program("ip"), "iproute2"),
    (Program("nft"), "nftables"),
    (Program("npm"), "npm"),
    (Program("tiled"), "tiled"),
];

pub fn install(needs: Needs) -> Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let libraries = output(Command::new("/sbin/ldconfig").arg("-p"));
    let is_there = |need: &Need| match need {
        Program(name) => has_program(name),
        Headers(name) => output(Command::new("pkg-config").args(["--exists", name])).is_some(),
        Library(name) => libraries.as_ref().is_none_or(|all| all.contains(name)),
    };
    let missing: Vec<_> =
        needs.iter().filter(|(need, _)| !is_there(need)).map(|(_, package)| *package).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let list = missing.join(" ");
    require_apt_get(&list)?;
    eprintln!("Installing missing packages with apt-get: {list}");
    run_aside(apt_get().arg("update"))?;
    run_aside(apt_get().args(["install", "--yes", "--no-install-recommends"]).args(missing))
}

pub fn has_program(name: &str) -> bool {
    which::which(name).is_ok() || which::which_in(name, Some("/usr/sbin:/sbin"), "/").is_ok()
}

pub fn require_apt_get(packages: &str) -> Result<()> {
    ensure!(
        has_program("apt-get"),
        "Install your system's counterparts of these Debian packages, then try again: {packages}"
    );
    Ok(())
}

pub fn apt_get() -> Command {
    let is_root = output(Command::new("id").arg("-u")).is_some_and(|id| id.trim() == "0");
    let mut command = Command::new(if is_root { "env" } else { "sudo" });
    command.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]);
    command
}
