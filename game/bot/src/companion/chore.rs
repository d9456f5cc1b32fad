//! What a ping on a thing or a tile asks for, and with which relic that is done.

use crate::sight;
use crate::task::{Goal, Load, Needs, Scene};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Behaviour, Condition, Entity, Hero, Make, Point, Relic, RoomId, TILE, Terrain};

/// What `hero` can do with a thing that is pinged at `mark`.
pub(super) fn about_thing(scene: Scene, hero: Hero, it: &Entity, mark: Point) -> Option<Goal> {
    let world = scene.world;
    let (thing, behaviour) = (it.placement_id(), &world[it.kind].behaviour);
    let work = |from_afar| Goal::Work { thing, from_afar };
    let goal = match (behaviour, hero) {
        (Behaviour::Pinwheel { .. } | Behaviour::Chime { .. } | Behaviour::EchoLedge { .. }, _) => {
            work(true)
        }
        (Behaviour::Mirror, _) if !world[thing].is_fixed => {
            let way = it.pointing(world).turned(world.inwards_from(thing));
            Goal::Turn { mirror: thing, way, from_afar: false }
        }
        (Behaviour::Plate { needs_stone: true }, Pip) if !it.is_on() => {
            return put_at(scene, Pip, it.body.at);
        }
        (Behaviour::Plate { .. }, Gable) => return put_at(scene, Gable, it.body.at),
        (Behaviour::Boon(_), _) if scene.state.is_owed_a_boon(hero) => Goal::Grab(thing),
        (Behaviour::Dreamcap, _) => Goal::Grab(thing),
        _ if it.is_on() || it.is_spent() || it.is_airborne() => return None,
        (Behaviour::Keepsake, _) => work(false),
        (Behaviour::Lock { .. } | Behaviour::Chest { .. }, Pip) | (Behaviour::Lever, _) => {
            work(false)
        }
        (Behaviour::Relic(relic), _) if hero == relic.hero() => work(false),
        (Behaviour::Brazier | Behaviour::Fuse | Behaviour::Crate { make: Make::Keg, .. }, _) => {
            Goal::Kindle { thing, at: tile_of(it.area(world).grown(-1).nearest_to(mark)) }
        }
        (_, Pip) if behaviour.is_block() => Goal::Mine { room: it.room, at: it.body.at },
        _ if behaviour.is_block() => Goal::Fetch(Load::Block(it.body.at)),
        (Behaviour::Crate { make: Make::Wood, .. }, _) => Goal::Fetch(Load::Placed(thing)),
        _ => return None,
    };
    Some(goal).filter(|&goal| can_do(scene, hero, goal))
}

/// The same for the tile whose bottom is `at`.
pub(super) fn about_tile(scene: Scene, hero: Hero, room: RoomId, at: Point) -> Option<Goal> {
    let goal = match scene.state.ground(scene.world, room).at(at.moved(0, -1)) {
        Terrain::Cracked | Terrain::Vines => Goal::Break { room, at },
        Terrain::Rubble => Goal::Mine { room, at },
        _ => return None,
    };
    Some(goal).filter(|&goal| can_do(scene, hero, goal))
}

/// Pip sets a block there if she has one, and Gable puts there what he holds.
pub(super) fn put_at(Scene { world, state }: Scene, hero: Hero, to: Point) -> Option<Goal> {
    if hero == Pip {
        let can = state.bag.has(Relic::MasonsPick) && state.blocks_in_satchel(world) > 0;
        return can.then_some(Goal::Build(tile_of(to.moved(0, -1))));
    }
    let held = &state.entities[state.held_thing()?];
    let is_block = world[held.kind].behaviour.is_block();
    let load = if is_block { Load::Block(to) } else { Load::Placed(held.placement_id()) };
    Some(Goal::Land { load, to, flings: true })
}

pub(super) fn carry_out(scene: Scene, hero: Hero, goal: Goal) -> Needs {
    let Err(task) = scene.ensure(hero, goal) else { return Ok(()) };
    let Scene { world, state } = scene;
    match goal {
        Goal::Fetch(load) => scene.holding(load)?,
        Goal::Land { load, .. } if task.is_lost(world, state) => scene.holding(load)?,
        Goal::Kindle { .. } | Goal::Work { from_afar: true, .. } => {}
        _ => scene.alighted(hero).and(fit_tail(scene, hero, task.focus(world, state)))?,
    }
    tool_for(scene, goal).map_or(Ok(()), |relic| scene.armed(relic)).and(Err(task))
}

fn can_do(scene: Scene, hero: Hero, goal: Goal) -> bool {
    tool_for(scene, goal).is_none_or(|relic| relic.hero() == hero && scene.state.bag.has(relic))
}

fn tool_for(Scene { world, .. }: Scene, goal: Goal) -> Option<Relic> {
    match goal {
        Goal::Work { thing, from_afar: true } => Some(sight::stirred_by(world, thing)),
        Goal::Break { room, at } => Some(sight::broken_by(world, room, at)),
        Goal::Mine { .. } | Goal::Build(_) => Some(Relic::MasonsPick),
        Goal::Kindle { .. } => Some(Relic::EmberInk),
        Goal::Fetch(_) | Goal::Land { .. } => Some(Relic::Lodestone),
        _ => None,
    }
}

/// The bottom of the tile that a pixel is in.
fn tile_of(Point { x, y }: Point) -> Point {
    Point::new(x - x.rem_euclid(TILE) + TILE / 2, y - y.rem_euclid(TILE) + TILE)
}

/// Pip grows a tail for a place under water once she is in it, and sheds it on land.
pub(super) fn fit_tail(scene: Scene, hero: Hero, bound_for: Point) -> Needs {
    let (pip, ground) = (&scene.state.pip, scene.state.ground(scene.world, scene.state.pip.room));
    let is_sunken = ground.painted.behind(bound_for.moved(0, -TILE - TILE / 2)) == Terrain::Water;
    match hero == Hero::Pip && scene.state.bag.has(Relic::TideSash) {
        true if pip.is(Condition::SWIMMING) && is_sunken => scene.tail(true),
        true if pip.is(Condition::GROUNDED) && !pip.is(Condition::SWIMMING) => scene.tail(false),
        _ => Ok(()),
    }
}
