//! A playthrough by two real peers in virtual time. Each has its own follower, which sees only its
//! own peer's timeline.

use super::{Log, Playthrough};
use std::time::Duration;
use wishfall::{Player, Rules};
use wishfall_bot::{Budget, RouteFollower};
use wishfall_netcode::{Conditions, Impaired, Intent, Peer, SimulatedLink, Switchboard, Time};
use wishfall_sim::State;

const STEP: Duration = Duration::from_millis(4);
/// A link that confirms nothing for this long is not going to.
const LONGEST_SILENCE: Duration = Duration::from_secs(60);

struct Side {
    peer: Peer<Rules>,
    link: Impaired<SimulatedLink>,
    player: Player,
}

/// Returns the last confirmed state, whether both finished the route, and how many desyncs there
/// were.
pub(super) fn play(
    run: &Playthrough,
    link: &Conditions,
    seed: u64,
    log: &mut Log,
) -> Result<(State, bool, u64), String> {
    let rules = Rules::new(run.content.clone());
    let board = Switchboard::default();
    // A link is impaired in both directions, so only one end of it is.
    let ends = [(Intent::Host, Conditions::default()), (Intent::Join, link.clone())];
    let mut sides = ends.map(|(intent, conditions)| Side {
        peer: Peer::new(Time::ZERO, rules.clone(), &run.start, intent, intent as u64),
        link: Impaired::new(board.link(), conditions, seed),
        player: Player::Route(Box::new(RouteFollower::new(run.route.clone(), Budget::UNLIMITED))),
    });

    let (mut now, mut frames, mut heard_at) = (Time::ZERO, 0, Time::ZERO);
    loop {
        now += STEP;
        let mut finished = true;
        for Side { peer, link, player } in &mut sides {
            // Nothing is pressed without the partner, or one peer could play it all.
            let has_company = player.watch(peer);
            peer.update(now, link, &mut |seat, state: &State| {
                let world = &run.content.around(state).world;
                let input = has_company.then(|| player.input(world, state, Rules::hero_in(seat)));
                input.unwrap_or_default()
            });
            while peer.poll_event().is_some() {}
            peer.timeline_mut().take_events().for_each(drop);
            let Player::Route(follower) = player else { unreachable!("it was made so above") };
            log.note_setbacks(follower);
            if peer.is_host() {
                // The follower has yet to see the newest, which may be on another floor.
                let seen =
                    follower.confirmed_tick().and_then(|tick| peer.timeline().state_at(tick));
                seen.inspect(|state| log.note_step(follower, state));
            }
            finished &= follower.has_finished();
        }

        let [host, guest] = sides.each_ref().map(|side| &side.peer);
        if finished || log.is_hopeless() {
            let tick = host.timeline().confirmed_tick().min(guest.timeline().confirmed_tick());
            let differ = host.timeline().checksum_at(tick) != guest.timeline().checksum_at(tick);
            let desyncs = host.stats().desyncs.max(guest.stats().desyncs) + u64::from(differ);
            return Ok((*host.timeline().confirmed_state(), finished, desyncs));
        }
        if std::mem::replace(&mut frames, guest.stats().frames) != frames {
            heard_at = now;
        } else if now - heard_at > LONGEST_SILENCE {
            return Err("The peers could not play together for a minute; try a better link.".into());
        }
    }
}
