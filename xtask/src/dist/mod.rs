//! Builds the release archive: one folder that works wherever it is unpacked.

mod archive;
mod notices;

pub use archive::Format;

use crate::shell::{self, files_in};
use crate::{system, web};
use anyhow::{Context, Result};
use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};

const PROGRAMS: [&str; 2] = ["wishfall", "wishfall-server"];

struct Entry {
    /// Inside the archive, with forward slashes.
    name: String,
    bytes: Vec<u8>,
    is_program: bool,
}

impl Entry {
    fn read(name: impl Into<String>, file: &Path) -> Result<Self> {
        let bytes = fs::read(file).with_context(|| format!("Cannot read {}", file.display()))?;
        Ok(Self { name: name.into(), bytes, is_program: false })
    }
}

pub fn build(format: Format) -> Result<()> {
    system::install(system::TO_PLAY)?;
    // Each ends in a long step that uses one core.
    let (download, programs) = shell::side_by_side(web::build, crate::build_release);
    programs.and(download)?.check()?;

    let folder = shell::target().join("dist");
    if folder.exists() {
        fs::remove_dir_all(&folder)
            .with_context(|| format!("Cannot empty {}", folder.display()))?;
    }
    fs::create_dir_all(&folder)?;
    let name = format!("wishfall-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let file = archive::write(&folder, &name, &entries()?, format)?;
    eprintln!("The release is {}", file.display());
    Ok(())
}

fn entries() -> Result<Vec<Entry>> {
    let root = shell::root();
    let notices = notices::text()?.into_bytes();
    let mut entries = vec![
        Entry::read("README.txt", &root.join("xtask/src/dist/README.txt"))?,
        Entry { name: "THIRD-PARTY.txt".to_owned(), bytes: notices, is_program: false },
    ];
    for name in PROGRAMS.map(|program| format!("{program}{EXE_SUFFIX}")) {
        let file = shell::target().join("release").join(&name);
        entries.push(Entry { is_program: true, ..Entry::read(name, &file)? });
    }
    for name in ["LICENSE-APACHE", "LICENSE-MIT"] {
        entries.push(Entry::read(name, &root.join(name))?);
    }
    for (folder, source) in folders() {
        for (name, file) in files_in(&source)? {
            entries.push(Entry::read(format!("{folder}/{name}"), &file)?);
        }
    }
    Ok(entries)
}

fn folders() -> [(&'static str, PathBuf); 3] {
    let root = shell::root();
    [("web", web::folder()), ("deploy", root.join("deploy")), ("docs", root.join("docs"))]
}
