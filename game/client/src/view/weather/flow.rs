//! How far each wind and shower gets. The rules are asked once a lane, and not once a raindrop.

use crate::view::rooms::Shown;
use crate::view::terrain::FREEBOARD;
use crate::view::{area_of, grown, pixel_at, place_of};
use macroquad::prelude::*;
use wishfall_sim::{self as sim, Behaviour, Direction, Downpour, Entity, State, Status};
use wishfall_sim::{Weather, World};

pub const LANE: f32 = 4.0;
/// Flags and trees this far outside the sight may lean into it.
const MARGIN: f32 = 48.0;
/// A timed wind stirs for this many ticks before it blows.
const WARNING_TICKS: u32 = 50;

/// Air that goes straight through a box, in lanes that each end at the first cover.
pub struct Flow {
    /// The part of the box that is in or near the sight.
    pub seen: Rect,
    pub way: Vec2,
    /// Where the first lane begins.
    origin: Vec2,
    reaches: Vec<f32>,
}

pub struct Lane {
    /// Its number in the world, which stays the same as the camera moves.
    pub name: i32,
    pub start: Vec2,
    pub reach: f32,
}

impl Flow {
    fn trace(weather: &Weather, area: sim::Rect, towards: Direction, sight: Rect) -> Option<Self> {
        let (area, way) = (area_of(area), place_of(towards.step()));
        let (seen, across) = (area.intersect(grown(sight, MARGIN))?, way.yx().abs());
        let upwind = area.point() + area.size() * (-way).max(Vec2::ZERO);
        let skipped = ((seen.point() - area.point()) / LANE).floor() * LANE;
        let origin = upwind + across * skipped;
        let lanes = ((seen.point() + seen.size() - origin).dot(across) / LANE).ceil() as u32;
        let length = area.size().dot(way.abs()) as i32;
        let reaches = (0..lanes).map(|lane| {
            let outside = origin + across * (lane as f32 + 0.5) * LANE - way;
            weather.carries(sim::Rect::around(pixel_at(outside), 1), towards, length) as f32
        });
        Some(Self { seen, way, origin, reaches: reaches.collect() })
    }

    pub fn covers(&self, at: Vec2) -> bool {
        let (lane, gone) =
            ((at - self.origin).dot(self.across()), (at - self.origin).dot(self.way));
        let reach = self.reaches.get((lane / LANE) as usize);
        lane >= 0.0 && reach.is_some_and(|&reach| (0.0..reach).contains(&gone))
    }

    pub fn lanes(&self) -> impl Iterator<Item = Lane> {
        let lanes = self.reaches.iter().enumerate().map(|(lane, &reach)| {
            let start = self.origin + self.across() * lane as f32 * LANE;
            Lane { name: (start.dot(self.across()) / LANE).floor() as i32, start, reach }
        });
        lanes.filter(|lane| lane.reach > 0.0)
    }

    pub fn across(&self) -> Vec2 {
        self.way.yx().abs()
    }

    /// Water is no cover to the rules, but a raindrop ends there.
    fn end_at_water(&mut self, terrain: &sim::TerrainGrid) {
        for (lane, reach) in self.reaches.iter_mut().enumerate() {
            let top = pixel_at(self.origin + Vec2::X * (lane as f32 + 0.5) * LANE);
            let mut depths =
                (-top.y.rem_euclid(sim::TILE)..*reach as i32).step_by(sim::TILE as usize);
            let pool =
                depths.find(|&down| terrain.behind(top.moved(0, down)) == sim::Terrain::Water);
            *reach = pool.map_or(*reach, |down| (down + FREEBOARD) as f32);
        }
    }
}

pub struct Wind {
    pub flow: Flow,
    /// In pixels a tick.
    pub speed: f32,
    /// From 0 to 1 while it is only about to blow.
    pub rising: Option<f32>,
}

pub struct Shower {
    pub flow: Flow,
    pub downpour: Downpour,
    /// It falls from the whole sky, and not from a cloud.
    pub is_storm: bool,
}

/// The weather in one sight.
#[derive(Default)]
pub struct Airs {
    pub winds: Vec<Wind>,
    pub showers: Vec<Shower>,
}

impl Airs {
    pub fn trace(world: &World, rooms: &[Shown], sight: Rect) -> Self {
        let mut airs = Self::default();
        for room in rooms {
            let (weather, bounds) =
                (Weather::of(world, room.state, room.id), world[room.id].bounds());
            airs.add_winds(&weather, sight, None);
            for &sim::Shower { source, downpour } in &weather.showers {
                let area = sim::Rect { top: source.bottom, bottom: bounds.bottom, ..source };
                if let Some(mut flow) = Flow::trace(&weather, area, Direction::Down, sight) {
                    flow.end_at_water(&world[room.id].terrain);
                    airs.showers.push(Shower { flow, downpour, is_storm: source.height() == 0 });
                }
            }
            for (slot, wind) in room.state.slots().iter().enumerate() {
                let is_here = wind.is_live() && wind.room == room.id;
                if let Some(rising) = is_here.then(|| rising(world, room.state, wind)).flatten() {
                    let mut soon = *room.state;
                    soon.entities[slot].status.insert(Status::ON);
                    let mut weather = Weather::of(world, &soon, room.id);
                    weather.winds.retain(|it| it.area == wind.placement(world).area);
                    airs.add_winds(&weather, sight, Some(rising));
                }
            }
        }
        airs
    }

    fn add_winds(&mut self, weather: &Weather, sight: Rect, rising: Option<f32>) {
        self.winds.extend(weather.winds.iter().filter_map(|wind| {
            let flow = Flow::trace(weather, wind.area, wind.way, sight)?;
            Some(Wind { flow, speed: wind.speed.to_num(), rising })
        }));
    }

    pub fn blowing(&self) -> impl Iterator<Item = &Wind> {
        self.winds.iter().filter(|wind| wind.rising.is_none())
    }

    /// In pixels a tick. A wind that is about to blow already stirs what is light.
    pub fn wind_at(&self, at: Vec2) -> Vec2 {
        let winds = self.winds.iter().filter(|wind| wind.flow.covers(at));
        winds.map(|wind| wind.flow.way * wind.speed * wind.rising.map_or(1.0, |it| 0.4 * it)).sum()
    }
}

/// How near a wind that keeps time is to blowing. One that waits for a signal cannot be foreseen.
fn rising(world: &World, state: &State, thing: &Entity) -> Option<f32> {
    if !matches!(world[thing.kind].behaviour, Behaviour::Wind { .. }) || thing.is_on() {
        return None;
    }
    let placed = thing.placement(world);
    let spell = u32::from(placed.lasts.filter(|_| placed.signal.is_none())?.0);
    let left = spell - 1 - state.tick.wrapping_sub(1) % spell;
    (left < WARNING_TICKS).then(|| 1.0 - left as f32 / WARNING_TICKS as f32)
}
