//! What the player of a downed hero can do.

use super::{our_heroes, pane_of, prompt};
use crate::app::Devices;
use crate::camera::Pane;
use crate::controls::Action;
use crate::stage::Moment;
use crate::widgets::{self, CORAL, CREAM};
use macroquad::prelude::*;
use wishfall_sim::{Condition, Hero};

const ROW: f32 = 14.0;

/// With both down there is nothing to do but wake.
pub(super) fn advise(devices: &Devices, moment: &Moment, panes: &[Pane], can_swap: bool) {
    let is_down = |hero: Hero| moment.state[hero].is(Condition::DOWNED);
    let Some(hero) = our_heroes(moment).find(|&hero| is_down(hero) && !is_down(hero.partner()))
    else {
        return;
    };
    let (art, pane, partner) = (&devices.art, pane_of(panes, hero), hero.partner());
    let key = |hero, action| prompt(devices, moment, hero, action);
    let swap = if can_swap {
        format!("     [{}] Be {partner:?}", key(hero, Action::Swap))
    } else {
        String::new()
    };
    let lines = [
        (format!("{hero:?} is down, and needs a touch from {partner:?}."), CORAL),
        (format!("[{}] Call out{swap}", key(hero, Action::Ping)), CREAM),
        (format!("[{}] Menu, to return to the lantern", key(Hero::Pip, Action::Pause)), CREAM),
    ];
    let width = lines.iter().map(|(line, _)| art.font.width(line)).fold(0.0, f32::max) + 16.0;
    // In the half of the picture that the hero is not in.
    let is_low = pane.on_canvas(moment.heroes[hero.index()]).y > pane.area.center().y;
    let (middle, top) = (pane.area.center().x, if is_low { 92.0 } else { 240.0 });
    widgets::panel(art, Rect::new(middle - width / 2.0, top, width, 3.0 * ROW + 6.0));
    for (row, (line, colour)) in (0u8..).zip(lines) {
        let at = vec2(middle - art.font.width(&line) / 2.0, top + 4.0 + ROW * f32::from(row));
        widgets::label(art, &line, at, 1.0, colour);
    }
}
