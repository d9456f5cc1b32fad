//! What the player has asked for with a ping.

use super::chore::{self, fit_tail};
use crate::sight::{self, is_at_rest};
use crate::task::{Goal, Needs, Scene};
use wishfall_sim::{Behaviour, Condition, Entity, Hero, Ping, PlacementId, Point, Rect};
use wishfall_sim::{Input, TILE};

/// How near to a mark a thing must be to be meant. A mark on oneself is put more exactly.
const AIMED_WITHIN: i32 = 2 * TILE + TILE / 2;
const OWN_WITHIN: i32 = TILE;
/// In tiles.
const BEHIND_A_WALL: i32 = 9;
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
    Chore(Goal),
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
            *self = self.meant_by_the_ping(scene, hero);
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
            Self::Stay { .. } | Self::Chore(_) if me.held.contains(Input::RECALL) => Self::Follow,
            // A signal reaches only its own room.
            Self::Hold(plate) if player.room != plate.room => Self::Follow,
            Self::Stay { until, .. } | Self::Lift { until } if state.tick >= until => Self::Follow,
            Self::Chore(_) if self.carry_out(scene, hero).is_ok() => Self::Follow,
            order => order,
        };
        false
    }

    fn meant_by_the_ping(self, scene: Scene, hero: Hero) -> Self {
        let Scene { world, state } = scene;
        let (me, player) = (&state[hero], &state[hero.partner()]);
        let mark = player.ping.at;
        if mark.distance_to(me.body.at) > EARSHOT {
            return Self::Follow;
        }
        let is_own = player.hitbox(&world.tuning).grown(2).touches(mark);
        let within = if is_own { OWN_WITHIN } else { AIMED_WITHIN };

        // A statue on a plate that calls wants to be fetched, not joined.
        let is_stranded = is_own && player.is(Condition::STONE);
        let mut marks = std::iter::once(mark).chain(marks_behind_a_wall(scene, hero.partner()));
        match marks.find_map(|mark| Self::nearest_to(scene, hero, mark, within, is_stranded)) {
            Some(order) => order,
            None if !is_own => {
                self.about_a_place(scene, hero, sight::floor_under(world, state, player.room, mark))
            }
            None if is_stranded || me.body.at.distance_to(player.body.at) <= BESIDE => {
                Self::Lift { until: state.tick + STAYS_TICKS }
            }
            None => Self::Follow,
        }
    }

    /// What is asked by the thing or the wall that is nearest to a mark.
    fn nearest_to(
        scene: Scene,
        hero: Hero,
        mark: Point,
        within: i32,
        walls_only: bool,
    ) -> Option<Self> {
        let Scene { world, state } = scene;
        let (room, gap) =
            (state[hero.partner()].room, |area: Rect| area.nearest_to(mark).distance_to(mark));
        let things = state.things_in(room).filter(|_| !walls_only).filter_map(|thing| {
            Some((gap(thing.area(world)), Self::about(scene, hero, thing, mark)?))
        });
        let walls = Rect::around(mark, within).tiles().filter_map(|tile| {
            Some((gap(tile), Self::Chore(chore::about_tile(scene, hero, room, tile.feet())?)))
        });
        let near = things.chain(walls).filter(|&(gap, _)| gap <= within);
        near.min_by_key(|&(gap, _)| gap).map(|(_, order)| order)
    }

    /// What pinging a thing asks of `hero`, if they can do anything with it.
    fn about(scene: Scene, hero: Hero, thing: &Entity, mark: Point) -> Option<Self> {
        let is_a_plate = matches!(scene.world[thing.kind].behaviour, Behaviour::Plate { .. });
        let chore = chore::about_thing(scene, hero, thing, mark).map(Self::Chore);
        chore.or(is_a_plate.then(|| Self::Hold(thing.placement_id())))
    }

    /// Pip takes a second ping on one place to mean a block.
    fn about_a_place(self, scene: Scene, hero: Hero, at: Point) -> Self {
        let is_repeated =
            matches!(self, Self::Stay { at: last, .. } if last.distance_to(at) <= TILE);
        let chore = chore::put_at(scene, hero, at).filter(|_| is_repeated || hero == Hero::Gable);
        chore.map_or(Self::Stay { at, until: scene.state.tick + STAYS_TICKS }, Self::Chore)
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
            Self::Chore(goal) => chore::carry_out(scene, hero, goal),
            Self::Lift { .. } if state.is_borne(hero.partner()) => Ok(()),
            Self::Lift { .. } => scene.alighted(hero).and(scene.ensure(hero, Goal::Lift)),
        }
    }
}

/// In the Hollow the partner's half is often where the player cannot go. So there, an aimed ping
/// that a wall has stopped may mean something further along its line.
fn marks_behind_a_wall(Scene { world, state }: Scene, player: Hero) -> impl Iterator<Item = Point> {
    let them = &state[player];
    let along =
        |less, more| i32::from(them.held.contains(more)) - i32::from(them.held.contains(less));
    let (x, y) = (along(Input::LEFT, Input::RIGHT), along(Input::UP, Input::DOWN));
    let (mark, square) = (them.ping.at, Rect::around(them.ping.at.moved(0, -4), 4));
    let is_stopped =
        (x, y) != (0, 0) && state.ground(world, them.room).is_solid_in(square.moved(2 * x, 2 * y));
    let reach = if is_stopped && sight::is_in_the_hollow(world, state) { BEHIND_A_WALL } else { 0 };
    (1..=reach).map(move |tiles| mark.moved(x * tiles * TILE, y * tiles * TILE))
}

/// Gable goes into the sun if that is where he is sent.
fn go_to(scene: Scene, hero: Hero, at: Point, slack: i32) -> Needs {
    scene.alighted(hero)?;
    fit_tail(scene, hero, at).and(scene.listening(hero))?;
    scene.ensure(hero, scene.walk(hero, at, slack).goal)
}
