//! The Door Quill draws a [`Doorway`] in free space, in place of the older of the two. Pointed at
//! one, it rubs that out.

use super::Relic;
use crate::{
    Aim, Condition, Direction, Doorway, Event, EventKind, Hero, Rect, Source, State, Tick,
};
use crate::{World, doorway, solids::Solids};

impl State {
    /// The doorway that Gable would draw: at arm's length, or nearer if a wall is in the way.
    pub fn quill_target(&self, world: &World, aim: Aim) -> Option<Doorway> {
        let way = match (aim.x, aim.y) {
            (_, -1) => Direction::Up,
            (_, 1) => Direction::Down,
            (-1, _) => Direction::Left,
            _ => Direction::Right,
        };
        let (me, step, reach) = (&self.gable, way.step(), world.tuning.relics.quill.reach);
        // With a side held too it is drawn beside him, so he can stand by one that points up.
        let (x, y) = if aim.x == 0 { (0, step.y) } else { (aim.x.into(), 0) };
        let walls = Solids::of(world, self, me.room).hard();
        let reach = walls.clearance(me.hitbox(&world.tuning), x * reach, y * reach).abs();
        let spots = (0..=reach).rev().map(|gap| me.body.at.moved(x * gap, y * gap));
        let nudges = [(0, 0), (0, 8), (-4 * me.facing(), 0), (4 * me.facing(), 0)];
        let mut spots = spots.flat_map(|spot| nudges.map(|(x, y)| spot.moved(x, y)));
        let is_free =
            |&at: &_| self.is_free_space(world, me.room, Rect::standing_at(at, Doorway::SIZE));
        spots.find(is_free).map(|at| Doorway::new(me.room, at, way))
    }
}

pub(super) fn draw(tick: &mut Tick, aim: Aim) {
    tick.state.gable.hand.begin(Relic::DoorQuill, aim, tick.world.tuning.relics.quill.lasts);
    let Some(new) = tick.state.quill_target(tick.world, aim) else {
        return tick.announce(Hero::Gable, EventKind::Fumbled);
    };
    let is_there = |old: &Doorway| old.is_drawn() && old.area().overlaps(new.area());
    if let Some(index) = tick.state.doorways.iter().position(is_there) {
        return doorway::erase(tick, index);
    }
    let [older, newer] = tick.state.doorways;
    if older.is_drawn() && newer.is_drawn() {
        doorway::erase(tick, 0);
    }
    tick.state.doorways = [if newer.is_drawn() { newer } else { older }, new];
    // He is not swallowed by one that he had to draw over himself.
    tick.state.gable.condition.insert(Condition::IN_DOORWAY);
    tick.events.push(Event::new(Source::Doorway(1), EventKind::DoorwayDrawn, new.at));
}
