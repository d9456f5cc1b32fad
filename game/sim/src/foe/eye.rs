//! An eye stays where it is, and shoots at a hero that it can see.

use super::Mood;
use crate::solids::Solids;
use crate::thing::Turn;
use crate::weapon::shot;
use crate::{EventKind, Eye};

pub(super) fn watch(turn: &mut Turn, solids: &Solids, eye: &Eye) {
    let (middle, sight) = (turn.area().centre(), turn.placed().range.unwrap_or(eye.sight));
    let prey = turn.prey(|_, at| middle.distance_to(at) <= sight && turn.sees(solids, at));
    if let Some(prey) = prey {
        turn.turn_to(prey);
    }
    let (room, time) = (turn.me().room, turn.me().timer);
    match (turn.me().mood(), prey) {
        (Mood::Warning, _) if time < eye.warning => {}
        (Mood::Warning, Some(prey)) => {
            shot::fire(turn.tick, room, &eye.shot, middle, prey);
            turn.announce(EventKind::FoeFired);
            turn.me().enter(Mood::Attacking);
        }
        (Mood::Attacking, _) if time < eye.reload => {}
        (Mood::Calm, None) => {}
        (_, None) => turn.me().enter(Mood::Calm),
        (_, Some(_)) => {
            turn.me().enter(Mood::Warning);
            turn.announce(EventKind::FoeWarned);
        }
    }
}
