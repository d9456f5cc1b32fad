//! Words across the picture: a room's name, the keys, the shared countdown and the ending.

use super::{Readings, prompt};
use crate::app::Devices;
use crate::art::Art;
use crate::controls::{Action, Device};
use crate::stage::Moment;
use crate::widgets::{self, CREAM, GOLD, MIDDLE, MIST, clock};
use macroquad::math::vec2;
use wishfall_sim::{Hero, Ping, RoomId, State};

const TITLE_SECONDS: f32 = 3.5;
const LEGEND_SECONDS: f32 = 9.0;
const ENDING_SECONDS: std::ops::Range<f32> = 2.5..14.0;
const TOP: f32 = 304.0;

#[derive(Default)]
pub(super) struct Captions {
    /// Each with the seconds for which it has been shown.
    room: Option<(RoomId, f32)>,
    legend: f32,
}

impl Captions {
    pub fn draw(&mut self, devices: &Devices, moment: &Moment, readings: &Readings, seconds: f32) {
        let room = moment.state[moment.hero.unwrap_or(Hero::Pip)].room;
        let shown =
            self.room.filter(|(last, _)| *last == room).map_or(0.0, |(_, shown)| shown + seconds);
        self.room = Some((room, shown));
        if shown < TITLE_SECONDS {
            let colour = CREAM.with_alpha(fade(shown, TITLE_SECONDS));
            widgets::centred(&devices.art, &devices.content.scenery(room).title, TOP, 2.0, colour);
        } else if readings.plays && self.legend < LEGEND_SECONDS {
            self.legend += seconds;
            draw_legend(devices, moment, fade(self.legend, LEGEND_SECONDS));
        }
        draw_countdown(&devices.art, &moment.state);
        draw_ending(&devices.art, &moment.state, readings.wished_after);
    }
}

fn draw_legend(devices: &Devices, moment: &Moment, opacity: f32) {
    let heroes = if moment.hero.is_some() { &Hero::BOTH[..1] } else { &Hero::BOTH };
    for &hero in heroes.iter().filter(|hero| devices.inputs.devices[hero.index()] != Device::Touch)
    {
        let key = |action| prompt(devices, moment, hero, action);
        let who = if moment.hero.is_some() { String::new() } else { format!("{hero:?}     ") };
        let [left, right, jump, grab, ping] =
            [Action::Left, Action::Right, Action::Jump, Action::Grab, Action::Ping].map(key);
        let line = format!(
            "{who}{left}, {right}: move     {jump}: jump     {grab}: grab     {ping}: ping"
        );
        let at =
            vec2(MIDDLE - devices.art.font.width(&line) / 2.0, TOP + hero.index() as f32 * 13.0);
        widgets::plated(&devices.art, &line, at, CREAM.with_alpha(opacity));
    }
}

fn draw_countdown(art: &Art, state: &State) {
    if state.countdown.is_running() {
        let number = (state.countdown.0 - 1) / Ping::BEAT.0;
        let text = if number == 0 { "Go!".to_owned() } else { number.to_string() };
        let area = widgets::centred_panel(art, 96.0, 84.0, 52.0);
        widgets::centred(art, &text, area.y + 4.0, 4.0, GOLD);
    }
}

fn draw_ending(art: &Art, state: &State, wished_after: u32) {
    if wished_after > 0
        && ENDING_SECONDS.contains(&(state.tick.saturating_sub(wished_after) as f32 / 60.0))
    {
        let area = widgets::centred_panel(art, 228.0, 320.0, 72.0);
        widgets::centred(art, "You wished on the star", area.y + 8.0, 2.0, GOLD);
        widgets::centred(
            art,
            "Pip will not say what for. But the sun is setting early.",
            area.y + 36.0,
            1.0,
            CREAM,
        );
        let score =
            format!("Dawnfield in {}, with {} coins", clock(wished_after as usize), state.coins);
        widgets::centred(art, &score, area.y + 52.0, 1.0, MIST);
    }
}

/// The opacity of something that is shown for `length` seconds.
fn fade(shown: f32, length: f32) -> f32 {
    (shown.min(length - shown) * 2.5).clamp(0.0, 1.0)
}
