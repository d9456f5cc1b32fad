//! Words across the picture: the names of regions and rooms, and the shared countdown.

use super::region_title;
use crate::app::Devices;
use crate::art::Art;
use crate::stage::Moment;
use crate::widgets::{self, CREAM, GOLD, INK, MIDDLE, fade};
use macroquad::prelude::*;
use wishfall_sim::{Flags, Hero, Ping, RoomId, State};

const TITLE_SECONDS: f32 = 3.5;
const TOP: f32 = 300.0;
const REGION_TOP: f32 = 46.0;

#[derive(Default)]
pub(super) struct Captions {
    arrival: Option<Arrival>,
    /// The rooms that had been visited a frame ago.
    visited: Option<Flags>,
}

#[derive(Clone, Copy)]
struct Arrival {
    room: RoomId,
    is_new_room: bool,
    is_new_region: bool,
    seconds: f32,
}

impl Captions {
    pub fn is_idle(&self) -> bool {
        self.arrival.is_none_or(|arrival| arrival.seconds >= TITLE_SECONDS)
    }

    pub fn draw(&mut self, devices: &Devices, moment: &Moment, top_is_free: bool, seconds: f32) {
        let (content, state) = (&devices.content, &moment.state);
        let room = state[moment.hero.unwrap_or(Hero::Pip)].room;
        let visited = self.visited.replace(state.visited);
        let region_of = |room| &content.scenery(room).region;
        let arrival = match self.arrival {
            Some(last) if last.room == room => Arrival { seconds: last.seconds + seconds, ..last },
            last => Arrival {
                room,
                is_new_room: visited.is_none_or(|visited| !visited.has(room.flag())),
                is_new_region: last.is_some_and(|last| {
                    // Coming back to life is no arrival, and on the couch only one has passed.
                    let is_beyond = |room: RoomId| content.world[room].afterlife.is_some();
                    let is_told =
                        !is_beyond(last.room) && (moment.hero.is_some() || !is_beyond(room));
                    is_told && region_of(last.room) != region_of(room)
                }),
                seconds: 0.0,
            },
        };
        self.arrival = Some(arrival);
        if arrival.seconds < TITLE_SECONDS {
            Arrival { is_new_region: arrival.is_new_region && top_is_free, ..arrival }
                .draw(devices);
        }
        draw_countdown(&devices.art, state);
    }
}

impl Arrival {
    /// A room that has been seen before gets only a small name.
    fn draw(self, devices: &Devices) {
        let (art, scenery) = (&devices.art, devices.content.scenery(self.room));
        let opacity = fade(self.seconds, TITLE_SECONDS);
        if self.is_new_region {
            let region = region_title(&scenery.region);
            widgets::band(art, REGION_TOP, 44.0, opacity);
            widgets::centred(art, &region, REGION_TOP + 5.0, 3.0, GOLD.with_alpha(opacity));
        }
        if self.is_new_room {
            outlined(art, &scenery.title, TOP, 2.0, CREAM.with_alpha(opacity));
        } else {
            let at = vec2(MIDDLE - art.font.width(&scenery.title) / 2.0, TOP + 13.0);
            widgets::plated(art, &scenery.title, at.round(), CREAM.with_alpha(opacity));
        }
    }
}

/// Centred, and dark all round, so that it reads over sunlit water too.
fn outlined(art: &Art, text: &str, top: f32, scale: f32, colour: Color) {
    let at = vec2(MIDDLE - art.font.width(text) * scale / 2.0, top);
    for side in [Vec2::X, Vec2::NEG_X, Vec2::NEG_Y] {
        art.font.draw(text, at + side, scale, INK.with_alpha(colour.a));
    }
    widgets::label(art, text, at, scale, colour);
}

fn draw_countdown(art: &Art, state: &State) {
    if state.countdown.is_running() {
        let number = (state.countdown.0 - 1) / Ping::BEAT.0;
        let text = if number == 0 { "Go!".to_owned() } else { number.to_string() };
        let area = widgets::centred_panel(art, 96.0, 84.0, 52.0);
        widgets::centred(art, &text, area.y + 4.0, 4.0, GOLD);
    }
}
