//! F3 shows frame times, rollbacks, hitboxes and the heroes' state. Offline, F4 then freezes the
//! game and F6 plays one tick.

use crate::app::Devices;
use crate::art::{Art, LINE_HEIGHT};
use crate::camera::Pane;
use crate::screen::Frame;
use crate::session::Session;
use crate::stage::Moment;
use crate::view::area_of;
use crate::widgets::{self, CORAL, CREAM, GOLD, MIST};
use macroquad::prelude::*;
use std::collections::VecDeque;
use wishfall_netcode::Time;
use wishfall_sim::{Hero, HeroState};

const FRAMES_SHOWN: usize = 120;

#[derive(Default)]
pub struct Developer {
    is_open: bool,
    pub is_frozen: bool,
    /// For each recent frame, its milliseconds and how many ticks were played again in it.
    frames: VecDeque<(f32, u64)>,
    replayed: u64,
    drawn_at: Option<Time>,
}

impl Developer {
    pub fn control(&mut self, session: &mut Session, frame: &Frame) {
        self.is_open ^= frame.has_key("F3");
        self.is_frozen =
            (self.is_frozen ^ frame.has_key("F4")) && self.is_open && !session.is_online();
        if self.is_frozen && frame.has_key("F6") {
            session.step_once();
        }
        // Not `frame.seconds`, which hides a long frame.
        let now = crate::platform::now();
        let millis = (now - self.drawn_at.replace(now).unwrap_or(now)).as_secs_f32() * 1000.0;
        let replayed = session.driver.ticks_replayed();
        self.frames.push_back((
            millis,
            replayed.saturating_sub(std::mem::replace(&mut self.replayed, replayed)),
        ));
        self.frames.drain(..self.frames.len().saturating_sub(FRAMES_SHOWN));
    }

    pub fn draw(&self, devices: &Devices, moment: &Moment, panes: &[Pane]) {
        if !self.is_open {
            return;
        }
        let art = &devices.art;
        panes.iter().for_each(|pane| draw_hitboxes(devices, moment, pane));
        let times = || self.frames.iter().map(|(millis, _)| *millis);
        let (least, most) = (times().fold(f32::MAX, f32::min), times().fold(0.0, f32::max));
        let mean = times().sum::<f32>() / self.frames.len() as f32;
        let mut lines = vec![format!("frame {least:.1} / {mean:.1} / {most:.1} ms")];
        lines.push(format!(
            "tick {}   things {}",
            moment.state.tick,
            moment.state.live_entities().count()
        ));
        lines.extend(Hero::BOTH.into_iter().flat_map(|hero| describe(hero, &moment.state[hero])));
        lines.push(format!("F4: {}   F6: step", if self.is_frozen { "go on" } else { "freeze" }));

        let area = Rect::new(
            6.0,
            48.0,
            2.0 * FRAMES_SHOWN as f32 + 12.0,
            lines.len() as f32 * LINE_HEIGHT + 44.0,
        );
        widgets::panel(art, area);
        for (row, line) in lines.iter().enumerate() {
            art.font.draw(
                line,
                area.point() + vec2(6.0, 4.0 + row as f32 * LINE_HEIGHT),
                1.0,
                CREAM,
            );
        }
        let base = vec2(area.x + 6.0, area.bottom() - 5.0);
        art.font.draw("ticks rolled back", base - vec2(0.0, 32.0), 1.0, MIST);
        for (index, (_, ticks)) in self.frames.iter().enumerate() {
            let height = (*ticks).min(30) as f32 + 1.0;
            art.fill(
                Rect::new(base.x + 2.0 * index as f32, base.y - height, 2.0, height),
                if *ticks > 0 { CORAL } else { MIST },
            );
        }
    }
}

fn describe(hero: Hero, state: &HeroState) -> [String; 2] {
    let (at, velocity) = (state.body.at, state.body.velocity);
    let conditions: Vec<_> =
        state.condition.iter_names().map(|(name, _)| name.to_lowercase()).collect();
    [
        format!("{hero:?} at {}, {}  speed {:.2}, {:.2}", at.x, at.y, velocity.x, velocity.y),
        format!("  coyote {} hold {} {}", state.coyote.0, state.jump_hold.0, conditions.join(" ")),
    ]
}

fn draw_hitboxes(devices: &Devices, moment: &Moment, pane: &Pane) {
    let world = &devices.content.world;
    let things = moment.state.live_entities().map(|thing| thing.area(world));
    let heroes = Hero::BOTH.map(|hero| (moment.state[hero].hitbox(&world.tuning), GOLD));
    for (hitbox, colour) in things.map(|hitbox| (hitbox, SKYBLUE)).chain(heroes) {
        let area = area_of(hitbox);
        if pane.sight.overlaps(&area) {
            outline(&devices.art, pane.on_canvas(area.point()), area.size() * pane.zoom, colour);
        }
    }
}

fn outline(art: &Art, corner: Vec2, size: Vec2, colour: Color) {
    for (offset, edge) in [
        (Vec2::ZERO, size.with_y(1.0)),
        (Vec2::ZERO, size.with_x(1.0)),
        (vec2(0.0, size.y - 1.0), size.with_y(1.0)),
        (vec2(size.x - 1.0, 0.0), size.with_x(1.0)),
    ] {
        art.fill(Rect::new(corner.x + offset.x, corner.y + offset.y, edge.x, edge.y), colour);
    }
}
