//! Poses for the use of a relic, and for Pip's tail.

use super::pose::{Pose, is_cradled, is_moving, moves_of};
use crate::view::heading::{HEADINGS, row_towards, speed_of, way_of};
use crate::view::{Scene, pixel_at, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Act, Condition, Hero, HeroState, Relic};

const DRILLING: [&str; 5] =
    ["drill_up", "drill_rising", "drill_level", "drill_diving", "drill_down"];
const SWIMMING: [&str; 5] = ["swim_up", "swim_rising", "swim_level", "swim_diving", "swim_down"];
const GUSTING: [&str; 5] = ["gust_up", "gust_rising", "gust_level", "gust_diving", "gust_down"];
/// Each stroke of the sword: upwards, level and downwards.
const STROKES: [[&str; 3]; 3] = [
    ["first_up", "first_level", "first_down"],
    ["second_up", "second_level", "second_down"],
    ["third_up", "third_level", "third_down"],
];

/// The blow itself always takes this many ticks. The rest of an act plays the follow-through.
const BLOW_TICKS: f32 = 8.0;
const FOLLOW_THROUGH_TICKS: f32 = 6.0;
const ARMS_HIGH_TICKS: f32 = 4.0;
const ARMS_LOW_TICKS: f32 = 8.0;
/// In pixels a tick. A mermaid who flies faster than this has leapt, and not just hopped.
const LEAPING_SPEED: Vec2 = vec2(2.0, 3.8);
const SWIMMING_SPEED: f32 = 0.5;
/// Upright, her head and her tail reach this far above and below her feet.
const UPRIGHT: [f32; 2] = [-22.0, 8.0];

pub fn using_a_relic(scene: &Scene, hero: Hero) -> Option<Pose> {
    let me = &scene.state[hero];
    let act = me.act()?;
    let (way, sheet) = (way_of(act.aim), moves_of(scene, hero));
    let is_standing = me.is(Condition::GROUNDED) || scene.state.is_borne(hero);
    let wielding = |arm| Pose {
        arm: Some(arm),
        ..Pose::on(sheet, if is_standing { "wield" } else { "wield_flying" })
    };
    let pointing = |arm| wielding((arm, row_towards(way, HEADINGS)));
    let pose = match act.relic {
        Relic::InkSword => {
            let stroke = STROKES[usize::from(act.combo) % STROKES.len()];
            wielding(("sword", stroke[(act.aim.y.signum() + 1) as usize]))
        }
        Relic::FrostInk => pointing("quill"),
        Relic::EmberInk => pointing("ember_arm"),
        Relic::Lodestone => pointing("lodestone_arm"),
        Relic::DoorQuill => pointing("door_arm"),
        Relic::MasonsPick if is_upright_and_free(scene) => Pose::on("pip", "throw"),
        Relic::Gust => Pose::on(sheet, row_towards(way, GUSTING)),
        Relic::DrillBracers => stretched_out(scene, sheet, row_towards(way, DRILLING)),
        // These are gear, which goes with any pose.
        Relic::MasonsPick | Relic::EchoEars | Relic::ShadeLantern | Relic::TideSash => return None,
    };
    let ticks = match act.relic {
        Relic::DrillBracers => None,
        Relic::MasonsPick => Some(swing_into(act)),
        _ => Some(ticks_into(act)),
    };
    Some(Pose { ticks, side: (act.aim.x != 0).then(|| act.aim.x.signum().into()), ..pose })
}

fn is_upright_and_free(scene: &Scene) -> bool {
    let otherwise =
        Condition::MERMAID | Condition::CRAWLING | Condition::CARRYING | Condition::SWIMMING;
    !scene.state.pip.condition.intersects(otherwise) && !scene.state.is_carried(Hero::Pip)
}

/// A swing of the pick is the middle of a throw: arms high, and then, unless it is upwards, low.
fn swing_into(act: Act) -> f32 {
    if act.aim.y < 0 || act.age < 2 { ARMS_HIGH_TICKS } else { ARMS_LOW_TICKS }
}

fn ticks_into(act: Act) -> f32 {
    let (age, lasts) = (f32::from(act.age), f32::from(act.lasts));
    let followed = (age - BLOW_TICKS).max(0.0) / (lasts - BLOW_TICKS).max(1.0);
    1.0 + age.min(BLOW_TICKS) + followed * FOLLOW_THROUGH_TICKS
}

pub fn mermaid(scene: &Scene) -> Pose {
    let pip = &scene.state.pip;
    let speed = speed_of(pip.body.velocity);
    let is_laden = pip.is(Condition::CARRYING) || scene.state.gable.is(Condition::RIDING);
    let swimming = |way| stretched_out(scene, "mermaid", row_towards(way, SWIMMING));
    let is_on_land = pip.is(Condition::GROUNDED) && !pip.is(Condition::SWIMMING);
    let name = if scene.state.is_carried(Hero::Pip) {
        if is_cradled(scene) { "idle" } else { "carry_float" }
    } else if is_laden {
        match (is_on_land, is_moving(pip)) {
            (true, true) => "carry_run",
            (true, false) => "carry_idle",
            (false, _) if speed.length() > SWIMMING_SPEED => "tow",
            (false, _) => "carry_float",
        }
    } else if pip.is(Condition::SWIMMING) {
        if speed.length() > SWIMMING_SPEED {
            // At the surface she keeps her face out of the water.
            let is_skimming = pip.is(Condition::AFLOAT) && speed.y.abs() < SWIMMING_SPEED;
            let pose = swimming(speed);
            return Pose { offset: pose.offset - Vec2::Y * 5.0 * f32::from(is_skimming), ..pose };
        } else if !has_room_upright(scene, pip) {
            return Pose { pace: 0.4, ..swimming(Vec2::X) };
        }
        "float"
    } else if pip.is(Condition::CRAWLING) {
        return Pose { pace: if is_moving(pip) { 0.8 } else { 0.2 }, ..swimming(Vec2::X) };
    } else if is_on_land {
        if is_moving(pip) { "run" } else { "idle" }
    } else if speed.abs().cmpgt(LEAPING_SPEED).any() {
        return swimming(speed);
    } else {
        "hop"
    };
    Pose::on("mermaid", name)
}

/// These rows turn about the middle of a standing hero, and Pip's is lower while she lies flat.
fn stretched_out(scene: &Scene, sheet: &'static str, name: &'static str) -> Pose {
    let tuning = &scene.content.world.tuning;
    let lower = (tuning.size.height - scene.state.pip.size(tuning).height) as f32 / 2.0;
    Pose { offset: Vec2::Y * lower, ..Pose::on(sheet, name) }
}

fn has_room_upright(scene: &Scene, pip: &HeroState) -> bool {
    let ground = scene.state.ground(&scene.content.world, pip.room);
    UPRIGHT.iter().all(|&y| !ground.at(pixel_at(place_of(pip.body.at) + Vec2::Y * y)).is_solid())
}
