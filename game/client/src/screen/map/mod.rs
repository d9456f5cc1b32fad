//! The world map: the rooms that have been visited, both heroes, and what is left to do.

mod chart;
mod marks;
mod viewport;

use super::Frame;
use crate::art::Art;
use crate::audio::Cue;
use crate::controls::{Action, Device, InputEvent, Nav, Scheme};
use crate::hud::{portrait_of, region_title};
use crate::view::{area_of, place_of};
use crate::widgets::{self, BORDER, CREAM, GOLD, MIST};
use chart::{Chart, WATER};
use macroquad::prelude::*;
use viewport::{Viewport, WINDOW};
use wishfall_content::Content;
use wishfall_sim::{Hero, RoomId, State, World};

const PANEL: Rect = Rect { x: 4.0, y: 4.0, w: 632.0, h: 352.0 };
const ZOOM_BUTTON: Rect = Rect { x: 440.0, y: 330.0, w: 92.0, h: 21.0 };
const CLOSE_BUTTON: Rect = Rect { x: 536.0, ..ZOOM_BUTTON };
const VOID: Color = Color::from_hex(0x0a0614);
/// In pixels of the screen: a second of holding, and a tap too short for any frame to see.
const PAN_A_SECOND: f32 = 220.0;
const NUDGE: f32 = 12.0;

pub(super) struct Map {
    viewport: Viewport,
    chart: Option<Box<Chart>>,
}

impl Map {
    pub fn around(centre: Vec2) -> Self {
        Self { viewport: Viewport::around(centre), chart: None }
    }

    /// Returns `None` once it is closed.
    pub fn run(mut self, frame: &mut Frame, state: &State) -> Option<Self> {
        let chart = self.chart.take().filter(|chart| chart.is_true_of(state));
        let chart = chart.unwrap_or_else(|| Box::new(Chart::of(&frame.devices.content, state)));
        self.steer(frame);
        self.viewport.settle(chart.known, frame.seconds);

        let (art, content) = (&frame.devices.art, &*frame.devices.content);
        let has_cursor =
            |room: &RoomId| area_of(content.world[*room].bounds()).contains(self.viewport.cursor);
        let pointed = chart.rooms.iter().copied().find(has_cursor);
        widgets::veil(art);
        widgets::panel(art, PANEL);
        art.fill(WINDOW, VOID);
        self.draw_rooms(art, &content.world, &chart, pointed);
        self.draw_passages(art, &content.world, &chart);
        self.draw_marks(art, &chart, state);
        self.draw_cursor(art);
        draw_heading(art, content, &chart, pointed);
        self.draw_legend(art, &chart);
        draw_controls(art, frame.devices.inputs.devices[0]);

        let keys = [Scheme::Keyboard, Scheme::CouchPip, Scheme::CouchGable, Scheme::Pad]
            .map(|scheme| frame.devices.settings.now.controls.names(scheme, Action::Map));
        let has_map_key = keys.concat().into_iter().any(|key| frame.has_key(key));
        let closed = has_map_key || frame.went_back() || frame.has_tap_in(CLOSE_BUTTON);
        (!closed).then_some(Self { chart: Some(chart), ..self })
    }

    fn steer(&mut self, frame: &mut Frame) {
        let held = frame.devices.inputs.steering();
        self.viewport.push(held * PAN_A_SECOND * frame.seconds);
        for event in frame.input {
            match *event {
                InputEvent::Nav(nav) if held == Vec2::ZERO => {
                    self.viewport.push(nav.direction() * NUDGE)
                }
                InputEvent::Point { at, pressed: true } if WINDOW.contains(at) => {
                    self.viewport.point_at(at)
                }
                _ => {}
            }
        }
        if frame.input.contains(&InputEvent::Nav(Nav::Confirm)) || frame.has_tap_in(ZOOM_BUTTON) {
            self.viewport.zoom();
            frame.devices.audio.play_cue(Cue::Move);
        }
    }

    fn draw_rooms(&self, art: &Art, world: &World, chart: &Chart, pointed: Option<RoomId>) {
        for &(run, colour) in &chart.runs {
            fill_clipped(art, self.viewport.area_on_screen(run), colour);
        }
        if let Some(room) = pointed {
            let area = self.viewport.area_on_screen(area_of(world[room].bounds()));
            widgets::edges(area).into_iter().for_each(|edge| fill_clipped(art, edge, GOLD));
        }
    }

    fn draw_cursor(&self, art: &Art) {
        let cursor = self.viewport.on_screen(self.viewport.cursor);
        for (x, y, w, h) in [
            (-7.0, 0.0, 4.0, 1.0),
            (4.0, 0.0, 4.0, 1.0),
            (0.0, -7.0, 1.0, 4.0),
            (0.0, 4.0, 1.0, 4.0),
        ] {
            fill_clipped(art, Rect::new(x, y, w, h).offset(cursor), CREAM);
        }
    }

    /// A dotted line joins two entrances, once both are known.
    fn draw_passages(&self, art: &Art, world: &World, chart: &Chart) {
        const DOTS_APART: f32 = 5.0;
        for placed in chart.rooms.iter().flat_map(|&room| &world[room].placements) {
            let twin = placed.leads_to.filter(|twin| chart.rooms.contains(&twin.room));
            let Some(twin) =
                twin.map(|twin| &world[twin]).filter(|twin| twin.flag.0 > placed.flag.0)
            else {
                continue;
            };
            let [from, to] =
                [placed, twin].map(|end| self.viewport.on_screen(place_of(end.area.centre())));
            let dots = (from.distance(to) / DOTS_APART) as u32;
            for at in (0..dots).map(|dot| from.lerp(to, dot as f32 / dots as f32).round()) {
                fill_clipped(art, Rect::new(at.x, at.y, 1.0, 1.0), CREAM.with_alpha(0.8));
            }
        }
    }

    fn shown_marks<'c>(&self, chart: &'c Chart) -> impl Iterator<Item = &'c (marks::Mark, Vec2)> {
        let is_close = self.viewport.pixels_a_tile() > 1.0;
        chart.marks.iter().filter(move |(mark, _)| is_close || mark.is_landmark())
    }

    fn draw_marks(&self, art: &Art, chart: &Chart, state: &State) {
        let inside =
            |at: Vec2, by: Vec2| at.clamp(WINDOW.point() + by, WINDOW.point() + WINDOW.size() - by);
        for &(mark, place) in self.shown_marks(chart) {
            let at = self.viewport.on_screen(place) - vec2(0.0, 2.0);
            if inside(at, Vec2::splat(3.0)) == at {
                art.animation("map", mark.icon_and_name().0).frame(0).draw(at);
            }
        }
        // Each face is a pin, which leaves in sight what the hero stands beside.
        let [pip, gable] =
            Hero::BOTH.map(|hero| self.viewport.on_screen(place_of(state[hero].body.at)));
        let apart =
            if pip.distance(gable) < 14.0 { 7.0_f32.copysign(pip.x - gable.x) } else { 0.0 };
        for (hero, feet, aside) in [(Hero::Gable, gable, -apart), (Hero::Pip, pip, apart)] {
            let wanted = feet + vec2(aside, -22.0);
            let at = inside(wanted - vec2(aside, 0.0), vec2(16.0, 9.0)) + vec2(aside, 0.0);
            if at == wanted {
                draw_line(at.x, at.y + 6.0, feet.x, feet.y - 2.0, 1.0, CREAM);
                art.fill(Rect::new(feet.x - 1.0, feet.y - 3.0, 2.0, 3.0), WHITE);
            }
            art.animation("portraits", portrait_of(state, hero)).frame(0).draw(at + vec2(0.0, 8.0));
        }
    }

    /// It names only what has been seen.
    fn draw_legend(&self, art: &Art, chart: &Chart) {
        let mut at = vec2(WINDOW.x, WINDOW.bottom() + 4.0);
        let mut entry = |name: &str| {
            let width = 15.0 + art.font.width(name);
            if at.x + width > WINDOW.right() {
                at = vec2(WINDOW.x, at.y + 14.0);
            }
            widgets::label(art, name, at + vec2(15.0, 0.0), 1.0, MIST);
            let icon = at + 6.0;
            at.x += width + 12.0;
            icon
        };
        let mut marks: Vec<_> = self.shown_marks(chart).map(|(mark, _)| *mark).collect();
        marks.dedup();
        for (icon, name) in marks.into_iter().rev().map(marks::Mark::icon_and_name) {
            art.animation("map", icon).frame(0).draw(entry(name));
        }
        if chart.runs.iter().any(|(_, colour)| WATER.contains(colour)) {
            let middle = entry("Water");
            for (shade, y) in [(0, -4.0), (1, -2.0), (2, 0.0), (1, 2.0)] {
                art.fill(Rect::new(middle.x - 5.0, middle.y + y, 10.0, 2.0), WATER[shade]);
            }
        }
    }
}

fn fill_clipped(art: &Art, area: Rect, colour: Color) {
    area.intersect(WINDOW).into_iter().for_each(|shown| art.fill(shown, colour));
}

fn draw_heading(art: &Art, content: &Content, chart: &Chart, pointed: Option<RoomId>) {
    let scenery = pointed.map(|room| content.scenery(room));
    let title = format!("{:.32}", scenery.map_or("Map", |scenery| &scenery.title));
    widgets::label(art, &title, vec2(WINDOW.x + 2.0, 6.0), 2.0, GOLD);
    let region = scenery.map(|scenery| region_title(&scenery.region)).unwrap_or_default();
    let text = format!("{region}     {} of {} rooms", chart.rooms.len(), content.world.rooms.len());
    widgets::label(art, &text, vec2(WINDOW.right() - art.font.width(&text), 14.0), 1.0, CREAM);
}

fn draw_controls(art: &Art, device: Device) {
    let (how, zoom, close) = match device {
        Device::Keyboard => ("Arrows or a click: look around", "Enter: zoom", "Esc: close"),
        Device::Pad => ("Stick: look around", "A: zoom", "B: close"),
        Device::Touch => ("Tap a place to look there", "Zoom", "Close"),
    };
    widgets::label(art, how, vec2(WINDOW.x + 2.0, ZOOM_BUTTON.y + 5.0), 1.0, CREAM);
    for (button, text) in [(ZOOM_BUTTON, zoom), (CLOSE_BUTTON, close)] {
        widgets::rounded(art, button, BORDER.with_alpha(0.55));
        let at = vec2(button.center().x - art.font.width(text) / 2.0, button.y + 5.0);
        widgets::label(art, text, at, 1.0, CREAM);
    }
}
