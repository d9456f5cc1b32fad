//! The bar over a recording: how far it has got, and the keys that move it.

use super::prompt;
use super::readings::ReplayReadings;
use crate::app::Devices;
use crate::controls::Action;
use crate::stage::Moment;
use crate::widgets::{self, CREAM, GOLD, MIST, clock};
use macroquad::prelude::*;
use wishfall_sim::Hero;

pub(super) fn draw(
    devices: &Devices,
    moment: &Moment,
    ReplayReadings { progress: (position, length), speed }: &ReplayReadings,
) {
    let art = &devices.art;
    let area = widgets::centred_panel(art, 6.0, 330.0, 40.0);
    let pace = speed.map_or("paused".to_owned(), |speed| format!("x{speed}"));
    widgets::centred(
        art,
        &format!("{} of {}     {pace}", clock(*position), clock(*length)),
        area.y + 3.0,
        1.0,
        CREAM,
    );
    let bar = Rect::new(area.x + 10.0, area.y + 18.0, area.w - 20.0, 3.0);
    art.fill(bar, MIST.with_alpha(0.3));
    art.fill(Rect { w: (bar.w * *position as f32 / (*length).max(1) as f32).round(), ..bar }, GOLD);
    let keys = format!(
        "{}: pause     Left, right: seek     Up, down: speed",
        prompt(devices, moment, Hero::Pip, Action::Jump)
    );
    widgets::centred(art, &keys, area.y + 24.0, 1.0, MIST);
}
