//! Foes and shots. A kind's name is also its sheet's, and its pose comes from its mood.

mod borer;
mod boss;
mod cues;
mod dying;
mod eclipse;
mod ice;
mod lure;
mod marks;
mod shots;

pub use boss::{BURSTS_AFTER_SECONDS, Boss};
pub use ice::COLOUR as FROST;
pub use marks::draw_stars;
pub use shots::{TURNED, colour_of as shot_colour};

use super::heading::speed_of;
use super::light::Glow;
use super::{Scene, Shot, TICKS_PER_SECOND, area_of, place_of};
use dying::Dying;
use macroquad::prelude::*;
use std::f32::consts::FRAC_PI_2;
use wishfall_sim::{Behaviour, Entity, Event, EventKind, Foe, Hero, KindId, Mind, Mood, Source};

/// A foe that is hurt shows white for so long, or this colour if flashes are unwanted.
const STING_TICKS: f32 = 6.0;
const CALM_STING: Color = Color::from_hex(0xFF98A0);
pub const DANGER: u32 = 0xFF5040;
/// A wheel's members snap at a hero who is this near.
const SNAPPING_DISTANCE: f32 = 44.0;
/// An eye's iris strays this far towards the hero that it watches.
const GLANCE: Vec2 = vec2(2.6, 1.6);
/// The kinds that light their surroundings, and in what colour.
const LUMINOUS: [(&str, u32); 6] = [
    ("jelly", 0xFF80E0),
    ("moth", 0xC8B070),
    ("eye", 0x60D8B0),
    ("mole", 0xE8D090),
    ("slagback", 0xFF7030),
    ("wraith", 0x8060E0),
];
const HEROS_MIDDLE: Vec2 = vec2(0.0, -10.0);
/// A flung foe makes a quarter turn in this many ticks.
const TUMBLE_TICKS: u16 = 3;

#[derive(Default)]
pub struct Foes {
    /// The slots of those just hurt, and how many ticks ago.
    stung: Vec<(u8, f32)>,
    dying: Vec<Dying>,
    pub boss: Boss,
}

impl Foes {
    pub fn present(&mut self, scene: &Scene, event: Event) {
        let (Source::Entity(slot), Some(kind)) = (event.source, event.thing) else { return };
        match event.kind {
            _ if scene.content.world[kind].behaviour.is_boss() => self.boss.present(event),
            EventKind::FoeHurt => self.stung.push((slot, 0.0)),
            EventKind::FoeDied | EventKind::Banished => {
                let doorways = scene.state.doorways.iter();
                let nearest = doorways.min_by_key(|doorway| doorway.at.distance_to(event.at));
                let drain = nearest.filter(|_| event.kind == EventKind::Banished);
                let drain = drain.map(|doorway| area_of(doorway.area()).center());
                self.dying.push(Dying { kind, feet: place_of(event.at), ticks: 0.0, drain });
            }
            _ => {}
        }
    }

    pub fn update(&mut self, scene: &Scene, seconds: f32) {
        let passed = seconds * TICKS_PER_SECOND;
        self.stung.retain_mut(|(_, ticks)| {
            *ticks += passed;
            *ticks < STING_TICKS
        });
        self.dying.retain_mut(|dying| {
            dying.ticks += passed;
            !dying.is_over(scene)
        });
        self.boss.update(scene, seconds);
    }

    pub fn draw(&self, shot: &Shot) {
        let scene = shot.scene;
        for (entity, foe) in shown(shot) {
            match foe.mind {
                ref mind if mind.is_boss() => self.boss.draw(shot, entity, mind),
                _ => self.draw_foe(scene, entity, foe),
            }
        }
        self.dying.iter().for_each(|dying| dying.draw(scene));
    }

    /// Shots and warnings, which neither water nor a hero may hide.
    pub fn draw_dangers(&self, shot: &Shot) {
        for (entity, foe) in shown(shot) {
            marks::draw(shot.scene, entity, foe);
            if foe.mind.is_boss() {
                eclipse::draw_glare(shot, entity);
                cues::draw(shot, entity, &foe.mind, self.boss.lure());
            }
        }
        shots::draw(shot);
    }

    pub fn glows(&self, shot: &Shot) -> Vec<Glow> {
        let scene = shot.scene;
        let mut glows: Vec<_> = shots::glows(shot).collect();
        for (entity, foe) in shown(shot) {
            let (middle, kind) =
                (body_of(scene, entity).center(), &scene.content.world[entity.kind]);
            let radius = 36.0 + kind.size.width as f32;
            let own = LUMINOUS.iter().find(|(name, _)| *name == kind.name);
            let glow = match (entity.mood(), own) {
                _ if entity.is_frozen() => Glow::new(middle, radius, ice::COLOUR, 0.9),
                (Mood::Warning, _) if !entity.is_airborne() => {
                    Glow::new(middle, radius, DANGER, 1.5).with_halo(radius * 0.6)
                }
                (_, Some(&(_, colour))) => Glow::new(middle, radius, colour, 0.9).with_halo(20.0),
                // Enough to set it off from a dark wall.
                _ => Glow::new(middle, radius * 0.8, 0xFFC8B0, 0.4),
            };
            glows.extend((entity.health > 0).then_some(glow));
            if foe.mind.is_boss() {
                glows.push(self.boss.glow(shot, entity, &foe.mind));
            }
        }
        glows
    }

    fn draw_foe(&self, scene: &Scene, entity: &Entity, foe: &Foe) {
        let animation = |row| scene.art.animation(&scene.content.world[entity.kind].name, row);
        let (feet, scale) = (scene.feet_of(entity), vec2(entity.facing() as f32, 1.0));
        let is_stung =
            self.stung.iter().any(|&(slot, _)| scene.state.entities[usize::from(slot)] == *entity);
        if is_stung && !scene.reduced_flashing {
            return animation("hit").frame(0).draw_scaled(feet, scale, WHITE);
        } else if entity.is_frozen() {
            return ice::draw(scene, entity, animation("frozen").frame(0));
        } else if entity.is_airborne() && !entity.is_held() && !scene.reduced_motion {
            let quarters = f32::from(entity.flight.0 / TUMBLE_TICKS % 4);
            let angle = quarters * FRAC_PI_2 * speed_of(entity.body.velocity).x.signum();
            let sprite = animation("stunned").frame(0).about_its_middle();
            return sprite.draw_turned(body_of(scene, entity).center(), angle, 1.0, WHITE);
        }
        let (row, ticks) = pose_of(scene, entity, foe);
        animation(row).at(ticks).draw_scaled(
            feet,
            scale,
            if is_stung { CALM_STING } else { WHITE },
        );

        if matches!(foe.mind, Mind::Eye(_)) && matches!(row, "move" | "warn") {
            let glance = (nearest_hero(scene, feet) - feet).normalize_or_zero() * GLANCE;
            animation("iris").at(if row == "warn" { ticks } else { 0.0 }).draw(feet + glance);
        }
    }
}

/// A row of its sheet, and how long that has played.
fn pose_of(scene: &Scene, entity: &Entity, foe: &Foe) -> (&'static str, f32) {
    let in_mood = f32::from(entity.timer.0);
    // No two beat time together.
    let looping = ticks_of(scene)
        + f32::from(entity.placement_id().index % 64 * 7 + entity.progress % 64 * 5);
    let middle = body_of(scene, entity).center();
    let is_near = nearest_hero(scene, middle).distance(middle) < SNAPPING_DISTANCE;
    let blink = || scene.art.animation(&scene.content.world[entity.kind].name, "attack");
    match (entity.mood(), &foe.mind) {
        // Its feet run on, and find nothing.
        _ if entity.is_airborne() => ("move", 2.0 * looping),
        (Mood::Warning, _) => ("warn", in_mood),
        (Mood::Stunned, _) => ("stunned", in_mood),
        (_, Mind::Eye(_) | Mind::Wheel(_)) if entity.flinch > 0 => ("stunned", looping),
        (Mood::Attacking, Mind::Eye(_)) if in_mood >= blink().length_in_ticks() => {
            ("move", looping)
        }
        (Mood::Attacking, _) => ("attack", in_mood),
        (Mood::Hunting, _) => ("attack", looping),
        (Mood::Calm, Mind::Wheel(_)) => (if is_near { "attack" } else { "move" }, looping),
        (Mood::Calm, _) if entity.body.velocity.x.to_num::<f32>().abs() > 0.1 => ("move", looping),
        (Mood::Calm, _) => ("idle", looping),
    }
}

fn shown<'s>(shot: &'s Shot) -> impl Iterator<Item = (&'s Entity, &'s Foe)> {
    shot.rooms.iter().flat_map(|room| room.entities()).filter_map(|entity| {
        match &shot.scene.content.world[entity.kind].behaviour {
            Behaviour::Foe(foe) => Some((entity, foe)),
            _ => None,
        }
    })
}

/// An entity's box, where it is drawn.
pub fn body_of(scene: &Scene, entity: &Entity) -> Rect {
    body_at(scene, entity.kind, scene.feet_of(entity))
}

pub fn body_at(scene: &Scene, kind: KindId, feet: Vec2) -> Rect {
    let size = scene.content.world[kind].size;
    let (width, height) = (size.width as f32, size.height as f32);
    Rect::new(feet.x - width / 2.0, feet.y - height, width, height)
}

/// The middle of whoever is nearer.
pub fn nearest_hero(scene: &Scene, to: Vec2) -> Vec2 {
    scene.heroes[nearest_of_the_heroes(scene, to).index()] + HEROS_MIDDLE
}

pub fn nearest_of_the_heroes(scene: &Scene, to: Vec2) -> Hero {
    let [pip, gable] = scene.heroes.map(|feet| (feet + HEROS_MIDDLE).distance(to));
    if pip <= gable { Hero::Pip } else { Hero::Gable }
}

/// The world's clock, kept small enough for an `f32`. Unlike the view's, no setting stops it.
pub fn ticks_of(scene: &Scene) -> f32 {
    (scene.state.tick % (1 << 20)) as f32
}
