//! The Ink Sword: three strokes, each of which must follow the last without a pause.

use super::{Act, Relic};
use crate::weapon::{Force, Zone};
use crate::{Aim, EventKind, Hero, Tick};

pub(super) fn swing(tick: &mut Tick, aim: Aim) {
    let sword = &tick.world.tuning.relics.sword;
    let gable = &mut tick.state.gable;
    let follows_on = gable.hand.used.get() == Some(Relic::InkSword)
        && u16::from(gable.hand.age.saturating_sub(gable.hand.lasts)) <= sword.combo_window.0;
    let combo =
        if follows_on { (usize::from(gable.hand.combo) + 1) % sword.strokes.len() } else { 0 };

    // He is nearly always steering as he flies, so up or down is the more deliberate of the two.
    let aim = if aim.y == 0 { aim } else { Aim { x: 0, ..aim } };
    gable.hand.begin(Relic::InkSword, aim, sword.strokes[combo].lasts);
    gable.hand.combo = combo as u8;
    let is_last = combo + 1 == sword.strokes.len();
    tick.announce(Hero::Gable, if is_last { EventKind::Lunged } else { EventKind::Slashed });
}

pub(super) fn cut(tick: &mut Tick, act: Act) {
    let sword = &tick.world.tuning.relics.sword;
    let Some(stroke) = sword.strokes.get(usize::from(act.combo)) else { return };
    if sword.sharp.contains(&act.age) {
        let area = Zone::reach_of(tick, Hero::Gable, act.aim, stroke.reach);
        let (room, push) = (tick.state.gable.room, act.aim.at_speed(stroke.push));
        Zone { room, area, force: Force::Blade, damage: stroke.damage, push }.strike(tick);
    }
}
