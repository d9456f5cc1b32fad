//! One thing in the middle of its turn, and what any behaviour may ask or do.

use crate::solids::Solids;
use crate::{
    Body, Condition, Entity, Event, EventKind, Hero, Kind, Placement, Point, Rect, Source,
};
use crate::{Status, TILE, Tick};
use bytemuck::Zeroable;

pub(crate) struct Turn<'t, 'a> {
    pub tick: &'t mut Tick<'a>,
    pub slot: usize,
}

impl<'a> Turn<'_, 'a> {
    pub fn me(&mut self) -> &mut Entity {
        &mut self.tick.state.entities[self.slot]
    }

    pub fn kind(&self) -> &'a Kind {
        &self.tick.world[self.tick.state.entities[self.slot].kind]
    }

    pub fn placed(&self) -> &'a Placement {
        self.tick.state.entities[self.slot].placement(self.tick.world)
    }

    pub fn area(&self) -> Rect {
        self.tick.state.entities[self.slot].area(self.tick.world)
    }

    pub fn inwards(&self) -> i32 {
        self.tick.world.inwards_from(self.tick.state.entities[self.slot].placement_id())
    }

    pub fn touches(&self, hero: Hero, area: Rect) -> bool {
        self.tick.hitbox(hero).overlaps(area)
    }

    /// Whether `area` is on a part of the hero that can be hurt.
    pub fn wounds(&self, hero: Hero, area: Rect) -> bool {
        !self.tick.state[hero].is(Condition::DOWNED)
            && self.tick.state[hero].hurtbox(&self.tick.world.tuning).overlaps(area)
    }

    pub fn sees(&self, solids: &Solids, point: Point) -> bool {
        solids.trace(self.area().centre(), point) == point
    }

    pub fn is_within_reach_of(&self, hero: Hero) -> bool {
        self.touches(hero, self.placed().area.grown(self.tick.world.tuning.reach))
    }

    /// Moves by the velocity, and never out of the room. Returns whether the way was clear
    /// sideways, and up or down.
    pub fn travel(&mut self, solids: &Solids) -> (bool, bool) {
        self.travel_within(solids.ground.painted.bounds(), solids)
    }

    /// The same, but over the room's edges too.
    pub fn travel_anywhere(&mut self, solids: &Solids) -> (bool, bool) {
        self.travel_within(solids.ground.painted.bounds().grown(2 * TILE), solids)
    }

    fn travel_within(&mut self, bounds: Rect, solids: &Solids) -> (bool, bool) {
        let size = self.kind().size;
        let body = &mut self.me().body;
        let mut advance = |go: fn(&mut Body, _, &Solids) -> bool, stop: fn(&mut Body)| {
            let before = body.at;
            let is_clear = go(body, size, solids);
            let is_inside = bounds.touches(body.at);
            if !is_inside {
                body.at = before;
            }
            if !(is_clear && is_inside) {
                stop(body);
            }
            is_clear && is_inside
        };
        (advance(Body::advance_x, Body::stop_x), advance(Body::advance_y, Body::stop_y))
    }

    /// Switches on, and stays on when the room sleeps.
    pub fn switch_on_for_good(&mut self) {
        let flag = self.placed().flag;
        self.tick.state.flags.set(flag);
        self.me().status.insert(Status::ON);
    }

    /// Sets part of the status, and announces a change as one of two events.
    pub fn switch(&mut self, status: Status, on: bool, [when_off, when_on]: [EventKind; 2]) {
        if self.me().status.contains(status) != on {
            self.me().status.set(status, on);
            self.announce(if on { when_on } else { when_off });
        }
    }

    pub fn vanish(&mut self) {
        *self.me() = Entity::zeroed();
    }

    pub fn announce(&mut self, kind: EventKind) {
        self.announce_amount(kind, 0);
    }

    pub fn announce_amount(&mut self, kind: EventKind, amount: u16) {
        let (source, me) = (Source::Entity(self.slot as u8), *self.me());
        self.tick.events.push(Event { source, kind, at: me.body.at, amount, thing: Some(me.kind) });
    }
}
