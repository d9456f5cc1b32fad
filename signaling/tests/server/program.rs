//! The program: its flags, its log, and how it stops.

use crate::{TestServer, client::Client};
use std::io::{BufRead, BufReader, Read};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use wishfall_signaling::Limits;

const SERVER: &str = env!("CARGO_BIN_EXE_wishfall-server");

pub fn server(arguments: &str) -> Command {
    let mut command = Command::new(SERVER);
    command.args(arguments.split_whitespace());
    command
}

pub struct Program {
    child: Child,
    pub address: SocketAddr,
}

impl Program {
    pub fn start(command: &mut Command) -> Self {
        let command = command.env("WISHFALL_LISTEN", "127.0.0.1:0");
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: line.strip_prefix("Listening on http://").unwrap().parse().unwrap() }
    }

    pub fn kill(mut self) -> String {
        assert_eq!(self.child.try_wait().unwrap(), None, "it had stopped by itself");
        self.child.kill().unwrap();
        self.log()
    }

    fn log(&mut self) -> String {
        let mut log = String::new();
        self.child.stderr.as_mut().unwrap().read_to_string(&mut log).unwrap();
        log
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn it_says_why_it_cannot_start_and_never_repeats_a_secret() {
    let taken = TestServer::limited(Limits::DEFAULT);
    let cases = [
        (&*format!("--listen {}", taken.address), "another address with --listen"),
        (&format!("--stun-listen {}", taken.stun), "another address with --stun-listen"),
        (&format!("--metrics-listen {}", taken.metrics), "another address with --metrics-listen"),
        ("--listen 3536", "not an address"),
        ("--web src", "no index.html"),
        ("--page example.org", "not a web address"),
        ("--trusted-proxy nginx", "not a network"),
        ("--ice-url turn:192.0.2.1", "needs coturn's static-auth-secret"),
        ("--ice-url turns:192.0.2.1 --turn-secret sesame", "needs TLS"),
        ("--ice-url stun:192.0.2.1:port", "not an ICE address"),
        ("--ice-url turn:me:sesame@192.0.2.1", "cannot hold a login"),
        ("--turn-secret -sesame", "no TURN server"),
        ("--turn-secret-file sesame", "Cannot read"),
        ("--turn-secret-file Cargo.toml", "one line"),
    ];
    for (arguments, cause) in cases {
        let output = server(arguments).env("WISHFALL_LISTEN", "127.0.0.1:0").output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.lines().count() == 1, "{arguments}: {said}");
        assert!(said.contains(cause) && !said.contains("sesame"), "{arguments}: {said}");
    }
}

#[test]
fn every_flag_has_a_variable_and_is_in_the_reference_and_help_hides_the_secret() {
    let help = server("--help").env("WISHFALL_TURN_SECRET", "sesame").output().unwrap().stdout;
    let help = String::from_utf8(help).unwrap();
    assert!(!help.contains("sesame"), "{help}");
    let flags: Vec<_> =
        help.lines().filter_map(|line| line.trim().strip_prefix("--")?.split(' ').next()).collect();
    assert!(flags.contains(&"max-guesses"), "{help}");
    for flag in flags {
        let variable = flag.to_uppercase().replace('-', "_");
        assert!(help.contains(&format!("[env: WISHFALL_{variable}")), "{flag}");
        assert!(include_str!("../../../docs/server.md").contains(&format!("`--{flag}")), "{flag}");
    }
}

#[test]
fn settings_come_from_the_environment_and_a_secret_from_a_file_written_on_windows() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "\u{feff}sesame\r\n").unwrap();
    let program = Program::start(server("").env("WISHFALL_TURN_SECRET_FILE", file.path()).envs([
        ("WISHFALL_ICE_URL", "stun:192.0.2.1:1, turn:192.0.2.1:2?transport=tcp"),
        ("WISHFALL_NO_RELAY", "1"),
        ("WISHFALL_STUN_LISTEN", "off"),
        ("WISHFALL_TRUSTED_PROXY", ""),
    ]));
    let routes = Client::enter(program.address, "AAAAAA").routes;
    assert_eq!(routes.ice_urls, ["stun:192.0.2.1:1", "turn:192.0.2.1:2?transport=tcp"]);
    assert_eq!((routes.relay, routes.stun_port), (false, None));
    crate::ice::check_signature(&routes.login.unwrap(), "sesame");
}

#[cfg(unix)]
#[test]
fn on_a_signal_it_says_goodbye_and_its_log_is_json_without_codes() {
    use wishfall_signaling_protocol::Refusal;
    for signal in ["-TERM", "-INT"] {
        let flags =
            "--log-level debug --max-members 2 --ice-url turn:192.0.2.1 --turn-secret sesame";
        let mut program = Program::start(&mut server(flags));
        let (host, guest) = Client::pair(program.address, "QUXACE");
        assert!(Client::knock(program.address, "QUXACE", "").is_err());
        crate::get(program.address, "/?join=QUXACE", "");

        let kill = format!("kill {signal} {}", program.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        for mut member in [host, guest] {
            assert_eq!(member.refusal(), Refusal::ShuttingDown);
        }
        let log = program.log();
        assert!(program.child.wait().unwrap().success());
        assert!(log.contains(r#""reason":"LobbyIsFull""#) && log.contains("entered"), "{log}");
        assert!(!log.contains("QUXACE") && !log.contains("sesame"), "{log}");
        log.lines().for_each(|line| _ = serde_json::from_str::<serde_json::Value>(line).unwrap());
    }
}

#[cfg(unix)]
#[test]
fn it_raises_its_limit_on_descriptors_and_outlives_running_out() {
    let limited = format!("ulimit -Sn 16; ulimit -Hn 64; exec '{SERVER}'");
    let mut program = Program::start(Command::new("sh").args(["-c", &limited]));
    let mut members: Vec<_> =
        (0..20).map(|lobby| Client::enter(program.address, &lobby.to_string())).collect();
    let crowd: Vec<_> = (0..80).map(|_| crate::connect(program.address)).collect();
    let log = BufReader::new(program.child.stderr.as_mut().unwrap());
    assert!(log.lines().any(|line| line.unwrap().contains("cannot accept")));
    members[0].echo();
    drop(crowd);
    crate::wait_until("it accepts again", || {
        crate::get(program.address, "/healthz", "").ends_with("ok")
    });
}
