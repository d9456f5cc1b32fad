//! The servers that tests run. Installing their packages would start them, coturn as a relay open to
//! anyone, so they are only unpacked among our tools.

use crate::shell::{output, run_aside, tools};
use crate::system::{apt_get, has_program, require_apt_get};
use anyhow::{Context, Result};
use std::{fs, process::Command};

/// Each program, and the Debian package that has it.
const SERVICES: [(&str, &str); 2] = [("sbin/nginx", "nginx"), ("bin/turnserver", "coturn")];

pub fn unpack() -> Result<()> {
    for (path, package) in SERVICES {
        let name = path.rsplit('/').next().unwrap_or(path);
        if !has_program(name) && !tools().join("usr").join(path).exists() {
            require_apt_get(package)?;
            unpack_package(package)?;
        }
    }
    Ok(())
}

fn unpack_package(package: &str) -> Result<()> {
    eprintln!("Unpacking {package} into {}, and installing its libraries", tools().display());
    let folder = tools().join("download");
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder)?;
    run_aside(apt_get().arg("update"))?;
    run_aside(Command::new("apt-get").args(["-qq", "download", package]).current_dir(&folder))?;
    let archive = fs::read_dir(&folder)?.next().context("apt-get downloaded nothing")??.path();

    let needs = output(Command::new("dpkg-deb").arg("--field").arg(&archive).arg("Depends"))
        .with_context(|| format!("Cannot read {}", archive.display()))?;
    let libraries = needs.split(',').map(str::trim).filter(|need| need.starts_with("lib"));
    run_aside(apt_get().args(["satisfy", "--yes", "--no-install-recommends"]).args(libraries))?;
    run_aside(Command::new("dpkg-deb").arg("--extract").arg(&archive).arg(tools()))
}
