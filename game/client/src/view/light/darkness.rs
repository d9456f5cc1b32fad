//! Dark rooms, and the echo that outlines them.
//!
//! A dark room is drawn like any other, and then covered. A second map says where the cover is
//! lifted: its red is real light. While an echo lasts, its other channels hold the shapes to outline.

use super::{Glow, Lighting, Sunbeams, adding, covering, keeping, material, screen_map};
use crate::view::chance::Dice;
use crate::view::foes::body_of;
use crate::view::picture::Quads;
use crate::view::{CANVAS, Shot, area_of, grown, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Echo, Hero};

/// How long the dark takes to close in or lift, and an echo to come to Gable or leave him.
const FADE_SECONDS: f32 = 0.6;
const HEARING_SECONDS: f32 = 0.25;
/// The radius of the glow around each hero.
const HERO_LIGHT: f32 = 68.0;
const HERO_MIDDLE: Vec2 = vec2(0.0, -10.0);
const EYES: Color = Color::from_hex(0xFF7058);
/// Eyes shut for a moment once in this long.
const BLINK_SECONDS: f32 = 2.8;

/// Each has a channel of the map, and a colour in `echo.glsl`.
#[derive(Clone, Copy)]
pub enum Outline {
    Terrain = 1,
    Things,
    Dangers,
}

/// What one viewer makes of the dark.
#[derive(Clone, Copy)]
pub struct Gloom {
    /// From 0 in a lit room to 1 in a dark one.
    pub depth: f32,
    /// From 0 to 1 for a viewer who is near enough to Pip.
    hearing: f32,
}

impl Gloom {
    pub fn has_outlines(self, shot: &Shot) -> bool {
        self.depth > 0.0 && self.echo(shot).is_some()
    }

    fn echo(self, shot: &Shot) -> Option<Echo> {
        Some(shot.scene.state.echo).filter(|echo| echo.left.is_running() && self.hearing > 0.0)
    }
}

pub struct Darkness {
    pub map: RenderTarget,
    /// Shows dark rooms as if they were lit.
    pub is_lifted: bool,
    stencil: Material,
    cover: Material,
    echo: Material,
    /// For the left or only pane, and for the right one.
    panes: [Option<Gloom>; 2],
    frame_seconds: f32,
}

impl Darkness {
    pub fn new() -> Self {
        Self {
            map: screen_map(),
            is_lifted: false,
            stencil: material(include_str!("stencil.glsl"), adding(), adding()),
            cover: material(include_str!("darkness.glsl"), covering(), keeping()),
            echo: material(include_str!("echo.glsl"), covering(), keeping()),
            panes: [None; 2],
            frame_seconds: 0.0,
        }
    }

    pub fn reset(&mut self) {
        self.panes = [None; 2];
    }

    pub fn update(&mut self, seconds: f32) {
        self.frame_seconds = seconds;
    }

    /// Lets the eyes of the pane at `corner` get a frame more used to what it shows.
    pub fn adapt(&mut self, shot: &Shot, corner: Vec2) -> Gloom {
        let is_dark = |room| shot.scene.content.scenery(room).is_dark && !self.is_lifted;
        let share = shot.share(is_dark);
        let wanted =
            Gloom { depth: (2.0 * share - 0.5).clamp(0.0, 1.0), hearing: hears(shot).into() };
        let pane = usize::from(corner.x > 0.0);
        let ease = |from: f32, to: f32, seconds: f32| {
            let step = self.frame_seconds / seconds;
            to.clamp(from - step, from + step)
        };
        let gloom = self.panes[pane].map_or(wanted, |was| Gloom {
            depth: ease(was.depth, wanted.depth, FADE_SECONDS),
            hearing: ease(was.hearing, wanted.hearing, HEARING_SECONDS),
        });
        self.panes[pane] = Some(gloom);
        if pane == 0 && shot.sight.w > CANVAS.x / 2.0 {
            self.panes[1] = Some(gloom);
        }
        gloom
    }

    /// The camera must be on [`Self::map`].
    pub fn fill_map(&self, shot: &Shot, lighting: &Lighting, sunbeams: &Sunbeams, glows: &[Glow]) {
        clear_background(BLANK);
        if shot.sun_is_up() {
            self.draw_in_channel(0);
            sunbeams.draw();
        }
        gl_use_material(&lighting.glow);
        let heroes = shot.scene.heroes.map(|feet| (feet + HERO_MIDDLE, HERO_LIGHT, 1.0));
        let lights = glows.iter().map(|glow| (glow.at, glow.radius, glow.reveals));
        let mut quads = Quads::untextured();
        for (at, radius, strength) in lights.chain(heroes).filter(|light| light.2 > 0.0) {
            Glow::new(at, radius, 0xFF0000, strength).add_to(&mut quads, radius, 1.0);
        }
    }

    /// What is drawn next on the map is outlined by the echo.
    pub fn draw_as(&self, outline: Outline) {
        self.draw_in_channel(outline as usize);
    }

    fn draw_in_channel(&self, channel: usize) {
        self.stencil.set_uniform("Channel", Vec4::AXES[channel]);
        gl_use_material(&self.stencil);
    }

    /// It leaves the unshaded material active.
    pub fn cover(&self, shot: &Shot, lighting: &Lighting, gloom: Gloom) {
        if gloom.depth > 0.0 {
            self.draw_over(&self.cover, shot.sight, gloom.depth);
        }
        if let Some(echo) = gloom.echo(shot) {
            let tuning = &shot.scene.content.world.tuning;
            let (ears, front) = (&tuning.relics.echo, echo.front(tuning));
            // The rings go on a little after the front has stopped, to die away.
            let gone = (echo.age(tuning) * ears.speed) as f32;
            let left = f32::from(echo.left.0) / f32::from(ears.lingers.0.max(1));
            let disc = place_of(front.centre).extend(front.radius as f32).extend(gone);
            let rings = if shot.scene.reduced_flashing { 0.4 } else { 1.0 };
            self.echo.set_uniform("Disc", disc);
            self.echo.set_uniform("Echo", vec4(left, gloom.depth, ears.reach as f32, rings));
            self.echo.set_uniform("Clock", shot.shimmer);
            let has_rings = gone < 2.0 * ears.reach as f32;
            if has_rings || gloom.depth > 0.0 {
                self.draw_over(&self.echo, grown(area_of(front.bounds()), 2.0), gloom.hearing);
            }
        }
        lighting.draw_unshaded();
        if gloom.depth > 0.0 {
            draw_eyes(shot, gloom.depth);
        }
    }

    fn draw_over(&self, material: &Material, area: Rect, strength: f32) {
        gl_use_material(material);
        let mut quads = Quads::of_texture(&self.map.texture);
        quads.tint = WHITE.with_alpha(strength);
        quads.stretch(Rect::default(), area);
    }
}

/// Whether the viewer would hear an echo. At one screen, a pane belongs to whoever is in it.
fn hears(shot: &Shot) -> bool {
    let (scene, tuning) = (shot.scene, &shot.scene.content.world.tuning);
    let watches = |&hero: &Hero| match scene.viewer {
        Some(viewer) => viewer == hero,
        None => shot.shows(scene.heroes[hero.index()], 0.0),
    };
    let mut viewers = Hero::BOTH.into_iter().filter(watches);
    viewers.any(|hero| hero == Hero::Pip || scene.state.echo_heard_by(tuning, hero).is_some())
}

/// A foe's eyes show in the dark, but not in a hero's glow, where its own do.
fn draw_eyes(shot: &Shot, depth: f32) {
    let scene = shot.scene;
    for foe in shot.rooms.iter().flat_map(|room| room.entities()) {
        let behaviour = &scene.content.world[foe.kind].behaviour;
        if !matches!(behaviour, Behaviour::Foe(_)) || behaviour.is_boss() || foe.is_frozen() {
            continue;
        }
        let body = body_of(scene, foe);
        let face = (body.center() + vec2(foe.facing() as f32 * 0.15, -0.1) * body.size()).round();
        let [pip, gable] = scene.heroes.map(|feet| face.distance(feet + HERO_MIDDLE));
        let unlit = (4.0 * pip.min(gable) / HERO_LIGHT - 2.0).clamp(0.0, 1.0);
        let phase = Dice::at(ivec2(foe.placement_id().index.into(), 0)).roll();
        if (shot.shimmer / BLINK_SECONDS + phase).fract() < 0.94 || scene.is_calm() {
            for x in [face.x - 3.0, face.x + 1.0] {
                let shine = |alpha: f32| EYES.with_alpha(alpha * depth * unlit);
                scene.art.fill(Rect::new(x - 1.0, face.y - 1.0, 4.0, 3.0), shine(0.16));
                scene.art.fill(Rect::new(x, face.y, 2.0, 1.0), shine(0.95));
            }
        }
    }
}
