//! Choosing the lit lantern to travel to.

use super::marks::Mark;
use super::viewport::{Viewport, WINDOW};
use crate::art::Art;
use crate::controls::{InputEvent, Nav};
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
    /// From west to east. Never empty.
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
        let (mut chosen, count) = (self.nearest_to(viewport.cursor), self.lanterns.len());
        let mut sets_out = false;
        for event in input {
            match *event {
                InputEvent::Nav(Nav::Right | Nav::Up) => chosen = (chosen + 1) % count,
                InputEvent::Nav(Nav::Left | Nav::Down) => chosen = (chosen + count - 1) % count,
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
        let distance = |index: &usize| self.lanterns[*index].1.distance(place) as u32;
        (0..self.lanterns.len()).min_by_key(distance).unwrap_or(0)
    }
}
