//! How a boss turns, flinches and falls, and Old Lamplight himself. Once beaten he thrashes, swells and bursts, and a small fry keeps the pool.

use super::{CALM_STING, DANGER, STING_TICKS, body_of, borer, eclipse, ice, lure, ticks_of};
use crate::view::heading::speed_of;
use crate::view::light::Glow;
use crate::view::{Scene, Shot, TICKS_PER_SECOND, area_of, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Entity, Event, EventKind, Foe, Mind, Mood, Phase};

const SWELLS_AFTER_SECONDS: f32 = 1.5;
pub const BURSTS_AFTER_SECONDS: f32 = 2.4;
/// How long the fry takes to drop into the water and find its way.
const FRY_SETTLES_SECONDS: f32 = 4.0;

const LAMPLIGHT: u32 = 0xFFC860;
/// The lure lags a little behind where it is wanted, which is what makes it swing.
const LURE_HALF_LIFE_SECONDS: f32 = 0.045;
/// A turn squeezes him to this share of his width, and takes this long.
const NARROWEST: f32 = 0.45;
const TURN_SECONDS: f32 = 0.16;

/// What the state does not hold about him. Only one boss is ever in view.
#[derive(Default)]
pub struct Boss {
    lure: Option<Vec2>,
    /// From -1 to 1 as he turns to the right.
    side: f32,
    /// Ticks left of a flash.
    body_sting: f32,
    lure_sting: f32,
    /// Where he was beaten, and how many seconds ago.
    defeat: Option<(Vec2, f32)>,
}

/// A row of his sheet, and where his stalk starts and would end, from his feet as he faces right.
struct Pose {
    row: &'static str,
    brow: Vec2,
    lure: Vec2,
}

impl Boss {
    pub fn present(&mut self, event: Event) {
        match event.kind {
            EventKind::FoeHurt if event.amount == 0 => self.lure_sting = STING_TICKS,
            EventKind::FoeHurt => self.body_sting = STING_TICKS,
            EventKind::BossDefeated => self.defeat = Some((place_of(event.at), 0.0)),
            _ => {}
        }
    }

    pub fn update(&mut self, scene: &Scene, seconds: f32) {
        let world = &scene.content.world;
        let Some(me) = scene.state.live_entities().find(|it| world[it.kind].behaviour.is_boss())
        else {
            return *self = Self::default();
        };
        for sting in [&mut self.body_sting, &mut self.lure_sting] {
            *sting = (*sting - seconds * TICKS_PER_SECOND).max(0.0);
        }
        // A rollback may take a defeat back.
        self.defeat = self.defeat.filter(|_| me.is_on()).map(|(at, age)| (at, age + seconds));

        let (facing, turned) = (me.facing() as f32, 2.0 * seconds / TURN_SECONDS);
        let is_instant = self.side == 0.0 || scene.reduced_motion;
        self.side =
            if is_instant { facing } else { (self.side + facing * turned).clamp(-1.0, 1.0) };

        if !matches!(world[me.kind].behaviour, Behaviour::Foe(Foe { mind: Mind::Angler(_), .. })) {
            return self.lure = None;
        }
        let feet = self.feet(scene, me);
        let sway = if scene.reduced_motion { 0.0 } else { (ticks_of(scene) * 0.05).sin() };
        let wanted = me.lure(world).map_or_else(
            || feet + self.pose(scene, me).lure * vec2(facing, 1.0) + vec2(2.0, 1.5) * sway,
            |held_up| area_of(held_up).center() + feet - place_of(me.body.at),
        );
        let kept = 0.5f32.powf(seconds / LURE_HALF_LIFE_SECONDS);
        self.lure = Some(wanted.lerp(self.lure.unwrap_or(wanted), kept));
    }

    /// The middle of his lantern, while he is in a room that runs.
    pub fn lure(&self) -> Option<Vec2> {
        self.lure
    }

    pub(super) fn draw(&self, shot: &Shot, me: &Entity, mind: &Mind) {
        match mind {
            Mind::Borer(_) => borer::draw(shot, self, me),
            Mind::Eclipse(it) => eclipse::draw(shot, self, me, it),
            _ => self.draw_angler(shot, me),
        }
    }

    pub(super) fn glow(&self, shot: &Shot, me: &Entity, mind: &Mind) -> Glow {
        match mind {
            Mind::Borer(_) => borer::glow(shot, self, me),
            Mind::Eclipse(_) => eclipse::glow(shot, me),
            _ => self.anglers_glow(shot, me),
        }
    }

    /// Whether it is beaten, and its last throes are over.
    pub(super) fn is_gone(&self, me: &Entity) -> bool {
        me.is_on() && self.defeat.is_none_or(|(_, age)| age >= BURSTS_AFTER_SECONDS)
    }

    pub(super) fn scale(&self, me: &Entity) -> Vec2 {
        let side = if self.side == 0.0 { me.facing() as f32 } else { self.side };
        vec2(side.abs().max(NARROWEST).copysign(side), 1.0)
    }

    pub(super) fn tint(&self) -> Color {
        if self.body_sting > 0.0 { CALM_STING } else { WHITE }
    }

    fn draw_angler(&self, shot: &Shot, me: &Entity) {
        let (scene, art) = (shot.scene, shot.scene.art);
        if let Some((at, side)) = self.fry(shot, me) {
            let swimming = art.animation("fry", "swim").at(shot.clock * TICKS_PER_SECOND);
            return swimming.draw_scaled(at, vec2(side, 1.0), WHITE);
        }
        let (feet, pose) = (self.feet(scene, me), self.pose(scene, me));
        let scale = self.scale(me);
        let lantern = self.lure.unwrap_or(feet + pose.lure * scale);
        lure::draw_stalk(shot, feet + pose.brow * scale, lantern, scale.x);

        let animation = art.animation(self.sheet(scene, me), pose.row);
        let sprite = match self.defeat {
            _ if self.body_sting > 0.0 && !scene.reduced_flashing => {
                art.animation("angler_struck", "hit").frame(u32::from(pose.row == "belly_up"))
            }
            Some((_, age)) if pose.row == "swell" => {
                animation.at((age - SWELLS_AFTER_SECONDS) * TICKS_PER_SECOND)
            }
            _ if pose.row == "leap" => animation.through(through_leap(me)),
            _ => animation.at(ticks_of(scene)),
        };
        if me.is_frozen() {
            ice::draw(scene, me, art.animation("angler_struck", "frozen").frame(0));
        } else {
            let is_tinted = self.body_sting > 0.0 && scene.reduced_flashing;
            sprite.draw_scaled(feet, scale, if is_tinted { CALM_STING } else { WHITE });
        }
        lure::draw_lantern(shot, me, lantern, self.lure_sting > 0.0);
    }

    fn anglers_glow(&self, shot: &Shot, me: &Entity) -> Glow {
        if let Some((fry, _)) = self.fry(shot, me) {
            return Glow::new(fry, 64.0, LAMPLIGHT, 1.0).with_halo(16.0);
        }
        let at = self.lure.unwrap_or(body_of(shot.scene, me).center());
        let (radius, colour, strength) = match me.mood() {
            _ if me.is_lure_charging(&shot.scene.content.world) => (170.0, DANGER, 1.8),
            Mood::Hunting => (190.0, LAMPLIGHT, 1.7),
            Mood::Stunned => (90.0, LAMPLIGHT, 0.3),
            _ => (130.0, LAMPLIGHT, 1.1),
        };
        Glow::new(at, radius, colour, strength).with_halo(radius / 4.5)
    }

    pub(super) fn feet(&self, scene: &Scene, me: &Entity) -> Vec2 {
        let Some((at, age)) = self.defeat.filter(|_| !self.is_gone(me)) else {
            return scene.feet_of(me);
        };
        at + Vec2::X * if scene.reduced_motion { 0.0 } else { 2.0 * (age * 50.0).sin() }
    }

    fn sheet(&self, scene: &Scene, me: &Entity) -> &'static str {
        match me.phase(&scene.content.world) {
            _ if self.defeat.is_some() => "angler_beaten",
            Some(Phase::Two) => "angler_scarred",
            Some(Phase::Three) => "angler_ragged",
            _ => "angler",
        }
    }

    fn pose(&self, scene: &Scene, me: &Entity) -> Pose {
        let is_charger = me.phase(&scene.content.world) == Some(Phase::Two);
        let (row, brow, lure) = match (self.defeat, me.mood()) {
            (Some((_, age)), _) if age < SWELLS_AFTER_SECONDS => ("thrash", (4, -38), (18, -66)),
            (Some(_), _) => ("swell", (7, -40), (14, -72)),
            (_, Mood::Calm) => ("asleep", (12, -39), (46, -30)),
            (_, Mood::Hunting) => ("lurk", (11, -39), (42, -50)),
            (_, Mood::Warning) => ("warn", (4, -41), (-24, -60)),
            (_, Mood::Attacking) if is_charger => ("charge", (9, -37), (-30, -52)),
            (_, Mood::Attacking) => ("leap", (4, -34), (-34, -52)),
            (_, Mood::Stunned) if is_charger => ("belly_up", (9, -1), (30, 26)),
            (_, Mood::Stunned) => ("dazed", (11, -38), (50, -24)),
        };
        Pose { row, brow: IVec2::from(brow).as_vec2(), lure: IVec2::from(lure).as_vec2() }
    }

    /// Where the fry is and which way it faces, once it is all that is left.
    fn fry(&self, shot: &Shot, me: &Entity) -> Option<(Vec2, f32)> {
        let age = self.defeat.map_or(f32::MAX, |(_, age)| age - BURSTS_AFTER_SECONDS);
        if !me.is_on() || age < 0.0 {
            return None;
        }
        let pool = area_of(me.placement(&shot.scene.content.world).area);
        let lap = shot.clock * 0.12;
        let home = pool.center() + vec2(lap.sin(), (lap * 5.0).sin()) * pool.size() * 0.2;
        let Some((feet, _)) = self.defeat.filter(|_| age < FRY_SETTLES_SECONDS) else {
            return Some((home, lap.cos().signum()));
        };
        // It hangs in the air for a moment, and then remembers to fall.
        let start = feet - Vec2::Y * 20.0;
        let fallen = (start.y + 260.0 * (age - 0.9).max(0.0).powi(2)).min(home.y.max(start.y));
        let swum = ((age - 1.8) / (FRY_SETTLES_SECONDS - 1.8)).clamp(0.0, 1.0);
        let at = start.with_y(fallen).lerp(home, swum * swum * (3.0 - 2.0 * swum));
        Some((at, (home.x - start.x).signum()))
    }
}

/// From 0 as he leaves the water to 1 as he dives back.
fn through_leap(me: &Entity) -> f32 {
    (0.5 + speed_of(me.body.velocity).y / 8.0).clamp(0.0, 1.0)
}
