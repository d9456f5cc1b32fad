//! How Gable keeps out of light that moves.

use crate::search::step_alone;
use crate::sight;
use crate::task::Scene;
use crate::way::buttons_for;
use wishfall_sim::{Condition, Hero, Input, TILE};

const LOOK_AHEAD_TICKS: u32 = 36;

/// The buttons for Gable while he has nothing to do.
pub(super) fn keep_to_it(scene: Scene) -> Input {
    let Scene { world, state } = scene;
    if sight::is_changeable(world, state.gable.room) {
        let (left, right, up) = (Input::LEFT, Input::RIGHT, Input::JUMP);
        let lengths = |dodge| [(dodge, LOOK_AHEAD_TICKS / 6), (dodge, LOOK_AHEAD_TICKS / 2)];
        let dodges = [left, right, up, left | up, right | up].into_iter().flat_map(lengths);
        let mut choices = [(Input::empty(), 0)].into_iter().chain(dodges);
        let safe =
            choices.find(|&(dodge, ticks)| stays_awake(scene, dodge, ticks, LOOK_AHEAD_TICKS));
        return safe.map_or(Input::empty(), |(dodge, _)| dodge);
    }
    // The sun's own shadows creep, so a little way inside one is enough.
    let is_lit = |side: i32| sight::is_sunlit(world, state, state.gable.body.at.moved(side * 5, 0));
    let away = [-1, 1].into_iter().find(|&side| is_lit(-side) && !is_lit(3 * side));
    buttons_for(away.unwrap_or(0), 0)
}

/// Whether Gable is still awake after `ticks`, in the first `held_for` of which he holds `input`.
pub(super) fn stays_awake(
    Scene { world, state }: Scene,
    input: Input,
    held_for: u32,
    ticks: u32,
) -> bool {
    let mut ahead = *state;
    (0..ticks).all(|age| {
        step_alone(
            world,
            &mut ahead,
            Hero::Gable,
            if age < held_for { input } else { Input::empty() },
        );
        !ahead.gable.is(Condition::STONE)
    })
}

/// Within the Shade Lantern's circle he keeps at Pip's shoulder, since a plan would take her to be
/// standing still.
pub(super) fn keep_by_the_lantern(Scene { world, state }: Scene) -> Option<Input> {
    let (pip, gable) = (&state.pip.body, &state.gable.body);
    let circle = state.shade(&world.tuning)?;
    let across = pip.at.x + 8 * pip.velocity.x.to_num::<i32>() - gable.at.x;
    let side = if across.abs() > TILE { across.signum() } else { 0 };
    let flaps = gable.at.y > pip.at.y + TILE / 4;
    let buttons = buttons_for(side, 0) | if flaps { Input::JUMP } else { Input::empty() };
    circle.overlaps(state.gable.hitbox(&world.tuning)).then_some(buttons)
}
