//! Each hero can earn the way back from each afterlife, in the real rooms.

use crate::places::{CONTENT, in_the_hollow, passed, visiting};
use wishfall::Script;
use wishfall_bot::Companion;
use wishfall_sim::{Afterlife, Deed, Hero, Input, State, TILE, World};

fn assert_all_come_back<Player>(start: State, new_player: impl Fn(Hero) -> Player)
where
    Player: FnMut(&World, &State, Hero) -> Input,
{
    let world = &CONTENT.around(&start).world;
    for afterlife in [Afterlife::Bright, Afterlife::Dim] {
        for spirit in Hero::BOTH {
            let (mut state, mut player) = (passed(start, spirit, afterlife), new_player(spirit));
            while state.is_spirit(world, spirit) {
                let inputs = Hero::BOTH.map(|hero| player(world, &state, hero));
                CONTENT.step(&mut state, inputs);
            }
            let by_the_gate = state.life[spirit].count(Deed::CameBack);
            assert_eq!(by_the_gate, 1, "{spirit:?} ran out of time in {afterlife:?}");
            assert!(state.pip.body.at.distance_to(state.gable.body.at) <= 2 * TILE);
        }
    }
}

#[test]
fn the_bot_plays_both_heroes_out_of_both() {
    assert_all_come_back(visiting("first-light"), |_| {
        let mut bot = Script::Bot.player(&CONTENT.world);
        move |world: &World, state: &State, hero| bot.input(world, state, hero)
    });
}

#[test]
fn the_computer_partner_plays_out_of_both_in_the_hollow() {
    assert_all_come_back(in_the_hollow(1, 1), |spirit| {
        let mut partner = Companion::default();
        move |world: &World, state: &State, hero| {
            if hero == spirit { partner.input(world, state, hero) } else { Input::empty() }
        }
    });
}

#[test]
fn the_computer_partner_stays_where_it_is_while_the_player_is_a_spirit() {
    let (mut state, mut partner) = (visiting("first-light"), Companion::default());
    // Far enough from the lantern for a recall to show.
    (0..40).for_each(|_| _ = CONTENT.step(&mut state, [Input::RIGHT; 2]));
    (0..30).for_each(|_| _ = CONTENT.step(&mut state, [Input::empty(); 2]));
    let mut state = passed(state, Hero::Pip, Afterlife::Bright);
    let place = state.gable.body.at;
    for _ in 0..600 {
        let input = partner.input(&CONTENT.world, &state, Hero::Gable);
        let ping = Input::PING.difference(state.pip.held);
        CONTENT.step(&mut state, [ping, input]);
    }
    assert_eq!(state.gable.body.at, place);
}
