//! Small signs in the world: where the partner is, and what a key would open.

use super::{layout_for, portrait_of};
use crate::app::Devices;
use crate::art::Art;
use crate::camera::Pane;
use crate::stage::Moment;
use crate::view::place_of;
use crate::widgets::{self, CREAM, GOLD, INK};
use macroquad::prelude::*;
use wishfall_sim::{Hero, Input};

/// How far inside the pane's edge the partner's portrait is kept.
const MARGIN: Vec2 = vec2(22.0, 46.0);

pub(super) fn draw(devices: &Devices, moment: &Moment, panes: &[Pane], plays: bool) {
    let (art, world) = (&devices.art, &devices.content.world);
    if let [pane @ Pane { hero: Some(hero), .. }] = panes {
        point_at(art, moment, pane, hero.partner());
    }
    let openable =
        moment.state.openable_by_pip(world).filter(|_| plays && moment.hero != Some(Hero::Gable));
    let pane = panes.iter().find(|pane| pane.hero != Some(Hero::Gable));
    if let Some((slot, pane)) = openable.zip(pane) {
        let area = moment.state.entities[slot].placement(world).area;
        let above = pane.on_canvas(place_of(area.feet())) - vec2(0.0, 44.0);
        key_cap(art, &layout_for(moment, Hero::Pip).key_for(Input::GRAB), above);
    }
}

/// Shows the partner's face at the edge while they are out of sight.
fn point_at(art: &Art, moment: &Moment, pane: &Pane, partner: Hero) {
    let (target, area) =
        (pane.on_canvas(moment.heroes[partner.index()] - vec2(0.0, 10.0)), pane.area());
    if area.contains(target) {
        return;
    }
    let at = target.clamp(area.point() + MARGIN, area.point() + area.size() - MARGIN).round();
    widgets::rounded(art, Rect::new(at.x - 10.0, at.y - 10.0, 20.0, 20.0), INK.with_alpha(0.85));
    art.animation("portraits", portrait_of(&moment.state, partner))
        .frame(0)
        .draw(at + vec2(0.0, 8.0));
    let towards = (target - at).normalize_or_zero();
    let (base, side) = (at + towards * 13.0, towards.perp() * 4.0);
    draw_triangle(base + side, base - side, base + towards * 6.0, GOLD);
}

fn key_cap(art: &Art, key: &str, top: Vec2) {
    let width = art.font.width(key) + 8.0;
    let bob = (get_time() * 5.0).sin().round() as f32;
    let area = Rect::new((top.x - width / 2.0).round(), top.y + bob, width, 13.0);
    widgets::rounded(art, area.offset(vec2(0.0, 2.0)), INK);
    widgets::rounded(art, area, CREAM);
    art.font.draw(key, area.point() + vec2(4.0, 1.0), 1.0, INK);
}
