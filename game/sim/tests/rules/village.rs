use crate::play::{NONE, Play};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Clock, Deed, Doing, EventKind, Input, Order, Refusal, Relic, TILE, Ware};

/// One street, with Pip at its tenth tile.
pub fn street(things: &str) -> Play {
    let width = ".".repeat(40);
    let play = Play::indoors(&format!(
        "{width}\n{width}\n{width}\n..L......{things:.<31}\n{}",
        "#".repeat(40)
    ));
    play.put(Pip, 9, 3)
}

#[test]
fn a_person_strolls_by_day_walks_home_at_dusk_and_comes_out_at_dawn() {
    let mut play = street("..........p");
    let (door, mut furthest) = (19 * TILE + TILE / 2, 0);
    for _ in 0..3000 {
        let out = play.wait(1).the("baker").body.at.x - door;
        assert!((0..=4 * TILE).contains(&out));
        furthest = furthest.max(out);
    }
    assert!(furthest > 2 * TILE);

    play.state.clock = Clock::at(Clock::SUNSET);
    play.until(EventKind::HouseDoorShut, [NONE; 2]);
    assert_eq!((play.the("baker").doing(), play.the("baker").body.at.x), (Doing::Indoors, door));
    let mut play = play.put(Pip, 19, 3);
    assert_eq!(play.tap(Pip, Input::GRAB).count(EventKind::Talked), 0);
    play.state.clock = Clock::at(0);
    assert_eq!(play.wait(1).tap(Pip, Input::GRAB).count(EventKind::Talked), 1);
}

#[test]
fn a_pocket_can_be_picked_once_a_day_and_it_costs_karma() {
    let mut play = street("J");
    play.state.wished_after = 1;
    let rob = |play: &mut Play| play.wait(100).tap(Pip, Input::DOWN | Input::GRAB).state.coins;
    assert_eq!([rob(&mut play), rob(&mut play)], [15, 15]);
    assert_eq!((play.state.life[Pip].karma, play.state.life[Gable].karma), (-12, 0));
    play.state.clock = Clock::at(Clock::CYCLE - 1);
    assert_eq!(rob(&mut play), 30);
}

#[test]
fn a_strongbox_is_robbery_and_alms_are_help() {
    let mut play = street("Q");
    assert_eq!(play.tap(Pip, Input::GRAB).state.life[Pip].count(Deed::Robbed), 1);
    assert_eq!(play.state.completion(&play.world).chests.of, 0);

    let mut play = street("z");
    play.state.coins = 25;
    play.tap(Pip, Input::GRAB).tap(Pip, Input::GRAB);
    assert_eq!((play.state.coins, play.state.life[Pip].karma), (15, 5));
}

#[test]
fn one_stroke_at_a_hen_is_held_against_gable_once() {
    let mut play = street(".......x").with(Relic::InkSword).put(Gable, 15, 3);
    play.gable(Input::RIGHT | Input::USE, 1).wait(30);
    assert_eq!((play.the("hen").doing(), play.count(EventKind::KarmaFell)), (Doing::Cowering, 1));
    assert_eq!((play.state.life[Pip].karma, play.state.life[Gable].karma), (0, -6));
}

#[test]
fn hearts_cost_more_each_time_and_there_are_only_three() {
    let mut play = street("q");
    play.state.coins = 1000;
    let purses = [(); 4].map(|()| play.tap(Pip, Order::Buy(Ware::Heart)).state.coins);
    assert_eq!(purses, [880, 680, 380, 380]);
    assert_eq!((play.state.pip.health, play.state.gable.health), (160, 100));
}

#[test]
fn an_order_that_is_held_or_guessed_again_is_obeyed_once() {
    let mut play = street("q");
    play.state.coins = 1000;
    assert_eq!(play.pip(Order::Buy(Ware::Coal).into(), 20).count(EventKind::Bought), 1);
}

#[test]
fn nothing_is_sold_from_afar_on_credit_or_without_its_relic() {
    let mut play = street("q");
    play.state.coins = 130;
    for (hero, ware, refusal) in [
        (Gable, Ware::Heart, Refusal::NoMerchant),
        (Pip, Ware::Starry, Refusal::TooDear(250)),
        (Pip, Ware::RimeInk, Refusal::Needs(Relic::FrostInk)),
    ] {
        assert_eq!(play.state.offer(&play.world, hero, ware), Err(refusal));
        assert_eq!(play.tap(hero, Order::Buy(ware)).state.coins, 130);
    }
}

#[test]
fn only_an_outfit_that_was_bought_can_be_worn() {
    let mut play = street("q");
    play.state.coins = 80;
    let mut worn_after = |order: Order| play.tap(Pip, order).state.life[Pip].outfit();
    assert_eq!(worn_after(Order::Buy(Ware::Lamplit)), Some(Ware::Lamplit));
    assert_eq!(worn_after(Order::Wear(Some(Ware::Starry))), Some(Ware::Lamplit));
    assert_eq!(worn_after(Order::Wear(None)), None);
}

#[test]
fn ink_that_pip_pays_for_sharpens_gables_sword() {
    let damage = |coins| {
        let mut play = street("q.......c").with(Relic::InkSword);
        play.state.coins = coins;
        let mut play = play.put(Gable, 16, 3);
        play.both(Order::Buy(Ware::GallInk).into(), Input::RIGHT | Input::USE, 1);
        play.until(EventKind::FoeHurt, [NONE; 2]);
        30 - play.the("crab").health
    };
    assert_eq!(2 * damage(180), 3 * damage(0));
}

#[test]
fn a_tonic_is_drunk_in_place_of_going_down() {
    let mut play = street("^");
    (play.state.pip.health, play.state.life[Pip].goods[Ware::Tonic as usize]) = (1, 1);
    play.until(EventKind::UsedUp, [NONE; 2]);
    assert_eq!((play.state.pip.health, play.state.life[Pip].owns(Ware::Tonic)), (50, 0));
    assert_eq!(play.count(EventKind::Downed), 0);
}

#[test]
fn coal_refills_a_cart_and_oil_the_shade_lantern_as_they_run_out() {
    let mut play = street("T");
    play.state.life[Pip].goods[Ware::Coal as usize] = 1;
    let dry_after = play.tap(Pip, Input::GRAB).until(EventKind::FuelSpent, [Input::RIGHT, NONE]);
    assert_eq!(dry_after, 2 * u32::from(play.world.tuning.cart.tank.0));

    let lasts = |oil| {
        let drawing = format!("{}..L.........\n############", "............\n".repeat(8));
        let mut play = Play::in_sun("0", &drawing).with(Relic::ShadeLantern);
        play.state.life[Pip].goods[Ware::Oil as usize] = oil;
        play.until(EventKind::ShadeSnuffed, [Input::USE, NONE])
    };
    assert_eq!(lasts(1), 2 * lasts(0));
}
