//! The tuning tables, which are the same for every world.

use crate::BrokenFile;
use serde::{Deserialize, de::DeserializeOwned};
use wishfall_sim::{Behaviour, Foe, Kind, KindId, Tuning};

pub(crate) fn tuning() -> Result<Tuning, BrokenFile> {
    const TEXT: &str = concat!(
        include_str!("../../../assets/tables/heroes.toml"),
        include_str!("../../../assets/tables/relics.toml")
    );
    parse("heroes.toml or relics.toml", TEXT)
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
