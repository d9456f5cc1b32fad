//! The Hollow can be cleared in every way of playing. `WISHFALL_SEEDS=50` tries that many of each.

use crate::places::{CONTENT, setbacks_of};
use std::sync::LazyLock;
use wishfall::Faults;
use wishfall_content::seed_named;
use wishfall_lab::hollow::{Solutions, descent, proof_of};
use wishfall_lab::playthrough::{Company, Extent, News, Summary};
use wishfall_sim::State;

const FLOORS: u16 = 3;

/// The state as each step of one descent began. It is dear, so the tests share it.
pub static DESCENT: LazyLock<Vec<State>> = LazyLock::new(|| clear(1, Company::Couch));

fn clear(seed: u32, company: Company) -> Vec<State> {
    let (solutions, mut steps) = (Solutions::built_in().unwrap(), Vec::new());
    let playthrough = descent(CONTENT.clone(), solutions, (seed, FLOORS), company).unwrap();
    let outcome = playthrough.run(|news| {
        if let News::Step(.., state) = news {
            steps.push(*state);
        }
    });
    let outcome = outcome.unwrap();
    let summary = Summary::of(&CONTENT.world, &outcome, Extent::Floors(FLOORS));
    assert!(summary.finished && summary.desyncs == 0, "seed {seed}: {}", setbacks_of(&outcome));
    assert_eq!(outcome.state.life.records.deepest[0].seed, seed);
    steps
}

fn seeds_from(first: u32) -> impl Iterator<Item = u32> {
    let count = std::env::var("WISHFALL_SEEDS").map_or(1, |count| count.parse().unwrap());
    (0..count).map(move |nth| first.wrapping_add(nth))
}

#[test]
fn two_players_clear_three_floors() {
    assert!(DESCENT.iter().any(|state| state.hollow.boons != <[_; 2]>::default()));
    seeds_from(1).skip(1).for_each(|seed| _ = clear(seed, Company::Couch));
}

#[test]
fn one_player_who_swaps_heroes_clears_three_floors() {
    seeds_from(seed_named("lantern rest")).for_each(|seed| _ = clear(seed, Company::Solo));
}

#[test]
fn two_peers_on_a_bad_link_clear_three_floors_without_a_desync() {
    let link = "rtt=200,jitter=30,loss=10".parse::<Faults>().unwrap().conditions;
    for seed in seeds_from(20_270_104) {
        clear(seed, Company::Online { link: link.clone(), seed: seed.into() });
    }
}

/// The rules mirror exactly, so each piece is tried only one way round.
#[test]
fn every_piece_can_be_crossed_by_every_exit_and_solved() {
    let solutions = Solutions::built_in().unwrap();
    for (nth, piece) in CONTENT.piece_names().enumerate() {
        let proof = proof_of(&CONTENT, &solutions, piece, nth % 2 == 1).unwrap();
        let outcome = proof.run(|_| {}).unwrap();
        assert!(outcome.reached_the_end, "{piece}: {}", setbacks_of(&outcome));
    }
}
