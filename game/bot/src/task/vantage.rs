//! From where a task can be done. The pick and the quill are tried from each tile near their mark.

use super::{Goal, Task};
use crate::search::Vantage;
use crate::sight;
use crate::way::{AIMS, aim_of};
use wishfall_sim::{Direction, Doorway, Point, Rect, Relic, State, TILE, World};

/// A block may be dropped into its place from this far above.
const LONGEST_DROP: i32 = 8 * TILE;

impl Task {
    pub(super) fn vantage(self, world: &World, state: &State) -> Vantage {
        match self.goal {
            Goal::Mine { at, .. } | Goal::Build(at) | Goal::Draw { at, .. } => {
                Vantage::Spots(self.spots_around(world, state, at))
            }
            Goal::Gather(_) => Vantage::Spots(sight::souls(world, state, self.hero).collect()),
            _ if self.relic(state) == Some(Relic::EchoEars) => Vantage::Within(self.range(state)),
            _ => Vantage::InLine(self.range(state)),
        }
    }

    /// From how many tiles away the focus can be dealt with.
    pub(super) fn range(self, state: &State) -> i32 {
        match (self.goal, self.relic(state)) {
            (Goal::Blow { .. } | Goal::Shove { .. } | Goal::Waft { .. } | Goal::Outwit(_), _) => 0,
            (Goal::Mine { .. } | Goal::Build(_) | Goal::Draw { .. }, _) => 2,
            (Goal::Gather(_), _) => 1,
            (Goal::Fetch(_) | Goal::PullPip, _) => 6,
            (Goal::Hurt { .. }, Some(Relic::Gust)) | (_, Some(Relic::EchoEars)) => 9,
            (_, Some(Relic::FrostInk | Relic::EmberInk)) => 13,
            (_, Some(Relic::Gust)) => 5,
            (Goal::Break { .. }, Some(Relic::DrillBracers)) => 3,
            (Goal::Break { .. }, _) => 6,
            _ => 0,
        }
    }

    fn spots_around(self, world: &World, state: &State, mark: Point) -> Vec<Point> {
        let mut trial = *state;
        let around = Rect::around(mark.moved(0, -TILE / 2), 3 * TILE).tiles().map(Rect::feet);
        let works = |&feet: &Point| {
            let Some(room) = world.room_at(feet.moved(0, -1)) else { return false };
            (trial[self.hero].room, trial[self.hero].body.at) = (room, feet);
            AIMS.into_iter().any(|aim| self.is_on_target(world, &trial, aim))
        };
        around.filter(works).collect()
    }

    /// Whether a use of the pick or the quill with this aim would go where it is wanted.
    pub fn is_on_target(self, world: &World, state: &State, aim: (i32, i32)) -> bool {
        let square = || state.pick_target(world, aim_of(aim));
        match self.goal {
            Goal::Mine { at, .. } => {
                square().feet() == at || (aim.1 == 0 && square().feet() == at.moved(0, TILE))
            }
            Goal::Build(at) => {
                let (square, ground) = (square(), state.ground(world, state.pip.room));
                square.feet().x == at.x
                    && (0..=LONGEST_DROP).contains(&(at.y - square.bottom))
                    && !ground.is_solid_in(Rect { bottom: at.y, ..square })
            }
            Goal::Draw { at, way } => {
                state.quill_target(world, aim_of(aim)).is_some_and(|it| is_as_asked(&it, at, way))
            }
            Goal::Hurt { foe, .. } => {
                sight::things_of(world, state, foe).any(|foe| foe.area(world).overlaps(square()))
            }
            _ => aim == (0, 1),
        }
    }
}

pub(super) fn is_as_asked(doorway: &Doorway, at: Point, way: Direction) -> bool {
    let gap = (doorway.at.x - at.x).abs().max((doorway.at.y - at.y).abs());
    doorway.way() == way && gap <= TILE / 2
}
