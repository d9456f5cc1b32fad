//! The folder of saves. Each game has a file, and a second only if its players' progress forked.

use super::Save;
use crate::options::Options;
use crate::platform::Storage;
use wishfall_sim::World;

#[derive(Clone)]
pub struct Saves {
    storage: Storage,
    folder: String,
}

#[derive(Clone)]
pub struct Slot {
    name: String,
    /// Or a sentence on why it cannot be used.
    pub save: Result<Save, String>,
}

impl Saves {
    /// A world folder has saves of its own, since its rooms may share names with any other's.
    pub fn open(options: &Options) -> Self {
        let plain = |name: &String| name.replace(|letter: char| !letter.is_alphanumeric(), "-");
        let folder = options
            .world_name
            .as_ref()
            .map_or("saves".to_owned(), |name| format!("saves-{}", plain(name)));
        Self { storage: Storage::open(options), folder }
    }

    /// The newest first.
    pub fn list(&self) -> Result<Vec<Slot>, String> {
        self.starting_with("")
    }

    /// Writes over this game's earlier save if that loses nothing, and otherwise beside it.
    pub fn keep(&self, save: &Save, world: &World) -> Result<(), String> {
        let slots = self.starting_with(&save.game)?;
        let replacement = slots.iter().find_map(|slot| {
            Some((slot.name.clone(), save.replacing(slot.save.as_ref().ok()?, world)?))
        });
        let mut names = (1..).map(|copy| format!("{}/{}-{copy}.json", self.folder, save.game));
        let (name, save) = replacement.unwrap_or_else(|| {
            (
                names
                    .find(|name| slots.iter().all(|slot| slot.name != *name))
                    .expect("numbers never run out"),
                save.clone(),
            )
        });
        let unsaved =
            |cause| format!("The game could not be saved, as {cause}; earlier saves are unharmed.");
        self.storage.write(&name, &save.text()).map_err(unsaved)
    }

    /// Passes over whatever a chat program has put around the save.
    pub fn import(&self, text: &str, world: &World) -> Result<(), String> {
        let text =
            text.find('{').and_then(|start| text.get(start..=text.rfind('}')?)).unwrap_or(text);
        let mut save =
            Save::parse(text).map_err(|cause| format!("That save cannot be imported: {cause}."))?;
        // As the newest, it is the one that is continued.
        save.saved_at = super::seconds_since_1970();
        self.keep(&save, world)
    }

    pub fn delete(&self, slot: &Slot) -> Result<(), String> {
        self.storage
            .remove(&slot.name)
            .map_err(|cause| format!("The save could not be deleted, as {cause}."))
    }

    fn starting_with(&self, game: &str) -> Result<Vec<Slot>, String> {
        let names = self
            .storage
            .list(&self.folder)
            .map_err(|cause| format!("Saves are out of reach, as {cause}."))?;
        let wanted =
            names.into_iter().filter(|name| name.starts_with(game) && name.ends_with(".json"));
        let mut slots: Vec<_> =
            wanted.map(|name| self.read(format!("{}/{name}", self.folder))).collect();
        slots.sort_by_key(|slot| {
            std::cmp::Reverse(slot.save.as_ref().ok().map(|save| (save.saved_at, save.ticks)))
        });
        Ok(slots)
    }

    fn read(&self, name: String) -> Slot {
        let save = self.storage.read(&name).and_then(|text| Save::parse(&text.unwrap_or_default()));
        Slot {
            save: save.map_err(|cause| format!("The save {name} was left as it is: {cause}.")),
            name,
        }
    }
}
