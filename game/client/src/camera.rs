//! Which part of the world is on screen.

use crate::canvas::SIZE;
use crate::view::area_of;
use macroquad::math::{Rect, Vec2, vec2};
use wishfall_sim::{Hero, RoomId, State, World};

/// The hero is kept below the middle, since what matters is mostly overhead.
const LOOK_UP: f32 = 56.0;
const HALF_LIFE_SECONDS: Vec2 = vec2(0.09, 0.16);
/// On the couch the screen splits when the heroes are this far apart, and merges again a good way
/// sooner, so that it does not flicker.
const SPLIT_AT: Vec2 = vec2(480.0, 210.0);
const MERGE_AT: Vec2 = vec2(320.0, 150.0);
pub const DIVIDER: f32 = 4.0;

/// A rectangle of the world, and where on the canvas it goes.
#[derive(Clone, Copy)]
pub struct Pane {
    pub sight: Rect,
    pub corner: Vec2,
    /// Whose it is. `None` when the two share it.
    pub hero: Option<Hero>,
}

impl Pane {
    pub fn on_canvas(&self, place: Vec2) -> Vec2 {
        place - self.sight.point() + self.corner
    }

    pub fn area(&self) -> Rect {
        self.sight.offset(self.corner - self.sight.point())
    }
}

#[derive(Default)]
pub struct Cameras {
    /// The centres of the left pane, or the only one, and of the right pane.
    centres: [Option<Vec2>; 2],
    /// While the screen is split, who has the left pane.
    split: Option<Hero>,
}

impl Cameras {
    /// Follows one hero, or with `None` both.
    pub fn follow(
        &mut self,
        world: &World,
        state: &State,
        heroes: [Vec2; 2],
        hero: Option<Hero>,
        seconds: f32,
    ) -> Vec<Pane> {
        let pane = |cameras: &mut Self, slot: usize, hero: Option<Hero>, width: f32| {
            let target = hero.map_or((heroes[0] + heroes[1]) / 2.0, |hero| heroes[hero.index()]);
            let room = state[hero.unwrap_or(Hero::Pip)].room;
            let size = vec2(width, SIZE.y);
            let centre = ease(&mut cameras.centres[slot], aim(world, room, target, size), seconds);
            let corner = (centre - size / 2.0).round();
            let sight = Rect::new(corner.x, corner.y, size.x, size.y);
            Pane { sight, corner: vec2(slot as f32 * (SIZE.x - width), 0.0), hero }
        };
        if hero.is_none() {
            self.split_or_merge(state, heroes);
        }
        let half = (SIZE.x - DIVIDER) / 2.0;
        match self.split {
            Some(left) => {
                vec![pane(self, 0, Some(left), half), pane(self, 1, Some(left.partner()), half)]
            }
            None => vec![pane(self, 0, hero, SIZE.x)],
        }
    }

    fn split_or_merge(&mut self, state: &State, [pip, gable]: [Vec2; 2]) {
        let limit = if self.split.is_some() { MERGE_AT } else { SPLIT_AT };
        let apart = state.pip.room != state.gable.room || (pip - gable).abs().cmpgt(limit).any();
        // Each pane starts from what its part of the canvas was showing, so nothing jumps.
        let quarter = vec2((SIZE.x + DIVIDER) / 4.0, 0.0);
        if apart && self.split.is_none() {
            self.split = Some(if pip.x <= gable.x { Hero::Pip } else { Hero::Gable });
            self.centres =
                [-quarter, quarter].map(|side| self.centres[0].map(|centre| centre + side));
        } else if !apart && self.split.take().is_some() {
            self.centres[0] =
                self.centres[0].zip(self.centres[1]).map(|(left, right)| (left + right) / 2.0);
        }
    }
}

/// The centre that shows `target` best without looking out of the room.
fn aim(world: &World, room: RoomId, target: Vec2, size: Vec2) -> Vec2 {
    let bounds = area_of(world[room].bounds());
    let (middle, slack) = (bounds.center(), ((bounds.size() - size) / 2.0).max(Vec2::ZERO));
    (target - vec2(0.0, LOOK_UP)).clamp(middle - slack, middle + slack)
}

/// Glides, which makes a change of room a slide. Much further than that, it cuts.
fn ease(centre: &mut Option<Vec2>, target: Vec2, seconds: f32) -> Vec2 {
    let from = centre.filter(|from| from.distance(target) < SIZE.x * 1.5).unwrap_or(target);
    let kept = (-seconds / HALF_LIFE_SECONDS * std::f32::consts::LN_2).exp();
    *centre.insert(target + (from - target) * kept)
}
