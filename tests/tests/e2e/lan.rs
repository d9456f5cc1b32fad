//! With no server and no settings, a bare code finds its host on the same network.

use crate::chromium::{Chromium, Desktop};
use crate::isolation::{Firewall, isolated, isolated_and_alone, shell};
use crate::network::{Home, Host, Nat, PUBLIC_ADDRESS};
use crate::program::{Program, play_in_step, player, wait_until};
use std::net::{Ipv4Addr, TcpListener, UdpSocket};
use std::time::Duration;

const NOT_FOUND: &str = "No game on this network has that code";
const MDNS: (Ipv4Addr, u16) = (Ipv4Addr::new(224, 0, 0, 251), 5353);

/// A host, its code and its link.
fn hosting(computer: &Host) -> (Program, String, String) {
    let mut host = computer.run(|| player("host"));
    let (code, link) = host.invite();
    (host, code, link)
}

fn meet_directly(host: &mut Program, guest: &mut Program) {
    while guest.next("connected")["route"] != "direct" {}
    play_in_step(host, guest);
}

#[test]
fn each_code_finds_its_own_host_among_several() {
    isolated(|| {
        let home = Home::offline();
        let [first, second, seeker] = [(); 3].map(|()| home.computer());
        // As a virtual machine's network would, this one leads nowhere.
        second.run(|| {
            shell(
                "ip link add aside type veth peer name other-end
                 ip addr add 192.168.0.1/24 dev aside
                 ip link set aside up
                 ip link set other-end up",
            )
        });
        let mut games = [&first, &second, &second].map(hosting);
        assert!(games[2].2.starts_with(&format!("http://{}:3537/", second.address)));

        seeker.run(|| player("join AAAAAA")).fails_with(NOT_FOUND);
        for (host, code, _) in &mut games {
            meet_directly(host, &mut seeker.run(|| player(&format!("join {code}"))));
        }
        seeker.run(|| player(&format!("watch {}", games[0].1))).next("connected");
    });
}

#[test]
fn games_on_this_computer_are_found_without_multicast() {
    isolated(|| {
        let home = Home::offline();
        let computer = home.computer();
        computer.run(|| {
            let _firewall = Firewall::dropping("udp dport 5353");
            let [_other, (mut host, code, _)] = [&computer; 2].map(hosting);
            meet_directly(&mut host, &mut player(&format!("join {code}")));
        });
    });
}

#[test]
fn after_the_host_has_left_the_code_finds_the_guest() {
    isolated(|| {
        let home = Home::offline();
        let [first, second, third] = [(); 3].map(|()| home.computer());
        let (mut host, code, link) = hosting(&first);
        let mut guest = second.run(|| player(&format!("join {code}")));
        meet_directly(&mut host, &mut guest);

        host.signal("INT");
        assert!(host.finish());
        assert_eq!(guest.invite().1, link.replace(&first.address, &second.address));
        let mut newcomer = third.run(|| player(&format!("join {code}")));
        meet_directly(&mut guest, &mut newcomer);

        newcomer.signal("INT");
        assert!(newcomer.finish());
        meet_directly(&mut guest, &mut first.run(|| player(&format!("join {link}"))));
    });
}

#[test]
fn a_host_who_crashed_comes_back_by_the_code_to_a_guest_who_cannot_serve() {
    isolated(|| {
        let home = Home::offline();
        let [first, second] = [(); 2].map(|()| home.computer());
        let (mut host, code, _) = hosting(&first);
        // With a server set, a guest runs none, just as in a browser.
        let server = format!("{}:3536", first.address);
        let mut guest = second.run(|| player(&format!("join {code} --server {server}")));
        meet_directly(&mut host, &mut guest);
        drop(host);
        meet_directly(&mut guest, &mut first.run(|| player(&format!("join {code}"))));
    });
}

#[test]
fn an_announcement_says_nothing_of_the_code_and_is_withdrawn() {
    isolated(|| {
        let home = Home::offline();
        let [first, second, silent] = [(); 3].map(|()| home.computer());
        let tap = Tap::on(&home.computer());
        silent.run(|| {
            let server = "--server 127.0.0.1:4000";
            assert!(player("solo --frames 30").finish() && player("couch --frames 30").finish());
            player(&format!("host {server}")).fails_with("Cannot reach");
            player(&format!("join AAAAAA {server}")).fails_with("Cannot reach");
        });

        let (mut host, code, link) = hosting(&first);
        let (sender, announcement) = tap.next();
        assert_eq!(sender, first.address);
        assert!(find(&announcement.to_ascii_uppercase(), code.as_bytes()).is_none());
        host.signal("INT");
        assert!(host.finish());
        let pointer_with_no_time_to_live = [0, 12, 0, 1, 0, 0, 0, 0];
        while find(&tap.next().1, &pointer_with_no_time_to_live).is_none() {}

        // Another code changes only the name and the address.
        let _other = hosting(&second);
        let other = tap.next_from(&second);
        let renamed = replace(&other, name_in(&other), name_in(&announcement));
        assert_eq!(readdress(&renamed, &second.address, &first.address), announcement);
        // The name is not made from the code.
        let _same_code = first.run(|| player(&format!("join {link}")));
        assert_ne!(name_in(&tap.next_from(&first)), name_in(&announcement));
    });
}

#[test]
fn a_forged_announcement_leads_nowhere_beyond_the_router() {
    isolated(|| {
        let home = Home::behind(Nat::Ordinary);
        let [computer, forger] = [(); 2].map(|()| home.computer());
        let tap = Tap::on(&forger);
        let host = hosting(&computer);
        let genuine = tap.next_from(&computer);
        drop(host);

        let listen = || TcpListener::bind("0.0.0.0:3536").unwrap();
        let (far, near) = (listen(), forger.run(listen));
        [&far, &near].iter().for_each(|listener| listener.set_nonblocking(true).unwrap());
        let mut seeker = computer.run(|| player("join AAAAAA"));
        wait_until("the neighbour is asked", || {
            for (address, name) in [(PUBLIC_ADDRESS, [b'a'; 16]), (&forger.address, [b'b'; 16])] {
                let renamed = replace(&genuine, name_in(&genuine), &name);
                tap.0.send_to(&readdress(&renamed, &computer.address, address), MDNS).unwrap();
            }
            near.accept().is_ok()
        });
        seeker.fails_with(NOT_FOUND);
        assert!(far.accept().is_err());
    });
}

#[test]
fn a_phone_joins_by_the_link_over_plain_http() {
    isolated_and_alone(|| {
        let home = Home::offline();
        let [computer, phone] = [(); 2].map(|()| home.computer());
        let (mut host, _, link) = hosting(&computer);
        phone.run(|| {
            let desktop = Desktop::start();
            let mut phone = Chromium::open(&desktop, "about:blank");
            let mut tools = phone.tools();
            tools.become_a_phone();
            tools.visit(&format!("{link}&json"), "");
            meet_directly(&mut host, &mut phone.page);
            assert_eq!(tools.evaluate("isSecureContext"), false);
        });
    });
}

/// Hears all mDNS on a computer's network.
struct Tap(UdpSocket);

impl Tap {
    fn on(computer: &Host) -> Self {
        let socket = computer.run(|| UdpSocket::bind((Ipv4Addr::UNSPECIFIED, MDNS.1)).unwrap());
        socket.join_multicast_v4(&MDNS.0, &Ipv4Addr::UNSPECIFIED).unwrap();
        socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Self(socket)
    }

    fn next(&self) -> (String, Vec<u8>) {
        let mut packet = [0; 1500];
        let (length, sender) = self.0.recv_from(&mut packet).expect("there is another packet");
        (sender.ip().to_string(), packet[..length].to_vec())
    }

    fn next_from(&self, computer: &Host) -> Vec<u8> {
        std::iter::repeat_with(|| self.next())
            .find(|(from, _)| *from == computer.address)
            .unwrap()
            .1
    }
}

fn find(packet: &[u8], part: &[u8]) -> Option<usize> {
    packet.windows(part.len()).position(|window| window == part)
}

/// The only label of sixteen hexadecimal digits.
fn name_in(packet: &[u8]) -> &[u8] {
    let is_name = |label: &&[u8]| label[0] == 16 && label[1..].iter().all(u8::is_ascii_hexdigit);
    &packet.windows(17).find(is_name).unwrap()[1..]
}

fn replace(packet: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    match find(packet, old) {
        Some(at) => [&packet[..at], new, &replace(&packet[at + old.len()..], old, new)].concat(),
        None => packet.to_vec(),
    }
}

fn readdress(packet: &[u8], old: &str, new: &str) -> Vec<u8> {
    let [old, new] = [old, new].map(|address| address.parse::<Ipv4Addr>().unwrap().octets());
    replace(packet, &old, &new)
}
