//! Pip and Gable. Each file beside this one is one thing that they can do.

pub(crate) mod carry;
mod crawl;
mod fly;
pub(crate) mod footing;
pub(crate) mod health;
mod jump;
pub(crate) mod ping;
pub(crate) mod recall;
mod run;
mod stack;
pub(crate) mod stone;

pub use ping::Ping;

use crate::input::Buttons;
use crate::solids::Solids;
use crate::{Body, EventKind, Events, Input, PlacementId, Point, Rect, RoomId, Size, Source};
use crate::{State, Tick, Ticks, Tuning, World};
use bytemuck::{Pod, Zeroable};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hero {
    Pip,
    Gable,
}

impl Hero {
    pub const BOTH: [Self; 2] = [Self::Pip, Self::Gable];

    /// This hero's place in [`Hero::BOTH`], and in a pair of inputs.
    pub fn index(self) -> usize {
        self as usize
    }

    pub fn partner(self) -> Self {
        Self::BOTH[1 - self.index()]
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
    #[repr(transparent)]
    pub struct Condition: u16 {
        const FACING_LEFT = 1 << 0;
        /// On a floor, or on the partner.
        const GROUNDED = 1 << 1;
        /// Standing on the partner.
        const RIDING = 1 << 2;
        const CARRYING = 1 << 3;
        const CRAWLING = 1 << 4;
        const STONE = 1 << 5;
        const AIR_JUMP_SPENT = 1 << 6;
        const WADING = 1 << 7;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct HeroState {
    pub body: Body,
    /// The height of the last real floor, from which Gable can lift Pip only so far.
    pub floor_y: i32,
    /// The highest point of the present fall.
    pub fell_from: i32,
    pub ping: Ping,
    pub room: RoomId,
    pub condition: Condition,
    /// The input of the last tick.
    pub held: Input,
    /// How much longer a jump works after leaving a ledge.
    pub coyote: Ticks,
    /// How much longer an early press of jump is remembered.
    pub jump_buffer: Ticks,
    /// How much longer holding jump keeps up its speed.
    pub jump_hold: Ticks,
    /// Until the next flap while jump is held.
    pub wingbeat: Ticks,
    /// How much longer a thrown hero cannot steer.
    pub tumble: Ticks,
    /// How long the statue has been in shade.
    pub shaded: Ticks,
    pub health: u16,
}

impl HeroState {
    /// How far to the side of a lantern each hero appears.
    pub const LANTERN_DISTANCE: i32 = 10;

    pub(crate) fn beside_lantern(world: &World, lantern: PlacementId, hero: Hero) -> Self {
        let Point { x, y } = world[lantern].area.feet();
        // Pip goes ahead, towards the middle of the room.
        let ahead = if x <= world[lantern.room].bounds().centre().x { 1 } else { -1 };
        let side = if hero == Hero::Pip { ahead } else { -ahead };
        let mut state = Self {
            body: Body::resting_at(Point::new(x + side * Self::LANTERN_DISTANCE, y)),
            floor_y: y,
            fell_from: y,
            health: Self::FULL_HEALTH,
            room: lantern.room,
            condition: Condition::GROUNDED,
            ..Self::zeroed()
        };
        state.face(ahead);
        state
    }

    pub fn is(&self, condition: Condition) -> bool {
        self.condition.contains(condition)
    }

    /// -1 for left, 1 for right.
    pub fn facing(&self) -> i32 {
        if self.is(Condition::FACING_LEFT) { -1 } else { 1 }
    }

    pub fn size(&self, tuning: &Tuning) -> Size {
        let crawling = self.is(Condition::CRAWLING);
        if crawling { Size { height: tuning.pip.crawl_height, ..tuning.size } } else { tuning.size }
    }

    pub fn hitbox(&self, tuning: &Tuning) -> Rect {
        self.body.rect(self.size(tuning))
    }

    fn face(&mut self, side: i32) {
        if side != 0 {
            self.condition.set(Condition::FACING_LEFT, side < 0);
        }
    }
}

impl State {
    pub fn is_carried(&self, hero: Hero) -> bool {
        self[hero.partner()].is(Condition::CARRYING)
    }
}

/// One hero in the middle of their move, with all that the move depends on.
struct Mover<'a> {
    who: Hero,
    me: &'a mut HeroState,
    partner: HeroState,
    buttons: Buttons,
    tuning: &'a Tuning,
    solids: Solids<'a>,
    events: &'a mut Events,
}

impl Mover<'_> {
    fn announce(&mut self, kind: EventKind) {
        self.events.push(Source::Hero(self.who), kind, self.me.body.at);
    }
}

pub(crate) fn move_both(tick: &mut Tick) {
    let before = Hero::BOTH.map(|hero| tick.hitbox(hero));
    for who in Hero::BOTH {
        if tick.state.is_carried(who) {
            continue;
        }
        let mut mover = Mover {
            who,
            partner: tick.state[who.partner()],
            buttons: tick.buttons(who),
            tuning: &tick.world.tuning,
            solids: Solids::of(tick.world, tick.state, tick.state[who].room),
            me: &mut tick.state[who],
            events: &mut tick.events,
        };
        match who {
            Hero::Pip => {
                crawl::duck_or_stand(&mut mover);
                run::steer_pip(&mut mover);
                jump::fall_or_jump(&mut mover);
            }
            Hero::Gable if mover.me.is(Condition::STONE) => stone::rock_and_plummet(&mut mover),
            Hero::Gable => fly::steer_and_flap(&mut mover),
        }
        run::travel(&mut mover);
    }
    stack::stand_on_each_other(tick, before);
    stack::nudge_apart(tick);
}
