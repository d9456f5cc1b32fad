//! Choosing the lit lantern to travel to.

use super::marks::Mark;
use super::viewport::{Viewport, WINDOW};
use crate::art::Art;
use crate::controls::InputEvent;
use crate::hud::{destinations, our_heroes};
use crate::stage::Moment;
use crate::view::place_of;
use crate::widgets::{self, GOLD};
use macroquad::prelude::*;
use wishfall_sim::{FlagId, Hero, World};

/// How near to the chosen lantern a second tap must be to set out, in pixels of the screen.
const TAP_REACH: f32 = 12.0;

/// The map's cursor says which lantern is chosen: the nearest.
pub(super) struct Journey {
    pub traveller: Hero,
    /// Never empty.
    lanterns: Vec<(FlagId, Vec2)>,
}

impl Journey {
    pub fn on_offer(world: &World, moment: &Moment) -> Option<Self> {
        our_heroes(moment).find_map(|traveller| {
            let lit = destinations(world, &moment.state, traveller).into_iter();
            let lanterns: Vec<_> = lit.map(|it| (it.flag, place_of(it.area.centre()))).collect();
            (!lanterns.is_empty()).then_some(Self { traveller, lanterns })
        })
    }

    pub fn chosen(&self, viewport: &Viewport) -> FlagId {
        self.lanterns[self.nearest_to(viewport.cursor)].0
    }

    /// Moves the cursor from lantern to lantern. Returns whether the chosen one was tapped again.
    pub fn steer(&self, viewport: &mut Viewport, input: &[InputEvent]) -> bool {
        let mut chosen = self.nearest_to(viewport.cursor);
        let mut sets_out = false;
        for event in input {
            match *event {
                InputEvent::Nav(nav) => chosen = self.next_from(chosen, nav.direction()),
                InputEvent::Point { at, pressed: true } if WINDOW.contains(at) => {
                    let is_near = viewport.on_screen(viewport.cursor).distance(at) < TAP_REACH;
                    viewport.point_at(at);
                    let before = std::mem::replace(&mut chosen, self.nearest_to(viewport.cursor));
                    sets_out = is_near && chosen == before;
                }
                _ => {}
            }
        }
        viewport.cursor = self.lanterns[chosen].1;
        sets_out
    }

    pub fn draw(&self, art: &Art, viewport: &Viewport) {
        let lantern = Mark::Lantern.icon(art);
        self.lanterns.iter().for_each(|&(_, place)| lantern.draw(viewport.on_screen(place)));
        let at = viewport.on_screen(viewport.cursor);
        let frame = Rect::new(-13.0, -13.0, 26.0, 26.0).offset(at);
        widgets::panel(art, frame);
        widgets::edges(frame).into_iter().for_each(|edge| art.fill(edge, GOLD));
        lantern.draw_scaled(at, Vec2::splat(2.0), WHITE);
    }

    fn nearest_to(&self, place: Vec2) -> usize {
        self.nearest_where(place, |_| true).unwrap_or(0)
    }

    /// The nearest that lies more that `way` than aside, or else at all that way.
    fn next_from(&self, from: usize, way: Vec2) -> usize {
        let within = |slope: f32| {
            let is_ahead = |offset: Vec2| {
                offset.dot(way) > 0.0 && offset.dot(way) >= slope * offset.perp_dot(way).abs()
            };
            self.nearest_where(self.lanterns[from].1, is_ahead)
        };
        within(1.0).or_else(|| within(0.0)).unwrap_or(from)
    }

    fn nearest_where(&self, place: Vec2, is_wanted: impl Fn(Vec2) -> bool) -> Option<usize> {
        let offsets = self.lanterns.iter().map(|&(_, lantern)| lantern - place).enumerate();
        let wanted = offsets.filter(|&(_, offset)| is_wanted(offset));
        wanted.min_by_key(|(_, offset)| offset.length() as u32).map(|(index, _)| index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use wishfall_sim::Behaviour;

    #[test]
    fn the_four_directions_lead_from_any_lantern_of_the_world_to_every_other() {
        let world = wishfall_content::Content::built_in().unwrap().world;
        let all = world.rooms.iter().flat_map(|room| &room.placements);
        let all = all.filter(|placed| world[placed.kind].behaviour == Behaviour::Lantern);
        let lanterns = all.map(|placed| (placed.flag, place_of(placed.area.centre()))).collect();
        let journey = Journey { traveller: Hero::Pip, lanterns };
        for start in 0..journey.lanterns.len() {
            let (mut reached, mut unvisited) =
                (std::collections::BTreeSet::from([start]), vec![start]);
            while let Some(from) = unvisited.pop() {
                let steps = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y]
                    .map(|way| journey.next_from(from, way));
                unvisited.extend(steps.into_iter().filter(|&next| reached.insert(next)));
            }
            assert_eq!(reached.len(), journey.lanterns.len(), "from {start}");
        }
    }
}
