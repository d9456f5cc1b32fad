//! Ember ink, fuses, kegs and carts.

use crate::play::{NONE, Play};
use wishfall_sim::{Condition, EventKind, Hero, HeroState, Input, Relic, TILE};

fn gallery(roof: &str, floor: &str) -> Play {
    let (air, rock) =
        (floor.replace(|mark| mark != '|', "."), floor.replace(|mark| mark != '|', "#"));
    let roof = format!("{roof}{}", &air[roof.len()..]);
    Play::indoors(&[&roof, &air, &air, floor, &rock].join("\n")).with(Relic::EmberInk)
}

#[test]
fn a_fuse_sets_off_kegs_that_chain_break_slag_and_grow_back() {
    let mut play = gallery("", ".L...fffffk.k..@....");
    play.uses(Hero::Gable, NONE).until(EventKind::KegBurst, [NONE; 2]);
    assert_eq!(play.count(EventKind::SlagBroke), 0);
    assert!((15..30).contains(&play.until(EventKind::KegBurst, [NONE; 2])));
    assert_eq!(play.count(EventKind::SlagBroke), 1);
    assert!(play.the("keg").is_spent() && !play.wait(300).the("keg").is_spent());
    assert_eq!((play.count(EventKind::KegBurst), play.count(EventKind::Hurt)), (2, 0));
}

#[test]
fn rain_puts_out_a_fuse_unless_it_is_sheltered() {
    let mut play = gallery("........i", ".L...fffffffk.......");
    play.uses(Hero::Gable, NONE).wait(400);
    assert_eq!([EventKind::Doused, EventKind::KegBurst].map(|it| play.count(it)), [1, 0]);

    let drawing = "........i...... \n ......#####.... \n ............... \n .L...fffffffk.. \n ###############";
    let mut play = Play::indoors(drawing).with(Relic::EmberInk);
    assert_eq!(play.uses(Hero::Gable, NONE).wait(400).count(EventKind::KegBurst), 1);
}

#[test]
fn an_ember_lights_a_brazier_for_good() {
    let mut play = gallery("", ".L...B.....");
    assert!(play.uses(Hero::Gable, NONE).wait(1000).the("brazier").is_on());
}

#[test]
fn a_blast_hurts_less_inside_a_cart() {
    let loss = |boards: Input| {
        let mut play = gallery("", ".L.......k.T....").put(Hero::Pip, 11, 3);
        play.pip(boards, 1).uses(Hero::Gable, NONE).until(EventKind::KegBurst, [NONE; 2]);
        HeroState::FULL_HEALTH - play.state.pip.health
    };
    assert_eq!([loss(NONE), loss(Input::GRAB)], [40, 10]);
}

fn both_aboard(floor: &str) -> Play {
    let mut play = gallery("", floor).put(Hero::Pip, 4, 3).put(Hero::Gable, 4, 3);
    play.pip(Input::GRAB, 1).gable(Input::GRAB, 1);
    assert!(Hero::BOTH.iter().all(|&hero| play.is(hero, Condition::SEATED)));
    play
}

#[test]
fn a_cart_at_speed_rams_through_slag_and_foes_and_over_thorns() {
    let mut play = both_aboard(".L..T..........@..b..^^^.......");
    assert!(play.pip(Input::RIGHT, 120).column(Hero::Gable) > 26);
    assert_eq!([EventKind::FoeDied, EventKind::Hurt].map(|it| play.count(it)), [1, 0]);
    assert!(!play.pip(Input::GRAB, 1).is(Hero::Pip, Condition::SEATED));
}

#[test]
fn a_cart_without_fuel_creeps_to_a_bunker() {
    let mut play = both_aboard(&format!(".Lu.T{}", ".".repeat(20)));
    play.until(EventKind::FuelSpent, [Input::RIGHT, NONE]);
    let from = play.at(Hero::Pip).x;
    assert!((60..=120).contains(&(from - play.pip(Input::LEFT, 100).at(Hero::Pip).x)));
    play.until(EventKind::Refuelled, [NONE, Input::LEFT]);
    assert_eq!(play.the("cart").fuel(&play.world), play.world.tuning.cart.tank.0);
}

#[test]
fn a_cart_crosses_rooms_and_back_as_one_cart() {
    let mut play = both_aboard(".L..T.....|..........|..........");
    let carts = |play: &Play| {
        play.state.live_entities().filter(|it| play.world[it.kind].name == "cart").count()
    };
    for (side, columns) in [(Input::RIGHT, 27..30), (Input::LEFT, 0..3)] {
        for _ in 0..150 {
            assert_eq!(carts(play.pip(side, 1)), 1);
        }
        assert!(Hero::BOTH.iter().all(|&hero| columns.contains(&play.column(hero))));
    }
}

#[test]
fn a_cart_that_is_left_in_another_room_goes_home() {
    let mut play = gallery("", ".L..T.....|..........").put(Hero::Pip, 4, 3);
    play.pip(Input::GRAB, 1).pip(Input::RIGHT, 100).pip(Input::GRAB, 1).pip(Input::LEFT, 100);
    assert_eq!(play.the("cart").body.at.x / TILE, 4);
}

#[test]
fn a_recall_leaves_a_crate_with_the_partner_who_took_it_next_door() {
    let mut play = gallery("", ".L..X...|........").with(Relic::Lodestone);
    play.uses(Hero::Gable, NONE).gable(Input::RIGHT, 60).pip(Input::RECALL, 1);
    assert!(play.the("crate").is_held() && play.the("crate").room.0 == 1);
}
