//! Native players connect through whatever lies between them, and follow it as it changes.

use crate::isolation::{isolated, isolated_and_alone};
use crate::network::{Home, Host};
use crate::program::{Program, play_by, play_in_step, player};
use crate::services::{PUBLIC_SERVER, public_server};
use crate::topology::{Network, Topology, Topology::*};
use crate::worlds::custom_world;
use std::time::Instant;

/// A host and a guest who have come to play by this topology's route.
fn game(topology: Topology) -> (Network, Program, Program) {
    let network = topology.build("");
    let mut host = network.hosts_computer.run(|| player(&format!("host --server {PUBLIC_SERVER}")));
    let mut guest = network.guests_computer.run(|| player(&format!("join {}", host.invite().1)));
    play_by(topology.route(), &mut host, &mut guest);
    (network, host, guest)
}

#[test]
fn two_ordinary_nats_connect_directly_and_fall_back_on_the_relay_when_udp_is_cut() {
    isolated(|| {
        let (network, mut host, mut guest) = game(OrdinaryNats);
        network.guests_home.block_udp();
        play_by("relay", &mut host, &mut guest);
    });
}

#[test]
fn two_strict_nats_connect_through_coturn() {
    isolated(|| _ = game(StrictNatsWithCoturn));
}

#[test]
fn with_udp_blocked_coturn_is_reached_over_tcp() {
    isolated(|| _ = game(UdpBlockedWithCoturn));
}

#[test]
fn two_strict_nats_use_the_relay_and_resume_after_its_server_restarts() {
    isolated(|| {
        let (mut network, mut host, mut guest) = game(StrictNats);
        network.server.signal("TERM");
        assert!(network.server.finish());
        guest.next("partner_left");
        host.next("partner_left");
        let _server = public_server("");
        guest.next("connected");
        play_by("relay", &mut host, &mut guest);
    });
}

#[test]
fn a_game_on_the_relay_moves_to_udp_that_starts_working_late() {
    isolated(|| {
        let network = UdpBlocked.build("");
        let mut host =
            network.hosts_computer.run(|| player(&format!("host --server {PUBLIC_SERVER}")));
        let mut guest =
            network.guests_computer.run(|| player(&format!("join {}", host.invite().1)));
        assert_eq!(guest.next("connected")["route"], "relay");
        network.guests_home.allow_udp();
        play_by("direct", &mut host, &mut guest);
        for program in [host, guest] {
            assert_eq!((program.count("interrupted"), program.count("partner_left")), (0, 0));
        }
    });
}

#[test]
fn with_udp_blocked_the_relay_carries_a_world_to_a_guest_and_a_spectator() {
    isolated(|| {
        let (network, world) = (UdpBlocked.build(""), custom_world());
        let hosting = format!("host --server {PUBLIC_SERVER} --world {}", world.path().display());
        let mut host = network.hosts_computer.run(|| player(&hosting));
        let link = host.invite().1;
        let [mut guest, mut watcher] = ["join", "watch"]
            .map(|verb| network.guests_computer.run(|| player(&format!("{verb} {link}"))));
        for other in [&mut guest, &mut watcher] {
            assert_eq!(other.next("world")["received"], true);
        }
        play_by("relay", &mut host, &mut guest);
        play_in_step(&mut watcher, &mut guest);
        assert_eq!(watcher.route(), Some("relay"));
    });
}

/// `cargo build && cargo test --test e2e code_to_play -- --ignored --nocapture`
#[test]
#[ignore = "measures speed, which needs a quiet machine"]
fn code_to_play() {
    isolated_and_alone(|| {
        let home = Home::offline();
        measure("OneLan", [&home.computer(), &home.computer()], "");
        for topology in [OrdinaryNats, StrictNatsWithCoturn, StrictNats, UdpBlocked] {
            let network = topology.build("");
            let computers = [&network.hosts_computer, &network.guests_computer];
            measure(&format!("{topology:?}"), computers, &format!("--server {PUBLIC_SERVER}"));
        }
    });
}

/// Prints how long it takes from starting the guest's program with a code until both play.
fn measure(name: &str, [hosts_computer, guests_computer]: [&Host; 2], flags: &str) {
    let mut runs = [(); 5].map(|()| {
        let mut host = hosts_computer.run(|| player(&format!("host {flags}")));
        let code = host.invite().0;
        let started = Instant::now();
        let mut guest = guests_computer.run(|| player(&format!("join {code} {flags}")));
        host.next("connected");
        let route = guest.next("connected")["route"].as_str().unwrap().to_owned();
        (started.elapsed(), route)
    });
    runs.sort();
    let runs = runs.map(|(time, route)| format!("{:.2} s {route}", time.as_secs_f32()));
    println!("\n{name}: {}", runs.join(", "));
}
