//! Small signs in the world: where the partner and their ping are, and a spirit's way back.

use super::{our_heroes, pane_of, portrait_of};
use crate::app::Devices;
use crate::art::{Art, Sprite};
use crate::camera::Pane;
use crate::stage::Moment;
use crate::view::place_of;
use crate::village::{badge, emblem_of};
use crate::widgets::{self, GOLD, INK};
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Condition, Hero, State, World};

/// How far inside the pane's edge the partner's portrait is kept.
const MARGIN: Vec2 = vec2(22.0, 46.0);
/// The afterlife's panel takes the top or the bottom of a spirit's pane.
const CLEAR_OF_THE_PANEL: f32 = 30.0;

pub(super) fn draw(devices: &Devices, moment: &Moment, panes: &[Pane]) {
    let (art, world, state) = (&devices.art, &devices.content.world, &moment.state);
    our_heroes(moment).for_each(|hero| guide_spirit(art, world, state, hero, pane_of(panes, hero)));
    // No direction leads from one world to another.
    let [pips_world, gables_world] = Hero::BOTH.map(|hero| state.afterlife(world, hero));
    if let [pane @ Pane { hero: Some(hero), .. }] = panes
        && pips_world == gables_world
    {
        let partner = hero.partner();
        let ping = moment.state[partner].ping;
        if ping.left.is_running() {
            point_at(
                art,
                pane.area,
                pane.on_canvas(place_of(ping.at)),
                art.animation("buttons", "ping").frame(0),
                Vec2::ZERO,
            );
        }
        let face = art.animation("portraits", portrait_of(&moment.state, partner)).frame(0);
        let shown = point_at(
            art,
            pane.area,
            pane.on_canvas(moment.heroes[partner.index()] - vec2(0.0, 10.0)),
            face,
            vec2(0.0, 8.0),
        );
        if let Some(at) = shown.filter(|_| moment.state[partner].is(Condition::DOWNED)) {
            art.animation("icons", "downed").frame(0).draw(at + vec2(7.0, 13.0));
        }
    }
}

/// To the nearest soul, or with enough of them to the gate.
fn guide_spirit(art: &Art, world: &World, state: &State, hero: Hero, pane: &Pane) {
    let (Some(afterlife), me) = (state.afterlife(world, hero), &state[hero]) else { return };
    let (wanted, sign) = if me.souls < world.tuning.life.afterlife.souls {
        (Behaviour::Soul(afterlife), badge(art, &format!("{}_soul", emblem_of(afterlife).0)))
    } else {
        (Behaviour::AfterlifeGate(afterlife), art.animation("map", "entrance").frame(0))
    };
    let things =
        state.live_entities().filter(|it| it.room == me.room && world[it.kind].behaviour == wanted);
    if let Some(nearest) = things.min_by_key(|it| it.body.at.distance_to(me.body.at)) {
        let (y, h) = (pane.area.y + CLEAR_OF_THE_PANEL, pane.area.h - 2.0 * CLEAR_OF_THE_PANEL);
        let target = pane.on_canvas(place_of(nearest.area(world).centre()));
        point_at(art, Rect { y, h, ..pane.area }, target, sign, Vec2::ZERO);
    }
}

/// Shows a sign at the edge of `area` for a `target` that is outside it, and returns where.
/// `offset` centres the sign.
fn point_at(art: &Art, area: Rect, target: Vec2, sign: Sprite, offset: Vec2) -> Option<Vec2> {
    if area.contains(target) {
        return None;
    }
    let at = target.clamp(area.point() + MARGIN, area.point() + area.size() - MARGIN).round();
    widgets::rounded(art, Rect::new(at.x - 10.0, at.y - 10.0, 20.0, 20.0), INK.with_alpha(0.85));
    sign.draw(at + offset);
    let towards = (target - at).normalize_or_zero();
    let (base, side) = (at + towards * 13.0, towards.perp() * 4.0);
    draw_triangle(base + side, base - side, base + towards * 6.0, GOLD);
    Some(at)
}
