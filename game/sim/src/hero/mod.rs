//! Pip and Gable. Each file beside this one is one thing that they can do.

pub(crate) mod carry;
mod condition;
mod crawl;
mod float;
mod fly;
pub(crate) mod footing;
pub(crate) mod health;
mod jump;
pub(crate) mod ping;
pub(crate) mod recall;
mod run;
pub(crate) mod seat;
mod stack;
pub(crate) mod stone;

pub use condition::Condition;
pub use ping::Ping;

use crate::input::Buttons;
use crate::relic::{drill, lodestone, sash};
use crate::solids::Solids;
use crate::{Body, EventKind, Events, Input, PlacementId, Point, Rect, RoomId, Size, Source};
use crate::{Boon, Event, Fx, Hand, State, Tick, Ticks, Tuning, Vector, World};
use bytemuck::{Pod, Zeroable};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct HeroState {
    pub body: Body,
    /// The height of the last real floor, from which Gable can lift Pip only so far.
    pub floor_y: i32,
    /// The highest point of the present fall.
    pub fell_from: i32,
    pub ping: Ping,
    pub condition: Condition,
    /// The input of the last tick.
    pub held: Input,
    pub room: RoomId,
    /// The slot of the cart, while seated.
    pub(crate) cart: u16,
    /// How much longer the Lodestone pulls.
    pub pulled: Ticks,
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
    /// How much longer nothing hurts after a hit.
    pub safe: Ticks,
    /// How long up has been held at a lantern.
    pub resting: Ticks,
    /// How much longer the spores last.
    pub dream: Ticks,
    /// How long they have been down, or since passing how long a spirit.
    pub out_for: Ticks,
    /// How many a spirit has gathered.
    pub souls: u32,
    pub hand: Hand,
}

impl HeroState {
    /// How far to the side of a lantern each hero appears.
    pub const LANTERN_DISTANCE: i32 = 10;

    pub(crate) fn beside_lantern(world: &World, lantern: PlacementId, hero: Hero) -> Self {
        // Pip goes ahead, towards the middle of the room.
        let ahead = world.inwards_from(lantern);
        let side = if hero == Hero::Pip { ahead } else { -ahead };
        let at = world[lantern].area.feet().moved(side * Self::LANTERN_DISTANCE, 0);
        let mut state = Self::standing_at(lantern.room, at);
        state.face(ahead);
        state
    }

    pub(crate) fn standing_at(room: RoomId, at: Point) -> Self {
        Self {
            body: Body::resting_at(at),
            floor_y: at.y,
            fell_from: at.y,
            health: Self::FULL_HEALTH,
            room,
            condition: Condition::GROUNDED,
            ..Self::zeroed()
        }
    }

    /// Sends the hero through the air, unable to steer for `tumble`.
    pub(crate) fn fling(&mut self, velocity: Vector, tumble: Ticks) {
        (self.body.velocity, self.tumble) = (velocity, tumble);
        (self.jump_hold, self.coyote) = (Ticks::NONE, Ticks::NONE);
        self.condition.remove(Condition::GROUNDED | Condition::RIDING);
    }

    /// A floor or the water gives back all that can be done once in the air.
    fn find_footing(&mut self) {
        self.floor_y = self.body.at.y;
        self.condition.remove(Condition::AIR_JUMP_SPENT);
        // Not on the tick in which one of them takes her off the floor.
        if self.body.velocity.y >= -Fx::from_num(4) && self.act().is_none() {
            self.condition.remove(Condition::DASH_SPENT | Condition::GUSTED);
        }
    }

    pub fn is(&self, condition: Condition) -> bool {
        self.condition.contains(condition)
    }

    /// Neither stone nor down.
    pub fn has_hands(&self) -> bool {
        !self.condition.intersects(Condition::STONE | Condition::DOWNED)
    }

    /// The surface of deep water counts.
    pub fn is_on_a_floor(&self) -> bool {
        self.condition.intersects(Condition::GROUNDED | Condition::AFLOAT)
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

    pub(crate) fn face(&mut self, side: i32) {
        if side != 0 {
            self.condition.set(Condition::FACING_LEFT, side < 0);
        }
    }
}

impl State {
    /// A downed hero can only call for help, or give up and go back. A spirit has no relics. In a
    /// passage nothing can be done, and nothing hurts.
    pub(crate) fn read_buttons(&mut self, world: &World, hero: Hero, input: Input) -> Buttons {
        let buttons = Buttons::read(&mut self[hero].held, input);
        self[hero].condition.remove(Condition::PUSHING);
        if self.hollow.leaving.is_running() {
            Buttons::holding(Input::UNHURT)
        } else if self[hero].is(Condition::DOWNED) {
            buttons.only(Input::PING | Input::RECALL | Input::WARP)
        } else if self.is_spirit(world, hero) {
            buttons.only(!Input::USE)
        } else {
            buttons
        }
    }

    pub fn is_carried(&self, hero: Hero) -> bool {
        self[hero.partner()].is(Condition::CARRYING)
    }

    /// Carried or seated, and so not moving by themselves.
    pub fn is_borne(&self, hero: Hero) -> bool {
        self.is_carried(hero) || self[hero].is(Condition::SEATED)
    }
}

/// One hero in the middle of their move, with all that the move depends on.
pub(crate) struct Mover<'a> {
    who: Hero,
    pub me: &'a mut HeroState,
    pub partner: HeroState,
    pub buttons: Buttons,
    pub tuning: &'a Tuning,
    pub now: u32,
    has_spring: bool,
    solids: Solids<'a>,
    events: &'a mut Events,
}

impl Mover<'_> {
    pub fn announce(&mut self, kind: EventKind) {
        self.events.push(Event::new(Source::Hero(self.who), kind, self.me.body.at));
    }
}

pub(crate) fn move_both(tick: &mut Tick) {
    let before = Hero::BOTH.map(|hero| tick.hitbox(hero));
    for who in Hero::BOTH {
        if tick.state.is_borne(who) {
            continue;
        }
        let mut mover = Mover {
            who,
            partner: tick.state[who.partner()],
            buttons: tick.buttons(who),
            tuning: &tick.world.tuning,
            now: tick.state.tick,
            has_spring: tick.state.boons(who, Boon::Spring) > 0,
            solids: Solids::of(tick.world, tick.state, tick.state[who].room),
            me: &mut tick.state[who],
            events: &mut tick.events,
        };
        let is_swimming_mermaid = mover.me.is(Condition::MERMAID | Condition::SWIMMING)
            && !mover.me.is(Condition::DOWNED);
        run::drop_through_ledges(&mut mover);
        match (who, mover.me.dash(mover.tuning)) {
            (Hero::Pip, Some(dash)) => drill::dash(&mut mover, dash),
            (Hero::Pip, None) if mover.me.pulled.is_running() => lodestone::be_pulled(&mut mover),
            (Hero::Pip, None) if is_swimming_mermaid => sash::swim(&mut mover),
            (Hero::Pip, None) => {
                crawl::duck_or_stand(&mut mover);
                run::steer_pip(&mut mover);
                jump::fall_or_jump(&mut mover);
            }
            _ if mover.me.is(Condition::STONE) => stone::rock_and_plummet(&mut mover),
            _ => fly::steer_and_flap(&mut mover),
        }
        run::travel(&mut mover);
    }
    stack::stand_on_each_other(tick, before);
    stack::nudge_apart(tick);
}
