//! Wind, rain and snow. Each goes straight until it meets [cover](Cover), and the view draws them
//! by asking here.

use crate::number::{ZERO, scale};
use crate::solids::Solids;
use crate::{Behaviour, Condition, Direction, Fx, Hero, Point, Rect, RoomId, State, Tick, Vector};
use crate::{World, cover::Cover};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

/// The most winds and clouds that a room may have.
pub const MAX_AIRS: usize = 16;
/// In pixels a tick, however many winds meet.
const STRONGEST: i32 = 8;
/// A wind may come out of a wall, but a thing this far before its beginning still screens it.
const SCREENS_WITHIN: i32 = 2 * crate::TILE;

/// Either puts out fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Downpour {
    /// It also washes the Door Quill's ink away.
    Rain,
    /// It also makes floors slick, weighs on Gable's wings, and keeps the frozen frozen.
    Snow,
}

#[derive(Clone, Copy, Debug)]
pub struct Shower {
    /// It falls from this box's bottom edge.
    pub source: Rect,
    pub downpour: Downpour,
}

#[derive(Clone, Copy, Debug)]
pub struct Wind {
    pub area: Rect,
    pub way: Direction,
    pub speed: Fx,
}

/// One room's weather at one tick.
pub struct Weather<'w> {
    pub showers: ArrayVec<Shower, { MAX_AIRS + 1 }>,
    pub winds: ArrayVec<Wind, MAX_AIRS>,
    /// `None` on a still, dry day.
    cover: Option<Cover<'w>>,
}

impl<'w> Weather<'w> {
    pub fn of(world: &'w World, state: &State, room: RoomId) -> Self {
        let bounds = world[room].bounds();
        let source = Rect { bottom: bounds.top, ..bounds };
        let mut showers: ArrayVec<_, _> =
            world[room].downpour.map(|downpour| Shower { source, downpour }).into_iter().collect();
        let mut winds = ArrayVec::new();
        for thing in state.things_in(room) {
            match world[thing.kind].behaviour {
                Behaviour::Cloud { sheds: Some(downpour) } => {
                    _ = showers.try_push(Shower { source: thing.area(world), downpour });
                }
                Behaviour::Wind { speed } if thing.is_on() => {
                    let placed = thing.placement(world);
                    let speed = placed.strength.unwrap_or(speed);
                    _ = winds.try_push(Wind { area: placed.area, way: placed.way, speed });
                }
                _ => {}
            }
        }
        let is_fair = showers.is_empty() && winds.is_empty();
        Self {
            showers,
            winds,
            cover: (!is_fair).then(|| Cover::against_weather(world, state, room)),
        }
    }

    /// How many pixels the air goes from `from`, up to `most`, before something stops it.
    pub fn carries(&self, from: Rect, way: Direction, most: i32) -> i32 {
        self.cover.as_ref().map_or(most, |cover| cover.clearance(from, way, most))
    }

    /// What falls on the middle of a box's top.
    pub fn falls_on(&self, area: Rect) -> Option<Downpour> {
        let crown = Rect::around(Point::new(area.centre().x, area.top + 1), 1);
        let reaches = |Shower { source, .. }: &&Shower| {
            let height = crown.top - source.bottom;
            source.shares_columns(crown)
                && height >= 0
                && self.carries(crown, Direction::Up, height) == height
        };
        self.showers.iter().find(reaches).map(|shower| shower.downpour)
    }

    /// The wind on a box's windward side. It is still in the lee of anything.
    pub fn blows_on(&self, area: Rect) -> Vector {
        let middle = Rect::around(area.centre(), 1);
        let reaches = |wind: &&Wind| {
            let upwind = wind.way.opposite();
            let side = middle.joined(middle.ahead(upwind, 0..middle.room_in(area, upwind)));
            let fetch = side.room_in(wind.area, upwind).max(0);
            let upstream = side.ahead(upwind, 0..fetch + SCREENS_WITHIN);
            let mut screens = self.cover.iter().flat_map(|cover| &cover.boxes);
            wind.area.overlaps(middle)
                && !screens.any(|screen| screen.overlaps(upstream))
                && self.carries(side, upwind, fetch) == fetch
        };
        let add =
            |all: Fx, one: Fx| (all + one).clamp(Fx::from_num(-STRONGEST), Fx::from_num(STRONGEST));
        let winds = self.winds.iter().filter(reaches).map(|wind| wind.way.at_speed(wind.speed));
        winds.fold(Vector::default(), |all, one| Vector {
            x: add(all.x, one.x),
            y: add(all.y, one.y),
        })
    }
}

/// Pushes each hero by how much sail they have, and lets the snow settle on them.
pub(crate) fn buffet_heroes(tick: &mut Tick) {
    for hero in Hero::BOTH {
        let (world, room, hitbox) = (tick.world, tick.state[hero].room, tick.hitbox(hero));
        let weather = Weather::of(world, tick.state, room);
        let is_snowed_on = weather.falls_on(hitbox) == Some(Downpour::Snow);
        tick.state[hero].condition.set(Condition::CHILLED, is_snowed_on);

        let (wind, sail) = (weather.blows_on(hitbox), tick.state.sail_of(world, hero));
        if wind != Vector::default() && sail != ZERO {
            let solids = Solids::of(world, tick.state, room);
            let me = &mut tick.state[hero];
            let size = me.size(&world.tuning);
            me.body.be_blown(
                Vector { x: scale(wind.x, sail), y: scale(wind.y, sail) },
                size,
                &solids,
            );
        }
    }
}

impl State {
    /// The share of the wind's speed that a hero takes on.
    pub fn sail_of(&self, world: &World, hero: Hero) -> Fx {
        let (me, sails) = (&self[hero], &world.tuning.sails);
        let is_with_gable = hero == Hero::Gable || me.is(Condition::CARRYING);
        if self.is_borne(hero)
            || me.is_under_water()
            || me.is(Condition::CRAWLING)
            || (is_with_gable && self.gable.is(Condition::STONE))
        {
            return ZERO;
        }
        match (is_with_gable, me.is(Condition::GROUNDED)) {
            (true, true) => sails.wings_folded,
            (true, false) => sails.wings,
            (false, true) => sails.on_foot,
            (false, false) => sails.in_the_air,
        }
    }
}
