use crate::play::{NONE, Play, hall};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Condition, EventKind, Hero, Input, TILE};

fn only(hero: Hero, input: Input) -> [Input; 2] {
    Hero::BOTH.map(|each| if each == hero { input } else { NONE })
}

fn press(play: &mut Play, hero: Hero, input: Input, ticks: u32) {
    let [pip, gable] = only(hero, input);
    play.both(pip, gable, ticks).wait(1);
}

fn carried_by(carrier: Hero) -> Play {
    let mut play = hall();
    press(&mut play, carrier, Input::GRAB, 1);
    assert!(play.state.is_carried(carrier.partner()));
    play
}

#[test]
fn the_carried_hero_goes_where_the_carrier_goes() {
    for carrier in Hero::BOTH {
        let mut play = carried_by(carrier);
        press(&mut play, carrier, Input::RIGHT, 100);
        assert!(play.column(carrier.partner()) > 12);
    }
}

#[test]
fn nobody_is_lifted_from_out_of_reach_or_through_a_wall() {
    let mut play =
        Play::indoors("....#..\n....#..\n.L..#..\n#######").put(Pip, 5, 2).put(Gable, 3, 2);
    play.both(Input::LEFT, Input::RIGHT, 20).both(Input::GRAB, Input::GRAB, 1);
    assert_eq!(play.count(EventKind::Lifted), 0);
}

#[test]
fn either_hero_can_throw_the_other_forwards_or_up() {
    for carrier in Hero::BOTH {
        let mut play = carried_by(carrier);
        press(&mut play, carrier, Input::GRAB | Input::RIGHT, 1);
        assert!(play.wait(120).at(carrier.partner()).x > play.at(carrier).x + 4 * TILE);

        let lob = |tick| if tick == 0 { only(carrier, Input::GRAB | Input::UP) } else { [NONE; 2] };
        assert!(carried_by(carrier).peak(carrier.partner(), 60, lob) > 3 * TILE);
    }
}

#[test]
fn the_carried_hero_can_always_jump_off() {
    for carrier in Hero::BOTH {
        let mut play = carried_by(carrier);
        press(&mut play, carrier.partner(), Input::JUMP, 1);
        assert!(!play.state.is_carried(carrier.partner()));
    }
    let mut play = Play::in_sun("0", ".......\n.......\n.......\n...L...\n#######");
    play.wait(1).pip(Input::GRAB, 1);
    assert!(play.state.is_carried(Gable) && play.is(Gable, Condition::STONE));
    assert!(!play.gable(Input::JUMP, 1).state.is_carried(Gable));
}

#[test]
fn carrying_gable_awake_gives_pip_one_jump_in_the_air() {
    let mash = |tick| only(Pip, if tick % 18 < 16 && tick < 54 { Input::JUMP } else { NONE });
    let mut play = carried_by(Pip);
    assert!(play.peak(Pip, 54, mash) > 6 * TILE);
    assert_eq!(play.count(EventKind::AirJumped), 1);
    assert!(hall().peak(Pip, 54, mash) < 4 * TILE);
}

#[test]
fn gable_flies_only_so_high_with_pip_aboard() {
    let flap = |_| only(Gable, Input::JUMP);
    assert!((96..120).contains(&carried_by(Gable).peak(Gable, 400, flap)));

    let mut play = hall().put(Gable, 10, 20).put(Pip, 10, 17);
    play.state.pip.floor_y = play.at(Gable).y;
    assert!((96..120).contains(&play.wait(30).peak(Gable, 400, flap)));
}

#[test]
fn a_carry_squeezes_through_a_low_tunnel() {
    let mut play = Play::indoors(
        "......###......\n......###......\n...............\n..L............\n###############",
    );
    play.pip(Input::GRAB, 1).pip(Input::RIGHT, 80);
    assert!(play.state.is_carried(Gable) && play.column(Gable) > 10);
}

#[test]
fn pip_sets_gable_down_in_front_of_her() {
    let mut play = carried_by(Pip);
    press(&mut play, Pip, Input::GRAB, 1);
    play.wait(60);
    assert_eq!((play.at(Gable).x - play.at(Pip).x, play.at(Gable).y), (12, play.at(Pip).y));
}

#[test]
fn jumping_off_and_being_caught_again_is_no_ladder() {
    let mut play = crate::play::hall();
    let floor = play.at(Pip).y;
    let mut highest = floor;
    for _ in 0..1500 {
        let tap =
            |hero: wishfall_sim::Hero, button: Input| button.difference(play.state[hero].held);
        let aboard = play.state.is_carried(Pip) || play.is(Pip, Condition::RIDING);
        let is_at_the_top = aboard && play.at(Gable).y < floor - 96;
        let is_falling = play.state.pip.body.velocity.y.to_num::<i32>() >= 0;
        let pip = if is_at_the_top {
            tap(Pip, Input::JUMP)
        } else if aboard {
            Input::empty()
        } else {
            Input::JUMP
        };
        let grab = if !aboard && is_falling { tap(Gable, Input::GRAB) } else { Input::empty() };
        let flap = if aboard || play.at(Gable).y > play.at(Pip).y {
            tap(Gable, Input::JUMP)
        } else {
            Input::empty()
        };
        highest = highest.min(play.both(pip | Input::UNHURT, grab | flap, 1).at(Pip).y);
    }
    assert!((8 * 16..13 * 16).contains(&(floor - highest)), "{}", floor - highest);
}

#[test]
fn gable_can_flap_from_a_high_floor_with_pip_on_his_head() {
    let mut play = crate::play::hall().put(Gable, 9, 20).put(Pip, 9, 17);
    play.wait(30).state.pip.floor_y += 14 * 16;
    assert_eq!(play.wait(1).gable(Input::JUMP, 1).count(wishfall_sim::EventKind::Flapped), 1);
}
