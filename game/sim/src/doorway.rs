//! The Door Quill's two doors. What goes into one comes out of the other as fast as it went in, the
//! way that the quill pointed. A foe does not come out.
//!
//! They are not in the pool, so they last while their rooms sleep.

use crate::hero::recall;
use crate::relic::lodestone;
use crate::thing::{self, Turn, loot};
use crate::{Behaviour, Body, Condition, Direction, Downpour, Event, EventKind, Fx, Hero, Point};
use crate::{Rect, RoomId, Size, Source, State, Status, Tick, Ticks, Vector, Weather, foe};
use bytemuck::{Pod, Zeroable};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Doorway {
    /// The bottom centre.
    pub at: Point,
    pub room: RoomId,
    way: u8,
    is_drawn: u8,
}

impl Doorway {
    /// All that fits through it also fits in it, and it is drawn only in free space. So nothing
    /// can come out inside a wall.
    pub const SIZE: Size = Size { width: 20, height: 28 };

    pub(crate) fn new(room: RoomId, at: Point, way: Direction) -> Self {
        Self { at, room, way: way as u8, is_drawn: 1 }
    }

    pub fn is_drawn(&self) -> bool {
        self.is_drawn != 0
    }

    pub fn area(&self) -> Rect {
        Rect::standing_at(self.at, Self::SIZE)
    }

    /// The way in which things come out.
    pub fn way(&self) -> Direction {
        Direction::numbered(self.way)
    }

    /// Where the feet of a body go, for it to be in the middle.
    fn place_for(&self, size: Size) -> Point {
        self.area().centre().moved(0, size.height / 2)
    }
}

impl State {
    pub fn linked_doorways(&self) -> Option<[Doorway; 2]> {
        Some(self.doorways).filter(|pair| pair.iter().all(Doorway::is_drawn))
    }

    /// The twin of the doorway that a box's middle is in.
    fn way_out(&self, room: RoomId, area: Rect) -> Option<Doorway> {
        let [first, second] = self.linked_doorways()?;
        let holds =
            |doorway: Doorway| doorway.room == room && doorway.area().touches(area.centre());
        [(first, second), (second, first)].into_iter().find(|pair| holds(pair.0)).map(|pair| pair.1)
    }
}

pub(crate) fn let_through(tick: &mut Tick) {
    wash_away(tick);
    for hero in Hero::BOTH {
        let way_out = tick.state.way_out(tick.state[hero].room, tick.hitbox(hero));
        // A body must leave a doorway before it can go into one again.
        let was_in = tick.state[hero].is(Condition::IN_DOORWAY);
        tick.state[hero].condition.set(Condition::IN_DOORWAY, way_out.is_some());
        if let Some(exit) = way_out.filter(|_| !was_in && !tick.state.is_borne(hero)) {
            pass_hero(tick, hero, exit);
        }
    }
    if tick.state.linked_doorways().is_some() {
        tick.state.running_rooms().for_each(|room| thing::each_in(tick, room, pass_thing));
    }
}

fn wash_away(tick: &mut Tick) {
    for index in 0..tick.state.doorways.len() {
        let doorway = tick.state.doorways[index];
        let falls = || Weather::of(tick.world, tick.state, doorway.room).falls_on(doorway.area());
        // In a sleeping room nothing is there to shelter it, and no time passes.
        if doorway.is_drawn()
            && tick.state.is_running(doorway.room)
            && falls() == Some(Downpour::Rain)
        {
            erase(tick, index);
        }
    }
}

pub(crate) fn erase(tick: &mut Tick, index: usize) {
    let at = core::mem::replace(&mut tick.state.doorways[index], Doorway::zeroed()).at;
    tick.events.push(Event::new(Source::Doorway(index as u8), EventKind::DoorwayErased, at));
}

fn pass_hero(tick: &mut Tick, hero: Hero, exit: Doorway) {
    let (me, tuning) = (tick.state[hero], &tick.world.tuning);
    let quill = &tuning.relics.quill;
    // Falls are capped for control's sake, so a body is given the speed that it would have had.
    let is_heavy = hero == Hero::Pip || me.is(Condition::STONE);
    let fallen = if is_heavy { (me.body.at.y - me.fell_from).clamp(0, 1024) } else { 0 };
    let gathered = Fx::from_num((tuning.pip.fall.gravity * 2 * fallen).0.sqrt());
    let speed = me.body.velocity.length().max(gathered).min(quill.fastest);

    tick.announce(hero, EventKind::DoorwayEntered);
    let at = exit.place_for(tuning.size);
    if hero == Hero::Gable || me.is(Condition::CARRYING) {
        lodestone::bring_along(tick, exit.room, exit.area().centre());
    }
    recall::move_with_load(tick, hero, exit.room, at, EventKind::DoorwayLeft);
    let is_hurled = speed > tuning.pip.run.speed && exit.way().step().x != 0;
    let me = &mut tick.state[hero];
    me.fling(exit.way().at_speed(speed), if is_hurled { quill.tumble } else { Ticks::NONE });
    me.face(exit.way().step().x);
    me.condition.insert(Condition::IN_DOORWAY);
}

fn pass_thing(turn: &mut Turn) {
    let (kind, me) = (turn.kind(), *turn.me());
    let is_foe = matches!(kind.behaviour, Behaviour::Foe(_)) && !kind.behaviour.is_boss();
    let fits = kind.size.width <= Doorway::SIZE.width && kind.size.height <= Doorway::SIZE.height;
    let can_pass = fits && (kind.behaviour.is_loose() || kind.behaviour.is_portable());
    if !(is_foe || can_pass) || me.is_held() || me.is_spent() {
        return;
    }
    let way_out = turn.tick.state.way_out(me.room, turn.area());
    turn.me().status.set(Status::IN_DOORWAY, way_out.is_some());
    let Some(exit) = way_out.filter(|_| !me.status.contains(Status::IN_DOORWAY)) else { return };
    if is_foe {
        return foe::banish(turn);
    }
    turn.announce(EventKind::DoorwayEntered);
    if kind.behaviour.is_loose() && !turn.tick.state.is_running(exit.room) {
        return loot::remove_and_pocket(turn.tick.world, turn.tick.state, turn.slot);
    }
    let quill = &turn.tick.world.tuning.relics.quill;
    let speed = me.body.velocity.length().clamp(quill.slowest_thing, quill.fastest);
    let velocity: Vector = exit.way().at_speed(speed);
    let me = turn.me();
    (me.room, me.body) =
        (exit.room, Body { velocity, ..Body::resting_at(exit.place_for(kind.size)) });
    if kind.behaviour.is_liftable() {
        me.take_flight();
    }
    turn.announce(EventKind::DoorwayLeft);
}
