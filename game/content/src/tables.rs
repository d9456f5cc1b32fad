//! The tuning tables, which are the same for every world.

use crate::BrokenFile;
use serde::{Deserialize, de::DeserializeOwned};
use wishfall_sim::{Behaviour, Foe, Kind, KindId, MAX_MISSIONS, Mission, Task, Tuning};

#[derive(Clone)]
pub(crate) struct Tables {
    pub kinds: Vec<Kind>,
    pub tuning: Tuning,
    pub missions: Vec<Mission>,
}

impl Tables {
    pub fn load() -> Result<Self, BrokenFile> {
        let kinds = kinds()?;
        Ok(Self { tuning: tuning()?, missions: missions(&kinds)?, kinds })
    }
}

fn missions(kinds: &[Kind]) -> Result<Vec<Mission>, BrokenFile> {
    #[derive(Deserialize)]
    struct Table {
        mission: Vec<Mission>,
    }
    const FILE: &str = "missions.toml";
    let missions =
        parse::<Table>(FILE, include_str!("../../../assets/tables/missions.toml"))?.mission;
    if missions.len() > MAX_MISSIONS {
        return Err(BrokenFile::new(FILE, format!("it has more than {MAX_MISSIONS} missions")));
    }
    for (row, Mission { name, giver, after, task, .. }) in missions.iter().enumerate() {
        let named = match task {
            Task::Have { things, .. } => &things[..],
            Task::Beat { foe: kind, .. } | Task::Tell(kind) => std::slice::from_ref(kind),
            Task::Do { .. } | Task::Descend(_) => &[],
        };
        let is_earlier = |name: &String| missions[..row].iter().any(|other| other.name == *name);
        let stray_kind = named.iter().chain([giver]).find(|it| KindId::named(kinds, it).is_none());
        if let Some(stray) = stray_kind.or(after.as_ref().filter(|it| !is_earlier(it))) {
            let problem = format!("`{name}` names `{stray}`, which is no class or earlier mission");
            return Err(BrokenFile::new(FILE, problem));
        }
        if is_earlier(name) {
            return Err(BrokenFile::new(FILE, format!("two missions are named `{name}`")));
        }
    }
    Ok(missions)
}

fn tuning() -> Result<Tuning, BrokenFile> {
    const TEXT: &str = concat!(
        include_str!("../../../assets/tables/heroes.toml"),
        include_str!("../../../assets/tables/relics.toml"),
        include_str!("../../../assets/tables/life.toml")
    );
    parse("heroes.toml, relics.toml or life.toml", TEXT)
}

pub(crate) fn kinds() -> Result<Vec<Kind>, BrokenFile> {
    #[derive(Deserialize)]
    struct Table {
        kind: Vec<Kind>,
    }
    const FILE: &str = "things.toml or foes.toml";
    const TEXT: &str = concat!(
        include_str!("../../../assets/tables/things.toml"),
        include_str!("../../../assets/tables/foes.toml")
    );
    let kinds = parse::<Table>(FILE, TEXT)?.kind;

    let is_loose = |name: &str| {
        KindId::named(&kinds, name).is_some_and(|id| kinds[usize::from(id.0)].behaviour.is_loose())
    };
    for Kind { name, size, behaviour, .. } in &kinds {
        if size.width % 2 != 0 {
            return Err(BrokenFile::new(FILE, format!("the width of a {name} must be even")));
        }
        if let Some(stray) = let_loose_by(behaviour).find(|made| !is_loose(made)) {
            let problem = format!("a {name} gives out `{stray}`, which is neither loot nor a shot");
            return Err(BrokenFile::new(FILE, problem));
        }
    }
    Ok(kinds)
}

fn let_loose_by(behaviour: &Behaviour) -> impl Iterator<Item = &String> {
    let (spray, shot) = match behaviour {
        Behaviour::Chest { holds, .. } => (Some(holds), None),
        Behaviour::Foe(Foe { drops, mind, .. }) => (Some(drops), mind.shot()),
        _ => (None, None),
    };
    spray.into_iter().flat_map(|spray| &spray.loot).map(|(name, _)| name).chain(shot)
}

fn parse<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, BrokenFile> {
    toml::from_str(text).map_err(|error| BrokenFile::new(file, error))
}
