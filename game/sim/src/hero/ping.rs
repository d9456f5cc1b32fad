//! Talking without voice chat. A tap marks a place, and holding on starts a shared 3-2-1.

use crate::solids::Solids;
use crate::{Event, EventKind, Hero, Input, Point, Size, Source, Tick, Ticks};
use bytemuck::{Pod, Zeroable};
use serde::Serialize;

/// How far along the aim the mark goes, unless a wall is nearer.
const RANGE: i32 = 96;
const HOLD_TO_COUNT: Ticks = Ticks(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Ping {
    pub at: Point,
    /// How much longer it shows.
    pub left: Ticks,
    held: Ticks,
}

impl Ping {
    pub const LASTS: Ticks = Ticks(180);
    /// One number of the countdown. It has four: three, two, one and go.
    pub const BEAT: Ticks = Ticks(50);
}

pub(crate) fn mark_and_count(tick: &mut Tick) {
    tick.state.countdown.count_down();
    for hero in Hero::BOTH {
        let buttons = tick.buttons(hero);
        tick.state[hero].ping.left.count_down();
        if buttons.pressed(Input::PING) {
            mark(tick, hero);
        } else if buttons.holds(Input::PING) {
            tick.state[hero].ping.held.count_up();
            if tick.state[hero].ping.held == HOLD_TO_COUNT && !tick.state.countdown.is_running() {
                tick.state.countdown = Ticks(4 * Ping::BEAT.0);
            }
        }
    }
    let Ticks(left) = tick.state.countdown;
    if left > 0 && left.is_multiple_of(Ping::BEAT.0) {
        let kind = if left == Ping::BEAT.0 { EventKind::CountEnded } else { EventKind::Counted };
        tick.announce(Hero::Pip, kind);
    }
}

fn mark(tick: &mut Tick, hero: Hero) {
    const SIZE: Size = Size { width: 8, height: 8 };
    let buttons = tick.buttons(hero);
    let down = i32::from(buttons.holds(Input::DOWN)) - i32::from(buttons.holds(Input::UP));
    let solids = Solids::of(tick.world, tick.state, tick.state[hero].room);
    let mut marker = crate::Body::resting_at(tick.hitbox(hero).centre());
    marker.shift_x(buttons.sideways() * RANGE, SIZE, &solids);
    marker.shift_y(down * RANGE, SIZE, &solids);
    tick.state[hero].ping = Ping { at: marker.at, left: Ping::LASTS, held: Ticks::NONE };
    tick.events.push(Event::new(Source::Hero(hero), EventKind::Pinged, marker.at));
}
