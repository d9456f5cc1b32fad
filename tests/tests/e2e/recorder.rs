//! A host who presses nothing and records, so that a test can see what a guest's controls did.

use crate::program::{Program, wait_until, wishfall};
use std::{path::PathBuf, sync::Arc};
use wishfall::Rules;
use wishfall_content::Content;
use wishfall_netcode::{Recording, Replay};

pub struct RecordingHost {
    pub program: Program,
    pub code: String,
    pub link: String,
    file: PathBuf,
}

impl RecordingHost {
    pub fn start() -> Self {
        let file = tempfile::tempdir().unwrap().keep().join("game.wfrec");
        let mut program = Program::start(wishfall("host --headless --json --record").arg(&file));
        let (code, link) = program.invite();
        Self { program, code, link, file }
    }

    /// Waits until the guest has walked Gable a few tiles to the right, and only Gable.
    pub fn wait_for_gable_to_move(&mut self) {
        let rules = Rules::new(Arc::new(Content::built_in().unwrap()));
        let start = rules.new_game(None, wishfall_sim::Bag::EMPTY).unwrap();
        wait_until("Gable has moved", || {
            let mut replay = Replay::new(
                Recording::read(rules.clone(), &std::fs::read(&self.file).unwrap()).unwrap(),
            );
            replay.seek(usize::MAX).unwrap();
            let now = replay.timeline().state();
            assert_eq!(now.pip.body.at, start.pip.body.at);
            now.gable.body.at.x > start.gable.body.at.x + 60
        });
    }
}
