//! The licences of the libraries in a release, which ask to be passed on with it.

use crate::packages::{self, Package};
use crate::shell::{files_in, in_workspace, output};
use crate::toolchain::WASM;
use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;

const LICENCE_FILES: [&str; 5] = ["licence", "license", "copying", "copyright", "notice"];

/// Many libraries share one text, so each text comes once, under all their names.
pub fn text() -> Result<String> {
    let host = output(in_workspace("rustc").args(["--print", "host-tuple"]))
        .context("`rustc --print host-tuple` failed")?;
    let mut users = BTreeMap::<String, BTreeSet<String>>::new();
    for target in [host.trim(), WASM] {
        for package in packages::used_on(target)?.iter().filter(|it| it.source.is_some()) {
            for text in licences(package)? {
                let user = format!("{} {}", package.name, package.version);
                users.entry(text).or_default().insert(user);
            }
        }
    }
    let rule = "=".repeat(80);
    let sections = users
        .into_iter()
        .map(|(text, names)| format!("\n{rule}\n{}\n\n{text}\n", Vec::from_iter(names).join("\n")));
    Ok("Wishfall is built with these Rust crates, each under the terms below its name.\n"
        .to_owned()
        + &sections.collect::<String>())
}

fn licences(package: &Package) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for (name, path) in files_in(package.folder())? {
        if LICENCE_FILES.iter().any(|start| name.to_lowercase().starts_with(start)) {
            texts.push(String::from_utf8_lossy(&fs::read(path)?).trim().replace("\r\n", "\n"));
        }
    }
    if texts.is_empty() {
        let licence = package.license.as_deref().unwrap_or("not named");
        texts.push(format!("Published without a licence file. The licence is {licence}."));
    }
    Ok(texts)
}
