//! What the player has asked for with a ping.

use crate::sight::{self, is_at_rest};
use crate::task::{Goal, Needs, Scene};
use wishfall_sim::{Behaviour, Condition, Entity, Hero, Ping, PlacementId, Point, Rect, Relic};
use wishfall_sim::{Input, RoomId, TILE, Terrain};

/// How near to a mark a thing must be to be meant. A mark on oneself is put more exactly.
const AIMED_WITHIN: i32 = 2 * TILE + TILE / 2;
const OWN_WITHIN: i32 = TILE;
const BESIDE: i32 = 4 * TILE + TILE / 2;
/// A ping from further off than this, with another room between, only means "come".
const EARSHOT: i32 = 50 * TILE;
const STAYS_TICKS: u32 = 10 * 60;
const SETTLES_TICKS: u32 = 2 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    Follow,
    /// It has just been put down, or left by the player: see whether that was on a plate.
    Settle {
        until: u32,
    },
    Stay {
        at: Point,
        until: u32,
    },
    Hold(PlacementId),
    Work(PlacementId),
    Break(RoomId, Point),
    Lift {
        until: u32,
    },
}

impl Order {
    /// Takes a new order, or drops one that is over. Returns whether there was a ping.
    pub fn update(&mut self, scene: Scene, hero: Hero) -> bool {
        let Scene { world, state } = scene;
        let (me, player) = (&state[hero], &state[hero.partner()]);
        if player.ping.left == Ping::LASTS && !me.is(Condition::CARRYING) {
            *self = Self::meant_by_the_ping(scene, hero);
            return true;
        }
        *self = match *self {
            _ if state.is_carried(hero) => Self::Settle { until: state.tick + SETTLES_TICKS },
            _ if me.is(Condition::CARRYING) => Self::Follow,
            Self::Settle { .. } if !is_at_rest(state, hero) && !me.is(Condition::SWIMMING) => *self,
            Self::Settle { until } => match sight::plate_under(world, state, hero) {
                Some(plate) => Self::Hold(plate),
                None if state.tick < until => *self,
                None => Self::Follow,
            },
            // What was asked before a recall is far behind.
            Self::Stay { .. } | Self::Work(_) | Self::Break(..)
                if me.held.contains(Input::RECALL) =>
            {
                Self::Follow
            }
            // A signal reaches only its own room.
            Self::Hold(plate) if player.room != plate.room => Self::Follow,
            Self::Stay { until, .. } | Self::Lift { until } if state.tick >= until => Self::Follow,
            Self::Work(_) | Self::Break(..) if self.carry_out(scene, hero).is_ok() => Self::Follow,
            order => order,
        };
        false
    }

    fn meant_by_the_ping(scene: Scene, hero: Hero) -> Self {
        let Scene { world, state } = scene;
        let (me, player) = (&state[hero], &state[hero.partner()]);
        let mark = player.ping.at;
        if mark.distance_to(me.body.at) > EARSHOT {
            return Self::Follow;
        }
        let is_own = player.hitbox(&world.tuning).grown(2).touches(mark);
        let within = if is_own { OWN_WITHIN } else { AIMED_WITHIN };
        let gap = |area: Rect| area.nearest_to(mark).distance_to(mark);

        // A statue on a plate that calls wants to be fetched, not joined.
        let is_stranded = is_own && player.is(Condition::STONE);
        let things =
            state.live_entities().filter(|thing| thing.room == player.room && !is_stranded);
        let things = things
            .filter_map(|thing| Some((gap(thing.area(world)), Self::about(scene, hero, thing)?)));
        let (relic, terrain) = tool_of(hero);
        let ground = state.ground(world, player.room);
        let walls = Rect::around(mark, within)
            .tiles()
            .filter(|tile| state.bag.has(relic) && ground.at(tile.centre()) == terrain);
        let walls = walls.map(|tile| (gap(tile), Self::Break(player.room, tile.feet())));
        match things.chain(walls).filter(|&(gap, _)| gap <= within).min_by_key(|&(gap, _)| gap) {
            Some((_, order)) => order,
            None if !is_own => Self::Stay {
                at: sight::floor_under(world, state, player.room, mark),
                until: state.tick + STAYS_TICKS,
            },
            None if is_stranded || me.body.at.distance_to(player.body.at) <= BESIDE => {
                Self::Lift { until: state.tick + STAYS_TICKS }
            }
            None => Self::Follow,
        }
    }

    /// What pinging a thing asks of `hero`, if they can do anything with it.
    fn about(Scene { world, state }: Scene, hero: Hero, thing: &Entity) -> Option<Self> {
        let can_work = match world[thing.kind].behaviour {
            Behaviour::Plate { .. } => return Some(Self::Hold(thing.placement_id())),
            Behaviour::Pinwheel { .. } if hero == Hero::Gable && state.bag.has(Relic::Gust) => {
                return Some(Self::Work(thing.placement_id()));
            }
            Behaviour::Lock { .. } | Behaviour::Chest { .. } => hero == Hero::Pip,
            Behaviour::Relic(relic) => hero == relic.hero(),
            Behaviour::Lever => true,
            _ => false,
        };
        (can_work && !thing.is_on()).then(|| Self::Work(thing.placement_id()))
    }

    pub fn carry_out(self, scene: Scene, hero: Hero) -> Needs {
        let Scene { world, state } = scene;
        match self {
            Self::Follow | Self::Settle { .. } => Ok(()),
            Self::Stay { at, .. } => go_to(scene, hero, at, TILE),
            Self::Hold(plate)
                if sight::plate_under(world, state, hero) == Some(plate)
                    && is_at_rest(state, hero) =>
            {
                Ok(())
            }
            Self::Hold(plate) => go_to(scene, hero, world[plate].area.feet(), TILE / 2),
            Self::Work(thing) => {
                let from_afar =
                    matches!(world[world[thing].kind].behaviour, Behaviour::Pinwheel { .. });
                let work = scene.ensure(hero, Goal::Work { thing, from_afar });
                work.or_else(|task| {
                    let ready = if from_afar {
                        scene.armed(Relic::Gust)
                    } else {
                        fit_tail(scene, hero, world[thing].area.feet())
                    };
                    ready.and(Err(task))
                })
            }
            Self::Break(room, at) => scene.ensure(hero, Goal::Break { room, at }).or_else(|task| {
                fit_tail(scene, hero, at).and(scene.armed(tool_of(hero).0)).and(Err(task))
            }),
            Self::Lift { .. } => scene.ensure(hero, Goal::Lift),
        }
    }
}

fn tool_of(hero: Hero) -> (Relic, Terrain) {
    match hero {
        Hero::Pip => (Relic::DrillBracers, Terrain::Cracked),
        Hero::Gable => (Relic::InkSword, Terrain::Vines),
    }
}

/// Gable goes into the sun if that is where he is sent.
fn go_to(scene: Scene, hero: Hero, at: Point, slack: i32) -> Needs {
    fit_tail(scene, hero, at)?;
    scene.ensure(hero, scene.walk(hero, at, slack).goal)
}

/// Pip grows a tail for a place under water once she is in it, and sheds it on land.
fn fit_tail(scene: Scene, hero: Hero, bound_for: Point) -> Needs {
    let (pip, ground) = (&scene.state.pip, scene.state.ground(scene.world, scene.state.pip.room));
    let is_sunken = ground.painted.behind(bound_for.moved(0, -TILE - TILE / 2)) == Terrain::Water;
    match hero == Hero::Pip && scene.state.bag.has(Relic::TideSash) {
        true if pip.is(Condition::SWIMMING) && is_sunken => scene.tail(true),
        true if pip.is(Condition::GROUNDED) && !pip.is(Condition::SWIMMING) => scene.tail(false),
        _ => Ok(()),
    }
}
