//! What the player of a downed hero can do, and how long they have.

use super::afterlife::whole_seconds;
use super::{Readings, our_heroes, pane_of, prompt};
use crate::app::Devices;
use crate::camera::Pane;
use crate::controls::Action;
use crate::stage::Moment;
use crate::village::{badge, emblem_of};
use crate::widgets::{self, CORAL, CREAM};
use macroquad::prelude::*;
use wishfall_netcode::Status;
use wishfall_sim::{Condition, Hero, State, Ticks, World};

const ROW: f32 = 14.0;

/// How long a downed hero will yet lie there, if there is an end to it.
pub(super) fn time_left(world: &World, state: &State, hero: Hero) -> Option<Ticks> {
    let ends = state.way_beyond(world, hero).is_some() || state.is_spirit(world, hero.partner());
    let left = world.tuning.life.afterlife.passes.0.saturating_sub(state[hero].out_for.0);
    (ends && !state.is_carried(hero)).then_some(Ticks(left))
}

/// With both down there is nothing to do but wake.
pub(super) fn advise(devices: &Devices, moment: &Moment, panes: &[Pane], readings: &Readings) {
    let (art, world, state) = (&devices.art, &devices.content.world, &moment.state);
    let is_down = |hero: Hero| state[hero].is(Condition::DOWNED);
    let Some(hero) = our_heroes(moment).find(|&hero| is_down(hero) && !is_down(hero.partner()))
    else {
        return;
    };
    let (pane, partner, tuning) = (pane_of(panes, hero), hero.partner(), &world.tuning.life);
    let key = |hero, action| prompt(devices, moment, hero, action);
    let (left, fate) = (time_left(world, state, hero), state.fate(hero));
    let (emblem, fate_colour) = emblem_of(fate);
    let passes = !state.is_spirit(world, partner);

    let mut lines = vec![(format!("{hero:?} is down, and needs a touch from {partner:?}."), CORAL)];
    lines.extend(left.map(whole_seconds).map(|seconds| match passes {
        true => (format!("Passing to {fate:?} in {seconds}"), fate_colour),
        false if state.is_on_a_run() => (format!("The run ends in {seconds}"), CORAL),
        false => (format!("Both wake at the lantern in {seconds}"), CORAL),
    }));
    let may_let_go = passes && left.is_some() && state[hero].out_for >= tuning.afterlife.may_let_go;
    let can_swap = moment.hero.is_some() && readings.status == Status::Alone;
    let choices = [
        Some(format!("[{}] Call out", key(hero, Action::Ping))),
        can_swap.then(|| format!("[{}] Be {partner:?}", key(hero, Action::Swap))),
        may_let_go.then(|| format!("[{}] Let go", key(hero, Action::Jump))),
    ];
    if readings.plays {
        lines.push((choices.into_iter().flatten().collect::<Vec<_>>().join("    "), CREAM));
    }
    if readings.plays && state.can_recall(world, hero) {
        let menu = key(Hero::Pip, Action::Pause);
        lines.push((format!("[{menu}] Menu, to return to the lantern"), CREAM));
    }

    let width = lines.iter().map(|(line, _)| art.font.width(line)).fold(0.0, f32::max) + 16.0;
    // In the half of the picture that the hero is not in.
    let is_low = pane.on_canvas(moment.heroes[hero.index()]).y > pane.area.center().y;
    let (middle, top) = (pane.area.center().x, if is_low { 100.0 } else { 240.0 });
    let area = Rect::new(middle - width / 2.0, top, width, lines.len() as f32 * ROW + 9.0);
    widgets::panel(art, area);
    for (row, (line, colour)) in (0u8..).zip(&lines) {
        widgets::caption(art, line, vec2(middle, top + 4.0 + ROW * f32::from(row)), *colour);
    }
    if let Some(left) = left {
        let bar = Rect::new(area.x + 4.0, area.bottom() - 5.0, area.w - 8.0, 2.0);
        let share = f32::from(left.0) / f32::from(tuning.afterlife.passes.0);
        widgets::meter(art, bar, share, lines[1].1);
        if passes {
            let aside = art.font.width(&lines[1].0) / 2.0 + 10.0;
            badge(art, emblem).draw(vec2(middle - aside, top + ROW + 9.0));
        }
    }
}
