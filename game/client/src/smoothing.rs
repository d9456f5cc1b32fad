//! Where to draw what moves: between two ticks, and eased over what a rollback has changed.

use crate::view::place_of;
use macroquad::math::Vec2;
use wishfall_netcode::Tick;
use wishfall_sim::{Entity, KindId, PlacementId, State};

/// A correction is halved in this time, so that it is all but gone in a tenth of a second.
const HALF_LIFE_SECONDS: f32 = 0.035;
/// More than a whole window of wrong guesses can come to. Beyond it the hero has teleported.
const MAX_CORRECTION: f32 = 200.0;
/// Faster than anything moves, or is lifted, in one tick.
const MAX_STEP: f32 = 40.0;

#[derive(Default)]
pub struct Smoothed {
    /// The newest tick of the last frame, and where the hero then seemed to be at that tick.
    seen: Option<(Tick, Vec2)>,
    error: Vec2,
}

impl Smoothed {
    /// `place_at` gives the hero's place at a recent tick, as it is now believed to have been.
    pub fn follow(
        &mut self,
        tick: Tick,
        phase: f32,
        seconds: f32,
        place_at: impl Fn(Tick) -> Option<Vec2>,
    ) -> Vec2 {
        let present = place_at(tick).unwrap_or_default();
        if let Some((seen_tick, seen_place)) = self.seen.replace((tick, present)) {
            // After a snapshot the old tick is forgotten, and the present has to stand in for it.
            self.error += seen_place - place_at(seen_tick).unwrap_or(present);
        }
        self.error *= 0.5f32.powf(seconds / HALF_LIFE_SECONDS);

        let previous = tick.checked_sub(1).and_then(&place_at).unwrap_or(present);
        let teleported = previous.distance(present) > MAX_STEP;
        if teleported || self.error.length() > MAX_CORRECTION {
            self.error = Vec2::ZERO;
        }
        self.error + if teleported { present } else { previous.lerp(present, phase) }
    }

    /// The hero has jumped on purpose, and must not be seen to slide there.
    pub fn snap(&mut self) {
        *self = Self::default();
    }
}

/// The same for every entity, by its slot.
#[derive(Default)]
pub struct SmoothedEntities(Vec<Option<(Identity, Smoothed)>>);

/// Tells an entity from the one that had its slot before.
type Identity = (KindId, PlacementId);

/// The entities that are drawn elsewhere than the state has them, each with the place of its feet.
pub type Strays = Vec<(Entity, Vec2)>;

impl SmoothedEntities {
    pub fn follow<'s>(
        &mut self,
        tick: Tick,
        phase: f32,
        seconds: f32,
        state_at: impl Fn(Tick) -> Option<&'s State>,
    ) -> Strays {
        let identity =
            |entity: &Entity| entity.is_live().then(|| (entity.kind, entity.placement_id()));
        let entities = state_at(tick).map_or(&[][..], |state| &state.entities);
        self.0.resize_with(entities.len(), || None);
        let mut strays = Strays::new();
        for (slot, (entity, followed)) in entities.iter().zip(&mut self.0).enumerate() {
            let who = identity(entity);
            followed.take_if(|(known, _)| Some(*known) != who);
            let Some(who) = who else { continue };
            let (_, smoothed) = followed.get_or_insert_with(|| (who, Smoothed::default()));
            let feet = smoothed.follow(tick, phase, seconds, |tick| {
                let then = &state_at(tick)?.entities[slot];
                (identity(then) == Some(who)).then(|| place_of(then.body.at))
            });
            if feet != place_of(entity.body.at) {
                strays.push((*entity, feet));
            }
        }
        strays
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use macroquad::math::vec2;
    use wishfall_sim::{Bag, RoomId};

    const FRAME: f32 = 1.0 / 60.0;

    /// Where a hero is drawn in the frames after it turns out that they stand at `x`, not at 0.
    fn drawn_after_correction(x: f32) -> Vec<f32> {
        let mut smoothed = Smoothed::default();
        smoothed.follow(10, 1.0, FRAME, |_| Some(Vec2::ZERO));
        (11..31).map(|tick| smoothed.follow(tick, 1.0, FRAME, |_| Some(vec2(x, 0.0))).x).collect()
    }

    #[test]
    fn a_correction_fades_in_over_several_frames() {
        let drawn = drawn_after_correction(30.0);
        assert!(
            drawn[0] < 10.0 && drawn.is_sorted() && (drawn[19] - 30.0).abs() < 0.5,
            "{drawn:?}"
        );
    }

    #[test]
    fn a_teleport_snaps() {
        assert_eq!(drawn_after_correction(600.0)[0], 600.0);

        let mut smoothed = Smoothed::default();
        let place_at = |tick| Some(vec2(if tick < 11 { 0.0 } else { 90.0 }, 0.0));
        assert_eq!([10, 11].map(|tick| smoothed.follow(tick, 0.5, FRAME, place_at).x), [0.0, 90.0]);
    }

    #[test]
    fn a_foe_is_drawn_between_ticks_unless_its_slot_was_anothers() {
        let content =
            wishfall_content::sketch("######## #......# #......# #.L..b.# ########", None);
        let before = State::visiting(&content.world, RoomId(0), Bag::EMPTY);
        let slot = before.entities.iter().position(|entity| entity.health > 0).unwrap();
        let mut now = before;
        now.entities[slot].body.at.x += 4;
        let strays_after = |before: &State| {
            let state_at = |tick| Some(if tick < 11 { before } else { &now });
            SmoothedEntities::default().follow(11, 0.25, FRAME, state_at)
        };
        let between = place_of(before.entities[slot].body.at) + Vec2::X;
        assert_eq!(strays_after(&before), [(now.entities[slot], between)]);

        let mut another = before;
        another.entities[slot].kind.0 += 1;
        assert_eq!(strays_after(&another), []);
    }

    #[test]
    fn plain_motion_is_drawn_between_ticks_with_no_lag_added() {
        let mut smoothed = Smoothed::default();
        let drawn = [10, 11, 13].map(|tick| {
            smoothed.follow(tick, 0.5, FRAME, |tick| Some(vec2(3.0 * tick as f32, 0.0))).x
        });
        assert_eq!(drawn, [28.5, 31.5, 37.5]);
    }
}
