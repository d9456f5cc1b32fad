//! What a player presses, sees and hears is not disturbed by rollback.

use std::{sync::Arc, time::Duration};
use wishfall::{Faults, Latch, Rules, Script};
use wishfall_content::Content;
use wishfall_netcode::{
    Conditions, Impaired, Intent, Peer, Seat, SimulatedLink, Status, Switchboard, SyncTest, Time,
};
use wishfall_sim::{Event, EventKind, Input, State, step};

fn rules() -> Rules {
    Rules::new(Arc::new(Content::built_in().unwrap()))
}

/// A host and a guest, and every state that the host has confirmed.
struct Pair {
    peers: [(Peer<Rules>, Impaired<SimulatedLink>); 2],
    confirmed: Vec<State>,
    guest_holds: Input,
    now: Time,
}

impl Pair {
    fn connected(faults: &str) -> Self {
        let (board, rules) = (Switchboard::default(), rules());
        let start = rules.new_game(None, wishfall_sim::Bag::EMPTY).unwrap();
        let sides = [
            (Intent::Host, Conditions::default()),
            (Intent::Join, faults.parse::<Faults>().unwrap().conditions),
        ];
        let peers = sides.map(|(intent, conditions)| {
            (
                Peer::new(Time::ZERO, rules.clone(), &start, intent, intent as u64),
                Impaired::new(board.link(), conditions, 1),
            )
        });
        let mut pair =
            Self { peers, confirmed: Vec::new(), guest_holds: Input::empty(), now: Time::ZERO };
        while pair.peers[1].0.stats().frames == 0 {
            pair.run_a_millisecond(|_| Input::empty());
        }
        pair
    }

    /// The host plays Pip.
    fn run_a_millisecond(&mut self, mut pip: impl FnMut(&State) -> Input) {
        self.now += Duration::from_millis(1);
        let [(host, host_link), (guest, guest_link)] = &mut self.peers;
        host.update(self.now, host_link, &mut |seat, state: &State| {
            if seat == Seat::First { pip(state) } else { Input::empty() }
        });
        guest.update(self.now, guest_link, &mut |_, _: &State| self.guest_holds);
        let timeline = self.peers[0].0.timeline();
        let ticks = self.confirmed.len() as u32..=timeline.confirmed_tick();
        self.confirmed.extend(ticks.map(|tick| timeline.state_at(tick).unwrap()));
    }
}

#[test]
fn no_tap_is_lost_or_doubled_at_any_display_rate_or_during_a_stall() {
    for frames_a_second in [10, 30, 60, 144, 500] {
        // The first blackout stalls play. The second outlasts the epoch, and a new one follows.
        let mut pair = Pair::connected("rtt=150,jitter=20,loss=5,blackout=5:2,blackout=12:5");
        let (mut latch, mut random) = (Latch::default(), fastrand::Rng::with_seed(frames_a_second));
        let (mut key_changes, mut is_down, mut taps) = (Vec::new(), false, 0);
        for millisecond in 0..30_000 {
            // Some taps are far shorter than a tick.
            if (millisecond < 24_000 || is_down)
                && random.u32(..if is_down { 25 } else { 150 }) == 0
            {
                is_down ^= true;
                taps += usize::from(is_down);
                key_changes.push(if is_down { Input::JUMP } else { Input::empty() });
            }
            if millisecond % (1000 / frames_a_second) == 0 {
                key_changes.drain(..).for_each(|held| latch.hold(held));
            }
            pair.run_a_millisecond(|_| latch.take());
        }
        let presses = pair
            .confirmed
            .windows(2)
            .filter(|two| two[1].pip.held.difference(two[0].pip.held) == Input::JUMP);
        assert_eq!(presses.count(), taps, "at {frames_a_second} frames a second");
        assert!(
            pair.peers[0].0.stats().stalled_ticks > 200
                && pair.peers[0].0.status() == Status::Together
        );
    }
}

#[test]
fn the_game_slows_to_three_quarters_only_when_both_players_ask() {
    let ticks_in_ten_seconds = |guest_holds| {
        let mut pair = Pair { guest_holds, ..Pair::connected("rtt=150") };
        let before = pair.peers[0].0.timeline().tick();
        (0..10_000).for_each(|_| pair.run_a_millisecond(|_| Input::SLOWER));
        assert_eq!(pair.peers[0].0.stats().stalled_ticks, 0);
        pair.peers[0].0.timeline().tick() - before
    };
    assert!(ticks_in_ten_seconds(Input::empty()).abs_diff(600) <= 3);
    assert!(ticks_in_ten_seconds(Input::SLOWER).abs_diff(450) <= 6);
}

#[test]
fn forced_rollback_presents_exactly_the_events_of_a_straight_run() {
    let rules = rules();
    let (world, start) =
        (&rules.content.world, rules.new_game(None, wishfall_sim::Bag::EMPTY).unwrap());
    for script in [Script::Bot, Script::Random(3)] {
        let (mut player, mut state) = (script.player(world), start);
        let mut test = SyncTest::new(&rules, &start, 8, 1);
        for tick in 0..4000 {
            let inputs = Seat::BOTH.map(|seat| player.input(world, &state, Rules::hero_in(seat)));
            test.step(&mut |seat: Seat, _: &State| inputs[seat.index()]).unwrap();
            let presented: Vec<Event> = test.timeline_mut().take_events().collect();
            assert_eq!(presented, *step(world, &mut state, inputs), "{script:?}, tick {tick}");
        }
    }
}

#[test]
fn a_partners_jump_that_is_only_learned_of_in_a_rollback_is_presented_once() {
    let mut pair = Pair::connected("rtt=300,jitter=30,loss=10");
    let mut heard = Vec::new();
    for _ in 0..21_000 {
        let hop = |state: &State| {
            state.tick % 60 < 4 + state.tick / 60 % 9 && (180..1080).contains(&state.tick)
        };
        pair.run_a_millisecond(|state| if hop(state) { Input::JUMP } else { Input::empty() });
        heard.extend(pair.peers[1].0.timeline_mut().take_events().map(|event| event.kind));
    }
    let count = |kind| heard.iter().filter(|&&heard| heard == kind).count();
    assert_eq!((count(EventKind::Jumped), count(EventKind::Landed)), (15, 15));
    assert!(pair.peers[1].0.stats().rollbacks() >= 30);
}
