//! Small signs in the world: where the partner and their ping are.

use super::portrait_of;
use crate::art::{Art, Sprite};
use crate::camera::Pane;
use crate::stage::Moment;
use crate::view::place_of;
use crate::widgets::{self, GOLD, INK};
use macroquad::prelude::*;
use wishfall_sim::Condition;

/// How far inside the pane's edge the partner's portrait is kept.
const MARGIN: Vec2 = vec2(22.0, 46.0);

pub(super) fn draw(art: &Art, moment: &Moment, panes: &[Pane]) {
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
        let shown = point_at(
            art,
            pane,
            moment.heroes[partner.index()] - vec2(0.0, 10.0),
            face,
            vec2(0.0, 8.0),
        );
        if let Some(at) = shown.filter(|_| moment.state[partner].is(Condition::DOWNED)) {
            art.animation("icons", "downed").frame(0).draw(at + vec2(7.0, 13.0));
        }
    }
}

/// Shows a sign at the edge for a place that is out of sight, and returns where.
/// `offset` centres the sign.
fn point_at(art: &Art, pane: &Pane, place: Vec2, sign: Sprite, offset: Vec2) -> Option<Vec2> {
    let (target, area) = (pane.on_canvas(place), pane.area);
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
