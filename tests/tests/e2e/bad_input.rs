//! Whatever cannot work says why, in one sentence.

use crate::isolation::{Firewall, isolated};
use crate::program::{Program, SERVER, play_in_step, player, server, wishfall};
use crate::services::public_server;
use crate::worlds::world_with;
use std::net::TcpListener;

#[test]
fn bad_arguments() {
    isolated(|| {
        let cases = [
            ("join ACDE", "A code has 6 letters and digits, and that has 4"),
            ("join ACD0EF", "No code has '0' in it"),
            ("join http://10.77.0.1:3536/", "no lobby code"),
            ("join", "CODE_OR_LINK"),
            ("host --server ftp://10.77.0.1", "not a server address"),
            ("host --simulate lag=3", "is not one of rtt"),
            ("host --stun [", "HOST:PORT"),
            ("solo --room attic", "no room called \"attic\"; try one of first-light"),
            ("solo --relics spoon", "is not all or one of ink_sword"),
            ("solo --hollow ?", "a seed is a number, some words"),
            ("synctest --floor 2", "add --hollow SEED"),
            ("world", "requires a subcommand"),
            ("world check /nowhere", "Cannot load /nowhere"),
            ("world import Cargo.toml", "not a sound PNG"),
            ("solo --world /nowhere", "Cannot load /nowhere"),
            ("replay /nowhere.wfrec", "Cannot read /nowhere.wfrec"),
            ("replay Cargo.toml", "not a recording"),
            ("solo --record Cargo.toml", "choose a new file"),
            ("fly", "unrecognized subcommand"),
        ];
        cases.into_iter().for_each(|(arguments, cause)| player(arguments).fails_with(cause));
    });
}

#[test]
fn no_display() {
    isolated(|| {
        for arguments in
            ["", "host", "synctest --window", "screenshot --room first-light --out /nowhere.png"]
        {
            Program::start(&mut wishfall(arguments)).fails_with("no display");
        }
    });
}

#[test]
fn a_broken_room_file() {
    isolated(|| {
        let world = world_with("\n0,0,", "\n0,");
        let arguments = format!("host --world {}", world.path().display());
        player(&arguments).fails_with("a layer has 1517 tiles where its size needs 1518");
        Program::start(&mut wishfall(&arguments)).fails_with("Cannot load first-light.tmx");
    });
}

#[test]
fn an_unknown_code() {
    isolated(|| {
        let _server = server();
        player(&format!("join AAAAAA --server {SERVER}")).fails_with("No game has that code");
        player(&format!("watch {SERVER}/?join=AAAAAA")).fails_with("No game has that code");
        player("join AAAAAA").fails_with("No game on this network has that code");
    });
}

#[test]
fn a_server_that_refuses_or_never_answers() {
    isolated(|| {
        player(&format!("host --server {SERVER}"))
            .fails_with("Cannot reach the server at http://10.77.0.1:4000");
        player("join AAAAAA --server wss://10.77.0.1:4000").fails_with("Cannot reach the server");
        let _silent = TcpListener::bind("0.0.0.0:4000").unwrap();
        player(&format!("join {SERVER}/?join=AAAAAA")).fails_with("Cannot reach the server");
        player("join AAAAAA --server wss://10.77.0.1:4000").fails_with("Cannot reach the server");
    });
}

#[test]
fn a_full_lobby() {
    isolated(|| {
        let mut host = player("host");
        let link = host.invite().1;
        let mut guest = player(&format!("join {link}"));
        guest.next("connected");
        player(&format!("join {link}")).fails_with("That lobby is full");
        play_in_step(&mut host, &mut guest);
        assert_eq!(host.count("partner_left"), 0);
    });
}

#[test]
fn a_connection_that_never_completes() {
    isolated(|| {
        let _firewall = Firewall::dropping("meta l4proto udp");
        let _server = public_server("--no-relay");
        let mut host = player(&format!("host --server {SERVER}"));
        player(&format!("join {}", host.invite().1)).fails_with("could not connect");
    });
}
