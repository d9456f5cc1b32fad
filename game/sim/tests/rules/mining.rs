//! The Mason's Pick, the Echo Ears and the Lodestone.

use crate::play::{NONE, Play, hall};
use wishfall_sim::{Condition, EventKind, Hero, Input, MAX_BLOCKS, Relic, State, TILE};

impl Play {
    fn satchel(&self) -> u16 {
        self.state.blocks_in_satchel(&self.world)
    }

    pub fn with_blocks(mut self) -> Self {
        self.state.blocks = MAX_BLOCKS;
        self.with(Relic::MasonsPick)
    }

    /// Uses the chosen relic, and waits until it can be used again.
    pub fn uses(&mut self, hero: Hero, aim: Input) -> &mut Self {
        match hero {
            Hero::Pip => self.pip(Input::USE | aim, 1).wait(30),
            Hero::Gable => self.gable(Input::USE | aim, 1).wait(30),
        }
    }
}

#[test]
fn rubble_is_mined_a_column_at_a_time_into_a_satchel_of_three() {
    let mut play = Play::indoors("....::..... \n ....::..... \n .L..::..... \n ###########")
        .with(Relic::MasonsPick);
    play.pip(Input::RIGHT, 30).uses(Hero::Pip, NONE);
    assert_eq!(play.satchel(), 2);
    play.pip(Input::RIGHT, 30).uses(Hero::Pip, NONE).pip(Input::RIGHT, 30);
    assert!(play.satchel() == 3 && play.column(Hero::Pip) > 6);
    let resumed = State::resume(&play.world, play.state.progress(&play.world));
    assert_eq!(resumed.blocks_in_satchel(&play.world), 3);
}

#[test]
fn a_block_is_a_step_and_goes_back_in_the_satchel() {
    let mut play = hall().with_blocks().put(Hero::Pip, 10, 20);
    let floor = play.at(Hero::Pip).y;
    play.uses(Hero::Pip, NONE)
        .pip(Input::RIGHT, 10)
        .pip(Input::JUMP, 4)
        .pip(Input::RIGHT, 6)
        .wait(30);
    assert_eq!((play.at(Hero::Pip).y, play.satchel()), (floor - TILE, 2));
    play.uses(Hero::Pip, Input::DOWN);
    assert_eq!((play.at(Hero::Pip).y, play.satchel()), (floor, 3));
}

#[test]
fn blocks_set_in_the_air_are_no_ladder() {
    let mut play = hall().with_blocks().put(Hero::Pip, 10, 20);
    let mash = |tick: u32| {
        let down_and_use = if tick % 15 == 14 { Input::DOWN | Input::USE } else { NONE };
        [if tick % 30 < 20 { Input::JUMP } else { NONE } | down_and_use, NONE]
    };
    assert!(play.peak(Hero::Pip, 2000, mash) < 8 * TILE);
    assert!(play.count(EventKind::BlockSet) > 3);
}

#[test]
fn a_block_holds_a_heavy_plate_until_it_is_called_home() {
    let mut play = Play::indoors("........... \n ........... \n .L...=..... \n ###########")
        .with_blocks()
        .put(Hero::Pip, 4, 2);
    assert!(play.uses(Hero::Pip, NONE).the("heavy_plate").is_on());
    play.pip(Input::LEFT, 10).wait(10).uses(Hero::Pip, Input::DOWN);
    assert!(!play.the("heavy_plate").is_on() && play.satchel() == 3);
}

#[test]
fn an_echo_rings_a_chime_through_rock_and_firms_a_ledge_for_a_while() {
    let drawing =
        "........... \n ......###.. \n ...E..#.#.. \n ......#h#.. \n .L....###.. \n ###########";
    let mut play = Play::indoors(drawing).with(Relic::EchoEars);
    assert!(play.uses(Hero::Pip, NONE).the("chime").is_on());
    let mut play = play.put(Hero::Pip, 3, 1);
    assert_eq!(play.wait(60).at(Hero::Pip).y, 2 * TILE);
    assert_eq!(play.wait(300).at(Hero::Pip).y, 5 * TILE);
    assert!(!play.the("chime").is_on());
}

#[test]
fn gable_sees_an_echo_only_from_close_by() {
    let mut play = hall().with(Relic::EchoEars);
    let hears = |play: &Play| play.state.echo_heard_by(&play.world.tuning, Hero::Gable).is_some();
    assert!(!hears(&play) && hears(play.uses(Hero::Pip, NONE)));
    assert!(!hears(play.gable(Input::RIGHT, 60)));
}

#[test]
fn a_crate_is_pulled_carried_and_flung_at_a_foe_that_no_blade_hurts() {
    let row = ".L....X.........a........";
    let drawing = format!("{0} \n {0} \n {row} \n {1}", ".".repeat(25), "#".repeat(25));
    let mut play = Play::indoors(&drawing).with(Relic::Lodestone);
    assert!(play.uses(Hero::Gable, NONE).the("crate").body.at.x < 3 * TILE);
    play.gable(Input::RIGHT, 35).uses(Hero::Gable, Input::RIGHT).wait(30);
    assert_eq!(play.the("slagback").health, 30);
    assert!(!play.the("crate").is_airborne());
}

#[test]
fn a_foe_that_is_flung_at_a_wall_is_hurt() {
    let mut play =
        Play::indoors("........# \n ........# \n .L...b..# \n #########").with(Relic::Lodestone);
    play.uses(Hero::Gable, NONE).uses(Hero::Gable, Input::RIGHT);
    assert!(play.find("burr").is_none() && play.count(EventKind::Hurt) == 0);
}

#[test]
fn pip_is_pulled_into_his_arms_and_flung_once() {
    let mut play = hall().with(Relic::Lodestone).put(Hero::Pip, 7, 20);
    assert!(play.uses(Hero::Gable, NONE).is(Hero::Gable, Condition::CARRYING));
    play.uses(Hero::Gable, Input::RIGHT).wait(30);
    assert!(play.column(Hero::Pip) > 9 && play.count(EventKind::Flung) == 1);
}

#[test]
fn lifting_gable_in_the_middle_of_a_pull_is_no_way_to_fly() {
    for grabs_at in 0..16 {
        let mut play = hall().with(Relic::Lodestone).put(Hero::Pip, 7, 20);
        let when = |tick, then, input| if tick == then { input } else { NONE };
        let peak = play.peak(Hero::Pip, 60, |tick| {
            [when(tick, grabs_at, Input::GRAB), when(tick, 0, Input::USE)]
        });
        assert!(peak < 2 * TILE, "{peak} after a grab at tick {grabs_at}");
    }
}
