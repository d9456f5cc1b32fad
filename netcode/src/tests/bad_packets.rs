//! Each packet here would make GGRS panic, allocate without bound or hang, if it got that far.

use super::table::{GUEST, HOST, Table};
use super::toy::{Tally, Toy};
use crate::protocol::{
    Datagram, Edition, EpochStatus, Heartbeat, Inputs, Message, Pulse, Wish, encode,
};
use crate::snapshot::Snapshot;
use crate::{Channel, Failure, Intent, PeerEvent, Seat, Status};
use ggrs::Frame;

/// `count` unchanged inputs, as GGRS would code them.
pub fn coded(count: usize) -> Vec<u8> {
    [2, 4, 5 << 2 | 1].repeat(count)
}

fn inputs(start_frame: Frame, ack_frame: Frame, bytes: Vec<u8>) -> Inputs {
    Inputs { epoch: 1, start_frame, ack_frame, bytes, frame: start_frame, lead: 0 }
}

/// Gives the host these packets in the middle of play, and asserts that nothing comes of them.
fn assert_harmless(packets: impl IntoIterator<Item = Vec<u8>>) {
    let mut table = Table::playing();
    packets.into_iter().for_each(|packet| table.forge(HOST, Channel::Unreliable, packet));
    let memory = allocation_counter::measure(|| table.run(4));
    assert!(memory.bytes_max < 100_000, "{memory:?}");
    table.run(2000);
    table.assert_undisturbed();
}

fn assert_harmless_inputs(packets: impl IntoIterator<Item = Inputs>) {
    assert_harmless(packets.into_iter().map(|inputs| encode(&Datagram::Inputs(inputs))));
}

/// The same payload at every frame near the present, with every acknowledgement near it.
fn assert_harmless_payload(payload: &[u8]) {
    assert_harmless_inputs((30..90).flat_map(|start| {
        (30..90).step_by(5).map(move |ack| inputs(start, ack, payload.to_vec()))
    }));
}

/// Without this, the tests below could pass by forging packets that are dropped for another reason.
#[test]
fn a_forged_packet_that_is_well_formed_does_reach_ggrs() {
    let mut table = Table::playing();
    for start in 30..90 {
        table.forge(
            HOST,
            Channel::Unreliable,
            encode(&Datagram::Inputs(inputs(start, 50, coded(20)))),
        );
    }
    table.run(2000);
    assert!(table.all[HOST].peer.stats().desyncs > 0);
    table.assert_in_step();
}

#[test]
fn bytes_that_do_not_decode() {
    assert_harmless([vec![], vec![0], vec![0xFF; 40], vec![1; 70_000]]);
}

#[test]
fn a_payload_that_ends_inside_a_number_or_a_literal() {
    assert_harmless_payload(&[0x80]);
    assert_harmless_payload(&[coded(20), vec![0x80]].concat());
    assert_harmless_payload(&[40, 4, 0]);
}

#[test]
fn a_payload_that_declares_a_huge_run() {
    assert_harmless_payload(&[0xFD, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0x7F]);
    assert_harmless_payload(&[0xFF; 30]);
}

#[test]
fn a_long_run_of_zeros_that_would_fit_in_memory() {
    assert_harmless_payload(&[0xFD, 0xFF, 0x03]);
    assert_harmless_payload(&[0xB1, 0x09]);
}

#[test]
fn more_inputs_than_the_queue_holds() {
    assert_harmless_payload(&coded(129));
    assert_harmless_inputs((50..2000).map(|start| inputs(start, 0, coded(1))));
}

#[test]
fn a_first_input_that_is_not_for_the_first_frame() {
    let mut table = Table::default();
    table.add(Intent::Host, Toy::default());
    table.add(Intent::Join, Toy::default());
    for _ in 0..400 {
        for (to, start) in [(HOST, 128), (GUEST, 5000)] {
            table.forge(
                to,
                Channel::Unreliable,
                encode(&Datagram::Inputs(inputs(start, -1, coded(1)))),
            );
        }
        table.run(4);
    }
    table.assert_undisturbed();
}

#[test]
fn extreme_frame_numbers() {
    let extremes = [Frame::MIN, -2, Frame::MAX - 1, Frame::MAX];
    assert_harmless_inputs(
        extremes
            .into_iter()
            .flat_map(|frame| [inputs(frame, 50, coded(3)), inputs(50, frame, coded(3))]),
    );
}

#[test]
fn an_acknowledgement_of_frames_that_were_never_sent() {
    assert_harmless_inputs((30..90).map(|start| inputs(start, 200, coded(20))));
}

#[test]
fn a_packet_of_another_epoch() {
    assert_harmless_inputs(
        (30..90).map(|start| Inputs { epoch: 0, ..inputs(start, 50, coded(20)) }),
    );
}

/// GGRS's own messages can ask it to disconnect, mark a player as gone or report a strange ping.
#[test]
fn ggrs_own_messages() {
    let input = |disconnected: bool| {
        (1u16, 2u8, vec![(disconnected, 0i32); 2], !disconnected, 50i32, 50i32, coded(1))
    };
    assert_harmless([
        encode(&input(true)),
        encode(&input(false)),
        encode(&(1u16, 5u8, 0u128)),
        encode(&(1u16, 4u8, i16::MIN, 0u128)),
    ]);
}

fn heartbeat(sequence: u32, echo_ms: u32, checksum: Option<(Frame, u64)>) -> Vec<u8> {
    let pulse = Pulse { sequence, sent_at_ms: u32::MAX, echo_ms: Some(echo_ms) };
    encode(&Datagram::Heartbeat(Heartbeat {
        pulse,
        term: None,
        watchers: 0,
        epoch: Some(EpochStatus { number: 1, checksum }),
    }))
}

#[test]
fn a_flood_of_checksums_for_frames_that_fall_or_are_extreme() {
    let frames = (0..20_000).map(|step| (20_010 - step) * 30).chain([Frame::MIN, Frame::MAX, -30]);
    assert_harmless(
        (1000..).zip(frames).map(|(sequence, frame)| heartbeat(sequence, 0, Some((frame, 7)))),
    );
}

#[test]
fn extreme_timestamps() {
    assert_harmless([
        heartbeat(1000, u32::MAX, None),
        heartbeat(1001, 1 << 31, None),
        heartbeat(u32::MAX, 5, None),
    ]);
}

#[test]
fn an_extreme_lead_changes_the_pace_by_a_few_percent_at_most() {
    let mut pace = crate::rollback::Pace::default();
    (0..1000).for_each(|_| pace.observe(Frame::MAX, Frame::MIN, i8::MIN));
    assert!((1.01..=1.061).contains(&pace.stretch()));
}

#[test]
fn inputs_from_a_spectator() {
    let mut table = Table::playing();
    table.add(Intent::Watch, Toy::default());
    table.run(600);
    for start in 60..130 {
        table.forge(
            HOST,
            Channel::Unreliable,
            encode(&Datagram::Inputs(inputs(start, 90, coded(20)))),
        );
    }
    for message in
        [Message::Parted(1), Message::Desynced { epoch: 1, tick: 90 }, start(&Tally::default())]
    {
        table.forge(HOST, Channel::Reliable, encode(&message));
    }
    table.run(2000);
    table.assert_undisturbed();
}

#[test]
fn acknowledging_inputs_that_never_arrived_stalls_only_until_a_new_epoch() {
    let mut table = Table::playing();
    let now = table.now;
    table.all[GUEST]
        .tap
        .link
        .conditions
        .blackouts
        .push(now..now + std::time::Duration::from_millis(200));
    table.run(180);
    (50..120).for_each(|ack| {
        table.forge(HOST, Channel::Unreliable, encode(&Datagram::Inputs(inputs(0, ack, coded(1)))))
    });
    table.run(7000);
    assert!(table.all[HOST].events.contains(&PeerEvent::Interrupted));
    table.assert_in_step();
}

fn start(state: &Tally) -> Message {
    Message::Start { epoch: 2, seat: Seat::Second, term: 0, snapshot: Snapshot::of(state) }
}

#[test]
fn a_snapshot_that_is_impossible_or_not_a_state_is_refused() {
    let bomb = Message::Start {
        epoch: 1,
        seat: Seat::Second,
        term: 0,
        snapshot: Snapshot::of(&[0u8; 1 << 18]),
    };
    let cases = [
        (start(&Tally { level: 9, ..Tally::default() }), "there is no such level"),
        (start(&Tally { tick: u32::MAX, ..Tally::default() }), "its clock has run out"),
        (bomb, "it is not a state"),
    ];
    for (message, reason) in cases {
        let mut table = Table::default();
        table.add(Intent::Host, Toy::default());
        table.add(Intent::Join, Toy::default());
        while table.status(GUEST) == Status::Connecting {
            table.run(4);
            if table.all[GUEST].tap.heard.len() > 1 {
                table.forge(GUEST, Channel::Reliable, encode(&message));
            }
        }
        assert_eq!(table.failure(GUEST), Some(&Failure::ImpossibleWorld(reason.to_owned())));

        // In the middle of play, the guest keeps the world that they have.
        let mut table = Table::playing();
        table.forge(GUEST, Channel::Reliable, encode(&message));
        table.run(4);
        assert!(
            table.status(GUEST) == Status::Alone && table.all[GUEST].peer.timeline().tick() > 60
        );
    }
}

#[test]
fn asking_again_and_again_does_not_multiply_what_is_sent() {
    let mut table = Table::playing();
    table.add(Intent::Watch, Toy::default());
    table.run(1000);
    let mut bytes_in_a_second = |asks| {
        let before = table.all[HOST].tap.bytes_sent;
        for _ in 0..250 {
            (0..asks).for_each(|_| {
                let edition = Edition { fingerprint: 0, hash: xxhash_rust::xxh3::xxh3_64(&[]) };
                table.forge(HOST, Channel::Reliable, encode(&Message::Ask(Wish::Watch, edition)))
            });
            table.run(4);
        }
        table.all[HOST].tap.bytes_sent - before
    };
    assert!(bytes_in_a_second(0) * 2 > bytes_in_a_second(10));
}
