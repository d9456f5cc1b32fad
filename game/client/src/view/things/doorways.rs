//! The Door Quill's doorways. One is round and one pointed, so that they differ without colour.

use crate::view::heading::along;
use crate::view::light::Glow;
use crate::view::{Scene, Shot, TICKS_PER_SECOND, area_of, place_of};
use macroquad::prelude::*;
use wishfall_sim::Doorway;

struct Style {
    drawing: &'static str,
    linked: &'static str,
    colour: u32,
}

const STYLES: [Style; 2] = [
    Style { drawing: "round_drawing", linked: "round_linked", colour: 0xFFCB3D },
    Style { drawing: "pointed_drawing", linked: "pointed_linked", colour: 0x6FDCF0 },
];

/// The state moves a doorway along when a third is drawn, and it must keep its style.
#[derive(Default)]
pub struct Doorways([Option<Inked>; 2]);

#[derive(Clone, Copy)]
struct Inked {
    doorway: Doorway,
    ticks: f32,
}

impl Doorways {
    pub fn update(&mut self, now: [Doorway; 2], seconds: f32) {
        for known in &mut self.0 {
            known.take_if(|inked| !now.contains(&inked.doorway));
            known.iter_mut().for_each(|inked| inked.ticks += seconds * TICKS_PER_SECOND);
        }
        for doorway in now.into_iter().filter(Doorway::is_drawn) {
            let is_new = self.0.iter().flatten().all(|inked| inked.doorway != doorway);
            if let Some(free) = self.0.iter_mut().find(|known| is_new && known.is_none()) {
                *free = Some(Inked { doorway, ticks: 0.0 });
            }
        }
    }

    pub fn draw(&self, shot: &Shot) {
        let (art, is_linked) = (shot.scene.art, shot.scene.state.linked_doorways().is_some());
        for (Inked { doorway, ticks }, style) in self.styled() {
            let (drawing, feet) = (art.animation("doorway", style.drawing), place_of(doorway.at));
            let is_finished = ticks >= drawing.length_in_ticks();
            if is_linked && is_finished {
                art.animation("doorway", style.linked).at(shot.clock * TICKS_PER_SECOND).draw(feet);
            } else {
                drawing.at(ticks).draw(feet);
            }
            if is_finished {
                let nudge = f32::from(is_linked) * 1.5 * (shot.clock * 6.0).sin();
                draw_arrow(shot.scene, &doorway, nudge, if is_linked { 1.0 } else { 0.55 });
            }
        }
    }

    pub fn glows(&self, scene: &Scene) -> impl Iterator<Item = Glow> {
        let strength = if scene.state.linked_doorways().is_some() { 1.0 } else { 0.5 };
        self.styled().map(move |(inked, style)| {
            let middle = area_of(inked.doorway.area()).center();
            Glow::new(middle, 64.0, style.colour, strength).with_halo(30.0)
        })
    }

    fn styled(&self) -> impl Iterator<Item = (Inked, &Style)> {
        self.0.iter().zip(&STYLES).filter_map(|(known, style)| Some(((*known)?, style)))
    }
}

/// Points the way that things come out.
pub fn draw_arrow(scene: &Scene, doorway: &Doorway, nudge: f32, alpha: f32) {
    let (middle, way) = (area_of(doorway.area()).center(), along(doorway.way()));
    let arrow = scene.art.animation("arrow", "right").frame(0);
    arrow.draw_turned(middle + way * nudge, way.to_angle(), 1.0, WHITE.with_alpha(alpha));
}

#[cfg(test)]
mod tests {
    use super::*;
    use wishfall_sim::{Aim, Bag, RoomId, State};

    #[test]
    fn a_doorway_keeps_its_style_when_its_twin_is_replaced() {
        let content = wishfall_content::sketch(
            "############ #..........# #..........# #..........# #..........# #....L.....# ############",
            None,
        );
        let state = State::visiting(&content.world, RoomId(0), Bag::EMPTY);
        let [first, second, third] = [(-1, 0), (1, 0), (0, -1)]
            .map(|(x, y)| state.quill_target(&content.world, Aim { x, y }).unwrap());
        let mut doorways = Doorways::default();
        doorways.update([first, second], 1.0);
        doorways.update([second, third], 1.0);
        let known = doorways.0.map(|known| known.map(|inked| (inked.doorway, inked.ticks > 0.0)));
        assert_eq!(known, [Some((third, false)), Some((second, true))]);
    }
}
