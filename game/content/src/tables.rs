//! The tuning tables, which are the same for every world.

use crate::BrokenFile;
use serde::{Deserialize, de::DeserializeOwned};
use wishfall_sim::{Behaviour, Kind, KindId, Tuning};

pub(crate) fn tuning() -> Result<Tuning, BrokenFile> {
    parse("heroes.toml", include_str!("../../../assets/tables/heroes.toml"))
}

pub(crate) fn kinds() -> Result<Vec<Kind>, BrokenFile> {
    #[derive(Deserialize)]
    struct Table {
        kind: Vec<Kind>,
    }
    const FILE: &str = "things.toml";
    let kinds = parse::<Table>(FILE, include_str!("../../../assets/tables/things.toml"))?.kind;

    let is_loot = |name: &str| {
        let kind = KindId::named(&kinds, name).map(|id| &kinds[usize::from(id.0)]);
        kind.is_some_and(|kind| matches!(kind.behaviour, Behaviour::Loot { .. }))
    };
    for Kind { name, size, behaviour } in &kinds {
        if size.width % 2 != 0 {
            return Err(BrokenFile::new(FILE, format!("the width of a {name} must be even")));
        }
        if let Behaviour::Chest { holds, .. } = behaviour
            && let Some((stray, _)) = holds.iter().find(|(held, _)| !is_loot(held))
        {
            return Err(BrokenFile::new(
                FILE,
                format!("a {name} holds `{stray}`, which is not loot"),
            ));
        }
    }
    Ok(kinds)
}

fn parse<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, BrokenFile> {
    toml::from_str(text).map_err(|error| BrokenFile::new(file, error))
}
