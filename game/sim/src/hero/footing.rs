//! What a hero's feet meet: steps, shallow water and deep.

use crate::{Condition, EventKind, Fx, Hero, Point, Tick};

const TICKS_PER_STEP: u32 = 16;
/// Heights above the feet. A hero floats with the surface between the two.
const BELLY: i32 = 8;
const CHIN: i32 = 12;

pub(crate) fn step_and_splash(tick: &mut Tick) {
    for hero in Hero::BOTH {
        let ground = tick.state.ground(tick.world, tick.state[hero].room);
        let is_borne = tick.state.is_borne(hero);
        let is_heavy = tick.state.gable.is(Condition::STONE)
            && (hero == Hero::Gable || tick.state.is_carried(Hero::Gable));
        let me = &mut tick.state[hero];
        let above_feet = |height: i32| Point { y: me.body.at.y - height, ..me.body.at };
        let (wading, swimming) = (ground.is_wet(above_feet(1)), ground.is_deep(above_feet(BELLY)));
        let afloat = swimming && !is_heavy && !ground.is_wet(above_feet(CHIN));
        let splashes = wading != me.is(Condition::WADING);
        me.condition.set(Condition::WADING, wading);
        me.condition.set(Condition::SWIMMING, swimming);
        me.condition.set(Condition::AFLOAT, afloat);
        if !is_borne && (afloat || me.is(Condition::SWIMMING | Condition::MERMAID)) {
            me.find_footing();
        }
        if !me.is_trying_to_rest() {
            me.resting = Default::default();
        }

        let strides = (afloat || me.is(Condition::GROUNDED))
            && !is_borne
            && me.body.velocity.x.abs() > Fx::from_num(1);
        if splashes {
            tick.announce(hero, EventKind::Splashed);
        } else if strides && tick.state.tick.is_multiple_of(TICKS_PER_STEP) {
            tick.announce(hero, if wading { EventKind::Waded } else { EventKind::Stepped });
        }
    }
}
