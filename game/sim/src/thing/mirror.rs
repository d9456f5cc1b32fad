//! A mirror sends any sunlight on it out the way that it points. A grab or a blow turns it.

use super::Turn;
use crate::weapon::Answer;
use crate::{Direction, Entity, EventKind, Status, Sunshine, World};

/// It outlasts one stroke.
const TURNING: u8 = 14;

impl Entity {
    /// The way that a mirror or a sun lamp shines.
    pub fn pointing(&self, world: &World) -> Direction {
        // Inwards over the top, so that a mirrored room plays as a mirror image.
        let quarters = i32::from(self.mood) * world.inwards_from(self.placement_id());
        self.placement(world).way.turned(quarters)
    }
}

pub(super) fn turn_round(turn: &mut Turn) -> Answer {
    if turn.placed().is_fixed || turn.me().flinch > 0 {
        return Answer::Missed;
    }
    let me = turn.me();
    (me.mood, me.flinch) = (me.mood.wrapping_add(1) % 4, TURNING);
    turn.announce(EventKind::MirrorTurned);
    Answer::Stood
}

pub(super) fn gleam(turn: &mut Turn, sunshine: &Sunshine) {
    let world = turn.tick.world;
    turn.me().flinch = turn.me().flinch.saturating_sub(1);
    let is_lit = sunshine.falls_on(turn.me().head(world));
    turn.switch(Status::ON, is_lit, [EventKind::BeamLost, EventKind::BeamLit]);
}
