//! What runs out, shown while it matters: Pip's blocks, fuel, the lantern's wick and a dream.

use super::our_heroes;
use crate::app::Devices;
use crate::art::Art;
use crate::camera::Pane;
use crate::stage::Moment;
use crate::widgets::{self, CORAL, CREAM, GOLD, INK, MIST};
use macroquad::prelude::*;
use wishfall_sim::{Condition, Hero, MAX_BLOCKS, Relic, State, Ticks, World};

/// The lowest gauge. Others stack on it.
const PLATE: Rect = Rect { x: 6.0, y: 314.0, w: 78.0, h: 14.0 };
const BAR: Rect = Rect { x: 41.0, y: 3.0, w: 34.0, h: 8.0 };
const UNDER_FEET: Rect = Rect { x: -11.0, y: 5.0, w: 22.0, h: 3.0 };
const RUNNING_LOW: f32 = 0.25;
const WICK: Color = Color::from_hex(0xa078f0);
const DREAM: Color = Color::from_hex(0xff9ad8);

#[derive(Clone, Copy)]
struct Gauge {
    name: &'static str,
    /// From 0 to 1.
    share: f32,
    cells: u16,
    colour: Color,
}

pub(super) fn draw_plates(devices: &Devices, moment: &Moment) {
    let (art, world, state) = (&devices.art, &devices.content.world, &moment.state);
    let fuel = our_heroes(moment).find_map(|hero| fuel(world, state, hero));
    let wick = wick(world, state);
    // One dreamer's ledges bear both.
    let is_with_us = |&hero: &Hero| our_heroes(moment).any(|it| state[it].room == state[hero].room);
    let dreams = Hero::BOTH.into_iter().filter(is_with_us).map(|hero| state[hero].dream);
    let dream = dreams.max().and_then(|left| dream(world, left));
    for (row, gauge) in (0u8..).zip([blocks(world, state), wick, fuel, dream].into_iter().flatten())
    {
        let plate = PLATE.offset(vec2(0.0, -(PLATE.h + 1.0) * f32::from(row)));
        widgets::rounded(art, plate, INK.with_alpha(0.85));
        widgets::label(art, gauge.name, plate.point() + vec2(4.0, 1.0), 1.0, MIST);
        gauge.draw(art, BAR.offset(plate.point()));
    }
}

/// Neither player can look away from the shade while it is burning down, or from a dream's ledges.
pub(super) fn draw_under_heroes(devices: &Devices, moment: &Moment, panes: &[Pane]) {
    let (art, world, state) = (&devices.art, &devices.content.world, &moment.state);
    for (hero, feet) in Hero::BOTH.into_iter().zip(moment.heroes) {
        let wick =
            wick(world, state).filter(|_| hero == Hero::Pip && state.wick_burnt.is_running());
        let Some(gauge) = wick.or(dream(world, state[hero].dream)) else { continue };
        for pane in panes.iter().filter(|pane| pane.sight.contains(feet)) {
            let bar = UNDER_FEET.offset(pane.on_canvas(feet).round());
            widgets::rounded(
                art,
                Rect::new(bar.x - 1.0, bar.y - 1.0, bar.w + 2.0, bar.h + 2.0),
                INK,
            );
            gauge.draw(art, bar);
        }
    }
}

fn dream(world: &World, left: Ticks) -> Option<Gauge> {
    let share = f32::from(left.0) / f32::from(world.tuning.life.dream.0);
    left.is_running().then_some(Gauge { name: "Dream", share, cells: 1, colour: DREAM })
}

fn blocks(world: &World, state: &State) -> Option<Gauge> {
    let kept = state.blocks_in_satchel(world);
    let matters = state.pip.selected() == Some(Relic::MasonsPick) || kept < state.blocks;
    let share = f32::from(kept) / f32::from(MAX_BLOCKS);
    matters.then_some(Gauge { name: "Blocks", share, cells: MAX_BLOCKS, colour: CREAM })
}

fn wick(world: &World, state: &State) -> Option<Gauge> {
    let matters = state.pip.selected() == Some(Relic::ShadeLantern)
        || state.pip.is(Condition::SHADING)
        || state.wick_burnt.is_running();
    let burnt = f32::from(state.wick_burnt.0) / f32::from(world.tuning.relics.shade.wick.0);
    matters.then_some(Gauge { name: "Wick", share: 1.0 - burnt, cells: 1, colour: WICK })
}

fn fuel(world: &World, state: &State, hero: Hero) -> Option<Gauge> {
    let cart = &state.entities[state.cart_of(world, hero)?];
    let share = f32::from(cart.fuel(world)) / f32::from(world.tuning.cart.tank.0);
    Some(Gauge { name: "Fuel", share, cells: 1, colour: GOLD })
}

impl Gauge {
    fn draw(self, art: &Art, bar: Rect) {
        let colour = if self.share < RUNNING_LOW { CORAL } else { self.colour };
        widgets::meter(art, bar, self.share, colour);
        for cell in 1..self.cells {
            let x = (bar.x + bar.w * f32::from(cell) / f32::from(self.cells)).round();
            art.fill(Rect { x: x - 1.0, w: 2.0, ..bar }, INK);
        }
    }
}
