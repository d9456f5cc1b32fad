//! Which animation a hero's state calls for.

use super::{acts, sheet_of};
use crate::view::Scene;
use crate::view::effects::seconds_since_wish;
use crate::view::heading::speed_of;
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Condition, Hero, HeroState, Status};

/// Slower than this, in pixels a tick, a hero stands; and Pip is at the top of her jump.
const STANDING_SPEED: f32 = 0.2;
const APEX_SPEED: f32 = 1.3;
const RUSHING_SPEED: f32 = 3.5;
/// The water is drawn a little below its tiles, and a downed hero lies on top of it.
const TREADING: Vec2 = vec2(0.0, 3.0);
const ADRIFT: Vec2 = vec2(0.0, -3.0);
/// Up is held for other reasons too, so sitting down waits this many ticks.
const SITS_AFTER: u16 = 8;
const CHEERING_SECONDS: f32 = 10.0;

/// A short animation that an event asks for. It plays only while the state agrees with it.
#[derive(Clone, Copy, PartialEq)]
pub enum Flourish {
    Land,
    Throw,
    Flap,
    Petrify,
    Flinch,
    Revive,
    /// Holding up a new relic. It waits for the hero to stand still.
    Raise,
}

pub struct Pose {
    pub sheet: &'static str,
    pub name: &'static str,
    /// How long it has played, when the state knows that.
    pub ticks: Option<f32>,
    pub pace: f32,
    pub offset: Vec2,
    /// -1 or 1, where that may not be the way that the hero faces.
    pub side: Option<f32>,
    /// A sheet and a row that lie over it, and play in step.
    pub arm: Option<(&'static str, &'static str)>,
    pub is_flourish: bool,
}

impl Default for Pose {
    fn default() -> Self {
        Self::on("pip", "idle")
    }
}

impl Pose {
    pub fn of(scene: &Scene, hero: Hero, flourish: Option<Flourish>) -> Self {
        let me = &scene.state[hero];
        let (plain, moves) =
            (|name| Self::on(sheet_of(hero), name), |name| Self::on(moves_of(scene, hero), name));
        let (is_carried, is_laden) = (scene.state.is_carried(hero), me.is(Condition::CARRYING));
        let is_supported =
            is_carried || me.condition.intersects(Condition::GROUNDED | Condition::SWIMMING);
        let is_at_ease = is_supported
            && !is_carried
            && !is_laden
            && !is_moving(me)
            && (me.is(Condition::AFLOAT) || !me.is(Condition::CRAWLING));
        if me.is(Condition::STONE) {
            statue(scene, flourish)
        } else if me.is(Condition::SEATED) {
            acts::using_a_relic(scene, hero).unwrap_or_else(|| seated(me, hero))
        } else if me.pulled.is_running() && !me.is(Condition::MERMAID) {
            let towards = scene.state.gable.body.at.x - me.body.at.x;
            Self { side: Some(if towards < 0 { -1.0 } else { 1.0 }), ..plain("hang") }
        } else if is_reeling(scene, me) || (me.is(Condition::DOWNED) && !is_supported) {
            moves("knocked")
        } else if me.is(Condition::DOWNED) {
            Self { offset: ADRIFT * f32::from(me.is(Condition::AFLOAT)), ..moves("downed") }
        } else if let Some(pose) = acts::using_a_relic(scene, hero) {
            pose
        } else if is_at_ease && flourish == Some(Flourish::Revive) {
            moves("revive").flourish()
        } else if is_at_ease && flourish == Some(Flourish::Raise) {
            moves("raise")
        } else if me.is(Condition::MERMAID) {
            acts::mermaid(scene)
        } else if hero == Hero::Pip && is_cradled(scene) {
            plain("cradled")
        } else if is_carried {
            plain(if hero == Hero::Pip { "hang" } else { "held" })
        } else if me.is(Condition::SWIMMING) && !me.is(Condition::GROUNDED) {
            let name = if is_moving(me) { "paddle" } else { "float" };
            if is_laden { moves("carry_float") } else { Self { offset: TREADING, ..moves(name) } }
        } else if me.is(Condition::CRAWLING) {
            plain(if is_moving(me) || me.is(Condition::PUSHING) { "crawl" } else { "crouch" })
        } else if me.is(Condition::PUSHING) && !is_laden {
            moves("push")
        } else if me.resting.0 > SITS_AFTER && !is_laden {
            moves("rest")
        } else if flourish == Some(Flourish::Flinch) && me.is(Condition::GROUNDED) && !is_laden {
            plain("hurt").flourish()
        } else if me.tumble.is_running() && !me.is(Condition::GROUNDED) {
            plain("tumble")
        } else if flourish == Some(Flourish::Throw) && !is_laden {
            plain("throw").flourish()
        } else if me.is(Condition::GROUNDED) {
            on_foot(scene, hero, flourish)
        } else if hero == Hero::Pip {
            jumping(me)
        } else {
            flying(scene, flourish)
        }
    }

    pub fn on(sheet: &'static str, name: &'static str) -> Self {
        let offset = Vec2::ZERO;
        Self {
            sheet,
            name,
            ticks: None,
            pace: 1.0,
            offset,
            side: None,
            arm: None,
            is_flourish: false,
        }
    }

    fn flourish(self) -> Self {
        Self { is_flourish: true, ..self }
    }
}

/// The sheet with what a hero does in water, in a fight and with relics.
pub fn moves_of(scene: &Scene, hero: Hero) -> &'static str {
    match hero {
        Hero::Pip if scene.state.pip.is(Condition::MERMAID) => "mermaid",
        Hero::Pip => "pip_moves",
        Hero::Gable => "gable_moves",
    }
}

/// Whether the hero is in the air from a blow, and not from a throw.
fn is_reeling(scene: &Scene, me: &HeroState) -> bool {
    let harm = &scene.content.world.tuning.harm;
    me.safe.0 + harm.reeling.0 >= harm.safety.0 && me.tumble.is_running()
}

/// Whether the wish is fresh, and the hero, or whoever carries them, stands still.
pub fn is_celebrating(scene: &Scene, hero: Hero) -> bool {
    let on_foot = &scene.state[if scene.state.is_carried(hero) { hero.partner() } else { hero }];
    seconds_since_wish(scene).is_some_and(|seconds| seconds < CHEERING_SECONDS)
        && on_foot.is(Condition::GROUNDED)
        && !is_moving(on_foot)
}

/// Whether Gable holds Pip in his arms, for want of room below him.
pub fn is_cradled(scene: &Scene) -> bool {
    let hangs_by = scene.state.pip.body.at.y - scene.state.gable.body.at.y;
    scene.state.is_carried(Hero::Pip) && hangs_by < scene.content.world.tuning.carrying.hang / 2
}

fn statue(scene: &Scene, flourish: Option<Flourish>) -> Pose {
    let gable = &scene.state.gable;
    if gable.shaded.is_running() {
        let thaw = scene.content.world.tuning.gable.thaw;
        let progress = f32::from(gable.shaded.0) / f32::from(thaw.0.max(1));
        let length = scene.art.animation("gable", "thaw").length_in_ticks();
        Pose { ticks: Some(progress * length), ..Pose::on("gable", "thaw") }
    } else if flourish == Some(Flourish::Petrify) {
        Pose::on("gable", "petrify").flourish()
    } else if gable.is(Condition::GROUNDED) && is_moving(gable) {
        Pose::on("gable", "rock")
    } else {
        Pose::on("gable", "stone")
    }
}

/// Arms and wings fly up as the cart leaves the rails or gathers speed.
fn seated(me: &HeroState, hero: Hero) -> Pose {
    let speed = speed_of(me.body.velocity).abs();
    let name = match hero {
        _ if me.is(Condition::DOWNED) => {
            return Pose { ticks: Some(0.0), ..Pose::on(sheet_of(hero), "hurt") };
        }
        Hero::Pip if speed.y > APEX_SPEED => "carry_air",
        Hero::Pip if speed.x > RUSHING_SPEED => "apex",
        Hero::Gable if speed.length() > RUSHING_SPEED => "glide",
        _ => "idle",
    };
    Pose::on(sheet_of(hero), name)
}

fn on_foot(scene: &Scene, hero: Hero, flourish: Option<Flourish>) -> Pose {
    let (me, sheet) = (&scene.state[hero], sheet_of(hero));
    // Pip holds up a partner who stands on her, too.
    let is_ridden = hero == Hero::Pip && scene.state.gable.is(Condition::RIDING);
    match (me.is(Condition::CARRYING) || is_ridden, is_moving(me)) {
        (true, true) => Pose::on(sheet, "carry_run"),
        (true, false) => Pose::on(sheet, "carry_idle"),
        (false, true) => Pose::on(sheet, "run"),
        _ if flourish == Some(Flourish::Land) => Pose::on(sheet, "land").flourish(),
        _ if hero == Hero::Pip && is_picking_a_lock(scene) => Pose::on(sheet, "pick"),
        _ if is_celebrating(scene, hero) => Pose::on(sheet, "cheer"),
        _ => Pose::on(sheet, "idle"),
    }
}

fn jumping(pip: &HeroState) -> Pose {
    Pose::on(
        "pip",
        match pip.body.velocity.y.to_num::<f32>() {
            _ if pip.is(Condition::CARRYING) => "carry_air",
            speed if speed < -APEX_SPEED => "rise",
            speed if speed > APEX_SPEED => "fall",
            _ => "apex",
        },
    )
}

fn flying(scene: &Scene, flourish: Option<Flourish>) -> Pose {
    let gable = &scene.state.gable;
    let (flap, glide) = if gable.is(Condition::CARRYING) {
        ("carry_flap", "carry_glide")
    } else {
        ("flap", "glide")
    };
    if flourish == Some(Flourish::Flap) {
        Pose::on("gable", flap).flourish()
    } else {
        Pose::on("gable", if gable.wingbeat.is_running() { flap } else { glide })
    }
}

pub fn is_moving(hero: &HeroState) -> bool {
    hero.body.velocity.x.to_num::<f32>().abs() > STANDING_SPEED
}

fn is_picking_a_lock(scene: &Scene) -> bool {
    scene.state.live_entities().any(|entity| {
        entity.status.contains(Status::BUSY)
            && matches!(scene.content.world[entity.kind].behaviour, Behaviour::Lock { .. })
    })
}
