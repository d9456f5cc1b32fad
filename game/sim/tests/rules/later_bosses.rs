//! The Deep Borer and the Eclipse: each opening takes one hero to make and the other to use.

use crate::play::{NONE, Play};
use wishfall_sim::{Condition, EventKind, Hero, Input, Mood, Relic, TILE};

pub const GALLERY: &str = "
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    .L.T...k...X..............Y.............
    ########################################";

/// A sun lamp shines across the first phase's stations.
pub fn hall() -> String {
    let mut rows: Vec<_> =
        GALLERY.replace('Y', "Z").split_whitespace().map(str::to_owned).collect();
    rows[6].replace_range(..1, "]");
    rows.join("\n")
}

/// With the boss awake and so much of its health left. The heroes cannot be hurt.
fn fight(drawing: &str, name: &str, health: u16) -> Play {
    let mut play =
        Play::indoors(drawing).with_blocks().put(Hero::Pip, 15, 14).put(Hero::Gable, 9, 14);
    let boss = play.the(name);
    play.state.entities.iter_mut().filter(|it| **it == boss).for_each(|it| it.health = health);
    play.until(EventKind::BossWoke, [Input::UNHURT; 2]);
    play
}

fn beside(play: Play, hero: Hero, name: &str, [right, down]: [i32; 2]) -> Play {
    let at = play.the(name).body.at;
    play.put(hero, at.x / TILE + right, (at.y - 1) / TILE + down)
}

#[test]
fn a_block_stalls_the_borers_charge_and_then_a_keg_hurts_it() {
    let mut play = fight(GALLERY, "borer", 180).with(Relic::Lodestone);
    play.uses(Hero::Pip, Input::RIGHT).until(EventKind::BossDazed, [NONE; 2]);
    let mut play = play.put(Hero::Gable, 9, 14).put(Hero::Pip, 1, 14);
    play.gable(Input::LEFT, 1).uses(Hero::Gable, NONE);
    let mut play = play.put(Hero::Gable, 9, 13);
    play.gable(Input::RIGHT | Input::JUMP, 15).uses(Hero::Gable, Input::RIGHT).wait(60);
    assert_eq!(play.the("borer").health, 150);
}

#[test]
fn an_echo_flushes_the_borer_out_and_then_embers_hurt_it() {
    let mut play = fight(GALLERY, "borer", 120).with(Relic::EchoEars).with(Relic::EmberInk);
    assert!(play.wait(70).the("borer").is_tunnelling(&play.world));
    assert_eq!(play.uses(Hero::Pip, NONE).wait(30).the("borer").mood(), Mood::Stunned);
    let mut play = beside(play, Hero::Gable, "borer", [-4, 0]);
    (0..3).for_each(|_| _ = play.uses(Hero::Gable, NONE));
    assert_eq!(play.the("borer").health, 90);
}

#[test]
fn a_flung_crate_stalls_the_borer_and_then_the_cart_finishes_it() {
    let mut play = fight(GALLERY, "borer", 30).with(Relic::Lodestone).put(Hero::Pip, 3, 14);
    play.pip(Input::GRAB, 1)
        .uses(Hero::Gable, NONE)
        .gable(Input::RIGHT, 60)
        .uses(Hero::Gable, Input::RIGHT);
    assert_eq!(play.the("borer").mood(), Mood::Stunned);
    play.state
        .entities
        .iter_mut()
        .filter(|it| play.world[it.kind].behaviour.is_liftable())
        .for_each(|it| it.body.at.x = TILE);
    play.until(EventKind::BossDefeated, [Input::RIGHT, NONE]);
}

#[test]
fn no_blade_hurts_the_eclipse_until_a_beam_has_pinned_it() {
    let slashed = |drawing: &str| {
        let mut play = fight(drawing, "eclipse", 180).with(Relic::InkSword);
        play.both(Input::UNHURT, Input::UNHURT, 200);
        let mut play = beside(play, Hero::Gable, "eclipse", [-2, -1]);
        play.uses(Hero::Gable, NONE).the("eclipse").health
    };
    assert_eq!([slashed(&hall().replace(']', ".")), slashed(&hall())], [180, 170]);
}

#[test]
fn the_blazing_eclipse_petrifies_and_scorches_until_the_shade_snuffs_it() {
    let mut play = fight(&hall().replace(']', "."), "eclipse", 120).with(Relic::ShadeLantern);
    play.both(Input::UNHURT, Input::UNHURT, 200);
    let near = |play, hero| beside(play, hero, "eclipse", [0, -1]);
    let mut play = near(near(play, Hero::Pip), Hero::Gable);
    assert!(play.wait(2).is(Hero::Gable, Condition::STONE) && play.count(EventKind::Hurt) > 0);
    play.wait(40).pip(Input::USE, 1);
    for _ in 0..60 {
        play = near(near(play, Hero::Pip), Hero::Gable);
        play.wait(1);
    }
    assert!(play.the("eclipse").mood() == Mood::Stunned && !play.is(Hero::Gable, Condition::STONE));
}
