//! What the miners left: rails, pit props, chains and lamps.

use super::{areas, headroom, placed, region};
use crate::art::Atlas;
use crate::view::Shot;
use crate::view::chance::wind;
use crate::view::light::Glow;
use crate::view::picture::{Picture, Quads};
use crate::view::region::Region;
use macroquad::prelude::*;
use wishfall_content::DecorKind;
use wishfall_sim::{TILE, Terrain};

/// In tiles: the highest roof that a prop holds up, and its height where there is none.
const TALLEST_PROP: i32 = 7;
const FREE_PROP: i32 = 4;
/// The rows of `prop.png` below these repeat down to the floor.
const PROP_HEAD: f32 = 32.0;
const LONGEST_CHAIN: i32 = 20;
/// How thick a ledge is.
const PLANK: i32 = 4;
/// A lamp that is placed on the roof hangs this far below it.
const LEAST_DROP: f32 = 30.0;
/// From a lamp's foot.
const FLAME: Vec2 = vec2(0.0, -8.0);
/// The rails' sleepers are sunk into the floor.
const RAIL_SINK: f32 = 3.0;

pub struct Timbering {
    rails: Picture,
    prop: Picture,
    chain: Picture,
    lamps: Picture,
}

impl Timbering {
    pub fn new(atlas: &Atlas) -> Self {
        let [rails, prop, chain, lamps] =
            ["rails", "prop", "chain", "lamps"].map(|name| Picture::named(atlas, name));
        Self { rails, prop, chain, lamps }
    }

    pub fn draw_shaded(&self, shot: &Shot) {
        placed(shot, DecorKind::Prop).for_each(|foot| self.draw_prop(shot, foot));
        for area in areas(shot, DecorKind::Chain) {
            self.draw_chain(shot, area.center().with_y(area.y), area.h.max(TILE as f32));
        }
        for Lamp { hook, length } in lamps(shot) {
            self.draw_chain(shot, hook, length - self.lamps.size().y + 2.0);
        }
        let (mut quads, size) = (Quads::of(&self.rails), self.rails.size());
        for area in areas(shot, DecorKind::Rails) {
            let (top, width) = (area.bottom() + RAIL_SINK - size.y, area.w.max(size.x));
            let track = Rect::new(area.center().x - width / 2.0, top, width, size.y);
            quads.repeat(size, Vec2::Y * top, track);
        }
    }

    pub fn draw_unshaded(&self, shot: &Shot) {
        let mut quads = Quads::of(&self.lamps);
        for lamp in lamps(shot) {
            let foot = lamp.foot(shot);
            let column = u32::from(region(shot, foot) == Region::Dome);
            quads.lean(self.lamps.frame(uvec2(2, 1), uvec2(column, 0)), foot, 0.0);
        }
    }

    fn draw_prop(&self, shot: &Shot, foot: Vec2) {
        let room = headroom(shot, foot, TALLEST_PROP + 1, |kind, _| !kind.is_solid());
        let height = (TILE * if room > TALLEST_PROP { FREE_PROP } else { room }) as f32;
        let (mut quads, size) = (Quads::of(&self.prop), self.prop.size());
        let (mut down, mut rows) = (0.0, 0.0..PROP_HEAD);
        while down < height {
            let source =
                Rect::new(0.0, rows.start, size.x, (rows.end - rows.start).min(height - down));
            quads.copy(source, foot + vec2(-size.x / 2.0, down - height));
            (down, rows) = (down + source.h, PROP_HEAD..size.y);
        }
    }

    fn draw_chain(&self, shot: &Shot, hook: Vec2, length: f32) {
        let (mut quads, link) = (Quads::of(&self.chain), self.chain.whole());
        for down in (0..length as u32).step_by(link.h as usize).map(|down| down as f32) {
            let at = hook + vec2(swing(shot, hook, down) - link.w / 2.0, down);
            quads.copy(Rect { h: link.h.min(length - down), ..link }, at.round());
        }
    }
}

pub fn glows(shot: &Shot) -> impl Iterator<Item = Glow> {
    lamps(shot).map(|lamp| {
        let flicker = 1.25 + 0.06 * (shot.shimmer * 7.0 + lamp.hook.x).sin();
        Glow::new(lamp.foot(shot) + FLAME, 124.0, 0xFFA850, flicker).with_halo(34.0).revealing(0.6)
    })
}

struct Lamp {
    hook: Vec2,
    /// From its hook down to its foot.
    length: f32,
}

impl Lamp {
    fn foot(&self, shot: &Shot) -> Vec2 {
        (self.hook + vec2(swing(shot, self.hook, self.length - LEAST_DROP / 2.0), self.length))
            .round()
    }
}

/// Each hangs from the roof above it.
fn lamps(shot: &Shot) -> impl Iterator<Item = Lamp> {
    placed(shot, DecorKind::Lamp).map(|foot| {
        let below = foot.with_y((foot.y / TILE as f32).ceil() * TILE as f32);
        let room = headroom(shot, below, LONGEST_CHAIN, |kind, _| !kind.is_solid());
        // Under the open sky, a ledge will do.
        let to_ledge = || headroom(shot, below, room, |kind, _| kind != Terrain::Ledge);
        let drop = if room < LONGEST_CHAIN { room * TILE } else { (to_ledge() + 1) * TILE - PLANK };
        let hook = below - Vec2::Y * drop as f32;
        Lamp { hook, length: (foot.y - hook.y).max(LEAST_DROP) }
    })
}

/// How far aside a chain hangs, so far `down` from its hook.
fn swing(shot: &Shot, hook: Vec2, down: f32) -> f32 {
    (down * 0.04).min(3.0) * wind(hook.x, shot.clock * 0.6)
}
