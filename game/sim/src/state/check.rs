//! Any bytes make a `State`, so one from outside is checked before the rules may see it.

use crate::hollow::Surface;
use crate::solids::Solids;
use crate::{
    Behaviour, Body, Clock, Condition, Doorway, Entity, Fx, Hero, HeroState, MAX_BLOCKS, Point,
    Rect, State, TILE, Vector, World,
};
use crate::{Feat, Hollow, Leads, MOST_KARMA, PlacementId};
use bytemuck::Zeroable;

/// Why no play could have led to a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Impossible(pub &'static str);

impl State {
    /// Checks all that [`step`](crate::step) and the view rely on, in the world that it is in.
    pub fn check(&self, world: &World) -> Result<(), Impossible> {
        check_lantern(world, self.lantern)?;
        self.check_life(world)?;
        for hero in Hero::BOTH {
            let room = world.rooms.get(usize::from(self[hero].room.0));
            let bounds = room.ok_or(Impossible("a hero is in no room"))?.bounds();
            check_body(&self[hero].body, bounds)?;
            let HeroState { floor_y, fell_from, ping, health, .. } = self[hero];
            let places = [Point::new(floor_y, fell_from), ping.at, self.echo.at];
            require(places.into_iter().all(is_near), "a hero has been outside the world")?;
            require(health <= self.full_health(hero), "a hero has too much health")?;
            self.check_hand(hero)?;
        }
        require(self.clock.hour < Clock::CYCLE, "the day is too long")?;
        let is_blank = |slot: &Entity| slot.is_live() || *slot == Entity::zeroed();
        require(self.entities.iter().all(is_blank), "a free slot is not blank")?;
        let unused = &self.entities[self.slots().len()..];
        require(!unused.iter().any(Entity::is_live), "a thing is past the end of the pool")?;
        self.live_entities().try_for_each(|entity| self.check_entity(world, entity))?;
        let blocks = self.blocks_set_down(world);
        require(blocks <= self.blocks && self.blocks <= MAX_BLOCKS, "Pip has too many blocks")?;
        self.doorways.iter().try_for_each(|doorway| self.check_doorway(world, doorway))?;
        self.check_heroes_fit(world)
    }

    /// Checks the way back out of the Hollow.
    pub fn check_surface(&self, surface: &World) -> Result<(), Impossible> {
        let Surface { lantern, blocks, .. } = self.surface();
        check_lantern(surface, lantern)?;
        require(blocks <= MAX_BLOCKS, "Pip has too many blocks")?;
        let (is_inside, bound) = (self.floor().is_some(), self.hollow.bound());
        require(is_inside || bound.is_none_or(|it| it == Leads::In), "stairs are on the surface")?;
        let way =
            surface.placement(self.hollow.surface.came_by).map(|it| &surface[it.kind].behaviour);
        let is_a_way = matches!(way, Some(Behaviour::Lantern | Behaviour::Passage(Leads::In)));
        require(is_a_way || (!is_inside && bound.is_none()), "there is no way out of the Hollow")
    }

    fn check_life(&self, world: &World) -> Result<(), Impossible> {
        let karma = Hero::BOTH.map(|hero| self.life[hero].karma);
        require(
            karma.iter().all(|it| (-MOST_KARMA..=MOST_KARMA).contains(it)),
            "karma is too far",
        )?;
        require(self.hollow.leaving <= Hollow::PASSAGE, "a passage is too long")?;
        let is_known = match self.life.errand.feat() {
            Some(Feat::Beat(kind) | Feat::Tell(kind)) => usize::from(kind.0) < world.kinds.len(),
            _ => true,
        };
        require(is_known, "an errand names no known kind")
    }

    fn check_doorway(&self, world: &World, doorway: &Doorway) -> Result<(), Impossible> {
        let is_somewhere = usize::from(doorway.room.0) < world.rooms.len() && is_near(doorway.at);
        let is_free = || self.is_free_space(world, doorway.room, doorway.area());
        require(is_somewhere && (!doorway.is_drawn() || is_free()), "a doorway is in a wall")
    }

    fn check_hand(&self, hero: Hero) -> Result<(), Impossible> {
        let (me, aim) = (&self[hero], self[hero].hand.aim);
        let mut in_hand = me.selected().into_iter().chain(me.act().map(|act| act.relic));
        require(in_hand.all(|relic| relic.hero() == hero), "a hero has the other's relic")?;
        require([aim.x, aim.y].iter().all(|part| (-1..=1).contains(part)), "an aim is too long")
    }

    fn check_entity(&self, world: &World, entity: &Entity) -> Result<(), Impossible> {
        let kind = world.kinds.get(usize::from(entity.kind.0));
        let kind = kind.ok_or(Impossible("a thing is of no known kind"))?;
        let room = world.rooms.get(usize::from(entity.room.0));
        check_body(&entity.body, room.ok_or(Impossible("a thing is in no room"))?.bounds())?;
        let (is_loose, is_portable) = (kind.behaviour.is_loose(), kind.behaviour.is_portable());
        let may_wait = is_portable && !is_loose;
        require(
            may_wait || self.is_running(entity.room),
            "a thing is in a room that is not running",
        )?;
        require(
            is_loose || is_portable || entity.home == entity.room,
            "a fixture has moved house",
        )?;
        require(kind.behaviour.is_liftable() || !entity.is_airborne(), "a fixture is in the air")?;
        let is_foe = matches!(kind.behaviour, Behaviour::Foe(_));
        require(is_foe || (entity.health == 0 && !entity.is_frozen()), "a thing poses as a foe")?;
        if is_loose {
            return Ok(());
        }
        let placed = world.placement(entity.placement_id());
        let as_placed = placed.is_some_and(|placed| placed.kind == entity.kind);
        require(as_placed, "a thing is not one that its room has")?;
        let copies = self.live_entities().filter(|other| other.is_same_placement(entity)).count();
        require(copies <= kind.behaviour.copies(), "a thing is there twice")
    }

    fn check_heroes_fit(&self, world: &World) -> Result<(), Impossible> {
        let (pip, gable) = (&self.pip, &self.gable);
        require(!pip.is(Condition::STONE), "Pip is stone")?;
        require(!gable.is(Condition::CRAWLING), "Gable is crawling")?;
        let both = |condition| pip.is(condition) && gable.is(condition);
        require(!both(Condition::CARRYING), "each hero carries the other")?;
        require(!both(Condition::RIDING), "each hero stands on the other")?;
        let carrying = pip.is(Condition::CARRYING) || gable.is(Condition::CARRYING);
        require(
            !(carrying && (pip.is(Condition::SEATED) || gable.is(Condition::SEATED))),
            "a hero is both carried and seated",
        )?;
        require(!(carrying && pip.is(Condition::CRAWLING)), "Pip crawls during a carry")?;
        [pip, gable].into_iter().try_for_each(|hero| {
            let stuck = Solids::of(world, self, hero.room).block(hero.hitbox(&world.tuning));
            require(!stuck, "a hero is inside a wall")
        })?;
        let mut carts = Hero::BOTH
            .into_iter()
            .filter_map(|hero| Some((hero, self.entities[self.cart_of(world, hero)?])));
        carts.try_for_each(|(hero, cart)| {
            let stuck = Solids::of(world, self, cart.room).block(cart.area(world));
            require(cart.room == self[hero].room && !stuck, "a hero's cart is not with them")
        })
    }
}

fn check_lantern(world: &World, lantern: PlacementId) -> Result<(), Impossible> {
    let lantern = world.placement(lantern).map(|placed| &world[placed.kind].behaviour);
    require(lantern == Some(&Behaviour::Lantern), "the last lantern is not a lantern")
}

fn check_body(body: &Body, room: Rect) -> Result<(), Impossible> {
    let within = |vector: Vector, limit: i32| {
        [vector.x, vector.y]
            .iter()
            .all(|n| (Fx::from_num(-limit)..=Fx::from_num(limit)).contains(n))
    };
    require(room.grown(TILE).touches(body.at), "a body is outside its room")?;
    require(within(body.velocity, TILE) && within(body.remainder, 1), "a body is too fast")
}

fn is_near(Point { x, y }: Point) -> bool {
    x.unsigned_abs().max(y.unsigned_abs()) <= 1 << 24
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), Impossible> {
    if holds { Ok(()) } else { Err(Impossible(otherwise)) }
}
