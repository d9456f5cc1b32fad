//! Which world a session plays: the player's own, an edit of it, or the host's.

use super::{Driver, Notice, Session};

use crate::options::{Mode, Options};
use crate::platform::FolderWatcher;
use crate::report::Report;
use crate::storage::Autosave;
use crate::{Rules, Save, Saves};
use std::sync::Arc;
use wishfall_content::Content;
use wishfall_sim::{Hero, State};

/// The world that the player came with.
pub(super) struct Home {
    pub content: Arc<Content>,
    watcher: Option<FolderWatcher>,
    /// The folder has changed since its world was last put into play.
    is_edited: bool,
    /// The progress at the last reload, with that in rooms and things which an edit took away.
    remembered: Option<Save>,
}

impl Home {
    /// The folder may have changed since `content` was read. If it is now broken, says how.
    pub fn open(content: &Arc<Content>, mode: &Mode, options: &Options) -> (Self, Option<String>) {
        let is_check = matches!(mode, Mode::SyncTest { .. } | Mode::Replay(_));
        let folder = options.world.as_deref().filter(|_| !is_check);
        let watch = |folder| Some(FolderWatcher::start(folder, content.source.clone()?));
        let mut home = Self {
            content: content.clone(),
            watcher: folder.and_then(watch),
            is_edited: false,
            remembered: None,
        };
        let problem = home.take_edit().err();
        (Self { is_edited: false, ..home }, problem)
    }

    fn take_edit(&mut self) -> Result<(), String> {
        if let Some(edit) = self.watcher.as_ref().and_then(FolderWatcher::take_edit) {
            let content = edit.map_err(|broken| broken.to_string())?;
            (self.content, self.is_edited) = (Arc::new(content), true);
        }
        Ok(())
    }

    /// Whether `content` is from our folder, at any time, or from an exact copy of it.
    fn is_source_of(&self, content: &Content) -> bool {
        match (&self.content.source, &content.source) {
            (Some(ours), Some(theirs)) => ours.id == theirs.id || ours.files == theirs.files,
            (ours, theirs) => ours.is_none() && theirs.is_none(),
        }
    }

    /// Another's world has saves of its own, even if ours has the same name.
    fn saves_for(&self, content: &Content, options: &Options) -> Saves {
        if self.is_source_of(content) {
            return Saves::open(options);
        }
        let source = content.source.as_ref();
        let world_name = source.map(|source| format!("{}-{:016x}", source.name, source.id));
        Saves::open(&Options { world_name, ..options.clone() })
    }
}

impl Session {
    /// The world that the game belongs to. A state in the Hollow must not be read with it.
    pub fn surface(&self) -> &Arc<Content> {
        &self.driver.timeline().game().content
    }

    /// Puts an edit into play. A guest's waits until they host their own world.
    pub(super) fn reload_edits(&mut self) {
        if let Err(sentence) = self.home.take_edit() {
            self.warn(sentence);
        }
        if self.home.is_edited
            && self.is_at_home
            && let Driver::Live(live) = &mut self.driver
        {
            let (old, new) = (live.peer.timeline().game().clone(), &self.home.content);
            let remembered = &mut self.home.remembered;
            let carry = |state: &State| carried_over(state, &old.content, new, remembered);
            let rules = Rules { content: new.clone(), ..old.clone() };
            self.home.is_edited = !live.peer.change_game(rules, carry);
        }
    }

    /// Lets go of all that belonged to the last world, if the driver has moved on to another.
    pub(super) fn follow_world(&mut self) {
        let content = self.surface().clone();
        if Arc::ptr_eq(&content, &self.followed) {
            return;
        }
        let folder_of = |content: &Content| content.source.as_ref().map(|source| source.id);
        // After a reload the next save covers this one. A guest's may be some ticks ahead of the
        // host's, and would be kept as a second game.
        if folder_of(&content) != folder_of(&self.followed) {
            self.autosave.save_now();
        }
        self.followed = content.clone();
        self.is_at_home = self.home.is_source_of(&content);
        self.events.clear();
        self.hands.change_world(self.options.script, &content.world);
        let saves = self.home.saves_for(&content, &self.options);
        let last = std::mem::replace(&mut self.autosave, Autosave::new(saves, content.clone()));
        self.earlier_autosaves.push_back(last);

        let Some(live) = self.live_mut() else { return };
        // The guest who is fetching the new world has not really left.
        live.notice.take_if(|notice| *notice == Notice::Lost);
        let report = Report::World {
            name: content.source.as_ref().map(|source| source.name.as_str()),
            fingerprint: format!("{:016x}", content.fingerprint()),
            received: !live.peer.is_host(),
        };
        report.say(self.options.json);
        self.notices.extend(report.sentence().map(Notice::News));
    }
}

/// Progress goes by way of a save, which outlives edits. A hero who no longer fits where they were
/// is at the lantern.
fn carried_over(
    state: &State,
    before: &Content,
    after: &Content,
    remembered: &mut Option<Save>,
) -> State {
    let (old, new) = (&before.world, &after.world);
    let save = Save::of(before, &state.progress(old));
    let save = remembered.as_ref().and_then(|earlier| save.replacing(earlier, old)).unwrap_or(save);
    let mut carried = after.resume(remembered.insert(save).progress(after));
    // A save knows of runs, but not of the camp.
    if state.floor().is_some() && carried.floor().is_none() {
        carried = after.enter_hollow(carried, state.hollow.seed, 0);
    }
    let floors = state.floor().zip(carried.floor());
    let floors = floors.map(|(left, reached)| (before.floor(left), after.floor(reached)));
    let (old, new) = floors.as_ref().map_or((old, new), |(old, new)| (&old.world, &new.world));
    for hero in Hero::BOTH {
        let (room, feet) = (&old[state[hero].room], state[hero].body.at);
        // The room may have been moved on the world's map.
        if let Some(moved) = new.rooms.iter().find(|moved| moved.name == room.name) {
            let (from, to) = (room.bounds(), moved.bounds());
            let feet = feet.moved(to.left - from.left, to.top - from.top);
            carried.stand(new, hero, feet);
        }
    }
    carried
}

#[cfg(test)]
mod tests {
    use super::*;
    use wishfall_content::{Source, WorldFiles, sketch};
    use wishfall_sim::{Bag, Input, Point, RoomId, TILE};

    #[test]
    fn a_reload_keeps_progress_and_each_hero_who_still_fits() {
        let room =
            |row: &str| sketch(&format!("############ #..........# {row} ############"), None);
        let (old, new) = (room("#.L........#"), room("#.L......#.#"));
        let mut state = State::visiting(&old.world, RoomId(0), Bag::FULL);
        let [kept, walled_up] = [6, 9].map(|column| Point::new(column * TILE + 8, 3 * TILE));
        assert!(
            state.stand(&old.world, Hero::Pip, kept)
                && state.stand(&old.world, Hero::Gable, walled_up)
        );
        state.coins = 7;

        let carried = carried_over(&state, &old, &new, &mut None);
        let at_the_lantern = State::new(&new.world, new.world.start).gable.body.at;
        assert_eq!([carried.pip.body.at, carried.gable.body.at], [kept, at_the_lantern]);
        assert_eq!((carried.coins, carried.bag, carried.tick), (7, Bag::FULL, state.tick));
        assert!(carried.check(&new.world).is_ok());
    }

    #[test]
    fn a_reload_leaves_the_heroes_where_they_are_in_the_hollow() {
        let [old, new] = [(); 2].map(|()| Content::built_in().unwrap());
        for depth in [0, 2] {
            let mut state = old.enter_hollow(State::new(&old.world, old.world.start), 7, depth);
            let arrived_at = state.pip.body.at;
            (0..6).for_each(|_| _ = old.step(&mut state, [Input::RIGHT, Input::empty()]));
            let carried = carried_over(&state, &old, &new, &mut None);
            assert_eq!((carried.floor(), carried.hollow.seed), (state.floor(), 7));
            assert!(carried.pip.body.at == state.pip.body.at && state.pip.body.at != arrived_at);
        }
    }

    #[test]
    fn an_edit_that_is_undone_loses_nothing() {
        let room = |row: &str| sketch(&format!("######## #......# {row} ########"), None);
        let (with, without) = (room("#.L...%#"), room("#.L....#"));
        let (mut state, piece) =
            (State::new(&with.world, with.world.start), with.world.rooms[0].pieces[0].flag);
        state.flags.set(piece);
        let mut remembered = None;
        let state = carried_over(&state, &with, &without, &mut remembered);
        assert!(carried_over(&state, &without, &with, &mut remembered).flags.has(piece));
    }

    #[test]
    fn a_world_is_ours_if_it_is_from_our_folder_or_has_our_files() {
        let world = |id, extra: &str| {
            let mut files = WorldFiles::built_in();
            files.0.insert("spare.tmx".to_owned(), extra.to_owned());
            Content::from_source(Source { name: "world".to_owned(), id, files }).unwrap()
        };
        let home = Home {
            content: Arc::new(world(1, "")),
            watcher: None,
            is_edited: false,
            remembered: None,
        };
        let others =
            [world(1, "edited"), world(2, ""), world(2, "theirs"), Content::built_in().unwrap()];
        assert_eq!(others.map(|other| home.is_source_of(&other)), [true, true, false, false]);
    }
}
