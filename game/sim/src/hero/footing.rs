//! What a hero's feet meet: steps, and shallow water.

use crate::{Condition, EventKind, Fx, Hero, Point, Terrain, Tick};

const TICKS_PER_STEP: u32 = 16;

pub(crate) fn step_and_splash(tick: &mut Tick) {
    for hero in Hero::BOTH {
        let me = &mut tick.state[hero];
        let Point { x, y } = me.body.at;
        let terrain = &tick.world[me.room].terrain;
        let wading = [x - 1, x].iter().any(|&x| terrain.at(Point::new(x, y - 1)) == Terrain::Water);
        let splashes = wading != me.is(Condition::WADING);
        me.condition.set(Condition::WADING, wading);

        let strides = me.is(Condition::GROUNDED) && me.body.velocity.x.abs() > Fx::from_num(1);
        if splashes {
            tick.announce(hero, EventKind::Splashed);
        } else if strides && tick.state.tick.is_multiple_of(TICKS_PER_STEP) {
            tick.announce(hero, if wading { EventKind::Waded } else { EventKind::Stepped });
        }
    }
}
