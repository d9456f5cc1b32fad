//! The real game on a simulated link. All times here are virtual.

use std::{sync::Arc, time::Duration};
use wishfall::Script;
use wishfall_content::Content;
use wishfall_lab::netsim::{self, Outcome, Scenario};
use wishfall_netcode::PeerEvent;

fn scenario(seed: u64, seconds: u64, faults: &str) -> Scenario {
    Scenario::new(seed, Duration::from_secs(seconds), faults.parse().unwrap())
}

fn run(scenario: &Scenario) -> Outcome {
    netsim::run(&Arc::new(Content::built_in().unwrap()), scenario)
        .unwrap_or_else(|sentence| panic!("{sentence}"))
}

fn stalls_in_ten_minutes(seed: u64, faults: &str) -> u64 {
    let outcome = run(&scenario(seed, 600, faults));
    assert!(
        outcome.worst(|stats| stats.input_delay.into()) <= 2
            && outcome.worst(|stats| stats.desyncs) == 0
    );
    assert!(
        outcome.worst(|stats| stats.frames) > 35_000
            && outcome.worst(|stats| stats.rollbacks()) > 2_000
    );
    outcome.worst(|stats| stats.stalled_ticks)
}

#[test]
fn no_tick_stalls_at_300_ms_and_10_percent_loss() {
    (1..=3).for_each(|seed| {
        assert_eq!(stalls_in_ten_minutes(seed, "rtt=300,jitter=30,loss=10"), 0, "seed {seed}")
    });
}

#[test]
fn at_most_one_tick_a_minute_stalls_at_400_ms_and_15_percent_loss() {
    (1..=3).for_each(|seed| {
        assert!(stalls_in_ten_minutes(seed, "rtt=400,jitter=40,loss=15") <= 10, "seed {seed}")
    });
}

#[test]
fn a_drifting_clock_is_kept_level_without_a_stall() {
    for drift in ["2", "-2"] {
        assert_eq!(
            stalls_in_ten_minutes(
                1,
                &format!("rtt=200,jitter=20,duplicate=5,reorder=10,drift={drift}")
            ),
            0
        );
    }
}

#[test]
fn stalls_are_counted_when_the_link_is_beyond_the_window() {
    assert!(run(&scenario(1, 60, "rtt=1200")).worst(|stats| stats.stalled_ticks) > 100);
}

#[test]
fn mixed_faults_end_in_one_state_with_no_confirmed_progress_lost() {
    (1..=100).for_each(|seed| _ = run(&Scenario::mixed(seed)));
}

#[test]
fn a_seed_always_gives_the_same_run() {
    let [first, second] = [(); 2].map(|()| run(&Scenario::mixed(7)));
    assert!(first.events == second.events && first.state == second.state);
}

#[test]
fn a_drop_in_at_100_ms_holds_the_host_up_for_at_most_a_second() {
    for seed in 1..=50 {
        let hold = run(&scenario(seed, 1, "rtt=100,jitter=10,loss=5")).stats[0][0].longest_hold;
        assert!(
            (Duration::from_millis(80)..=Duration::from_secs(1)).contains(&hold),
            "seed {seed}: {hold:?}"
        );
    }
}

#[test]
fn a_desync_on_either_side_is_found_within_a_second_and_explained_to_both() {
    for (seed, tick) in (1..=90).zip(400..) {
        // On the worse link, a snapshot that is lost takes longer to resend than the window lasts.
        let links = [("rtt=150,jitter=15,loss=5", 0), ("rtt=400,jitter=40,loss=15", 90)];
        let (link, most_stalls) = links[usize::from(seed % 3 == 0)];
        let mut scenario = scenario(seed, 12, link);
        *(if seed % 2 == 0 {
            &mut scenario.host_desync_at
        } else {
            &mut scenario.faults.desync_at
        }) = Some(tick);
        let outcome = run(&scenario);
        assert_eq!(outcome.worst(|stats| stats.desyncs), 1, "seed {seed}");
        assert!(outcome.worst(|stats| stats.stalled_ticks) <= most_stalls, "seed {seed}");

        let (found_at, _) = outcome.events[0]
            .iter()
            .find(|(_, event)| matches!(event, PeerEvent::Desync { .. }))
            .unwrap();
        assert!(*found_at - outcome.planted_at[0] <= Duration::from_secs(1), "seed {seed}");
        for events in &outcome.events {
            let explains = |(_, event): &(_, PeerEvent)| {
                matches!(event, PeerEvent::DesyncExplained(report)
                    if report.mismatch.tick == tick && report.mismatch.fields[0].starts_with("coins"))
            };
            assert!(events.iter().any(explains), "seed {seed}");
        }
    }
}

#[test]
fn desyncs_are_still_found_after_inputs_have_arrived_in_bursts() {
    for seed in 1..=20 {
        let outcome = run(&scenario(seed, 70, "rtt=200,jitter=20,loss=5,burst=900,desync=3000"));
        assert_eq!(outcome.worst(|stats| stats.desyncs), 1, "seed {seed}");
    }
}

#[test]
fn spectators_on_a_bad_link_never_slow_the_players() {
    let outcome = run(&Scenario { watchers: 8, ..scenario(1, 60, "rtt=300,jitter=30,loss=10") });
    assert_eq!(outcome.worst(|stats| stats.stalled_ticks), 0);
    assert!(outcome.stats[2..].iter().all(|lives| lives[0].frames > 3300 && lives[0].desyncs == 0));
}

#[test]
fn two_peers_reach_the_star_together() {
    let outcome =
        run(&Scenario { script: Some(Script::Bot), ..scenario(1, 120, "rtt=60,jitter=10,loss=5") });
    assert!(outcome.state.wished_after > 0);
}
