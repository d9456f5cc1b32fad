//! Pip and Gable. Poses come from the state, which may jump after a rollback; events only add
//! flourishes to them.

mod acts;
mod attire;
mod aura;
mod exposure;
mod gear;
mod pose;
mod scarf;
mod spirit;
mod targets;
mod tether;

pub use attire::draw_dressed;
pub use aura::grade_of;
pub use spirit::draw_departing;
pub use tether::POLES;

use super::effects::seconds_since_wish;
use super::foes::{draw_stars, ticks_of};
use super::light::Glow;
use super::things::gloom_of;
use super::{Scene, Shot, TICKS_PER_SECOND};
use crate::art::Head;
use attire::Attire;
use aura::Aura;
use exposure::Exposure;
use macroquad::prelude::*;
use pose::{Flourish, Pose};
use scarf::Scarf;
use wishfall_sim::{Condition, Event, EventKind, Hero, HeroState, Relic, Source};

/// The share of a squash that is left after a second.
const SQUASH_LEFT: f32 = 0.000_01;
/// In the joy of the wish, a hero with full hands or a stone body hops this high and this often.
const HOP_HEIGHT: f32 = 4.0;
const HOPS_PER_SECOND: f32 = 1.7;
/// A hero who is hurt turns this colour for so long.
const STING: Color = Color::from_hex(0xFF98A0);
const STING_TICKS: u16 = 7;
/// While nothing can hurt them a hero blinks this often, or is steadily faint.
const BLINK_TICKS: u16 = 4;
const BLINK_ALPHA: f32 = 0.45;
const STEADY_ALPHA: f32 = 0.65;
const RAISE_TICKS: f32 = 100.0;
/// From a downed hero's feet, as they face right.
const DOWNED_HEAD: Vec2 = vec2(6.0, -17.0);
/// Riders are drawn higher and farther apart than the rules have them, so that both faces show.
const SEAT_SHIFT: Vec2 = vec2(3.0, -6.0);
const BELOW_THE_RIM: f32 = 7.0;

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
    /// Ticks since the event that asked for it.
    flourished: f32,
    /// Wider and lower above 0, taller and thinner below.
    squash: f32,
    exposure: Exposure,
    aura: Aura,
}

impl Heroes {
    pub fn present(&mut self, scene: &Scene, event: Event) {
        let hero = match (event.source, Relic::ALL.get(usize::from(event.amount))) {
            (Source::Hero(hero), _) => hero,
            (_, Some(relic)) if event.kind == EventKind::RelicTaken => relic.hero(),
            _ => return,
        };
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
            EventKind::Recalled | EventKind::Entered | EventKind::Travelled => (-0.6, None),
            EventKind::Passed | EventKind::Returned => (-0.6, None),
            EventKind::Dressed | EventKind::Bought | EventKind::GuildJoined => (0.2, None),
            EventKind::MissionDone | EventKind::ErrandDone => (0.2, Some(Flourish::Raise)),
            EventKind::DoorwayLeft | EventKind::Alighted | EventKind::Flung => (-0.25, None),
            EventKind::EchoSent | EventKind::ShadeLit | EventKind::Fumbled => (0.14, None),
            EventKind::Stomped | EventKind::TailGrown | EventKind::TailShed => (0.25, None),
            EventKind::Revived => (0.0, Some(Flourish::Revive)),
            EventKind::RelicTaken => (0.2, Some(Flourish::Raise)),
            _ => return,
        };
        figure.squash = if scene.reduced_motion { 0.0 } else { squash };
        if figure.flourish == Some(Flourish::Raise) {
            return;
        }
        (figure.flourish, figure.flourished) = (flourish, 0.0);
        if flourish.is_some() {
            figure.ticks = 0.0;
        }
    }

    pub fn update(&mut self, scene: &Scene, clock: f32, seconds: f32) {
        for hero in Hero::BOTH {
            let figure = &mut self.figures[hero.index()];
            figure.ticks += seconds * TICKS_PER_SECOND * figure.pose.pace;
            figure.flourished += seconds * TICKS_PER_SECOND;
            figure.squash *= SQUASH_LEFT.powf(seconds);
            figure.exposure.update(scene, hero, seconds);
            let is_waiting =
                figure.flourish == Some(Flourish::Raise) && figure.flourished < RAISE_TICKS;
            let played = scene.art.animation(figure.pose.sheet, figure.pose.name).length_in_ticks();
            if figure.ticks >= played && !is_waiting {
                figure.flourish = None;
            }
            let pose = Pose::of(scene, hero, figure.flourish);
            // A mermaid's stroke goes on as she turns.
            let is_turning =
                [pose.name, figure.pose.name].iter().all(|name| name.starts_with("swim"));
            if pose.name != figure.pose.name && !is_turning {
                figure.ticks = 0.0;
            }
            figure.flourish = figure.flourish.filter(|_| pose.is_flourish || is_waiting);
            figure.pose = pose;
            let crown = figure.crown(scene, hero);
            figure.aura.follow(scene, crown, clock, seconds);
        }
        let wind = self.figures[Hero::Pip.index()].exposure.wind;
        self.scarf.update(scene, self.knot(scene), wind, clock, seconds);
    }

    pub fn draw(&self, scene: &Scene) {
        targets::draw(scene);
        // Whoever acts is in front.
        let gable_acts = scene.state.gable.act().is_some();
        if !gable_acts {
            self.draw_figure(scene, Hero::Gable);
        }
        self.scarf.draw(
            scene.art,
            self.knot(scene),
            Attire::of(scene, Hero::Pip).pallor(),
            self.figures[Hero::Pip.index()].tint(scene, &scene.state.pip).a,
        );
        let side = vec2(self.figures[Hero::Pip.index()].side(&scene.state.pip), 1.0);
        gear::draw_behind(scene, self.knot(scene), side);
        self.draw_figure(scene, Hero::Pip);
        gear::draw_in_front(scene, self.knot(scene), side);
        if gable_acts {
            self.draw_figure(scene, Hero::Gable);
        }
        tether::draw(scene);
        for hero in Hero::BOTH {
            self.figures[hero.index()].aura.draw(scene, hero);
        }
    }

    fn draw_figure(&self, scene: &Scene, hero: Hero) {
        let figure = &self.figures[hero.index()];
        let (me, attire) = (&scene.state[hero], Attire::of(scene, hero));
        let (scale, tint) = (figure.scale(scene, hero), figure.tint(scene, me));
        let ticks = if scene.is_calm() { 0.0 } else { ticks_of(scene) };
        let (pose, feet) = (&figure.pose, feet_of(scene, hero) + figure.pose.offset);
        let mut body = scene.art.dyed(pose.sheet, pose.name, attire.dye()).at(figure.played());
        if me.is(Condition::SEATED) {
            body = body.part(Rect::new(0.0, 0.0, body.source.w, body.anchor.y - BELOW_THE_RIM));
        }
        if attire.is_spirit {
            spirit::draw(body, feet, scale.x, ticks, tint);
        } else {
            figure.exposure.draw_bent(body, feet, scale, tint);
        }
        let head = figure.head(scene, hero);
        attire.draw_headwear(scene.art, head, scale, ticks, tint);
        figure.exposure.draw_snow(scene, Head { at: figure.crown(scene, hero), ..head });

        let side = vec2(figure.side(me), 1.0);
        if let Some((sheet, row)) = pose.arm {
            scene.art.animation(sheet, row).at(figure.played()).draw_scaled(feet, side, WHITE);
        }
        if pose.name == "downed" || me.is(Condition::DOWNED | Condition::SEATED) {
            draw_stars(scene, feet + DOWNED_HEAD * side, 8.0);
        }
    }

    fn knot(&self, scene: &Scene) -> Vec2 {
        let figure = &self.figures[Hero::Pip.index()];
        let scale = vec2(figure.side(&scene.state.pip), 1.0 - figure.squash);
        let knot = figure.exposure.bent(scarf::knot_in(&figure.pose) * scale);
        feet_of(scene, Hero::Pip) + figure.pose.offset + knot
    }
}

impl Figure {
    fn scale(&self, scene: &Scene, hero: Hero) -> Vec2 {
        let me = &scene.state[hero];
        // Stone does not give, nor does a cart's rim, and a spirit's squashed slices would not meet.
        let is_rigid = me.condition.intersects(Condition::STONE | Condition::SEATED)
            || scene.state.is_spirit(&scene.content.world, hero);
        // So slight a squash would only double a stray row of pixels.
        let squash = if is_rigid || self.squash.abs() < 0.04 { 0.0 } else { self.squash };
        vec2((1.0 + squash) * self.side(me), 1.0 - squash)
    }

    /// Where it is in the world.
    fn head(&self, scene: &Scene, hero: Hero) -> Head {
        let head = scene.art.animation(self.pose.sheet, self.pose.name).head_at(self.played());
        let from_feet = self.exposure.bent((head.at * self.scale(scene, hero)).round());
        Head { at: (feet_of(scene, hero) + self.pose.offset).round() + from_feet, ..head }
    }

    /// The top of the head, or of the hat.
    fn crown(&self, scene: &Scene, hero: Hero) -> Vec2 {
        self.head(scene, hero).at - Vec2::Y * Attire::of(scene, hero).hat_height()
    }

    fn played(&self) -> f32 {
        self.pose.ticks.unwrap_or(self.ticks)
    }

    /// Getting up again is worth seeing, so the blink waits for it.
    fn tint(&self, scene: &Scene, me: &HeroState) -> Color {
        if self.pose.name == "revive" { WHITE } else { tint_of(scene, me) }
    }

    fn side(&self, me: &HeroState) -> f32 {
        self.pose.side.unwrap_or(me.facing() as f32)
    }
}

fn tint_of(scene: &Scene, me: &HeroState) -> Color {
    let since_hit = scene.content.world.tuning.harm.safety.0.saturating_sub(me.safe.0);
    if !me.safe.is_running() || me.condition.intersects(Condition::DOWNED | Condition::STONE) {
        WHITE
    } else if scene.reduced_flashing {
        WHITE.with_alpha(STEADY_ALPHA)
    } else if since_hit < STING_TICKS {
        if me.tumble.is_running() { STING } else { WHITE }
    } else {
        WHITE.with_alpha(if me.safe.0 / BLINK_TICKS % 2 == 1 { BLINK_ALPHA } else { 1.0 })
    }
}

pub fn glows(shot: &Shot) -> [Glow; 2] {
    let radius = 64.0 + 24.0 * shot.dusk.0;
    Hero::BOTH.map(|hero| {
        let middle = shot.scene.heroes[hero.index()] - Vec2::Y * 12.0;
        match shot.scene.state.afterlife(&shot.scene.content.world, hero) {
            Some(it) => Glow::new(middle, radius, 0x90D0FF, 0.9 * gloom_of(it)).with_halo(28.0),
            None => Glow::new(middle, radius, 0xFFD8A8, 0.5),
        }
    })
}

fn feet_of(scene: &Scene, hero: Hero) -> Vec2 {
    let (me, mut feet) = (&scene.state[hero], scene.heroes[hero.index()]);
    if let Some(cart) = scene.state.cart_of(&scene.content.world, hero) {
        let end = (me.body.at.x - scene.state.entities[cart].body.at.x).signum();
        return feet + SEAT_SHIFT * vec2(end as f32, 1.0);
    } else if scene.reduced_motion {
        return feet;
    }
    if me.is(Condition::STONE) && me.shaded.is_running() {
        feet.x += if me.shaded.0 % 4 < 2 { 1.0 } else { -1.0 };
    }
    let cannot_cheer = me.condition.intersects(Condition::STONE | Condition::CARRYING)
        || scene.state.is_carried(hero);
    if cannot_cheer && pose::is_celebrating(scene, hero) {
        let hops = seconds_since_wish(scene).unwrap_or(0.0) * HOPS_PER_SECOND;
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
