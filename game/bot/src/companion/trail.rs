//! Where the player has stood, so that they can be followed round bends and through entrances and
//! doorways with short searches.

use crate::sight::floor_under;
use crate::task::Goal;
use std::collections::VecDeque;
use wishfall_sim::{Condition, Hero, PlacementId, Point, State, TILE, Terrain, World};

const SPACING: i32 = 3 * TILE;
const LONGEST: usize = 200;
/// The furthest that one search is asked to go.
const STRIDE: i32 = 18 * TILE;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Crumb {
    At(Point),
    Through(Passage),
}

/// An entrance and its twin, or two doorways.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Passage {
    entry: Point,
    exit: Point,
    entrance: Option<PlacementId>,
}

impl Passage {
    pub fn goal(self) -> Goal {
        self.entrance.map_or(Goal::Through { entry: self.entry, exit: self.exit }, Goal::Enter)
    }

    fn by_doorways(state: &State) -> impl Iterator<Item = Self> {
        let ends =
            state.linked_doorways().into_iter().flat_map(|[a, b]| [(a.at, b.at), (b.at, a.at)]);
        ends.map(|(entry, exit)| Self { entry, exit, entrance: None })
    }

    fn is_open(self, state: &State) -> bool {
        self.entrance.is_some() || Self::by_doorways(state).any(|it| it == self)
    }
}

#[derive(Default)]
pub(super) struct Trail {
    crumbs: VecDeque<Crumb>,
    /// The player's last footing, which is where the trail ends.
    end: Option<Point>,
    /// Where the player was last tick, and the entrance that they could have gone through.
    was_at: Option<Point>,
    way_in: Option<Passage>,
}

impl Trail {
    pub fn extend(&mut self, world: &World, state: &State, player: Hero) {
        let them = &state[player];
        let way_in = state.way_in_for(world, player).and_then(|twin| {
            let entrance = world[twin].leads_to?;
            let [entry, exit] = [entrance, twin].map(|end| world[end].area.feet());
            Some(Passage { entry, exit, entrance: Some(entrance) })
        });
        let way_in = std::mem::replace(&mut self.way_in, way_in);
        let was_at = self.was_at.replace(them.body.at).unwrap_or(them.body.at);
        let entrance = way_in.into_iter().chain(Passage::by_doorways(state)).find(|it| {
            it.exit.distance_to(them.body.at) < TILE
                && it.entry.distance_to(was_at) < SPACING
                && was_at.distance_to(them.body.at) > TILE
        });
        self.crumbs.extend(entrance.map(Crumb::Through));
        self.crumbs.retain(|crumb| !matches!(crumb, Crumb::Through(it) if !it.is_open(state)));

        let has_footing = them.condition.intersects(Condition::GROUNDED | Condition::SWIMMING);
        let at = if has_footing {
            them.body.at
        } else {
            floor_under(world, state, them.room, them.body.at)
        };
        // Gable may fly a long way. The floor below him will do, unless it is the bottom of a pit.
        let is_sound = self.end.is_none_or(|end| at.y <= end.y + SPACING)
            && world[them.room].terrain.at(at.moved(0, -1)) != Terrain::Thorns;
        if has_footing || entrance.is_some() || is_sound {
            self.end = Some(at);
            if !matches!(self.crumbs.back(), Some(Crumb::At(last)) if last.distance_to(at) < SPACING)
            {
                self.crumbs.push_back(Crumb::At(at));
            }
        }
        self.crumbs.drain(..self.crumbs.len().saturating_sub(LONGEST));
    }

    /// The furthest crumb that is within a stride, short of any entrance that is still to be taken.
    pub fn next_for(&mut self, state: &State, hero: Hero) -> Option<Crumb> {
        let me = &state[hero];
        let is_near = |at: Point| at.distance_to(me.body.at) <= STRIDE;
        let is_behind = |crumb: &Crumb| match *crumb {
            Crumb::Through(passage) => passage.exit.distance_to(me.body.at) <= 2 * TILE,
            Crumb::At(_) => false,
        };
        if let Some(taken) = self.crumbs.iter().rposition(is_behind) {
            self.crumbs.drain(..=taken);
        }
        let entrance = self.crumbs.iter().position(|crumb| matches!(crumb, Crumb::Through(_)));
        let on_this_side = entrance.map_or(self.crumbs.len(), |entrance| entrance + 1);
        let furthest = self.crumbs.range(..on_this_side).rposition(|crumb| match *crumb {
            Crumb::At(at) => is_near(at),
            Crumb::Through(passage) => is_near(passage.entry),
        });
        self.crumbs.drain(..furthest.unwrap_or(0));
        match self.end.filter(|&end| is_near(end) && entrance.is_none()) {
            Some(end) => Some(Crumb::At(end)),
            None if furthest.is_some() => self.crumbs.front().copied(),
            None => self.end.filter(|end| end.distance_to(me.body.at) <= 2 * STRIDE).map(Crumb::At),
        }
    }

    pub fn ends_with(&self, crumb: Crumb) -> bool {
        self.end.map(Crumb::At) == Some(crumb)
    }
}
