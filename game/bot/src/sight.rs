//! What a player reads off the screen at a glance.

use wishfall_sim::{Behaviour, Condition, Entity, Fx, Hero, PlacementId, Point, Rect};
use wishfall_sim::{Relic, RoomId, State, Sunshine, TILE, Terrain, World};

/// Whether a hero stays where they are, by their own feet or fins.
pub(crate) fn is_at_rest(state: &State, hero: Hero) -> bool {
    let me = &state[hero];
    let is_borne = me.condition.intersects(Condition::GROUNDED | Condition::SWIMMING);
    let speed = me.body.velocity.x.abs().max(me.body.velocity.y.abs());
    is_borne && speed < Fx::from_num(1) / 2 && !state.is_carried(hero)
}

pub(crate) fn plate_under(world: &World, state: &State, hero: Hero) -> Option<PlacementId> {
    let plate = state.live_entities().find(|thing| {
        matches!(world[thing.kind].behaviour, Behaviour::Plate { .. })
            && thing.is_on()
            && thing.area(world).overlaps(state[hero].hitbox(&world.tuning))
    });
    plate.map(Entity::placement_id)
}

/// The first floor or water below a place.
pub(crate) fn floor_under(world: &World, state: &State, room: RoomId, at: Point) -> Point {
    let ground = state.ground(world, room);
    let first = at.moved(0, (-at.y).rem_euclid(TILE));
    let mut tile_bottoms = (0..).map(|rows| first.moved(0, rows * TILE));
    let bears = |&feet: &Point| {
        ground.at(feet).is_solid()
            || ground.at(feet) == Terrain::Ledge
            || ground.is_deep(feet.moved(0, -1))
    };
    tile_bottoms.find(bears).expect("beyond a room there is rock")
}

/// Whether Gable would be stone with his feet there.
pub(crate) fn is_sunlit(world: &World, state: &State, feet: Point) -> bool {
    let hitbox = Rect::standing_at(feet, world.tuning.size);
    match world.room_at(hitbox.centre()) {
        Some(room) if room == state.gable.room => {
            Sunshine::on_gable(world, state).petrifies(world, hitbox)
        }
        room => room.is_some_and(|room| Sunshine::of(world, state, room).petrifies(world, hitbox)),
    }
}

/// What a placement has become: nothing while its room sleeps, and several birds for a wheel.
pub(crate) fn things_of<'a>(
    world: &'a World,
    state: &'a State,
    id: PlacementId,
) -> impl Iterator<Item = &'a Entity> {
    let kind = world[id].kind;
    state.live_entities().filter(move |thing| thing.kind == kind && thing.placement_id() == id)
}

pub(crate) fn foes(state: &State) -> impl Iterator<Item = &Entity> {
    state.live_entities().filter(|thing| thing.health > 0)
}

/// Orbs and bolts. Those that are on are the heroes' own.
pub(crate) fn shots<'a>(world: &'a World, state: &'a State) -> impl Iterator<Item = &'a Entity> {
    state
        .live_entities()
        .filter(|thing| matches!(world[thing.kind].behaviour, Behaviour::Shot { .. }))
}

/// A number that falls with each hit that tells, also on the boss's lure.
pub(crate) fn vigour(world: &World, state: &State, foe: PlacementId) -> u32 {
    let of = |member: &Entity| {
        let lure_hits = if member.phase(world).is_some() { member.progress } else { 0 };
        let is_open =
            is_later_boss(world, member.kind) && member.mood() == wishfall_sim::Mood::Stunned;
        (u32::from(member.health) << 8).saturating_sub(u32::from(lure_hits) + u32::from(is_open))
    };
    if state.is_running(foe.room) { things_of(world, state, foe).map(of).sum() } else { u32::MAX }
}

/// Against these, making an opening counts as hurting them.
pub(crate) fn is_later_boss(world: &World, kind: wishfall_sim::KindId) -> bool {
    use wishfall_sim::{Foe, Mind};
    matches!(
        world[kind].behaviour,
        Behaviour::Foe(Foe { mind: Mind::Borer(_) | Mind::Eclipse(_), .. })
    )
}

/// Whether a thing is on, and if it runs down has nearly all of its time left.
pub(crate) fn is_freshly_on(world: &World, state: &State, id: PlacementId) -> bool {
    const FRESH_FOR: u16 = 60;
    let lasts = match world[world[id].kind].behaviour {
        Behaviour::Lever | Behaviour::Brazier => world[id].lasts,
        Behaviour::Chime { rings } | Behaviour::EchoLedge { rings } => {
            world[id].lasts.or(Some(rings))
        }
        Behaviour::Pinwheel { spins } => world[id].lasts.or(Some(spins)),
        _ => None,
    };
    let is_fresh = |thing: &Entity| lasts.is_none_or(|lasts| thing.timer.0 + FRESH_FOR >= lasts.0);
    state.flags.has(world[id].flag)
        || things_of(world, state, id).any(|thing| thing.is_on() && is_fresh(thing))
}

pub(crate) fn blocks<'a>(world: &'a World, state: &'a State) -> impl Iterator<Item = &'a Entity> {
    state.live_entities().filter(|thing| world[thing.kind].behaviour.is_block())
}

/// The block that rests in the tile whose bottom is `at`.
pub(crate) fn block_at<'a>(world: &'a World, state: &'a State, at: Point) -> Option<&'a Entity> {
    blocks(world, state)
        .find(|it| !it.is_airborne() && it.area(world).touches(at.moved(0, -TILE / 2)))
}

/// Those of Pip's room.
pub(crate) fn echo_ledges<'a>(
    world: &'a World,
    state: &'a State,
) -> impl Iterator<Item = &'a Entity> {
    state
        .things_in(state.pip.room)
        .filter(|it| matches!(world[it.kind].behaviour, Behaviour::EchoLedge { .. }))
}

/// Whether Pip has her ears ready, and a ledge in earshot has faded or soon will.
pub(crate) fn is_a_pulse_due(world: &World, state: &State) -> bool {
    const SOON: u16 = 90;
    let (here, earshot) = (state.pip.body.at, world.tuning.relics.echo.reach - 2 * TILE);
    let is_fading = |ledge: &Entity| {
        ledge.timer.0 < SOON && ledge.area(world).nearest_to(here).distance_to(here) <= earshot
    };
    state.pip.selected() == Some(Relic::EchoEars)
        && state.pip.act().is_none()
        && echo_ledges(world, state).any(is_fading)
}

/// Whether a room's light or wind changes within seconds, with nobody doing anything.
pub(crate) fn is_changeable(world: &World, room: RoomId) -> bool {
    let keeps_time = |placed: &wishfall_sim::Placement| match world[placed.kind].behaviour {
        Behaviour::Cloud { .. } => true,
        Behaviour::Wind { .. } | Behaviour::SunLamp | Behaviour::Mirror => {
            placed.lasts.is_some() || placed.travel != Point::default()
        }
        _ => false,
    };
    world[room].sun.is_some_and(|sun| sun.orbit.is_some())
        || world[room].placements.iter().any(keeps_time)
}

/// The relic that sets a pinwheel, a chime or an echo ledge going.
pub(crate) fn stirred_by(world: &World, thing: PlacementId) -> Relic {
    let is_a_pinwheel = matches!(world[world[thing].kind].behaviour, Behaviour::Pinwheel { .. });
    if is_a_pinwheel { Relic::Gust } else { Relic::EchoEars }
}

/// The relic that clears the vines or the cracked rock at `at`.
pub(crate) fn broken_by(world: &World, room: RoomId, at: Point) -> Relic {
    let is_vines = world[room].terrain.at(at.moved(0, -1)) == Terrain::Vines;
    if is_vines { Relic::InkSword } else { Relic::DrillBracers }
}

/// How many pixels `feet` are clear of the blasts of the kegs that are lit, and of those that they
/// will set off. It is negative within one.
pub(crate) fn clearance_of_blasts(world: &World, state: &State, feet: Point) -> Option<i32> {
    let reach = world.tuning.fire.blast_radius + TILE + TILE / 2;
    let kegs =
        state.live_entities().filter(|it| world[it.kind].behaviour.is_keg() && !it.is_spent());
    let (mut doomed, mut others): (Vec<&Entity>, Vec<_>) = kegs.partition(|keg| keg.is_on());
    while let Some(next) = others
        .iter()
        .position(|keg| doomed.iter().any(|it| it.body.at.distance_to(keg.body.at) <= reach))
    {
        doomed.push(others.swap_remove(next));
    }
    doomed.iter().map(|keg| keg.body.at.distance_to(feet) - reach).min()
}

/// Whether it takes a grab however often it is given one.
pub(crate) fn is_a_bystander(behaviour: &Behaviour) -> bool {
    use Behaviour::{Boon, Dreamcap, Noticeboard, Person, Readable};
    matches!(behaviour, Person { .. } | Noticeboard | Readable | Dreamcap | Boon(_))
}

/// Where those are that a spirit may still gather.
pub(crate) fn souls(world: &World, state: &State, spirit: Hero) -> impl Iterator<Item = Point> {
    let things = state.things_in(state[spirit].room);
    things.filter(|it| matches!(world[it.kind].behaviour, Behaviour::Soul(_))).map(|it| it.body.at)
}

/// A piece's proof plays a floor as if it were the surface. It still begins among boons.
pub(crate) fn is_in_the_hollow(world: &World, state: &State) -> bool {
    let mut at_the_start = world[world.start.room].placements.iter();
    state.floor().is_some()
        || at_the_start.any(|it| matches!(world[it.kind].behaviour, Behaviour::Boon(_)))
}
