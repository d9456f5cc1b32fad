//! The same game in a real Chromium, against a native player.

use crate::chromium::{Chromium, Desktop, probed_web_folder};
use crate::isolation::isolated_and_alone;
use crate::program::{SERVER, play_1200_frames, play_in_step, player, server, server_for};
use crate::worlds::custom_world;

#[test]
fn a_browser_joins_a_native_host_by_its_link() {
    isolated_and_alone(|| {
        let desktop = Desktop::start();
        let mut host = player("host --frames 1200");
        let link = host.invite().1;
        let mut browser =
            Chromium::open(&desktop, &format!("{link}&input=random:7&json&frames=1200"));
        play_1200_frames(&mut host, &mut browser.page);
    });
}

#[test]
fn a_native_player_joins_a_browser_which_then_reloads() {
    isolated_and_alone(|| {
        let (desktop, _server) = (Desktop::start(), server());
        let mut browser = Chromium::open(&desktop, &format!("{SERVER}/?host&input=random:7&json"));
        let mut guest = player(&format!("join {} --server {SERVER}", browser.page.invite().0));
        let played = play_in_step(&mut browser.page, &mut guest);

        desktop.keys("click 1 key F5");
        guest.next("partner_left");
        guest.next("connected");
        assert!(play_in_step(&mut browser.page, &mut guest) > played);
    });
}

#[test]
fn a_hidden_and_throttled_tab_keeps_playing() {
    isolated_and_alone(|| {
        let web = probed_web_folder();
        let (desktop, _server) = (Desktop::start(), server_for(web.path()));
        let mut host = player(&format!("host --server {SERVER}"));
        let mut browser =
            Chromium::open(&desktop, &format!("{}&input=random:7&json", host.invite().1));
        play_in_step(&mut host, &mut browser.page);

        browser.open_another_tab(&desktop);
        // Left alone, the probe would count two hundred timeouts.
        let is_throttled = |probe: serde_json::Value| {
            probe["hidden"] == true && probe["frames"] == 0 && probe["timeouts"].as_u64() < Some(10)
        };
        assert!(
            (0..30).any(|_| is_throttled(browser.page.next("probe"))),
            "{:?}",
            browser.page.events
        );
        host.catch_up();
        host.events.clear();
        for _ in 0..4 {
            play_in_step(&mut host, &mut browser.page);
        }
        browser.page.catch_up();
        assert!(is_throttled(browser.page.next("probe")));
        assert_eq!((host.count("interrupted"), host.count("partner_left")), (0, 0));
    });
}

#[test]
fn a_browser_watches_a_custom_world_and_says_why_it_cannot_join() {
    isolated_and_alone(|| {
        let (desktop, world) = (Desktop::start(), custom_world());
        let mut host = player(&format!("host --world {}", world.path().display()));
        let (code, link) = host.invite();
        let mut guest = player(&format!("join {link}"));
        guest.next("connected");
        Chromium::open(&desktop, &link).page.says("That lobby is full");
        let mut watcher =
            Chromium::open(&desktop, &format!("http://10.77.0.1:3536/?watch={code}&json"));
        play_in_step(&mut guest, &mut watcher.page);
    });
}
