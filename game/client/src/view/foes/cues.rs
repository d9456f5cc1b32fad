//! What part of the boss can be hit now, by whom, with what, and for how much longer.

use super::body_of;
use crate::view::{Scene, Shot, area_of, grown};
use macroquad::prelude::*;
use wishfall_sim::{Entity, Mind, Mood, Phase};

const PIPS: Color = Color::from_hex(0xFFCB3D);
const GABLES: Color = Color::from_hex(0xE4D8FF);
const OUTLINE: Color = Color::from_hex(0x24122E);
const BRACKET: Vec2 = vec2(7.0, 2.0);
const BAR: Vec2 = vec2(30.0, 2.0);
/// From a badge's tip to the middle of its bar.
const BAR_HEIGHT: f32 = 26.0;
const PIPS_CUES: [&str; 7] = ["drill", "bait", "block", "echo", "cart", "mirror", "shade"];
const FIRST_CUES: [&str; 4] = ["sword", "drill", "frost", "bait"];
const LANTERN_RADIUS: f32 = 14.0;

#[derive(Debug, PartialEq)]
enum Target {
    Lure,
    Body,
    /// Nothing yet: the badge says who should get ready.
    Nothing,
}

pub fn draw(shot: &Shot, me: &Entity, mind: &Mind, lure: Option<Vec2>) {
    let scene = shot.scene;
    let Some(phase) = me.phase(&scene.content.world).filter(|_| !me.is_on()) else { return };
    let (cue, daze, freeze) = match mind {
        Mind::Angler(it) => (cue_for(phase, me.mood(), me.is_frozen()), it.daze.0, it.freeze.0),
        Mind::Borer(it) => (borers_cue(phase, me.mood()), it.daze.0, 0),
        Mind::Eclipse(it) => (eclipses_cue(phase, me.mood()), it.daze.0, 0),
        _ => return,
    };
    let Some((row, target)) = cue else { return };
    let body = grown(body_of(scene, me), 6.0);
    let area = match target {
        Target::Lure => lure.map(|at| grown(Rect::new(at.x, at.y, 0.0, 0.0), LANTERN_RADIUS)),
        Target::Body => Some(body),
        Target::Nothing if row == "bait" && scene.state.pip.is_under_water() => None,
        Target::Nothing if lure.is_none() => Some(body),
        Target::Nothing => {
            let surface = area_of(me.placement(&scene.content.world).area).y;
            Some(Rect { y: body.y.min(surface), ..body })
        }
    };
    let Some(area) = area else { return };
    let colour = if PIPS_CUES.contains(&row) { PIPS } else { GABLES };
    let pulse = (2.0 * (shot.clock * 7.0).sin()).round();
    if target != Target::Nothing {
        draw_brackets(scene, grown(area, pulse.max(0.0)), colour);
    }
    // However high he leaps, the badge stays in sight.
    let top = (area.y - 10.0 + pulse / 2.0).max(shot.sight.y + BAR_HEIGHT + 6.0);
    let tip = area.center().with_y(top).round();
    let sheet = if FIRST_CUES.contains(&row) { "cues" } else { "later_cues" };
    scene.art.animation(sheet, row).frame(0).draw(tip);

    let share = |part: u16, whole: u16| f32::from(part) / f32::from(whole.max(1));
    let left = match me.mood() {
        _ if me.is_frozen() => share(me.frozen.0, freeze),
        Mood::Stunned => 1.0 - share(me.timer.0, daze),
        _ => return,
    };
    let bar = Rect::new(tip.x - BAR.x / 2.0, tip.y - BAR_HEIGHT, BAR.x, BAR.y);
    scene.art.fill(grown(bar, 1.0), OUTLINE);
    scene.art.fill(Rect { w: (bar.w * left.clamp(0.0, 1.0)).ceil(), ..bar }, colour);
}

/// A row of `cues`, and what it points at.
fn cue_for(phase: Phase, mood: Mood, is_frozen: bool) -> Option<(&'static str, Target)> {
    Some(match (phase, mood) {
        _ if is_frozen => ("drill", Target::Body),
        (Phase::One, Mood::Hunting) => ("sword", Target::Lure),
        (Phase::One, Mood::Stunned) => ("drill", Target::Body),
        (Phase::Two, Mood::Hunting) => ("bait", Target::Nothing),
        (Phase::Two, Mood::Stunned) => ("sword", Target::Body),
        (Phase::Three, Mood::Warning) => ("frost", Target::Nothing),
        (Phase::Three, Mood::Attacking) => ("frost", Target::Body),
        _ => return None,
    })
}

fn borers_cue(phase: Phase, mood: Mood) -> Option<(&'static str, Target)> {
    Some(match (phase, mood) {
        (_, Mood::Calm) => return None,
        (Phase::One, Mood::Stunned) => ("fling", Target::Body),
        (Phase::One, _) => ("block", Target::Nothing),
        (Phase::Two, Mood::Stunned) => ("ember", Target::Body),
        (Phase::Two, _) => ("echo", Target::Nothing),
        (Phase::Three, Mood::Stunned) => ("cart", Target::Body),
        (Phase::Three, _) => ("fling", Target::Body),
    })
}

fn eclipses_cue(phase: Phase, mood: Mood) -> Option<(&'static str, Target)> {
    Some(match (phase, mood) {
        (_, Mood::Calm) => return None,
        (Phase::One | Phase::Two, Mood::Stunned) => ("sword", Target::Body),
        (Phase::Three, Mood::Stunned) => ("drill", Target::Body),
        (Phase::One, _) => ("mirror", Target::Nothing),
        (Phase::Two, _) | (Phase::Three, Mood::Warning | Mood::Attacking) => {
            ("shade", Target::Nothing)
        }
        (Phase::Three, _) => ("quill", Target::Nothing),
    })
}

fn draw_brackets(scene: &Scene, area: Rect, colour: Color) {
    for (border, colour) in [(1.0, OUTLINE), (0.0, colour)] {
        for which in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
            for arm in [BRACKET, BRACKET.yx()] {
                let at = (area.point() + (area.size() - arm) * which).round();
                scene.art.fill(grown(Rect::new(at.x, at.y, arm.x, arm.y), border), colour);
            }
        }
    }
}
