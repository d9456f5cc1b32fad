//! What the Lodestone is to move.

use super::SLACK_Y;
use crate::sight;
use wishfall_sim::{Entity, PlacementId, Point, State, TILE, Vector, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Load {
    Placed(PlacementId),
    /// Blocks are all alike, so it is the one in the air, or else the one nearest to here.
    Block(Point),
}

impl Load {
    pub fn find<'a>(self, world: &'a World, state: &'a State) -> Option<&'a Entity> {
        match self {
            Self::Placed(id) => sight::things_of(world, state, id).next(),
            Self::Block(at) => sight::blocks(world, state)
                .min_by_key(|block| (!block.is_airborne(), block.body.at.distance_to(at))),
        }
    }

    /// Where it is, or would be if its room were awake.
    pub fn place(self, world: &World, state: &State) -> Point {
        let home = match self {
            Self::Placed(id) => world[id].area.feet(),
            Self::Block(at) => at,
        };
        self.find(world, state).map_or(home, |it| it.body.at)
    }

    /// Held, and no longer being pulled in.
    pub fn is_in_hand(self, world: &World, state: &State) -> bool {
        let is_near = |it: &Entity| it.body.at.distance_to(state.gable.body.at) <= 2 * TILE;
        self.find(world, state).is_some_and(|it| it.is_held() && is_near(it))
    }

    pub fn is_on_its_way(self, world: &World, state: &State) -> bool {
        self.candidates(world, state)
            .any(|it| it.is_airborne() || it.body.velocity != Vector::default())
    }

    pub fn rests_at(self, world: &World, state: &State, to: Point, slack: i32) -> bool {
        self.candidates(world, state).any(|it| {
            let is_still = it.health > 0 || it.body.velocity == Vector::default();
            let is_near =
                (it.body.at.x - to.x).abs() <= slack && (it.body.at.y - to.y).abs() <= SLACK_Y;
            is_near && is_still && !it.is_airborne() && !it.is_spent()
        })
    }

    pub fn flies_through(self, world: &World, state: &State, tile: Point) -> bool {
        let middle = tile.moved(0, -TILE / 2);
        self.candidates(world, state)
            .any(|it| it.is_airborne() && !it.is_held() && it.area(world).grown(2).touches(middle))
    }

    fn candidates<'a>(
        self,
        world: &'a World,
        state: &'a State,
    ) -> impl Iterator<Item = &'a Entity> {
        state.live_entities().filter(move |it| match self {
            Self::Placed(id) => it.kind == world[id].kind && it.placement_id() == id,
            Self::Block(_) => world[it.kind].behaviour.is_block(),
        })
    }
}
