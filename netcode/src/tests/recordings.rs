use super::table::{GUEST, Table};
use super::toy::Toy;
use crate::{BadRecording, Recording, Replay};

/// Two minutes as the guest played them, with a new snapshot in the middle.
fn recorded() -> (Table, Vec<u8>) {
    let mut table = Table::playing();
    table.all[GUEST].peer.timeline_mut().record();
    table.run(60_000);
    table.all[GUEST].peer.go_on_alone();
    table.run(60_000);
    let bytes = table.all[GUEST].peer.timeline_mut().take_recorded();
    (table, bytes)
}

fn replay(game: Toy, bytes: &[u8]) -> Result<Replay<Toy>, BadRecording> {
    let mut replay = Replay::new(Recording::read(game, bytes)?);
    replay.seek(usize::MAX).map(|()| replay)
}

#[test]
fn a_replay_ends_in_the_state_that_was_confirmed_and_seeks_both_ways() {
    let (table, bytes) = recorded();
    let mut replay = replay(Toy::default(), &bytes).unwrap();
    assert_eq!(replay.timeline().state(), table.all[GUEST].peer.timeline().confirmed_state());

    for position in [5000, 17, 3600, 0, 1801] {
        let mut straight = Replay::new(Recording::read(Toy::default(), &bytes).unwrap());
        (0..position).for_each(|_| _ = straight.step());
        replay.seek(position).unwrap();
        assert_eq!(
            (replay.progress(), replay.timeline().state()),
            (straight.progress(), straight.timeline().state())
        );
    }
}

#[test]
fn a_recording_that_a_crash_cut_short_plays_up_to_the_cut() {
    let (_, bytes) = recorded();
    let length = |bytes| replay(Toy::default(), bytes).unwrap().progress().1;
    assert_eq!(length(&bytes[..bytes.len() - 3]), length(&bytes) - 1);
}

#[test]
fn another_build_says_so_and_a_changed_rule_is_caught_at_its_tick() {
    let (_, bytes) = recorded();
    let other = replay(Toy { version: 2, ..Toy::default() }, &bytes).err();
    assert_eq!(other, Some(BadRecording::OtherBuild { needs: 0, have: 2 }));

    let changed = Toy {
        fault: Some(|_, state, _| state.scores[0] ^= u32::from(state.tick == 777)),
        ..Toy::default()
    };
    assert!(
        matches!(replay(changed, &bytes), Err(BadRecording::Differs(mismatch)) if mismatch.tick == 777)
    );
}
