//! While a hero is a spirit, both players see how their way back is going.

use super::{awake_boss, our_heroes, pane_of};
use crate::app::Devices;
use crate::art::Art;
use crate::camera::Pane;
use crate::stage::Moment;
use crate::village::{badge, emblem_of};
use crate::widgets::{self, CORAL, CREAM, GOLD, GREEN, INK};
use macroquad::prelude::*;
use wishfall_sim::{Afterlife, EventKind, Hero, Ticks, World};

const SIZE: Vec2 = vec2(252.0, 37.0);
const TOP: f32 = 5.0;
/// Over the strip, when the top is a boss's, or half a screen has the Hollow's corners there.
const LOWER_TOP: f32 = 290.0;
const GIFT_SECONDS: f32 = 2.0;
const LAST_SECONDS: u16 = 10;

#[derive(Default)]
pub(super) struct Beyond {
    /// For how much longer to say that a soul has reached the living.
    gift_seconds: f32,
}

impl Beyond {
    pub fn draw(&mut self, devices: &Devices, moment: &Moment, panes: &[Pane], seconds: f32) {
        let (art, world, state) = (&devices.art, &devices.content.world, &moment.state);
        let is_gift = |kind| matches!(kind, EventKind::Blessed | EventKind::Avenged);
        let has_given = moment.events.iter().any(|event| is_gift(event.kind));
        self.gift_seconds = if has_given { GIFT_SECONDS } else { self.gift_seconds - seconds };
        let mut heroes = Hero::BOTH.into_iter();
        let Some(spirit) = heroes.find_map(|it| Some((it, state.afterlife(world, it)?))) else {
            return;
        };
        for viewer in our_heroes(moment) {
            let is_crowded = awake_boss(world, state, viewer).is_some()
                || (panes.len() > 1 && state.floor().is_some());
            let middle = pane_of(panes, viewer).area.center().x;
            let top = if is_crowded { LOWER_TOP } else { TOP };
            let area = Rect::new((middle - SIZE.x / 2.0).round(), top, SIZE.x, SIZE.y);
            widgets::rounded(art, area, INK.with_alpha(0.85));
            draw_progress(art, world, moment, spirit, area);
            let (advice, colour) = self.advice(world, moment, spirit, viewer);
            widgets::caption(art, &advice, vec2(middle, top + 19.0), colour);
        }
    }

    fn advice(
        &self,
        world: &World,
        moment: &Moment,
        (spirit, afterlife): (Hero, Afterlife),
        viewer: Hero,
    ) -> (String, Color) {
        let (state, living) = (&moment.state, spirit.partner());
        let whom = if viewer == living { "you".to_owned() } else { format!("{living:?}") };
        let (soul, does, did) = match afterlife {
            Afterlife::Bright => ("wisp", "heals and shields", "has healed and shielded"),
            Afterlife::Dim => ("cinder", "smites the foes near", "has struck the foes near"),
        };
        let is_open = state[spirit].souls >= world.tuning.life.afterlife.souls;
        match viewer == spirit {
            true if !state.is_up(world, living) => (format!("{living:?} is down. Hurry!"), CORAL),
            true if is_open => ("The gate is open. Touch it to go back.".to_owned(), GOLD),
            _ if self.gift_seconds > 0.0 => (format!("A {soul} {did} {whom}."), GREEN),
            true => (format!("Gather {soul}s. Each {does} {whom}."), CREAM),
            false if is_open => (format!("{spirit:?} is on the way back."), GOLD),
            false => (format!("Each {soul} gathered {does} {whom}."), CREAM),
        }
    }
}

fn draw_progress(
    art: &Art,
    world: &World,
    moment: &Moment,
    (spirit, afterlife): (Hero, Afterlife),
    area: Rect,
) {
    let (tuning, me) = (&world.tuning.life.afterlife, &moment.state[spirit]);
    let (emblem, colour) = emblem_of(afterlife);
    badge(art, emblem).draw(area.point() + vec2(11.0, 10.0));
    let title = format!("{spirit:?} is in {afterlife:?}");
    widgets::label(art, &title, area.point() + vec2(20.0, 4.0), 1.0, colour);
    for soul in 0..tuning.souls {
        let at = vec2(area.right() - 46.0 - 13.0 * (tuning.souls - soul) as f32, area.y + 10.0);
        let name = if soul < me.souls { format!("{emblem}_soul") } else { "no_soul".to_owned() };
        badge(art, &name).draw(at);
    }
    let left = Ticks(tuning.lasts.0.saturating_sub(me.out_for.0));
    let colour = if whole_seconds(left) <= LAST_SECONDS { CORAL } else { colour };
    badge(art, "time").draw(vec2(area.right() - 29.0, area.y + 10.0));
    let at = vec2(area.right() - 21.0, area.y + 4.0);
    widgets::label(art, &whole_seconds(left).to_string(), at, 1.0, colour);
    let bar = Rect::new(area.x + 5.0, area.bottom() - 4.0, area.w - 10.0, 2.0);
    widgets::meter(art, bar, f32::from(left.0) / f32::from(tuning.lasts.0), colour);
}

/// Rounded up, as a countdown is.
pub(super) fn whole_seconds(ticks: Ticks) -> u16 {
    ticks.0.div_ceil(60)
}
