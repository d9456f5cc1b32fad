//! Small signs in the world: where the partner is, and what a key would open.

use super::{portrait_of, prompt};
use crate::app::Devices;
use crate::art::{Art, Sprite};
use crate::camera::Pane;
use crate::controls::Action;
use crate::stage::Moment;
use crate::view::place_of;
use crate::widgets::{self, CREAM, GOLD, INK};
use macroquad::prelude::*;
use wishfall_sim::Hero;

/// How far inside the pane's edge the partner's portrait is kept.
const MARGIN: Vec2 = vec2(22.0, 46.0);

pub(super) fn draw(devices: &Devices, moment: &Moment, panes: &[Pane], plays: bool) {
    let (art, world) = (&devices.art, &devices.content.world);
    if let [pane @ Pane { hero: Some(hero), .. }] = panes {
        let partner = hero.partner();
        let ping = moment.state[partner].ping;
        if ping.left.is_running() {
            point_at(
                art,
                pane,
                place_of(ping.at),
                art.animation("buttons", "ping").frame(0),
                Vec2::ZERO,
            );
        }
        let face = art.animation("portraits", portrait_of(&moment.state, partner)).frame(0);
        point_at(art, pane, moment.heroes[partner.index()] - vec2(0.0, 10.0), face, vec2(0.0, 8.0));
    }
    let openable = moment
        .state
        .grabbable_by(world, wishfall_sim::Hero::Pip)
        .filter(|_| plays && moment.hero != Some(Hero::Gable));
    let pane = panes.iter().find(|pane| pane.hero != Some(Hero::Gable));
    if let Some((slot, pane)) = openable.zip(pane) {
        let area = moment.state.entities[slot].placement(world).area;
        let above = pane.on_canvas(place_of(area.feet())) - vec2(0.0, 14.0 + 30.0 * pane.zoom);
        key_cap(art, &prompt(devices, moment, Hero::Pip, Action::Grab), above);
    }
}

/// Shows a sign at the edge for a place that is out of sight. `offset` centres the sign.
fn point_at(art: &Art, pane: &Pane, place: Vec2, sign: Sprite, offset: Vec2) {
    let (target, area) = (pane.on_canvas(place), pane.area);
    if area.contains(target) {
        return;
    }
    let at = target.clamp(area.point() + MARGIN, area.point() + area.size() - MARGIN).round();
    widgets::rounded(art, Rect::new(at.x - 10.0, at.y - 10.0, 20.0, 20.0), INK.with_alpha(0.85));
    sign.draw(at + offset);
    let towards = (target - at).normalize_or_zero();
    let (base, side) = (at + towards * 13.0, towards.perp() * 4.0);
    draw_triangle(base + side, base - side, base + towards * 6.0, GOLD);
}

fn key_cap(art: &Art, key: &str, top: Vec2) {
    let width = art.font.width(key) + 8.0;

    let area = Rect::new((top.x - width / 2.0).round(), top.y, width, 13.0);
    widgets::rounded(art, area.offset(vec2(0.0, 2.0)), INK);
    widgets::rounded(art, area, CREAM);
    art.font.draw(key, area.point() + vec2(4.0, 1.0), 1.0, INK);
}
