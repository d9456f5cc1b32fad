//! What is drawn over the Hollow: how the run stands, its map, and its cards.

mod boons;
mod herald;
mod minimap;
mod standing;

use super::our_heroes;
use crate::app::Devices;
use crate::art::Art;
use crate::camera::Pane;
use crate::canvas::SIZE;
use crate::stage::Moment;
use herald::Herald;
use macroquad::prelude::*;
use wishfall_sim::{Hollow, State};

const MARGIN: f32 = 6.0;
/// Clear of the invite.
const UNDER_THE_INVITE: f32 = 84.0;
/// The passage is dark for this share of its time, at its end.
const DARK_SHARE: f32 = 0.2;

#[derive(Default)]
pub(super) struct HollowHud {
    herald: Herald,
}

impl HollowHud {
    pub fn draw(
        &mut self,
        devices: &mut Devices,
        moment: &Moment,
        panes: &[Pane],
        shows_invite: bool,
        seconds: f32,
    ) {
        self.herald.follow(devices, &moment.state, seconds);
        let (art, content, state) = (&devices.art, &devices.content, &moment.state);
        let Some(maze) = &content.maze else { return };
        // An afterlife has its own things to say, in the same corners.
        let is_of_the_living =
            |pane: &&Pane| pane.hero.is_none_or(|hero| !state.is_spirit(&content.world, hero));
        let opacity_at = |area| if hides_a_hero(area, moment, panes) { 0.3 } else { 1.0 };
        if panes.first().filter(is_of_the_living).is_some() {
            standing::draw(art, &content.world, state, opacity_at(standing::AREA));
        }
        if state.is_on_a_run() && panes.last().filter(is_of_the_living).is_some() {
            let top = if shows_invite { UNDER_THE_INVITE } else { MARGIN };
            let size = minimap::size_of(maze);
            let area = Rect::new(SIZE.x - MARGIN - size.x, top, size.x, size.y);
            minimap::draw(art, content, maze, state, area, opacity_at(area));
        }
        self.herald.draw(art);
        if boons::explain(devices, moment, panes) {
            self.herald.hurry();
        }
    }
}

fn hides_a_hero(area: Rect, moment: &Moment, panes: &[Pane]) -> bool {
    our_heroes(moment).any(|hero| {
        let feet = super::pane_of(panes, hero).on_canvas(moment.heroes[hero.index()]);
        area.overlaps(&Rect::new(feet.x - 24.0, feet.y - 40.0, 48.0, 56.0))
    })
}

/// The view opens again by itself, once it has painted the other side.
pub(super) fn darken_passage(art: &Art, state: &State) {
    if state.hollow.leaving.is_running() {
        let gone = 1.0 - f32::from(state.hollow.leaving.0) / f32::from(Hollow::PASSAGE.0);
        let darkness = (gone / (1.0 - DARK_SHARE)).min(1.0);
        art.fill(Rect::new(0.0, 0.0, SIZE.x, SIZE.y), BLACK.with_alpha(darkness));
    }
}
