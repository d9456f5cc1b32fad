//! Reminders of the keys: for a while at the start, in a cart, and while the computer carries.

use super::{our_heroes, prompt};
use crate::app::Devices;
use crate::controls::{Action, Device};
use crate::stage::Moment;
use crate::widgets::{self, CREAM, MIDDLE, fade};
use macroquad::math::vec2;
use wishfall_sim::{Condition, Hero};

const LEGEND_SECONDS: f32 = 12.0;
/// In all, over however many rides.
const RIDING_SECONDS: f32 = 20.0;
const DRIVING_SECONDS: f32 = 10.0;
const ROWS: [f32; 2] = [299.0, 313.0];

#[derive(Default)]
pub(super) struct Keys {
    legend_seconds: f32,
    riding_seconds: f32,
    driving_seconds: f32,
}

impl Keys {
    /// `computer` is the hero that the computer plays.
    pub fn draw(
        &mut self,
        devices: &Devices,
        moment: &Moment,
        computer: Option<Hero>,
        seconds: f32,
    ) {
        let carrier = computer.filter(|carrier| moment.state.is_carried(carrier.partner()));
        let driver = our_heroes(moment).find(|&hero| moment.state[hero].is(Condition::SEATED));
        let driver = driver.filter(|_| self.driving_seconds < DRIVING_SECONDS);
        let (lines, opacity) = match (driver, carrier) {
            (Some(driver), _) => {
                self.driving_seconds += seconds;
                (
                    vec![driving(devices, moment, driver)],
                    fade(self.driving_seconds, DRIVING_SECONDS),
                )
            }
            (_, Some(carrier)) if self.riding_seconds < RIDING_SECONDS => {
                self.riding_seconds += seconds;
                (vec![riding(devices, moment, carrier)], fade(self.riding_seconds, RIDING_SECONDS))
            }
            _ if self.legend_seconds < LEGEND_SECONDS => {
                self.legend_seconds += seconds;
                let own = our_heroes(moment).filter_map(|hero| legend(devices, moment, hero));
                let asking = computer.map(|partner| asking(devices, moment, partner));
                (own.chain(asking).collect(), fade(self.legend_seconds, LEGEND_SECONDS))
            }
            _ => return,
        };
        for (line, top) in lines.iter().zip(ROWS) {
            let at = vec2(MIDDLE - devices.art.font.width(line) / 2.0, top);
            widgets::plated(&devices.art, line, at, CREAM.with_alpha(opacity));
        }
    }
}

/// A phone's buttons have pictures instead.
fn legend(devices: &Devices, moment: &Moment, hero: Hero) -> Option<String> {
    let (player, who) = match moment.hero {
        Some(_) => (0, String::new()),
        None => (hero.index(), format!("{hero:?}     ")),
    };
    let key = |action| prompt(devices, moment, hero, action);
    let [left, right, jump, grab, ping] =
        [Action::Left, Action::Right, Action::Jump, Action::Grab, Action::Ping].map(key);
    let mut line =
        format!("{who}{left}, {right}: move     {jump}: jump     {grab}: grab     {ping}: ping");
    if moment.state[hero].selected().is_some() {
        line += &format!("     {}: use relic     {}: next", key(Action::Use), key(Action::Next));
    }
    (devices.inputs.devices[player] != Device::Touch).then_some(line)
}

/// How to ask things of the computer's hero.
pub fn asking(devices: &Devices, moment: &Moment, computer: Hero) -> String {
    let ping = prompt(devices, moment, computer.partner(), Action::Ping);
    format!(
        "{ping} and a direction: send {computer:?} there     {ping} alone: come here, or carry me"
    )
}

fn riding(devices: &Devices, moment: &Moment, carrier: Hero) -> String {
    let [left, right, up, grab] = [Action::Left, Action::Right, Action::Up, Action::Grab]
        .map(|action| prompt(devices, moment, carrier.partner(), action));
    let rise = if carrier == Hero::Gable { "flap" } else { "jump" };
    format!("{left}, {right}: steer {carrier:?}     {up}: {rise}     {grab}: be set down")
}

fn driving(devices: &Devices, moment: &Moment, driver: Hero) -> String {
    let [left, right, jump, grab] = [Action::Left, Action::Right, Action::Jump, Action::Grab]
        .map(|action| prompt(devices, moment, driver, action));
    format!("{left}, {right}: drive     {jump}: hop     {grab}: get out")
}
