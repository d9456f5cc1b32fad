//! The world map: the rooms that have been visited, both heroes, and what is still shut.

use super::Frame;
use crate::art::Art;
use crate::controls::{Action, InputEvent, Nav, Scheme};
use crate::hud::portrait_of;
use crate::view::{area_of, place_of};
use crate::widgets::{self, CREAM, MIST, Menu, Row};
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Hero, Placement, Point, Room, State, TILE, Terrain, World};

const SIZE: Vec2 = vec2(580.0, 220.0);
const PIXELS_A_TILE: f32 = 4.0;
const SCALE: f32 = PIXELS_A_TILE / TILE as f32;
/// How far one press scrolls, in the world's pixels.
const PAN: f32 = 320.0;
const LEGEND: [(&str, &str); 5] = [
    ("lantern", "Lantern"),
    ("gate", "Shut gate"),
    ("lock", "Lock"),
    ("chest", "Unopened chest"),
    ("star", "The star"),
];

pub(super) struct Map {
    /// The place in the world that is in the middle.
    centre: Vec2,
    menu: Menu,
}

impl Map {
    pub fn around(centre: Vec2) -> Self {
        Self { centre, menu: Menu::default() }
    }

    /// Returns `None` once it is closed.
    pub fn run(mut self, frame: &mut Frame, state: &State) -> Option<Self> {
        let area = frame.panel("Map", SIZE.x, SIZE.y + 20.0 + Menu::ROW);
        let window = Rect { h: SIZE.y, ..area };
        let (art, world) = (&frame.devices.art, &frame.devices.content.world);
        let visited: Vec<_> = world
            .room_ids()
            .filter(|room| state.visited.has(room.flag()))
            .map(|room| &world[room])
            .collect();
        self.scroll(frame.input, window, &visited);

        let on_map = |place: Vec2| (window.center() + (place - self.centre) * SCALE).round();
        art.fill(window, widgets::INK);
        visited.iter().for_each(|room| draw_terrain(art, room, window, on_map));
        let things = visited
            .iter()
            .flat_map(|room| room.placements.iter().map(move |placed| (*room, placed)));
        for (icon, at) in things.filter_map(|(room, placed)| {
            Some((icon_for(world, state, room, placed)?, on_map(place_of(placed.area.centre()))))
        }) {
            if window.contains(at) {
                art.animation("map", icon).frame(0).draw(at);
            }
        }
        for (hero, aside) in [(Hero::Gable, -4.0), (Hero::Pip, 4.0)] {
            // At the edge when out of the window, and a little apart when together.
            let at = on_map(place_of(state[hero].body.at)) + vec2(aside, 2.0);
            let at = at.clamp(
                window.point() + vec2(8.0, 16.0),
                window.point() + window.size() - vec2(8.0, 0.0),
            );
            art.animation("portraits", portrait_of(state, hero)).frame(0).draw(at);
        }
        let mut left = window.x + 8.0;
        for (icon, name) in LEGEND {
            art.animation("map", icon).frame(0).draw(vec2(left, window.bottom() + 10.0));
            widgets::label(art, name, vec2(left + 10.0, window.bottom() + 5.0), 1.0, MIST);
            left += art.font.width(name) + 32.0;
        }
        let rooms = format!("{} of {} rooms", visited.len(), world.rooms.len());
        widgets::label(
            art,
            &rooms,
            vec2(window.right() - art.font.width(&rooms), window.bottom() + 5.0),
            1.0,
            CREAM,
        );

        let closed = frame
            .choose(&mut self.menu, &[Row::new((), "Close")], area.bottom() - Menu::ROW, 120.0)
            .is_some();
        let keys = [Scheme::Keyboard, Scheme::CouchPip, Scheme::CouchGable, Scheme::Pad]
            .map(|scheme| frame.devices.settings.now.controls.names(scheme, Action::Map));
        let has_map_key = keys.concat().into_iter().any(|key| frame.has_key(key));
        (!closed && !has_map_key && !frame.went_back()).then_some(self)
    }

    /// Arrows scroll, and so does pointing at a place. What has been visited stays in the window.
    fn scroll(&mut self, input: &[InputEvent], window: Rect, visited: &[&Room]) {
        for event in input {
            self.centre += match *event {
                InputEvent::Nav(Nav::Left) => vec2(-PAN, 0.0),
                InputEvent::Nav(Nav::Right) => vec2(PAN, 0.0),
                InputEvent::Nav(Nav::Up) => vec2(0.0, -PAN),
                InputEvent::Nav(Nav::Down) => vec2(0.0, PAN),
                InputEvent::Point { at, pressed: true } if window.contains(at) => {
                    (at - window.center()) / SCALE
                }
                _ => Vec2::ZERO,
            };
        }
        if let Some(known) =
            visited.iter().map(|room| room.bounds()).reduce(wishfall_sim::Rect::joined).map(area_of)
        {
            let slack = ((known.size() - window.size() / SCALE) / 2.0).max(Vec2::ZERO);
            self.centre = self.centre.clamp(known.center() - slack, known.center() + slack);
        }
    }
}

/// One box for each run of like tiles.
fn draw_terrain(art: &Art, room: &Room, window: Rect, on_map: impl Fn(Vec2) -> Vec2) {
    let bounds = room.bounds();
    let corner = on_map(place_of(Point::new(bounds.left, bounds.top)));
    if !window.overlaps(&Rect::new(
        corner.x,
        corner.y,
        bounds.width() as f32 * SCALE,
        bounds.height() as f32 * SCALE,
    )) {
        return;
    }
    for row in 0..bounds.height() / TILE {
        let tile = |column| {
            room.terrain.at(Point::new(bounds.left + column * TILE, bounds.top + row * TILE))
        };
        let mut at = corner + vec2(0.0, row as f32 * PIXELS_A_TILE);
        for run in Vec::from_iter((0..bounds.width() / TILE).map(tile)).chunk_by(Terrain::eq) {
            let area = Rect::new(at.x, at.y, run.len() as f32 * PIXELS_A_TILE, PIXELS_A_TILE);
            at.x += area.w;
            area.intersect(window).into_iter().for_each(|shown| art.fill(shown, colour_of(run[0])));
        }
    }
}

fn colour_of(terrain: Terrain) -> Color {
    Color::from_hex(match terrain {
        Terrain::Sky => 0x8478b8,
        Terrain::Cave => 0x4a5290,
        Terrain::Water => 0x38a0c8,
        Terrain::Rock => 0x2a1e3a,
        _ => 0x3c3050,
    })
}

fn icon_for(world: &World, state: &State, room: &Room, placed: &Placement) -> Option<&'static str> {
    let is_opened = |placed: &Placement| state.flags.has(placed.flag);
    let is_unlocked = || {
        room.placements
            .iter()
            .any(|other| other.signal.0 & placed.signal.0 != 0 && is_opened(other))
    };
    match world[placed.kind].behaviour {
        Behaviour::Lantern => Some("lantern"),
        Behaviour::Star => Some("star"),
        _ if is_opened(placed) => None,
        Behaviour::Door { .. } if !placed.inverted && !is_unlocked() => Some("gate"),
        Behaviour::Lock { .. } => Some("lock"),
        Behaviour::Chest { .. } => Some("chest"),
        _ => None,
    }
}
