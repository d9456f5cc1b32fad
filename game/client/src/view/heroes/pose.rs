//! Which animation a hero's state calls for.

use crate::view::Scene;
use crate::view::effects::seconds_since_wish;
use wishfall_sim::{Behaviour, Condition, Hero, HeroState, Status};

/// Slower than this, in pixels a tick, a hero stands; and Pip is at the top of her jump.
const STANDING_SPEED: f32 = 0.2;
const APEX_SPEED: f32 = 1.3;
const CHEERING_SECONDS: f32 = 10.0;

/// A short animation that an event asks for. It plays only while the state agrees with it.
#[derive(Clone, Copy, PartialEq)]
pub enum Flourish {
    Land,
    Throw,
    Flap,
    Petrify,
    Flinch,
}

pub struct Pose {
    /// An animation of the hero's sheet.
    pub name: &'static str,
    /// How much of it has played, when the state knows that.
    pub progress: Option<f32>,
    pub is_flourish: bool,
}

impl Default for Pose {
    fn default() -> Self {
        Self::plain("idle")
    }
}

impl Pose {
    pub fn of(scene: &Scene, hero: Hero, flourish: Option<Flourish>) -> Self {
        let me = &scene.state[hero];
        if me.is(Condition::STONE) {
            statue(scene, flourish)
        } else if hero == Hero::Pip && is_cradled(scene) {
            Self::plain("cradled")
        } else if scene.state.is_carried(hero) {
            Self::plain(if hero == Hero::Pip { "hang" } else { "held" })
        } else if me.is(Condition::CRAWLING) {
            Self::plain(if is_moving(me) { "crawl" } else { "crouch" })
        } else if flourish == Some(Flourish::Flinch) && !me.is(Condition::CARRYING) {
            Self::flourish("hurt")
        } else if me.tumble.is_running() && !me.is(Condition::GROUNDED) {
            Self::plain("tumble")
        } else if flourish == Some(Flourish::Throw) && !me.is(Condition::CARRYING) {
            Self::flourish("throw")
        } else if me.is(Condition::GROUNDED) {
            on_foot(scene, hero, flourish)
        } else if hero == Hero::Pip {
            jumping(me)
        } else {
            flying(scene, flourish)
        }
    }

    fn plain(name: &'static str) -> Self {
        Self { name, progress: None, is_flourish: false }
    }

    fn flourish(name: &'static str) -> Self {
        Self { is_flourish: true, ..Self::plain(name) }
    }
}

/// Whether the wish is fresh, and the hero, or whoever carries them, stands still.
pub fn is_celebrating(scene: &Scene, hero: Hero) -> bool {
    let on_foot = &scene.state[if scene.state.is_carried(hero) { hero.partner() } else { hero }];
    seconds_since_wish(scene.state).is_some_and(|seconds| seconds < CHEERING_SECONDS)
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
        Pose { progress: Some(progress), ..Pose::plain("thaw") }
    } else if flourish == Some(Flourish::Petrify) {
        Pose::flourish("petrify")
    } else if gable.is(Condition::GROUNDED) && is_moving(gable) {
        Pose::plain("rock")
    } else {
        Pose::plain("stone")
    }
}

fn on_foot(scene: &Scene, hero: Hero, flourish: Option<Flourish>) -> Pose {
    let me = &scene.state[hero];
    // Pip holds up a partner who stands on her, too.
    let is_ridden = hero == Hero::Pip && scene.state.gable.is(Condition::RIDING);
    match (me.is(Condition::CARRYING) || is_ridden, is_moving(me)) {
        (true, true) => Pose::plain("carry_run"),
        (true, false) => Pose::plain("carry_idle"),
        (false, true) => Pose::plain("run"),
        _ if flourish == Some(Flourish::Land) => Pose::flourish("land"),
        _ if hero == Hero::Pip && is_picking_a_lock(scene) => Pose::plain("pick"),
        _ if is_celebrating(scene, hero) => Pose::plain("cheer"),
        _ => Pose::plain("idle"),
    }
}

fn jumping(pip: &HeroState) -> Pose {
    Pose::plain(match pip.body.velocity.y.to_num::<f32>() {
        _ if pip.is(Condition::CARRYING) => "carry_air",
        speed if speed < -APEX_SPEED => "rise",
        speed if speed > APEX_SPEED => "fall",
        _ => "apex",
    })
}

fn flying(scene: &Scene, flourish: Option<Flourish>) -> Pose {
    let gable = &scene.state.gable;
    let (flap, glide) = if gable.is(Condition::CARRYING) {
        ("carry_flap", "carry_glide")
    } else {
        ("flap", "glide")
    };
    if flourish == Some(Flourish::Flap) {
        Pose::flourish(flap)
    } else {
        Pose::plain(if gable.wingbeat.is_running() { flap } else { glide })
    }
}

fn is_moving(hero: &HeroState) -> bool {
    hero.body.velocity.x.to_num::<f32>().abs() > STANDING_SPEED
}

fn is_picking_a_lock(scene: &Scene) -> bool {
    scene.state.live_entities().any(|entity| {
        entity.status.contains(Status::BUSY)
            && matches!(scene.content.world[entity.kind].behaviour, Behaviour::Lock { .. })
    })
}
