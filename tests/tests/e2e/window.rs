//! The real window, with real key presses.

use crate::chromium::Desktop;
use crate::isolation::{Firewall, isolated_and_alone};
use crate::program::{Program, play_by, play_in_step, player, wait_until, wishfall};
use crate::recorder::RecordingHost;
use crate::worlds::world_with;

fn open(desktop: &Desktop, arguments: &str) -> Program {
    let program = desktop.show(&mut wishfall(arguments));
    wait_until("the window is up", || desktop.try_keys("search --onlyvisible --name Wishfall"));
    program
}

#[test]
fn from_the_title_screen_a_typed_code_joins_and_keys_move_the_hero() {
    isolated_and_alone(|| {
        let (desktop, mut host) = (Desktop::start(), RecordingHost::start());
        let mut guest = open(&desktop, "--json");
        desktop.keys("sleep 2 key Down Down Down Return");
        desktop.keys(&format!("type {}", host.code.to_lowercase()));
        desktop.keys("key Return");
        play_in_step(&mut host.program, &mut guest);
        desktop.keys("keydown Right");
        host.wait_for_gable_to_move();

        // An open menu does not stop the game.
        desktop.keys("keyup Right key Escape");
        play_in_step(&mut host.program, &mut guest);
        assert_eq!(host.program.count("partner_left"), 0);
    });
}

fn remove_a_guest(route: &str) {
    let desktop = Desktop::start();
    let mut host = open(&desktop, "host --json");
    let old_link = host.invite().1;
    let mut guest = player(&format!("join {old_link}"));
    play_by(route, &mut host, &mut guest);

    desktop.keys("key Escape sleep 2 key Up Up Return");
    guest.fails_with("The host removed you");
    let new_link = host.invite().1;
    player(&format!("join {old_link}")).fails_with("No game has that code");
    play_in_step(&mut host, &mut player(&format!("join {new_link}")));
}

#[test]
fn the_host_removes_a_guest_which_changes_the_code() {
    isolated_and_alone(|| remove_a_guest("direct"));
}

/// The last word must get out before the host leaves the lobby that carries it.
#[test]
fn the_host_removes_a_guest_who_is_on_the_relay() {
    isolated_and_alone(|| {
        let _firewall = Firewall::dropping("meta l4proto udp");
        remove_a_guest("relay");
    });
}

#[test]
fn the_sync_test_and_screenshots_run_in_a_window_and_a_failure_ends_one() {
    isolated_and_alone(|| {
        let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
        let mut sync_test = desktop.show(&mut wishfall("synctest --window --frames 120 --json"));
        assert!(sync_test.finish() && sync_test.count("done") == 1);

        let pictures = ["first-light", "where-the-star-fell"].map(|room| {
            let file = folder.path().join(room);
            assert!(
                desktop
                    .show(wishfall(&format!("screenshot --room {room} --out")).arg(&file))
                    .finish()
            );
            std::fs::read(file).unwrap()
        });
        // A blank picture would pack into a few kilobytes.
        assert!(
            pictures[0] != pictures[1]
                && pictures.iter().all(|png| png.starts_with(b"\x89PNG") && png.len() > 50_000)
        );

        let file = folder.path().join("whole");
        let arguments = "screenshot --room first-light --whole --hour night --out";
        assert!(desktop.show(wishfall(arguments).arg(&file)).finish());
        let room = wishfall_content::Content::built_in().unwrap().world.rooms[0].bounds();
        let size_in_header = [room.width(), room.height()].map(i32::to_be_bytes).concat();
        assert_eq!(std::fs::read(file).unwrap()[16..24], size_in_header);

        let world = world_with("</map>", "");
        desktop
            .show(wishfall("--world").arg(world.path()))
            .fails_with("Cannot load first-light.tmx");
    });
}
