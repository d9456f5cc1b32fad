//! Where the player has stood, so that they can be followed round bends and through entrances with
//! short searches.

use crate::sight::floor_under;
use std::collections::VecDeque;
use wishfall_sim::{Condition, Hero, PlacementId, Point, State, TILE, Terrain, World};

const SPACING: i32 = 3 * TILE;
const LONGEST: usize = 200;
/// The furthest that one search is asked to go.
const STRIDE: i32 = 18 * TILE;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Crumb {
    At(Point),
    Through(PlacementId),
}

#[derive(Default)]
pub(super) struct Trail {
    crumbs: VecDeque<Crumb>,
    /// The player's last footing, which is where the trail ends.
    end: Option<Point>,
    /// Where the player would have come out, had they gone through an entrance last tick.
    way_out: Option<PlacementId>,
}

impl Trail {
    pub fn extend(&mut self, world: &World, state: &State, player: Hero) {
        let them = &state[player];
        let way_out = std::mem::replace(&mut self.way_out, state.way_in_for(world, player));
        let came_out =
            way_out.filter(|&twin| world[twin].area.feet().distance_to(them.body.at) < TILE);
        let entrance = came_out.and_then(|twin| world[twin].leads_to);
        self.crumbs.extend(entrance.map(Crumb::Through));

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
    pub fn next_for(&mut self, world: &World, state: &State, hero: Hero) -> Option<Crumb> {
        let me = &state[hero];
        let is_near = |at: Point| at.distance_to(me.body.at) <= STRIDE;
        let is_behind = |crumb: &Crumb| match *crumb {
            Crumb::Through(entrance) => world[entrance]
                .leads_to
                .is_some_and(|twin| world[twin].area.feet().distance_to(me.body.at) <= 2 * TILE),
            Crumb::At(_) => false,
        };
        if let Some(taken) = self.crumbs.iter().rposition(is_behind) {
            self.crumbs.drain(..=taken);
        }
        let entrance = self.crumbs.iter().position(|crumb| matches!(crumb, Crumb::Through(_)));
        let on_this_side = entrance.map_or(self.crumbs.len(), |entrance| entrance + 1);
        let furthest = self.crumbs.range(..on_this_side).rposition(|crumb| match *crumb {
            Crumb::At(at) => is_near(at),
            Crumb::Through(entrance) => is_near(world[entrance].area.feet()),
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
