//! Hashes the rules' source, so that two builds that could play differently refuse each other
//! without anyone having to remember a version number.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let mut hasher = xxhash_rust::xxh3::Xxh3::new();
    for entry in walkdir::WalkDir::new("src").sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            // By line, because a Windows checkout may end them differently.
            std::fs::read_to_string(path)?.lines().for_each(|line| hasher.update(line.as_bytes()));
        }
    }
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rustc-env=RULES_HASH={:016x}", hasher.digest());
    Ok(())
}
