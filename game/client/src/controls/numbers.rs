//! The number keys, which choose a relic by its place. One that is bound to an action keeps that.

const FIRST: [&str; 6] = ["Key1", "Key2", "Key3", "Key4", "Key5", "Key6"];
/// On the couch, over Gable's hand.
const SECOND: [&str; 6] = ["Key7", "Key8", "Key9", "Key0", "Minus", "Equal"];

/// A key's player, and the place that it chooses.
pub(super) fn choice_by(name: &str, couch: bool) -> Option<(usize, usize)> {
    let mut players = [FIRST, SECOND].into_iter().enumerate().take(1 + usize::from(couch));
    players.find_map(|(player, keys)| Some((player, keys.iter().position(|key| *key == name)?)))
}

pub(super) fn key_for(player: usize, place: usize) -> Option<&'static str> {
    [FIRST, SECOND][player].get(place).copied()
}
