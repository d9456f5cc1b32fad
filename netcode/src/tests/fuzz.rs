//! Seeded fuzzing of everything that decodes. `FUZZ_SEEDS=1000000` makes it a long run.

use super::bad_packets::coded;
use super::table::Table;
use super::toy::{Tally, Toy};
use crate::protocol::{
    Chunk, Datagram, Edition, EpochStatus, Heartbeat, Inputs, Message, Pulse, Refusal, Wish, encode,
};
use crate::recording::Entry;
use crate::snapshot::Snapshot;
use crate::{Channel, Intent, Invite, Recording, Replay, Seat};
use fastrand::Rng;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub fn for_each_seed(quick: u64, test: impl Fn(&mut Rng)) {
    let seeds = std::env::var("FUZZ_SEEDS").map_or(quick, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        let passed = catch_unwind(AssertUnwindSafe(|| test(&mut Rng::with_seed(seed)))).is_ok();
        assert!(passed, "seed {seed}");
    }
}

pub fn damage(random: &mut Rng, mut bytes: Vec<u8>) -> Vec<u8> {
    for _ in 0..random.u32(1..4) {
        let (at, byte) = (
            random.usize(..=bytes.len()),
            [0, 1, 0x7F, 0x80, 0xFF, random.u8(..)][random.usize(..6)],
        );
        match random.u32(..8) {
            0 => bytes.truncate(at),
            1 => drop(bytes.splice(at..at, vec![byte; random.usize(..12)])),
            _ => bytes.get_mut(at).into_iter().for_each(|old| *old = byte),
        }
    }
    bytes
}

/// Mostly near the numbers that play uses, and sometimes at an edge.
fn number(random: &mut Rng) -> u32 {
    match random.u32(..10) {
        0 => u32::MAX - random.u32(..2),
        1 => (1 << 31) - random.u32(..2),
        2 => random.u32(..3),
        3 => random.u32(..8) * 30,
        _ => random.u32(..200),
    }
}

/// A packet that decodes, but says anything at all.
fn nonsense(random: &mut Rng) -> (Channel, Vec<u8>) {
    let [a, b, c] = [(); 3].map(|()| number(random));
    let epoch = random.u32(..3);
    let snapshot = Snapshot::of(&Tally { tick: a, scores: [b, c], level: random.u32(..3) });
    let datagram = |datagram| (Channel::Unreliable, encode(&datagram));
    let bytes = vec![b'x'; random.usize(..3)];
    let edition = Edition { fingerprint: 0, hash: xxhash_rust::xxh3::xxh3_64(&bytes) };
    let message = match random.u32(..22) {
        20 => Message::Levels(Chunk { edition, length: a.into(), offset: random.u64(..2), bytes }),
        21 => Message::MoreLevels,
        0 => Message::Ask(if random.bool() { Wish::Play } else { Wish::Watch }, edition),
        1 => Message::Start { epoch, seat: Seat::BOTH[random.usize(..2)], term: b, snapshot },
        2 if random.bool() => Message::Parted(epoch),
        2 => Message::Refuse(Refusal::SeatsTaken),
        3 => Message::Desynced { epoch, tick: a },
        4 => Message::Evidence { first_tick: a, checksums: vec![1; random.usize(..400)] },
        5 => Message::Witness { tick: b, snapshot },
        6 => Message::Feed(vec![Entry::Snapshot(snapshot)]),
        7 => Message::Feed(vec![Entry::Tick { checksum: 0, inputs: [a, b] }; random.usize(..400)]),
        8..11 => {
            let pulse = Pulse { sequence: a, sent_at_ms: b, echo_ms: Some(c) };
            let epoch = Some(EpochStatus { number: epoch, checksum: Some((c.cast_signed(), 1)) });
            return datagram(Datagram::Heartbeat(Heartbeat {
                pulse,
                term: random.bool().then_some(b),
                watchers: 255,
                epoch,
            }));
        }
        _ => {
            let [start_frame, ack_frame, frame] = [a, b, c].map(u32::cast_signed);
            let bytes = coded(random.usize(..90));
            return datagram(Datagram::Inputs(Inputs {
                epoch,
                start_frame,
                ack_frame,
                bytes,
                frame,
                lead: random.i8(..),
            }));
        }
    };
    (Channel::Reliable, encode(&message))
}

#[test]
fn no_packet_in_any_state_panics_a_peer_or_makes_it_hoard() {
    for_each_seed(300, |random| {
        let mut table = Table::default();
        [Intent::Host, Intent::Join, Intent::Watch]
            .into_iter()
            .for_each(|intent| _ = table.add(intent, Toy::default()));
        table.all[1].peer.choose_input_delay(Some(random.u32(..9)));
        table.run(random.u64(..1500));
        let memory = allocation_counter::measure(|| {
            for _ in 0..300 {
                let victim = random.usize(..3);
                let tap = &mut table.all[victim].tap;
                let real = random.choice(&tap.heard).cloned().filter(|_| random.bool());
                let (channel, packet) = real.unwrap_or_else(|| nonsense(random));
                let packet = if random.u32(..3) == 0 { damage(random, packet) } else { packet };
                // The host's older connection is to the guest or the spectator, whichever came first.
                random.shuffle(&mut tap.connections);
                table.forge(victim, channel, packet);
                table.run(random.u64(..24));
            }
        });
        assert!(memory.bytes_max < 1 << 20, "{memory:?}");
    });
}

#[test]
fn no_damage_to_a_recording_panics_a_replay() {
    let mut table = Table::playing();
    table.all[0].peer.timeline_mut().record();
    table.run(300);
    let bytes = table.all[0].peer.timeline_mut().take_recorded();
    for_each_seed(3000, |random| {
        if let Ok(recording) = Recording::read(Toy::default(), &damage(random, bytes.clone())) {
            _ = Replay::new(recording).seek(random.usize(..30));
        }
    });
}

#[test]
fn whatever_text_reads_as_an_invite_makes_a_link_that_reads_the_same() {
    let server = "localhost".parse().unwrap();
    for_each_seed(5000, |random| {
        let clean = random
            .choice(["acd-efh", "https://example.org:8/play/?join=ACDEFH#x", "[::1]/?watch=ACDEFH"])
            .unwrap();
        let text = String::from_utf8_lossy(&damage(random, clean.into())).into_owned();
        if let Ok(invite) = Invite::parse(&text, &server) {
            assert_eq!(
                Invite::parse(&invite.link(), &server).map(|again| again.code),
                Ok(invite.code),
                "{text:?}"
            );
        }
    });
}
