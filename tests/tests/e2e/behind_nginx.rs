//! The shipped nginx configuration, with TLS, before real servers.

use crate::chromium::{Chromium, Desktop, seldom_drawn_web_folder};
use crate::isolation::{isolated, isolated_and_alone, isolated_in_the_background};
use crate::network::{Home, Host, Nat, PUBLIC_ADDRESS};
use crate::program::{Program, built, play_by, player_command, wait_until};
use crate::services::{Nginx, unit_server};
use std::{fs, net::TcpStream, thread::sleep, time::Duration};

const PORTS: [u16; 2] = [3536, 3537];

fn server(port: u16) -> Program {
    unit_server(port, &built("web"), "")
}

fn computer_in_a_new_home() -> Host {
    Home::behind(Nat::Ordinary).computer()
}

fn player_on(computer: &Host, nginx: &Nginx, arguments: &str) -> Program {
    let mut command = player_command(arguments);
    // A link must name its own server.
    if !arguments.contains("://") {
        command.args(["--server", Nginx::URL]);
    }
    computer.run(|| Program::start(command.env("SSL_CERT_FILE", nginx.authority())))
}

fn player(nginx: &Nginx, arguments: &str) -> Program {
    player_on(&computer_in_a_new_home(), nginx, arguments)
}

/// Asks one server, behind nginx's back. Whoever is in a lobby greets a newcomer with a signal. A
/// slow greeting makes this false, so only true can be relied on.
fn is_on(port: u16, code: &str) -> bool {
    let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    let (mut socket, _) = tungstenite::client(format!("ws://localhost/{code}"), &stream).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(1))).unwrap();
    std::iter::from_fn(|| socket.read().ok()).any(|said| said.to_string().contains("Signal"))
}

/// A host whose random code nginx has sent to this server, and that code.
fn host_on(port: u16, nginx: &Nginx) -> (Program, String) {
    let mut hosts = (0..30).map(|_| {
        let mut host = player(nginx, "host");
        let code = host.invite().0;
        (host, code)
    });
    hosts.find(|(_, code)| is_on(port, code)).expect("lobbies spread over both servers")
}

/// Its name puts it among the first tests to start, so that the others run while it waits.
#[test]
fn a_host_waits_three_minutes_and_is_then_joined() {
    isolated_in_the_background(|| {
        let (_servers, nginx) = (PORTS.map(server), Nginx::start(&[Nginx::SECOND_SERVER]));
        let mut host = player(&nginx, "host");
        let link = host.invite().1;
        sleep(Duration::from_secs(180));
        // A websocket is logged when it closes, and the host would have come back unnoticed.
        assert!(!nginx.logs().contains(" 101 "), "{}", nginx.logs());
        play_by("direct", &mut host, &mut player(&nginx, &format!("join {link}")));
    });
}

#[test]
fn lobbies_spread_and_games_outlive_their_server_and_follow_it_back() {
    isolated(|| {
        let ([mut first, _second], nginx) =
            (PORTS.map(server), Nginx::start(&[Nginx::SECOND_SERVER]));
        let mut games = PORTS.map(|port| {
            let (host, code) = host_on(port, &nginx);
            (host, player(&nginx, &format!("join {code}")), code)
        });
        games.iter_mut().for_each(|(host, guest, _)| play_by("direct", host, guest));

        first.signal("TERM");
        assert!(first.finish());
        for (host, guest, _) in &mut games {
            play_by("direct", host, guest);
            assert_eq!((host.count("partner_left"), guest.count("partner_left")), (0, 0));
        }
        let [(mut host, mut guest, code), (_, _, other_code)] = games;
        wait_until("the lobby has moved", || is_on(PORTS[1], &code));

        let _first = server(PORTS[0]);
        nginx.reload();
        wait_until("the lobby has moved back", || is_on(PORTS[0], &code));
        player(&nginx, &format!("watch {code}")).next("connected");
        play_by("direct", &mut host, &mut guest);
        assert_eq!((host.count("partner_left"), guest.count("partner_left")), (0, 0));

        let logs = nginx.logs();
        assert!(logs.contains(r#"answers="502, 101""#), "{logs}");
        assert!(!logs.contains(&code) && !logs.contains(&other_code), "{logs}");
    });
}

#[test]
fn limits_count_each_players_address_and_not_the_proxys() {
    isolated(|| {
        let _server = unit_server(PORTS[0], &built("web"), "--max-connections-per-address 1");
        let (nginx, computer) = (Nginx::start(&[]), computer_in_a_new_home());
        let mut host = player_on(&computer, &nginx, "host");
        let joining = format!("join {}", host.invite().0);
        player_on(&computer, &nginx, &joining).fails_with("too many connections from your address");
        player(&nginx, &joining).next("connected");
    });
}

/// Chromium hosts from this page, and a native player joins by its link, which is returned.
fn play_from(page: &str, nginx: &Nginx) -> String {
    let (computer, url) = (computer_in_a_new_home(), format!("{page}?host&input=random:7&json"));
    let desktop = computer.run(Desktop::start);
    let mut browser = computer.run(|| Chromium::open(&desktop, &url));
    let (code, link) = browser.page.invite();
    play_by("direct", &mut browser.page, &mut player(nginx, &format!("join {link}")));
    link.replace(&code, "CODE")
}

#[test]
fn the_page_plays_from_a_sub_path() {
    isolated_and_alone(|| {
        let web = seldom_drawn_web_folder();
        let _server = unit_server(PORTS[0], web.path(), "");
        let proxy = "location / {\n            proxy_pass";
        let nginx = Nginx::start(&[(proxy, "location /a/game/ { proxy_pass")]);
        let page = format!("{}/a/game/", Nginx::URL);
        assert_eq!(play_from(&page, &nginx), format!("{page}?join=CODE"));
    });
}

#[test]
fn the_page_plays_from_a_static_host_with_the_server_elsewhere() {
    isolated_and_alone(|| {
        let web = seldom_drawn_web_folder();
        let index = web.path().join("index.html");
        let naming = |server| format!(r#"name="wishfall-server" content="{server}""#);
        let text = fs::read_to_string(&index).unwrap();
        fs::write(&index, text.replace(&naming(""), &naming(Nginx::URL))).unwrap();
        let static_host = format!(
            "server {{ listen 8000; types {{ text/html html; text/javascript js; }}
                       location /game/ {{ alias {}/; }} }}
             upstream wishfall",
            web.path().display()
        );
        let (_server, nginx) =
            (server(PORTS[0]), Nginx::start(&[("upstream wishfall", &static_host)]));
        let page = format!("http://{PUBLIC_ADDRESS}:8000/game/");
        let link = play_from(&page, &nginx);
        assert!(link.starts_with(&format!("{page}?join=CODE&server=")), "{link}");
    });
}
