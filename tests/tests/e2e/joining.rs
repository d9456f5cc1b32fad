//! Two native players find each other by a code.

use crate::isolation::isolated;
use crate::program::{SERVER, built, listening, play_1200_frames, play_in_step, player, server};
use std::process::Command;

#[test]
fn with_no_server_a_friend_joins_by_the_bare_code() {
    isolated(|| {
        let mut host = player("host --frames 1200");
        let (code, link) = host.invite();
        assert_eq!(link, format!("http://10.77.0.1:3536/?join={code}"));
        let mut guest =
            player(&format!("join {}-{} --frames 1200", &code[..3].to_lowercase(), &code[3..]));
        play_1200_frames(&mut host, &mut guest);
        assert!(host.finish() && guest.finish());
    });
}

#[test]
fn the_game_plays_through_a_stock_matchbox_server() {
    isolated(|| {
        let _server =
            listening(Command::new(built("tools/bin/matchbox_server")).arg("0.0.0.0:4000"));
        let mut host = player("host --server ws://127.0.0.1:4000 --frames 1200");
        let mut guest = player(&format!("join {} --frames 1200", host.invite().1));
        player("join AAAAAA --server ws://127.0.0.1:4000").fails_with("No game has that code");
        play_1200_frames(&mut host, &mut guest);
    });
}

#[test]
fn two_games_on_one_server_stay_apart() {
    isolated(|| {
        let _server = server();
        let mut games = ["first-light", "a-weighty-matter"].map(|room| {
            let mut host = player(&format!("host --server {SERVER} --room {room}"));
            let guest = player(&format!("join {} --server {SERVER}", host.invite().0));
            (host, guest)
        });
        for (host, guest) in &mut games {
            play_in_step(host, guest);
        }
        let (first, second) = (games[0].1.checksums(), games[1].1.checksums());
        assert!(first.values().all(|value| !second.values().any(|other| other == value)));
    });
}

#[test]
fn spectators_join_at_any_time_and_see_the_same_game() {
    isolated(|| {
        let _server = server();
        let mut host = player(&format!("host --server {SERVER}"));
        let link = host.invite().1;
        let mut early = player(&format!("watch {link}"));
        early.next("connected");
        let mut guest = player(&format!("join {link}"));
        play_in_step(&mut host, &mut guest);
        let mut late = player(&format!("watch {link}"));
        play_in_step(&mut early, &mut guest);
        play_in_step(&mut late, &mut guest);

        // When the host goes, they follow the guest.
        drop(host);
        late.next("partner_left");
        late.next("connected");
        play_in_step(&mut early, &mut late);
    });
}
