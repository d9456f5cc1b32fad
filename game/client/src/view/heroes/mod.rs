//! Pip and Gable. Poses come from the state, which may jump after a rollback; events only add
//! flourishes to them.

mod pose;
mod scarf;

use super::effects::seconds_since_wish;
use super::light::Glow;
use super::{Scene, Shot, TICKS_PER_SECOND};
use crate::art::Sprite;
use macroquad::prelude::*;
use pose::{Flourish, Pose};
use scarf::Scarf;
use wishfall_sim::{Condition, Event, EventKind, Hero, Source};

/// The share of a squash that is left after a second.
const SQUASH_LEFT: f32 = 0.000_01;
/// In the joy of the wish, a hero with full hands or a stone body hops this high and this often.
const HOP_HEIGHT: f32 = 4.0;
const HOPS_PER_SECOND: f32 = 1.7;
/// A hero who is hurt turns this colour for so long.
const STING: Color = Color::from_hex(0xFF98A0);
const STING_TICKS: f32 = 7.0;

#[derive(Default)]
pub struct Heroes {
    figures: [Figure; 2],
    scarf: Scarf,
}

#[derive(Default)]
struct Figure {
    pose: Pose,
    /// How long the pose has been playing.
    ticks: f32,
    flourish: Option<Flourish>,
    /// Wider and lower above 0, taller and thinner below.
    squash: f32,
}

impl Heroes {
    pub fn present(&mut self, scene: &Scene, event: Event) {
        let Source::Hero(hero) = event.source else { return };
        let figure = &mut self.figures[hero.index()];
        let (squash, flourish) = match event.kind {
            EventKind::Jumped | EventKind::AirJumped => (-0.22, None),
            EventKind::Flapped => (-0.08, Some(Flourish::Flap)),
            EventKind::Landed => (0.22, Some(Flourish::Land)),
            EventKind::Crouched | EventKind::Lifted => (0.16, None),
            EventKind::Threw | EventKind::Dropped => (-0.1, Some(Flourish::Throw)),
            EventKind::Petrified => (0.0, Some(Flourish::Petrify)),
            EventKind::Thawed => (-0.16, None),
            EventKind::Hurt => (0.3, Some(Flourish::Flinch)),
            EventKind::Recalled => (-0.6, None),
            _ => return,
        };
        figure.squash = if scene.reduced_motion { 0.0 } else { squash };
        figure.flourish = flourish;
        if flourish.is_some() {
            figure.ticks = 0.0;
        }
    }

    pub fn update(&mut self, scene: &Scene, clock: f32, seconds: f32) {
        for hero in Hero::BOTH {
            let figure = &mut self.figures[hero.index()];
            figure.ticks += seconds * TICKS_PER_SECOND;
            figure.squash *= SQUASH_LEFT.powf(seconds);
            let played = scene.art.animation(sheet_of(hero), figure.pose.name).length_in_ticks();
            if figure.ticks >= played {
                figure.flourish = None;
            }
            let pose = Pose::of(scene, hero, figure.flourish);
            if pose.name != figure.pose.name {
                figure.ticks = 0.0;
            }
            figure.flourish = figure.flourish.filter(|_| pose.is_flourish);
            figure.pose = pose;
        }
        self.scarf.update(scene, self.knot(scene), clock, seconds);
    }

    pub fn draw(&self, scene: &Scene) {
        self.draw_figure(scene, Hero::Gable);
        self.scarf.draw(scene.art, self.knot(scene));
        self.draw_figure(scene, Hero::Pip);
    }

    fn draw_figure(&self, scene: &Scene, hero: Hero) {
        let figure = &self.figures[hero.index()];
        let me = &scene.state[hero];
        // Stone does not give.
        let squash = if me.is(Condition::STONE) { 0.0 } else { figure.squash };
        // So slight a squash would only double a stray row of pixels.
        let squash = if squash.abs() < 0.04 { 0.0 } else { squash };
        let scale = vec2((1.0 + squash) * me.facing() as f32, 1.0 - squash);
        let is_stung = figure.flourish == Some(Flourish::Flinch) && figure.ticks < STING_TICKS;
        let tint = if is_stung && !scene.reduced_flashing { STING } else { WHITE };
        figure.sprite(scene, hero).draw_scaled(feet_of(scene, hero), scale, tint);
    }

    fn knot(&self, scene: &Scene) -> Vec2 {
        let pip = &scene.state.pip;
        let knot = if pose::is_cradled(scene) {
            scarf::KNOT_CRADLED
        } else if pip.is(Condition::CRAWLING) {
            scarf::KNOT_CRAWLING
        } else {
            scarf::KNOT
        };
        let squash = self.figures[Hero::Pip.index()].squash;
        feet_of(scene, Hero::Pip) + knot * vec2(pip.facing() as f32, 1.0 - squash)
    }
}

impl Figure {
    fn sprite<'a>(&self, scene: &Scene<'a>, hero: Hero) -> Sprite<'a> {
        let animation = scene.art.animation(sheet_of(hero), self.pose.name);
        let by_progress = |progress| progress * animation.length_in_ticks();
        animation.at(self.pose.progress.map_or(self.ticks, by_progress))
    }
}

pub fn glows(shot: &Shot) -> [Glow; 2] {
    let radius = 64.0 + 24.0 * shot.dusk.0;
    shot.scene.heroes.map(|feet| Glow::new(feet - Vec2::Y * 12.0, radius, 0xFFD8A8, 0.5))
}

fn feet_of(scene: &Scene, hero: Hero) -> Vec2 {
    let (me, mut feet) = (&scene.state[hero], scene.heroes[hero.index()]);
    if scene.reduced_motion {
        return feet;
    }
    if me.is(Condition::STONE) && me.shaded.is_running() {
        feet.x += if me.shaded.0 % 4 < 2 { 1.0 } else { -1.0 };
    }
    let cannot_cheer = me.condition.intersects(Condition::STONE | Condition::CARRYING)
        || scene.state.is_carried(hero);
    if cannot_cheer && pose::is_celebrating(scene, hero) {
        let hops = seconds_since_wish(scene.state).unwrap_or(0.0) * HOPS_PER_SECOND;
        feet.y -= HOP_HEIGHT * (hops * std::f32::consts::PI).sin().abs();
    }
    feet
}

pub fn sheet_of(hero: Hero) -> &'static str {
    match hero {
        Hero::Pip => "pip",
        Hero::Gable => "gable",
    }
}
