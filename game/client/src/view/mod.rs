//! Draws the world. It reads the state and never writes it.
//!
//! All that is drawn is placed in world coordinates. `layers.rs` lists the layers of the
//! picture from back to front.

mod backdrop;
mod building;
mod chance;
mod curtain;
mod decor;
mod dusk;
mod effects;
mod foes;
mod foliage;
mod folk;
mod heading;
mod heroes;
mod layers;
mod light;
mod picture;
mod pings;
mod region;
mod rooms;
mod shot;
mod terrain;
mod things;
mod water;
mod weather;

pub use foes::BURSTS_AFTER_SECONDS;
pub use heroes::draw_dressed;
pub use things::rune_colour;

use crate::art::{Art, Atlas, Folder};
use crate::canvas::SIZE as CANVAS;
use crate::smoothing::Strays;
use backdrop::Backdrop;
use curtain::Curtain;
use decor::Decor;
use effects::Effects;
use foes::Foes;
use foliage::Foliage;
use heroes::Heroes;
use light::{Darkness, Dream, Lighting};
use macroquad::prelude::*;
use picture::Picture;
use rooms::Rooms;
use shot::Shot;
use terrain::Terrain;
use things::Things;
use water::Ripples;
use wishfall_content::Content;
use wishfall_sim::{Entity, Event, Hero, Point, State};

const TICKS_PER_SECOND: f32 = 60.0;

/// The clock starts over before an `f32` grows too coarse to animate with.
const CLOCK_LAP_SECONDS: f32 = 4.0 * 3600.0;

/// One moment, ready to be drawn.
pub struct Scene<'a> {
    pub art: &'a Art,
    pub content: &'a Content,
    pub state: &'a State,
    /// Where Pip's and Gable's feet are drawn: between ticks, and eased after a correction.
    pub heroes: [Vec2; 2],
    pub strays: &'a Strays,
    /// Whose eyes it is seen with, or `None` for both at one screen.
    pub viewer: Option<Hero>,
    /// The player has asked for less movement, and for no flashes.
    pub reduced_motion: bool,
    pub reduced_flashing: bool,
}

impl Scene<'_> {
    /// Where an entity's feet are drawn, in step with the heroes'.
    pub fn feet_of(&self, entity: &Entity) -> Vec2 {
        let stray = self.strays.iter().find(|(stray, _)| stray == entity);
        stray.map_or(place_of(entity.body.at), |&(_, feet)| feet)
    }

    /// Whether to leave out what both moves and flashes.
    fn is_calm(&self) -> bool {
        self.reduced_motion || self.reduced_flashing
    }
}

pub struct View {
    /// Seconds. Wind, clouds and waves are functions of it. Reduced motion stops it.
    clock: f32,
    /// The same for light that flickers, twinkles or pulses. Reduced flashing stops it too.
    shimmer: f32,
    backdrop: Backdrop,
    terrain: Terrain,
    decor: Decor,
    foliage: Foliage,
    billows: Picture,
    lighting: Lighting,
    darkness: Darkness,
    dream: Dream,
    curtain: Curtain,
    rooms: Rooms,
    things: Things,
    foes: Foes,
    heroes: Heroes,
    effects: Effects,
    ripples: Ripples,
}

impl View {
    /// Needs the window to be open.
    pub fn new() -> Self {
        let atlas = Atlas::load(Folder::Scenery);
        Self {
            clock: 0.0,
            shimmer: 0.0,
            backdrop: Backdrop::new(&atlas),
            terrain: Terrain::load(),
            decor: Decor::new(&atlas),
            foliage: Foliage::new(&atlas),
            billows: Picture::named(&atlas, "billows"),
            lighting: Lighting::new(),
            darkness: Darkness::new(),
            dream: Dream::new(),
            curtain: Curtain::default(),
            rooms: Rooms::default(),
            things: Things::default(),
            foes: Foes::default(),
            heroes: Heroes::default(),
            effects: Effects::default(),
            ripples: Ripples::default(),
        }
    }

    /// Forgets the last game's animations and particles. Painted terrain is kept.
    pub fn reset(&mut self) {
        self.backdrop.reset();
        self.darkness.reset();
        self.dream.reset();
        self.rooms = Rooms::default();
        self.things = Things::default();
        self.foes = Foes::default();
        self.heroes = Heroes::default();
        self.effects = Effects::default();
        self.ripples = Ripples::default();
    }

    /// Forgets all that it knows of the world, and keeps its pictures and shaders. If it has shown
    /// one, the next stays black for the few frames that painting it takes.
    pub fn change_world(&mut self) {
        if self.terrain.has_painted() {
            self.curtain.hold();
        }
        self.terrain.forget();
        self.backdrop.forget();
        self.reset();
    }

    /// For a picture of what a dark room holds.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page takes no screenshots"))]
    pub fn light_dark_rooms(&mut self) {
        self.darkness.is_lifted = true;
    }

    /// Starts an event's effect. Each event comes once.
    pub fn present(&mut self, scene: &Scene, event: Event) {
        self.heroes.present(scene, event);
        self.ripples.present(scene, event);
        self.foes.present(scene, event);
        self.effects.present(scene, event, &self.foes.boss);
    }

    /// Moves animations and particles on by `seconds`. Once a frame.
    pub fn update(&mut self, scene: &Scene, seconds: f32) {
        if !scene.reduced_motion {
            self.clock = (self.clock + seconds) % CLOCK_LAP_SECONDS;
        }
        if !scene.is_calm() {
            self.shimmer = (self.shimmer + seconds) % CLOCK_LAP_SECONDS;
        }
        self.backdrop.update(scene, seconds);
        self.darkness.update(seconds);
        self.dream.update(seconds);
        self.curtain.update(seconds);
        self.ripples.update(seconds);
        self.rooms.remember(scene.state);
        self.things.update(scene, seconds);
        self.heroes.update(scene, self.clock, seconds);
        self.foes.update(scene, seconds);
        self.effects.update(scene, seconds, &self.foes.boss);
    }

    /// Draws the world's pixels inside `sight` to `canvas`, with their top left corner at `corner`.
    ///
    /// It leaves the default material active, and a camera on the whole canvas.
    pub fn draw(&mut self, scene: &Scene, sight: Rect, canvas: &RenderTarget, corner: Vec2) {
        if self.curtain.is_shut() && !self.terrain.catch_up(scene, sight) {
            self.curtain.hold();
        }
        if !self.curtain.is_shut() {
            self.draw_layers(scene, sight, canvas, corner);
        }
        gl_use_default_material();
        if self.curtain.drawn > 0.0 {
            look_at(sight, canvas, corner);
            scene.art.fill(sight, BLACK.with_alpha(self.curtain.drawn));
        }
        look_at(Rect::new(0.0, 0.0, CANVAS.x, CANVAS.y), canvas, Vec2::ZERO);
    }
}

impl Default for View {
    fn default() -> Self {
        Self::new()
    }
}

/// Aims the camera. Its viewport keeps all drawing inside the sight's part of the target.
fn look_at(sight: Rect, target: &RenderTarget, corner: Vec2) {
    let from_bottom = CANVAS.y - corner.y - sight.h;
    set_camera(&Camera2D {
        render_target: Some(target.clone()),
        viewport: Some((corner.x as i32, from_bottom as i32, sight.w as i32, sight.h as i32)),
        ..Camera2D::from_display_rect(sight)
    });
}

fn grown(area: Rect, by: f32) -> Rect {
    Rect::new(area.x - by, area.y - by, area.w + 2.0 * by, area.h + 2.0 * by)
}

pub fn place_of(point: Point) -> Vec2 {
    vec2(point.x as f32, point.y as f32)
}

fn pixel_at(place: Vec2) -> Point {
    Point::new(place.x.floor() as i32, place.y.floor() as i32)
}

pub fn area_of(rect: wishfall_sim::Rect) -> Rect {
    Rect::new(rect.left as f32, rect.top as f32, rect.width() as f32, rect.height() as f32)
}
