//! `wishfall world`: the tools for making rooms.

use super::arguments::WorldTask;
use super::print;
use serde_json::json;
use std::path::Path;
use wishfall_content::{Content, Finding, Imported, Severity, WorldFiles};
use wishfall_netcode::MAX_LEVELS_BYTES;

/// `world` is the folder that `--world` names.
pub fn run(task: WorldTask, world: Option<&Path>, json: bool) -> Result<(), String> {
    let say = |sentence: &str| {
        if !json {
            print(sentence)
        }
    };
    match task {
        WorldTask::Check { folder } => say(&check(folder.as_deref().or(world), json)?),
        WorldTask::Export { folder } => {
            let rooms = wishfall_content::export(&folder)?;
            let folder = folder.display();
            say(&format!(
                "Wrote {rooms} rooms to {folder}; open wishfall.tiled-project there in Tiled, and play with `wishfall --world {folder}`."
            ));
        }
        WorldTask::Import { png } => {
            let Imported { room, folder, columns, rows } = wishfall_content::import(&png, world)?;
            let folder = folder.display();
            say(&format!(
                "Made {room}.tmx in {folder}, {columns} by {rows} tiles; play it with `wishfall solo --world {folder} --room {room}`."
            ));
        }
    }
    Ok(())
}

/// Reports each finding, and sums them up. Any error makes that a failure.
fn check(folder: Option<&Path>, json: bool) -> Result<String, String> {
    let files = folder.map_or_else(|| Ok(WorldFiles::built_in()), WorldFiles::from_folder);
    let files = files.map_err(|broken| broken.to_string())?;
    let mut findings = wishfall_content::check(&files);
    if Content::load(&files).is_ok_and(|content| content.pack().len() > MAX_LEVELS_BYTES) {
        findings.push(Finding {
            severity: Severity::Warning,
            file: "the world".to_owned(),
            problem: format!(
                "it packs to more than {} MiB, so no guest can receive it",
                MAX_LEVELS_BYTES >> 20
            ),
        });
    }
    for finding @ Finding { severity, file, problem } in &findings {
        let object =
            json!({ "event": "problem", "severity": severity, "file": file, "problem": problem });
        print(&if json { object.to_string() } else { finding.to_string() });
    }
    let errors = findings.iter().filter(|finding| finding.severity == Severity::Error).count();
    let counted = |count, what| format!("{count} {what}{}", if count == 1 { "" } else { "s" });
    let summary = format!(
        "The world has {} and {}.",
        counted(errors, "error"),
        counted(findings.len() - errors, "warning")
    );
    if errors == 0 { Ok(summary) } else { Err(summary) }
}
