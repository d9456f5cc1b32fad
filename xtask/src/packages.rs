//! The crates that the two programs and the browser game are made of.

use crate::shell::{cargo, output};
use anyhow::{Context, Result};
use serde::Deserialize;
use std::path::{Path, PathBuf};

pub const PROGRAMS: [&str; 4] = ["--package", "wishfall", "--package", "wishfall-signaling"];
pub const PAGE: [&str; 4] = ["--package", "wishfall", "--package", "wishfall-unpacker"];

#[derive(Deserialize)]
pub struct Package {
    pub name: String,
    pub version: String,
    pub license: Option<String>,
    /// `None` for our own.
    pub source: Option<String>,
    manifest_path: PathBuf,
}

impl Package {
    pub fn folder(&self) -> &Path {
        self.manifest_path.parent().expect("a manifest is in a folder")
    }
}

pub fn used_on(target: &str) -> Result<Vec<Package>> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Package>,
    }
    let metadata = ["metadata", "--locked", "--format-version", "1", "--filter-platform", target];
    let metadata = output(cargo().args(metadata)).context("`cargo metadata` failed")?;
    let Metadata { mut packages } = serde_json::from_str(&metadata)?;

    // The metadata also lists what only tests, macros and this program need.
    let tree = ["tree", "--locked", "--edges", "normal,no-proc-macro", "--prefix", "none"];
    let tree = output(cargo().args(tree).args(["--target", target]).args(PROGRAMS).args(PAGE))
        .context("`cargo tree` failed")?;
    packages.retain(|Package { name, version, .. }| {
        tree.lines().any(|line| line.split(' ').take(2).eq([name, &format!("v{version}")]))
    });
    Ok(packages)
}
