//! Real programs are killed, frozen and cut off, and play goes on.

use crate::isolation::{Firewall, isolated};
use crate::program::{Program, SERVER, play_in_step, player, server, wishfall};
use std::{thread::sleep, time::Duration};

/// A server, a host and a guest who are playing, and their link.
fn game() -> (Program, Program, Program, String) {
    let server = server();
    let mut host = player(&format!("host --server {SERVER}"));
    let link = host.invite().1;
    let mut guest = player(&format!("join {link}"));
    play_in_step(&mut host, &mut guest);
    (server, host, guest, link)
}

/// Asserts that a newcomer gets the world as it now is, and not a new one.
fn rejoin(survivor: &mut Program, link: &str) -> Program {
    survivor.catch_up();
    let played = *survivor.checksums().last_key_value().unwrap().0;
    let mut returned = player(&format!("join {link}"));
    play_in_step(survivor, &mut returned);
    assert!(*returned.checksums().first_key_value().unwrap().0 > played);
    returned
}

#[test]
fn each_side_is_killed_and_comes_back() {
    isolated(|| {
        let (_server, mut host, guest, link) = game();
        drop(guest);
        let mut guest = rejoin(&mut host, &link);
        drop(host);
        let _host = rejoin(&mut guest, &link);
        assert_eq!((guest.count("partner_left"), guest.count("desync")), (1, 0));
    });
}

#[test]
fn a_host_who_quits_with_the_embedded_server_comes_back_by_the_code() {
    isolated(|| {
        let mut host = player("host");
        let (code, link) = host.invite();
        let mut guest = player(&format!("join {link}"));
        play_in_step(&mut host, &mut guest);
        host.signal("INT");
        assert!(host.finish() && host.count("done") == 1);
        guest.next("partner_left");
        sleep(Duration::from_secs(5));
        rejoin(&mut guest, &code);
    });
}

#[test]
fn play_resumes_after_the_link_is_cut_for_ten_seconds() {
    isolated(|| {
        let (_server, mut host, mut guest, _) = game();
        let firewall = Firewall::dropping("");
        host.next("interrupted");
        guest.next("interrupted");
        sleep(Duration::from_secs(10));
        drop(firewall);
        host.next("connected");
        guest.next("connected");
        play_in_step(&mut host, &mut guest);
    });
}

#[test]
fn losing_the_server_does_not_touch_the_game_and_rejoining_works_after_a_restart() {
    isolated(|| {
        let (first_server, mut host, mut guest, link) = game();
        drop(first_server);
        play_in_step(&mut host, &mut guest);
        let _server = server();
        play_in_step(&mut host, &mut guest);
        assert_eq!((host.count("partner_left"), guest.count("partner_left")), (0, 0));
        drop(host);
        rejoin(&mut guest, &link);
    });
}

#[test]
fn a_host_who_slept_wakes_into_the_world_that_went_on() {
    isolated(|| {
        let (_server, mut host, mut guest, _) = game();
        let before = play_in_step(&mut host, &mut guest);
        host.signal("STOP");
        guest.next("partner_left");
        sleep(Duration::from_secs(8));
        host.signal("CONT");
        guest.next("connected");
        assert!(guest.next("checksum")["tick"].as_u64().unwrap() > before + 7 * 60);
        play_in_step(&mut host, &mut guest);
    });
}

#[test]
fn a_desync_is_mended_and_its_report_reproduces_it() {
    isolated(|| {
        let data = tempfile::tempdir().unwrap();
        let folder = data.path().display();
        let mut host = player(&format!("host --data-dir {folder}"));
        let mut guest = player(&format!(
            "join {} --data-dir {folder} --simulate desync=1201,rtt=80",
            host.invite().1
        ));
        for program in [&mut host, &mut guest] {
            program.next("desync");
            let report = program.next("desync_report");
            assert!(
                report["tick"] == 1201
                    && report["fields"][0].as_str().unwrap().starts_with("coins: "),
                "{report}"
            );
            let replay = format!("replay {} --headless --json", report["file"].as_str().unwrap());
            Program::start(&mut wishfall(&replay))
                .fails_with("first at tick 1201, in coins: 0 against 1");
            program.events.clear();
        }
        play_in_step(&mut host, &mut guest);
        assert_eq!((host.count("desync"), host.count("partner_left")), (0, 0));
    });
}
