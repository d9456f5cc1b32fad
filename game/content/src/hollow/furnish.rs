//! What changes with depth: how many foes a piece keeps, of which kinds and how tough, and which
//! boons are offered.

use crate::room::Draft;
use wishfall_sim::{
    Behaviour, Foe, Force, HollowTuning, Kind, KindId, Mind, Random, Rect, percent,
};

/// In hundredths, on the first floor, and how many more on each after it.
const FOES_KEPT: u32 = 50;
const MORE_FOES_KEPT: u32 = 10;

pub(super) fn hardened(kinds: &[Kind], tuning: &HollowTuning, depth: u16) -> Vec<Kind> {
    let grown =
        |amount, gain: u32| percent(amount, 100 + gain * u32::from(depth.saturating_sub(1)));
    let mut kinds = kinds.to_vec();
    for kind in &mut kinds {
        match &mut kind.behaviour {
            Behaviour::Foe(Foe { health, damage, .. }) => {
                (*health, *damage) =
                    (grown(*health, tuning.foe_health), grown(*damage, tuning.foe_damage));
            }
            Behaviour::Shot { damage, force: Force::Spell, .. } => {
                *damage = grown(*damage, tuning.foe_damage)
            }
            _ => {}
        }
    }
    kinds
}

pub(super) fn stock(draft: &mut Draft, kinds: &[Kind], depth: u16, random: &mut Random) {
    let kept = FOES_KEPT + MORE_FOES_KEPT * u32::from(depth.saturating_sub(1));
    let rows = || (0..kinds.len()).map(|row| (KindId(row as u8), &kinds[row].behaviour));
    let mut offered = Vec::new();
    for mut placed in std::mem::take(&mut draft.placements) {
        let swapped = match &kinds[usize::from(placed.kind.0)].behaviour {
            Behaviour::Foe(_) if placed.signal.is_none() && random.below(100) >= kept => continue,
            Behaviour::Foe(foe) if depth > 1 => random.choice(
                rows().filter(|(_, it)| matches!(it, Behaviour::Foe(it) if are_kin(foe, it))),
            ),
            Behaviour::Boon(_) if depth <= 1 => continue,
            Behaviour::Boon(_) => {
                let is_new =
                    |(id, it): &(_, &_)| matches!(it, Behaviour::Boon(_)) && !offered.contains(id);
                random.choice(rows().filter(is_new)).inspect(|(id, _)| offered.push(*id))
            }
            _ => None,
        };
        if let Some((kind, _)) = swapped {
            let area = Rect::standing_at(placed.area.feet(), kinds[usize::from(kind.0)].size);
            if is_clear(draft, area) {
                (placed.kind, placed.area) = (kind, area);
            }
        }
        draft.placements.push(placed);
    }
    // Its pairs are counted by place, and nothing in a piece may lead out of the maze.
    draft.links.clear();
}

/// Whether a place made for one suits the other. One that only some forces hurt is part of a puzzle.
fn are_kin(one: &Foe, other: &Foe) -> bool {
    let moves_alike = match (&one.mind, &other.mind) {
        (Mind::Chaser(one), Mind::Chaser(other)) => one.moves == other.moves,
        (Mind::Wheel(_), Mind::Wheel(_)) | (Mind::Eye(_), Mind::Eye(_)) => true,
        (one, other) => matches!((one, other), (Mind::Charger(_), Mind::Charger(_))),
    };
    moves_alike && one.yields_to.is_empty() && other.yields_to.is_empty()
}

fn is_clear(draft: &Draft, area: Rect) -> bool {
    area.tiles()
        .all(|square| draft.index_of(square.centre()).is_some_and(|at| !draft.tiles[at].is_solid()))
}
