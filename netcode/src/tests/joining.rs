use super::table::{GUEST, HOST, Table};
use super::toy::Toy;
use crate::{Failure, Intent, MAX_WATCHERS, PeerEvent, Seat, Status};
use std::time::Duration;

#[test]
fn the_host_plays_at_once_and_the_guest_drops_into_the_other_seat() {
    let mut table = Table::default();
    table.add(Intent::Host, Toy::default());
    table.run(2000);
    assert_eq!(table.all[HOST].peer.timeline().tick(), 121);

    table.all[HOST].peer.take_seat(Seat::Second);
    table.add(Intent::Join, Toy::default());
    table.run(1500);
    table.assert_undisturbed();
    assert_eq!(table.all[GUEST].peer.seat(), Seat::First);
}

#[test]
fn input_delay_follows_the_round_trip_up_to_two_ticks_unless_chosen() {
    let delay = |round_trip, chosen| {
        let mut table = Table::default();
        table.add(Intent::Host, Toy::default());
        table.add(Intent::Join, Toy::default());
        table.all[GUEST].tap.link.conditions.round_trip = Duration::from_millis(round_trip);
        table.all[HOST].peer.choose_input_delay(chosen);
        table.run(5000);
        assert_eq!(table.all[HOST].peer.stats().stalled_ticks, 0);
        table.all[HOST].peer.stats().input_delay
    };
    assert_eq!([delay(0, None), delay(32, None), delay(64, None), delay(400, None)], [0, 1, 2, 2]);
    assert_eq!([delay(400, Some(0)), delay(0, Some(8))], [0, 8]);
}

#[test]
fn a_peer_who_is_ahead_slows_down_until_they_are_level() {
    let mut table = Table::playing();
    // The guest's machine hangs for longer than its metronome makes up for.
    let guest = table.all.pop().unwrap();
    table.run(400);
    table.all.push(guest);
    table.run(4);
    let lead = |table: &Table| {
        table.all[HOST].peer.timeline().tick().abs_diff(table.all[GUEST].peer.timeline().tick())
    };
    assert!(lead(&table) >= 7);

    for _ in 0..10 {
        let before = table.all[HOST].peer.timeline().tick();
        table.run(1000);
        assert!((56..=61).contains(&(table.all[HOST].peer.timeline().tick() - before)));
    }
    assert!(lead(&table) <= 1);
}

#[test]
fn a_third_player_and_another_version_are_turned_away_without_a_hiccup() {
    let mut table = Table::playing();
    let (third, other) = (
        table.add(Intent::Join, Toy::default()),
        table.add(Intent::Join, Toy { version: 2, ..Toy::default() }),
    );
    table.run(2000);
    assert_eq!(
        [table.failure(third), table.failure(other)],
        [Some(&Failure::SeatsTaken), Some(&Failure::DifferentVersion)]
    );
    assert!(table.all[HOST].events.contains(&PeerEvent::TurnedAway));
    table.assert_undisturbed();
}

#[test]
fn eight_may_watch_and_both_players_see_them() {
    let mut table = Table::playing();
    let watchers: Vec<_> =
        (0..=MAX_WATCHERS).map(|_| table.add(Intent::Watch, Toy::default())).collect();
    table.run(3000);
    let (&ninth, admitted) = watchers.split_last().unwrap();
    assert_eq!(
        table.failure(ninth),
        Some(&wishfall_signaling_protocol::Refusal::LobbyIsFull.into())
    );
    assert_eq!([HOST, GUEST].map(|player| table.all[player].peer.watchers()), [8, 8]);
    for timeline in admitted.iter().map(|&watcher| table.all[watcher].peer.timeline()) {
        assert_eq!(
            Some(timeline.state()),
            table.all[HOST].peer.timeline().state_at(timeline.tick())
        );
    }

    // They all hang. The players lose nothing, and stop sending to them.
    table.all.truncate(2);
    table.run(6000);
    table.assert_undisturbed();
    assert_eq!(table.all[GUEST].peer.watchers(), 0);
}

#[test]
fn a_spectator_is_told_when_the_game_is_over() {
    let mut table = Table::playing();
    let watcher = table.add(Intent::Watch, Toy::default());
    table.run(1000);
    table.all[..2].iter_mut().for_each(|seated| seated.peer.leave());
    table.run(16_000);
    assert_eq!(table.failure(watcher), Some(&Failure::GameOver));
}

#[test]
fn a_blackout_is_reported_within_a_second_and_play_resumes_without_the_server() {
    let mut table = Table::playing();
    table.board.set_server_down(true);
    let now = table.now;
    table.all[GUEST].tap.link.conditions.blackouts.push(now..now + Duration::from_secs(10));
    table.run(1000);
    assert_eq!([table.status(HOST), table.status(GUEST)], [Status::Interrupted; 2]);

    table.all[HOST].peer.go_on_alone();
    table.run(8000);
    assert_eq!([table.status(HOST), table.status(GUEST)], [Status::Alone; 2]);
    let hosts_world = table.all[HOST].peer.timeline().tick();
    table.run(3000);
    table.assert_in_step();
    assert!(
        table.all[HOST].peer.is_host() && table.all[GUEST].peer.timeline().tick() > hosts_world
    );
}

#[test]
fn a_world_begun_afresh_yields_to_the_one_that_was_played() {
    let mut table = Table::playing();
    table.all.remove(HOST);
    table.run(4000);
    table.add(Intent::HostAgain, Toy::default());
    table.run(2000);
    table.assert_in_step();
    assert!(table.all[1].peer.timeline().tick() > 240);
}

#[test]
fn a_guest_whose_seat_was_taken_meanwhile_is_told_and_keeps_their_world() {
    let mut table = Table::playing();
    let now = table.now;
    table.all[GUEST].tap.link.conditions.blackouts.push(now..now + Duration::from_secs(8));
    let newcomer = table.add(Intent::Join, Toy::default());
    table.run(100_000);
    let refusals = table.all[GUEST]
        .events
        .iter()
        .filter(|event| **event == PeerEvent::KeptOut(Failure::SeatsTaken));
    assert_eq!(
        (refusals.count(), table.status(GUEST), table.status(newcomer)),
        (4, Status::Alone, Status::Together)
    );
}

#[test]
fn removed_guests_and_spectators_are_told_so() {
    let mut table = Table::playing();
    let watcher = table.add(Intent::Watch, Toy::default());
    table.run(1000);
    table.all[HOST].peer.remove_everyone();
    table.run(200);
    assert_eq!([table.failure(GUEST), table.failure(watcher)], [Some(&Failure::Removed); 2]);
    assert_eq!(table.status(HOST), Status::Alone);
}
