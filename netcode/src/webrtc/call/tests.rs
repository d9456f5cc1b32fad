use super::*;
use crate::tests::fuzz::for_each_seed;
use wishfall_signaling_protocol::Relayed;

const STEP: Duration = Duration::from_millis(10);
const NEVER: Time = Time::MAX;

struct FakeWire {
    opens_at: Time,
    sent: Vec<Vec<u8>>,
    arrived: Vec<Vec<u8>>,
}

impl Wire for FakeWire {
    fn poll(&mut self, now: Time) -> WireState {
        if now >= self.opens_at { WireState::Open(Route::Direct) } else { WireState::Ringing }
    }

    fn send(&mut self, _: Channel, packet: Vec<u8>) {
        self.sent.push(packet);
    }

    fn receive(&mut self, channel: Channel) -> Vec<Vec<u8>> {
        if channel == Channel::Reliable { std::mem::take(&mut self.arrived) } else { Vec::new() }
    }
}

struct End {
    call: Call<FakeWire>,
    goes_on: bool,
    routes: Vec<Route>,
    sent: Vec<Vec<u8>>,
    received: Vec<Vec<u8>>,
    /// With when each is due. WebRTC takes no time, so that it would overtake them if it could.
    relayed_to_us: VecDeque<(Time, Frame)>,
}

struct Pair {
    ends: [End; 2],
    now: Time,
    relay_delay: Duration,
}

impl Pair {
    /// `None` is an end that has no WebRTC.
    fn new(may_relay: bool, opens_at: [Option<Time>; 2], relay_delay: Duration) -> Self {
        let end = |side, opens_at: Option<Time>| {
            let wire =
                opens_at.map(|opens_at| FakeWire { opens_at, sent: vec![], arrived: vec![] });
            End {
                call: Call::new(Time::ZERO, side, wire),
                goes_on: true,
                routes: vec![],
                sent: vec![],
                received: vec![],
                relayed_to_us: VecDeque::new(),
            }
        };
        let ends = [end(Side::Caller { may_relay }, opens_at[0]), end(Side::Callee, opens_at[1])];
        Self { ends, now: Time::ZERO, relay_delay }
    }

    /// Each open end sends a packet of every size that `sizes` gives.
    fn run(&mut self, seconds: u64, mut sizes: impl FnMut() -> Option<usize>) {
        let until = self.now + Duration::from_secs(seconds);
        while self.now < until {
            self.now += STEP;
            for _ in 0..2 {
                self.ends.swap(0, 1);
                let [us, them] = &mut self.ends;
                us.step(self.now, sizes());
                for frame in us.call.relay.outbox.drain(..) {
                    let bytes = crate::protocol::encode(&(u32::MAX, &frame)).len();
                    assert!(bytes <= Relayed::MAX_PAYLOAD_BYTES);
                    them.relayed_to_us.push_back((self.now + self.relay_delay, frame));
                }
                if let (Some(ours), Some(theirs)) = (&mut us.call.wire, &mut them.call.wire) {
                    theirs.arrived.append(&mut ours.sent);
                }
            }
        }
    }

    fn routes(&self) -> [&[Route]; 2] {
        self.ends.each_ref().map(|end| &end.routes[..])
    }

    fn goes_on(&self) -> [bool; 2] {
        self.ends.each_ref().map(|end| end.goes_on)
    }
}

impl End {
    fn step(&mut self, now: Time, size: Option<usize>) {
        while let Some((_, frame)) = self.relayed_to_us.pop_front_if(|(due, _)| *due <= now) {
            self.call.relay.hear(frame);
        }
        let mut events = VecDeque::new();
        self.goes_on = self.goes_on && self.call.poll(now, ConnectionId(1), &mut events);
        let route = self.call.route;
        if self.call.stage == Stage::Open && self.routes.last() != Some(&route) {
            self.routes.push(route);
        }
        self.received.extend(events.into_iter().filter_map(|event| match event {
            LinkEvent::Packet(_, _, packet) => Some(packet),
            _ => None,
        }));
        if let Some(size) = size.filter(|_| self.call.stage == Stage::Open) {
            self.sent.push(vec![self.sent.len() as u8; size]);
            self.call.send(Channel::Reliable, self.sent.last().unwrap().clone());
        }
    }
}

fn after(seconds: u64) -> Option<Time> {
    Some(Duration::from_secs(seconds))
}

#[test]
fn the_relay_is_not_touched_when_webrtc_opens_in_time() {
    let mut pair = Pair::new(true, [after(2); 2], STEP);
    pair.run(20, || Some(1));
    assert_eq!(pair.routes(), [[Route::Direct]; 2]);
    assert!(pair.ends.iter().all(|end| end.goes_on && !end.call.relay.is_involved));
}

#[test]
fn a_call_that_webrtc_never_opens_stays_on_the_relay_if_there_is_one() {
    for (may_relay, routes) in [(true, &[Route::Relay][..]), (false, &[])] {
        let mut pair = Pair::new(may_relay, [Some(NEVER); 2], STEP);
        pair.run(60, || Some(1));
        assert_eq!((pair.routes(), pair.goes_on()), ([routes; 2], [may_relay; 2]));
    }
}

#[test]
fn a_relayed_call_tries_webrtc_afresh_ever_more_seldom_and_a_direct_one_never() {
    for (opens_at, seconds) in [(Some(NEVER), &[8, 16, 32, 64, 128, 248][..]), (after(4), &[])] {
        let mut pair = Pair::new(true, [opens_at; 2], STEP);
        let retries = (1..300).filter(|_| {
            pair.run(1, || None);
            let [caller, callee] = pair.ends.each_mut().map(|end| &mut end.call);
            let is_due = caller.take_retry(pair.now);
            assert!(!is_due || (callee.takes_offer(pair.now) && !callee.takes_offer(pair.now)));
            is_due
        });
        assert_eq!(retries.collect::<Vec<_>>(), seconds);
    }
}

#[test]
fn a_caller_without_webrtc_does_not_wait_for_it() {
    let mut pair = Pair::new(true, [None; 2], STEP);
    pair.run(1, || None);
    assert_eq!(pair.routes(), [[Route::Relay]; 2]);
}

#[test]
fn reliable_packets_keep_their_order_whenever_each_end_moves() {
    for_each_seed(300, |random| {
        let mut millis = |range| Duration::from_millis(random.u64(range));
        let opens_at = [Some(millis(2500..4500)), Some(millis(2500..4500))];
        let mut pair = Pair::new(true, opens_at, millis(0..600));
        pair.run(6, || [None, Some(0), Some(9), Some(random.usize(..=65_536))][random.usize(..4)]);
        pair.run(10, || None);
        let [caller, callee] = &pair.ends;
        assert!(caller.sent == callee.received && callee.sent == caller.received);
        assert!(!caller.sent.is_empty() && pair.goes_on() == [true; 2]);
        assert_eq!(pair.routes().map(<[_]>::last), [Some(&Route::Direct); 2]);
    });
}

#[test]
fn losing_the_server_ends_only_a_call_that_still_needs_it() {
    for (opens_at, survives) in [(after(1), true), (after(5), true), (Some(NEVER), false)] {
        let mut pair = Pair::new(true, [opens_at; 2], STEP);
        pair.run(6, || Some(1));
        pair.ends.iter_mut().for_each(|end| end.call.relay.is_lost = true);
        pair.run(10, || Some(1));
        assert_eq!(pair.goes_on(), [survives; 2]);
    }
}

#[test]
fn a_connection_that_opens_at_one_end_only_is_given_up() {
    let mut pair = Pair::new(true, [after(4), Some(NEVER)], STEP);
    pair.run(10, || Some(1));
    assert_eq!(pair.goes_on(), [false; 2]);
}

#[test]
fn a_hang_up_comes_after_the_last_packet() {
    let mut pair = Pair::new(true, [None; 2], STEP);
    pair.run(1, || Some(1));
    pair.ends[0].call.hang_up(pair.now);
    pair.run(1, || None);
    let [caller, callee] = &pair.ends;
    assert!(caller.sent == callee.received && !callee.goes_on);
}

#[test]
fn endless_pieces_end_the_call() {
    let mut pair = Pair::new(true, [None; 2], STEP);
    pair.run(1, || None);
    pair.ends[0].call.relay.outbox.extend(vec![Frame::Piece(vec![0; 16_000]); 5]);
    pair.run(1, || None);
    assert_eq!(pair.goes_on(), [true, false]);
}
