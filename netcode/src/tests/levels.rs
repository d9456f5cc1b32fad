//! A host's levels reach guests and spectators.

use super::table::{GUEST, HOST, Table};
use super::toy::{Tally, Toy};
use crate::peer::CHUNK_BYTES;
use crate::protocol::{Chunk, Edition, Message, Wish, encode};
use crate::{Channel, Failure, Intent, MAX_LEVELS_BYTES, PeerEvent, Recording, Replay, Status};
use std::time::Duration;

/// Every byte bears on play, so peers stay in step only if they have the same.
fn custom(seed: u64, length: usize) -> Toy {
    let mut random = fastrand::Rng::with_seed(seed);
    Toy::default().with((0..length).map(|_| random.alphabetic() as u8).collect())
}

fn hosting(host: Toy, others: &[Intent]) -> Table {
    let mut table = Table::default();
    table.add(Intent::Host, host);
    others.iter().for_each(|&intent| _ = table.add(intent, Toy::default()));
    table
}

fn assert_all_play(table: &Table, game: &Toy) {
    table.assert_in_step();
    for peer in table.all.iter().map(|seated| &seated.peer) {
        assert!(peer.timeline().game().levels == game.levels && peer.stats().desyncs == 0);
    }
    for watcher in table.all[2..].iter().map(|seated| &seated.peer) {
        let hosts = table.all[HOST].peer.timeline().state_at(watcher.timeline().tick());
        assert_eq!((watcher.status(), hosts), (Status::Watching, Some(watcher.timeline().state())));
    }
}

#[test]
fn levels_of_any_length_reach_a_guest_and_a_spectator_on_a_bad_link() {
    for length in [1, CHUNK_BYTES, CHUNK_BYTES + 1, 5 * CHUNK_BYTES] {
        let game = custom(1, length);
        let mut table = hosting(game.clone(), &[Intent::Join, Intent::Watch]);
        table.all[GUEST].tap.link.conditions.loss = 0.1;
        table.run(8000);
        assert_all_play(&table, &game);
    }
}

#[test]
fn the_largest_levels_outlast_every_timeout_and_one_byte_more_is_refused() {
    let game = custom(1, MAX_LEVELS_BYTES);
    let mut table = hosting(game.clone(), &[Intent::Join]);
    table.all[GUEST].tap.link.conditions.round_trip = Duration::from_millis(300);
    table.run(35_000);
    assert_eq!(table.status(GUEST), Status::Connecting);
    table.run(10_000);
    assert_all_play(&table, &game);

    let mut table = hosting(custom(1, MAX_LEVELS_BYTES + 1), &[Intent::Join]);
    table.run(1500);
    assert_eq!(table.failure(GUEST), Some(&Failure::LevelsTooLarge));
    assert!(table.all[HOST].tap.bytes_sent < 2 * CHUNK_BYTES);
}

#[test]
fn nothing_is_sent_to_one_who_has_the_levels_or_cannot_have_a_seat() {
    let game = custom(1, CHUNK_BYTES);
    let mut table = hosting(game.clone(), &[]);
    table.add(Intent::Join, game);
    table.run(1500);
    let third = table.add(Intent::Join, Toy::default());
    table.run(2000);
    assert_eq!(table.failure(third), Some(&Failure::SeatsTaken));
    assert!(table.all[HOST].tap.bytes_sent < CHUNK_BYTES);
    table.assert_undisturbed();
}

#[test]
fn everyone_follows_the_host_to_new_levels_whenever_they_change() {
    for gap in (0..1600).step_by(40) {
        let mut table = hosting(custom(0, 3 * CHUNK_BYTES), &[Intent::Join, Intent::Watch]);
        for seed in 1..=3 {
            table.run(gap);
            let next_level = |state: &Tally| Tally { level: 1, ..*state };
            assert!(table.all[HOST].peer.change_game(custom(seed, 2 * CHUNK_BYTES), next_level));
        }
        table.run(2500);
        assert_all_play(&table, &custom(3, 2 * CHUNK_BYTES));
        assert_eq!(table.all[GUEST].peer.timeline().state().level, 1, "{gap} ms apart");
    }
}

#[test]
fn a_guest_cannot_change_the_levels_but_passes_them_on_once_it_hosts() {
    let game = custom(1, 100);
    let mut table = hosting(game.clone(), &[Intent::Join]);
    table.run(2500);
    assert!(!table.all[GUEST].peer.change_game(custom(2, 100), |state| *state));
    table.all.remove(HOST);
    table.run(4000);
    table.add(Intent::HostAgain, custom(3, 100));
    table.run(3000);
    assert_all_play(&table, &game);
}

#[test]
fn levels_that_the_game_refuses_end_a_join_and_leave_a_guest_their_own() {
    let broken = Toy::default().with(vec![0xFF]);
    let refusal = Failure::ImpossibleWorld("they are not text".to_owned());
    let mut table = hosting(broken.clone(), &[Intent::Join]);
    table.run(1500);
    assert_eq!(table.failure(GUEST), Some(&refusal));

    let mut table = Table::playing();
    table.all[HOST].peer.change_game(broken, |state| *state);
    table.run(1500);
    assert!(table.all[GUEST].events.contains(&PeerEvent::KeptOut(refusal)));
    assert!(table.all[GUEST].peer.timeline().game().levels.is_empty());
    assert_eq!(table.status(GUEST), Status::Alone);
}

#[test]
fn damaged_levels_are_refused_and_a_guest_cannot_send_any() {
    let chunk = |length, bytes: &[u8]| {
        let edition = Edition { fingerprint: 0, hash: 0 };
        encode(&Message::Levels(Chunk { edition, length, offset: 0, bytes: bytes.to_vec() }))
    };
    for packet in [chunk(3, b"abc"), chunk(4, b"abc"), chunk(2, b"abc")] {
        let mut table = Table::playing();
        table.forge(HOST, Channel::Reliable, packet.clone());
        table.run(500);
        table.assert_undisturbed();

        table.forge(GUEST, Channel::Reliable, packet);
        table.run(4);
        let damaged = Failure::ImpossibleWorld("it arrived damaged".to_owned());
        assert!(table.all[GUEST].events.contains(&PeerEvent::KeptOut(damaged)));
    }
}

#[test]
fn a_recording_carries_the_levels_that_came_while_it_was_made() {
    let mut table = hosting(custom(1, 100), &[Intent::Join]);
    table.all[GUEST].peer.timeline_mut().record();
    table.run(35_000);
    table.all[HOST].peer.change_game(custom(2, 100), |state| *state);
    table.run(3000);
    let timeline = table.all[GUEST].peer.timeline_mut();
    let bytes = timeline.take_recorded();
    let mut replay = Replay::new(Recording::read(Toy::default(), &bytes).unwrap());
    for (position, seed) in [(9999, 2), (1900, 1), (10, 1), (9999, 2)] {
        replay.seek(position).unwrap();
        assert_eq!(replay.timeline().game().levels, custom(seed, 100).levels);
    }
    assert_eq!(replay.timeline().state(), timeline.confirmed_state());
}

#[test]
fn asking_again_and_again_gets_the_levels_only_three_times() {
    const CHUNKS: usize = 32;
    let mut table = hosting(custom(1, CHUNKS * CHUNK_BYTES), &[Intent::Watch]);
    table.run(8000);
    let ask = encode(&Message::Ask(Wish::Watch, Edition { fingerprint: 0, hash: 0 }));
    for _ in 0..10 {
        table.forge(HOST, Channel::Reliable, ask.clone());
        table.run(600);
        (0..CHUNKS)
            .for_each(|_| table.forge(HOST, Channel::Reliable, encode(&Message::MoreLevels)));
        table.run(10);
    }
    assert_eq!(table.all[HOST].tap.bytes_sent / (CHUNKS * CHUNK_BYTES), 3);
}
