//! Notices edits to a world's folder, and loads them away from the tick.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use wishfall_content::{BrokenFile, Content, Source};

/// Comparing the files themselves works on any disk, and however an editor saves.
const LOOK_EVERY: Duration = Duration::from_millis(250);

type Edit = Result<Content, BrokenFile>;
type Reading = Result<Source, BrokenFile>;

/// Watches for as long as it is held.
pub struct FolderWatcher(Arc<Mutex<Option<Edit>>>);

impl FolderWatcher {
    /// If the folder already differs from `known`, that edit can be taken at once.
    pub fn start(folder: &Path, known: Source) -> Self {
        let mut lookout =
            Lookout { folder: folder.to_owned(), known: Ok(known), seen: Source::read(folder) };
        let newest = Arc::new(Mutex::new(lookout.look()));
        let shared = Arc::downgrade(&newest);
        std::thread::spawn(move || {
            while shared.strong_count() > 0 {
                std::thread::sleep(LOOK_EVERY);
                if let Some((edit, newest)) = lookout.look().zip(shared.upgrade()) {
                    *newest.lock().unwrap_or_else(PoisonError::into_inner) = Some(edit);
                }
            }
        });
        Self(newest)
    }

    pub fn take_edit(&self) -> Option<Edit> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

struct Lookout {
    folder: PathBuf,
    /// What was last reported, and what was last read.
    known: Reading,
    seen: Reading,
}

impl Lookout {
    /// An edit counts once two looks agree, so that a file is not caught half written.
    fn look(&mut self) -> Option<Edit> {
        let before = std::mem::replace(&mut self.seen, Source::read(&self.folder));
        (before == self.seen && before != self.known).then(|| {
            self.known = before.clone();
            before.and_then(Content::from_source)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_finished_edit_is_reported_once_and_a_half_written_one_never() {
        let folder = tempfile::tempdir().unwrap();
        wishfall_content::export(folder.path()).unwrap();
        let read = || Source::read(folder.path());
        let mut lookout = Lookout { folder: folder.path().into(), known: read(), seen: read() };
        let room = folder.path().join("first-light.tmx");
        let text = std::fs::read_to_string(&room).unwrap();
        let mut looks_after = |text: &str, count| {
            std::fs::write(&room, text).unwrap();
            (0..count).map(|_| lookout.look().map(|edit| edit.is_ok())).collect::<Vec<_>>()
        };
        assert_eq!(looks_after(&text, 2), [None, None]);
        assert_eq!(looks_after(&text[..100], 1), [None]);
        assert_eq!(looks_after(&text.replace("First", "Last"), 3), [None, Some(true), None]);
        assert_eq!(looks_after(&text[..100], 3), [None, Some(false), None]);
        assert_eq!(looks_after(&text, 3), [None, Some(true), None]);
    }
}
