//! Saves whenever confirmed progress changes, away from the tick so that a slow disk stalls nobody.

use super::{Save, Saves};
use crate::platform;
use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use wishfall_content::Content;
use wishfall_sim::{Progress, State};

/// With nothing else to keep, the time played is saved this often.
const TICKS_BETWEEN_SAVES: u32 = 30 * 60;

pub struct Autosave {
    saves: Saves,
    content: Arc<Content>,
    seen: Option<Progress>,
    kept: Option<Progress>,
    waiting: VecDeque<Save>,
    /// These are tried again with the next save.
    failed: Vec<Save>,
    writing: Option<Receiver<(Save, Result<(), String>)>>,
}

impl Autosave {
    pub fn new(saves: Saves, content: Arc<Content>) -> Self {
        Self {
            saves,
            content,
            seen: None,
            kept: None,
            waiting: VecDeque::new(),
            failed: Vec::new(),
            writing: None,
        }
    }

    /// Give it only confirmed states: a save cannot be rolled back.
    pub fn observe(&mut self, confirmed: &State) {
        let progress = confirmed.progress(&self.content.world);
        self.seen = Some(progress);
        let is_kept = |kept: Progress| {
            Progress { tick: kept.tick, hour: kept.hour, ..progress } == kept
                && progress.tick.abs_diff(kept.tick) < TICKS_BETWEEN_SAVES
        };
        if !self.kept.is_some_and(is_kept) {
            self.save_now();
        }
    }

    pub fn save_now(&mut self) {
        self.waiting.extend(self.failed.drain(..));
        let Some(progress) = self.seen.filter(|_| self.seen != self.kept) else { return };
        let (world, save) = (&self.content.world, Save::of(&self.content, &progress));
        // One that the new save does not cover is of a world that has just been replaced.
        self.waiting.retain(|older| save.replacing(older, world).is_none());
        self.waiting.push_back(save);
        self.kept = Some(progress);
    }

    /// Starts the next write, and says how the last one went.
    pub fn poll(&mut self) -> Option<Result<(), String>> {
        if self.writing.is_none() {
            let (save, saves, content) =
                (self.waiting.pop_front()?, self.saves.clone(), self.content.clone());
            let (done, writing) = mpsc::channel();
            platform::in_background(move || {
                let result = saves.keep(&save, &content.world);
                _ = done.send((save, result));
            });
            self.writing = Some(writing);
        }
        let received = self.writing.as_ref()?.try_recv();
        self.writing.take_if(|_| received != Err(TryRecvError::Empty));
        let (save, result) = received.ok()?;
        self.failed.extend(result.is_err().then_some(save));
        Some(result)
    }

    pub fn is_idle(&self) -> bool {
        self.writing.is_none() && self.waiting.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Options;

    fn finish(autosave: &mut Autosave) -> Vec<bool> {
        let mut results = Vec::new();
        while !autosave.is_idle() {
            results.extend(autosave.poll().map(|result| result.is_ok()));
        }
        results
    }

    #[test]
    fn a_save_that_failed_is_written_later_even_if_its_world_has_been_replaced() {
        let (folder, content) =
            (tempfile::tempdir().unwrap(), Arc::new(Content::built_in().unwrap()));
        let saves =
            Saves::open(&Options { data_dir: Some(folder.path().into()), ..Options::default() });
        let mut autosave = Autosave::new(saves.clone(), content.clone());
        let game = |id| {
            State::resume(&content.world, Progress { id, ..Progress::new(content.world.start) })
        };

        let obstacle = folder.path().join("saves");
        std::fs::write(&obstacle, "").unwrap();
        autosave.observe(&game(1));
        assert_eq!(finish(&mut autosave), [false]);

        std::fs::remove_file(obstacle).unwrap();
        autosave.observe(&game(2));
        assert_eq!((finish(&mut autosave), saves.list().unwrap().len()), (vec![true, true], 2));
    }
}
