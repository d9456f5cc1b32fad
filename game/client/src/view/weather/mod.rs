//! Wind, cloud, rain and snow, where the rules have them, and what drifts down only to be looked at.

mod clouds;
mod downpour;
mod drift;
mod flow;
mod gusts;
mod motes;

pub use clouds::draw as draw_clouds;
pub use flow::Airs;

use super::Shot;
use super::picture::Quads;
use macroquad::prelude::*;

pub fn draw(shot: &Shot) {
    drift::draw(shot);
    let mut quads = Quads::untextured();
    motes::draw(shot, &mut quads);
    shot.airs.showers.iter().for_each(|shower| downpour::draw(shot, shower, &mut quads));
    shot.airs.winds.iter().for_each(|wind| gusts::draw(shot, wind, &mut quads));
}

/// A line one pixel wide, which fades from `head` along `tail`.
fn dash(quads: &mut Quads, head: Vec2, tail: Vec2, colour: Color) {
    let width = if tail.x.abs() > tail.y.abs() { Vec2::Y } else { Vec2::X };
    let (head, faded) = (head.round(), colour.with_alpha(0.15 * colour.a));
    let places = [head, head + width, head + tail + width, head + tail];
    quads.add(Rect::default(), places, [colour, colour, faded, faded]);
}

fn dot(quads: &mut Quads, at: Vec2, size: Vec2, colour: Color) {
    quads.tint = colour;
    quads.stretch(Rect::default(), Rect::new(at.x.round(), at.y.round(), size.x, size.y));
}
