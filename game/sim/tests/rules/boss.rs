//! Old Lamplight: each phase takes both heroes. They are put where a player would go.

use crate::play::{NONE, Play};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Body, Condition, EventKind, Hero, Input, Mood, Phase, Point, Relic, State};

const SAFE: [Input; 2] = [Input::UNHURT; 2];

fn arena(health: u16) -> Play {
    let row = |bank: &str, middle: &str| format!("{bank}{}##\n", middle.repeat(24));
    let water = row("####", "~");
    let fish = water.replacen("~~~", "~A~", 1);
    let drawing = [
        row("....", ".").repeat(9),
        row(".L..", "."),
        water.repeat(3),
        fish,
        water.repeat(4),
        row("####", "#"),
    ];
    let mut play = Play::indoors(&drawing.concat());
    play.state
        .entities
        .iter_mut()
        .filter(|thing| thing.health > 0)
        .for_each(|boss| boss.health = health);
    play.state.pip.condition.insert(Condition::MERMAID);
    play = play.put(Pip, 10, 13).put(Gable, 12, 8);
    play.until(EventKind::BossWoke, SAFE);
    play
}

/// Uses a relic from just beside a place, and waits for the use to end.
fn strike(play: &mut Play, relic: Relic, at: Point) {
    let hero = relic.hero();
    let side = play.world.rooms[0].bounds().centre().x - at.x;
    play.state[hero].body = Body::resting_at(at.moved(side.signum() * 14, 10));
    play.state[hero].condition.remove(Condition::DASH_SPENT);
    let mut inputs = SAFE;
    inputs[hero.index()] |= Input::USE | if side > 0 { Input::LEFT } else { Input::RIGHT };
    play.take(relic).both(inputs[0], inputs[1], 1).both(SAFE[0], SAFE[1], 24);
}

fn strike_body(play: &mut Play, relic: Relic) -> u16 {
    let middle = play.the("angler").area(&play.world).centre();
    strike(play, relic, middle);
    play.the("angler").health
}

#[test]
fn no_relic_hurts_it_without_an_opening() {
    for (health, relic) in
        [180, 120, 60].into_iter().flat_map(|health| Relic::ALL.map(|relic| (health, relic)))
    {
        assert_eq!(strike_body(&mut arena(health), relic), health, "{relic:?}");
    }
}

#[test]
fn first_gable_strikes_the_lure_and_pip_drills() {
    let mut play = arena(180);
    for _ in 0..3 {
        play.both(SAFE[0], SAFE[1], 61);
        let lure = play.the("angler").lure(&play.world).unwrap().centre();
        strike(&mut play, Relic::InkSword, lure);
    }
    assert_eq!(play.the("angler").mood(), Mood::Stunned);
    assert_eq!(strike_body(&mut play, Relic::InkSword), 180);
    assert_eq!(strike_body(&mut play, Relic::DrillBracers), 150);
    assert_eq!(play.the("angler").mood(), Mood::Hunting);
}

#[test]
fn next_pip_draws_its_charge_and_gable_slashes() {
    let mut play = arena(90).put(Pip, 2, 9);
    assert_eq!(play.both(SAFE[0], SAFE[1], 900).count(EventKind::FoeCharged), 0);
    let mut play = play.put(Pip, 10, 13);
    play.until(EventKind::BossDazed, SAFE);
    play.both(SAFE[0], SAFE[1], 60);
    assert_eq!(strike_body(&mut play, Relic::DrillBracers), 90);
    let left = [0; 3].map(|_| strike_body(&mut play, Relic::InkSword));
    assert_eq!((left, play.count(EventKind::BossEnraged)), ([80, 70, 60], 1));
    assert_eq!(play.the("angler").phase(&play.world), Some(Phase::Three));
}

#[test]
fn last_gable_freezes_its_leap_and_pip_drills_and_it_stays_beaten() {
    let mut play = arena(30);
    play.until(EventKind::BossLeapt, SAFE);
    play.both(SAFE[0], SAFE[1], 25);
    strike_body(&mut play, Relic::FrostInk);
    assert!(play.the("angler").is_frozen());
    assert_eq!(strike_body(&mut play, Relic::DrillBracers), 0);

    play.state = State::resume(&play.world, play.state.progress(&play.world));
    let mut play = play.put(Pip, 10, 13);
    play.both(NONE, NONE, 600);
    assert_eq!(play.state.bosses_beaten(&play.world), 1);
    assert_eq!([play.count(EventKind::BossWoke), play.count(EventKind::Hurt)], [1, 0]);
    assert!(Hero::BOTH.iter().all(|&hero| play.state[hero].health == 100));
}

#[test]
fn a_useless_stroke_does_not_shield_it_from_the_drill() {
    let mut play = arena(180);
    for _ in 0..3 {
        play.both(SAFE[0], SAFE[1], 61);
        let lure = play.the("angler").lure(&play.world).unwrap().centre();
        strike(&mut play, Relic::InkSword, lure);
    }
    play.both(SAFE[0], SAFE[1], 30);
    let middle = play.the("angler").area(&play.world).centre();
    (play.state.pip.body, play.state.gable.body) =
        (Body::resting_at(middle), Body::resting_at(middle));
    play.take(Relic::DrillBracers).until(EventKind::Clanked, [SAFE[0], SAFE[1] | Input::USE]);
    assert_eq!(play.both(SAFE[0] | Input::USE, SAFE[1], 2).the("angler").health, 150);
}
