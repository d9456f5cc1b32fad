//! The story can be finished in every way of playing, and all that there is can be found.

use crate::couch::{COUCH, from_a_new_game};
use wishfall::{Faults, Save};
use wishfall_bot::{extras, whole_route};
use wishfall_lab::playthrough::rescue::carry_on;
use wishfall_lab::playthrough::{Company, Extent, Outcome, Playthrough, Summary, left_behind};
use wishfall_sim::{Relic, State};

fn assert_finished(playthrough: &Playthrough, outcome: &Outcome) {
    outcome.setbacks.iter().for_each(|setback| println!("{setback}\n{}", setback.picture));
    let world = &playthrough.content.world;
    let summary = Summary::of(world, outcome, Extent::Story);
    assert!(summary.finished && outcome.state.story_has_ended(world), "{summary}");
    assert!(summary.rooms_visited >= 44, "{summary}");
    assert!(summary.missions >= 8, "{summary}");
    assert_eq!((summary.relics, summary.bosses, summary.desyncs), (9, 3, 0), "{summary}");
}

fn assert_finishes(company: Company) {
    let playthrough = from_a_new_game(company, whole_route());
    assert_finished(&playthrough, &playthrough.run(|_| {}).unwrap());
}

#[test]
fn two_players_finish() {
    assert_finished(&COUCH.story, &COUCH.ending);
}

#[test]
fn one_player_who_swaps_heroes_finishes() {
    assert_finishes(Company::Solo);
}

#[test]
fn two_peers_on_a_bad_link_finish_without_a_desync() {
    let link = "rtt=200,jitter=30,loss=10".parse::<Faults>().unwrap().conditions;
    assert_finishes(Company::Online { link, seed: 1 });
}

#[test]
fn after_the_ending_two_players_go_on_and_find_everything() {
    let legs = [whole_route(), extras()].concat();
    let further =
        Playthrough { start: COUCH.ending.state, ..from_a_new_game(Company::Couch, legs) };
    let (world, outcome) = (&further.content.world, further.run(|_| {}).unwrap());
    assert_finished(&further, &outcome);
    assert_eq!(left_behind(world, &outcome.state), [""; 0]);
    assert_eq!(outcome.state.completion(world).percent(), 100);
}

/// The file was written at the last lantern of the game as it was with only one act.
#[test]
fn a_save_from_the_end_of_the_first_act_goes_on_into_the_mine() {
    let save = Save::parse(include_str!("end-of-act-one.json")).unwrap();
    let Playthrough { content, route, .. } = from_a_new_game(Company::Couch, whole_route());
    let world = &content.world;
    let start = State::resume(world, save.progress(&content));
    assert_eq!((start.bosses_beaten(world), start.bag.has(Relic::MasonsPick)), (1, false));
    let end = carry_on(&content, &route, start, |_, state| state.bag.has(Relic::MasonsPick));
    assert!(end.unwrap().bag.has(Relic::MasonsPick));
}
