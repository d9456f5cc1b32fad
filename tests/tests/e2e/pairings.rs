//! Native, Chromium and Firefox play each other, with the privacy settings that they come with.
//!
//! Starting a browser is slow, so each pairing also tries another network. `routes` and `browser`
//! have the other three: native with native, and native with Chromium in both orders.

use crate::chromium::{self, Desktop, seldom_drawn_web_folder};
use crate::firefox;
use crate::isolation::isolated_and_alone;
use crate::program::{Program, play_by, player};
use crate::services::PUBLIC_SERVER;
use crate::topology::{Topology, Topology::*};
use Client::*;

#[derive(Clone, Copy)]
enum Client {
    Native,
    Chromium,
    Firefox,
    FirefoxWithoutWebRtc,
}

impl Client {
    fn start(self, arguments: &str, url: &str) -> (Program, Option<Desktop>) {
        let mut browser = match self {
            Native => return (player(arguments), None),
            Chromium => chromium::command(&tempfile::tempdir().unwrap().keep(), url),
            Firefox => firefox::command(url, ""),
            FirefoxWithoutWebRtc => firefox::command(url, firefox::NO_WEBRTC),
        };
        let desktop = Desktop::start();
        (desktop.show(&mut browser), Some(desktop))
    }
}

fn play(host: Client, guest: Client, topology: Topology) {
    isolated_and_alone(|| {
        let web = seldom_drawn_web_folder();
        let network = topology.build(&format!("--web {}", web.path().display()));
        let (mut host, _desktop) = network.hosts_computer.run(|| {
            let url = format!("{PUBLIC_SERVER}/?host&input=random:6&json");
            host.start(&format!("host --server {PUBLIC_SERVER}"), &url)
        });
        let link = host.invite().1;
        let (mut guest, _desktop) = network
            .guests_computer
            .run(|| guest.start(&format!("join {link}"), &format!("{link}&input=random:7&json")));
        play_by(topology.route(), &mut host, &mut guest);
    });
}

#[test]
fn firefox_joins_native_past_a_silent_stun_server() {
    play(Native, Firefox, OneHomeWithSilentStun);
}

#[test]
fn native_joins_firefox_through_coturn() {
    play(Firefox, Native, StrictNatsWithCoturn);
}

#[test]
fn chromium_joins_firefox_past_a_silent_stun_server() {
    play(Firefox, Chromium, OneHomeWithSilentStun);
}

#[test]
fn firefox_joins_chromium_across_ordinary_nats() {
    play(Chromium, Firefox, OrdinaryNats);
}

#[test]
fn firefox_with_webrtc_turned_off_joins_chromium_over_the_relay() {
    play(Chromium, FirefoxWithoutWebRtc, StrictNats);
}

#[test]
fn chromium_joins_chromium_through_coturn() {
    play(Chromium, Chromium, StrictNatsWithCoturn);
}

#[test]
fn firefox_joins_firefox_in_the_same_home() {
    play(Firefox, Firefox, OneHome);
}
