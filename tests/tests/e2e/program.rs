//! A running program, and the lines that it has written.

use serde_json::Value;
use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

const DEADLINE: Duration = Duration::from_secs(120);
pub const SERVER: &str = "http://10.77.0.1:4000";

/// A file in the build folder.
pub fn built(path: &str) -> PathBuf {
    let file = std::env::current_exe().unwrap().ancestors().nth(3).unwrap().join(path);
    assert!(file.exists(), "{} is missing; run the tests with `cargo xtask test`", file.display());
    file
}

pub fn wishfall(arguments: &str) -> Command {
    let mut command = Command::new(built("debug/wishfall"));
    // Each program is another player, with no saves or settings yet.
    command
        .args(arguments.split_whitespace())
        .env("XDG_DATA_HOME", tempfile::tempdir().unwrap().keep());
    command
}

/// A player with no window, who presses random buttons.
pub fn player(arguments: &str) -> Program {
    Program::start(&mut player_command(arguments))
}

pub fn player_command(arguments: &str) -> Command {
    let seed = if arguments.starts_with("host") { 1 } else { 2 };
    wishfall(&format!("{arguments} --headless --json --input random:{seed}"))
}

/// Our server, at [`SERVER`].
pub fn server() -> Program {
    server_for(&built("web"))
}

pub fn server_for(web: &std::path::Path) -> Program {
    listening(
        Command::new(built("debug/wishfall-server"))
            .args(["--listen", "0.0.0.0:4000", "--web"])
            .arg(web),
    )
}

pub fn listening(command: &mut Command) -> Program {
    listening_on(4000, command)
}

pub fn listening_on(port: u16, command: &mut Command) -> Program {
    let mut program = Program::start(command);
    wait_until("the server listens", || {
        program.assert_running();
        TcpStream::connect(("127.0.0.1", port)).is_ok()
    });
    program
}

pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < DEADLINE, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

pub struct Program {
    child: Child,
    lines: Receiver<String>,
    /// The JSON objects that have been read so far, and every other line.
    pub events: Vec<Value>,
    pub other_lines: Vec<String>,
}

impl Program {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (sender, lines) = mpsc::channel();
        forward(child.stdout.take().unwrap(), sender.clone());
        forward(child.stderr.take().unwrap(), sender);
        Self { child, lines, events: Vec::new(), other_lines: Vec::new() }
    }

    /// Reads on to the next event of this name.
    pub fn next(&mut self, name: &str) -> Value {
        let deadline = Instant::now() + DEADLINE;
        loop {
            let known = self.events.len();
            assert!(
                self.read_line(deadline),
                "it ended before `{name}`: {:?} {:?}",
                self.events,
                self.other_lines
            );
            if let Some(event) = self.events.get(known).filter(|event| event["event"] == name) {
                return event.clone();
            }
        }
    }

    /// Reads on to a line that is not JSON and holds this text.
    pub fn says(&mut self, text: &str) -> String {
        let deadline = Instant::now() + DEADLINE;
        loop {
            if let Some(line) = self.other_lines.iter().find(|line| line.contains(text)) {
                return line.clone();
            }
            assert!(
                self.read_line(deadline),
                "it ended without saying {text:?}: {:?}",
                self.other_lines
            );
        }
    }

    /// Reads all that has been written so far, so that `next` waits for something new.
    pub fn catch_up(&mut self) {
        while let Ok(line) = self.lines.try_recv() {
            self.file(line);
        }
    }

    /// The code and the link that a host shows.
    pub fn invite(&mut self) -> (String, String) {
        let lobby = self.next("lobby");
        (lobby["code"].as_str().unwrap().to_owned(), lobby["link"].as_str().unwrap().to_owned())
    }

    /// Waits for the end, and returns whether it was a success.
    pub fn finish(&mut self) -> bool {
        let deadline = Instant::now() + DEADLINE;
        while self.read_line(deadline) {}
        self.child.wait().unwrap().success()
    }

    /// Asserts that it fails with one line, which holds this text.
    pub fn fails_with(&mut self, text: &str) {
        assert!(!self.finish(), "it did not fail: {:?}", self.events);
        let [sentence] = &self.other_lines[..] else {
            panic!("not one sentence: {:?}", self.other_lines)
        };
        assert!(sentence.contains(text) && sentence.ends_with('.'), "{sentence}");
    }

    pub fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    pub fn count(&self, name: &str) -> usize {
        self.events.iter().filter(|event| event["event"] == name).count()
    }

    /// The route that it last named.
    pub fn route(&self) -> Option<&str> {
        self.events.iter().rfind(|event| event["event"] == "connected")?["route"].as_str()
    }

    /// Catches up, and asserts that it has not ended.
    pub fn assert_running(&mut self) {
        let end = self.child.try_wait().unwrap();
        self.catch_up();
        assert!(end.is_none(), "it ended: {:?} {:?}", self.events, self.other_lines);
    }

    pub fn checksums(&self) -> BTreeMap<u64, Value> {
        let checksums = self.events.iter().filter(|event| event["event"] == "checksum");
        checksums.map(|event| (event["tick"].as_u64().unwrap(), event["value"].clone())).collect()
    }

    fn read_line(&mut self, deadline: Instant) -> bool {
        match self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(line) => self.file(line),
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => {
                panic!("gave up waiting: {:?} {:?}", self.events, self.other_lines)
            }
        }
        true
    }

    fn file(&mut self, line: String) {
        // Firefox quotes what a page writes to its console, and Chromium wraps it.
        let quoted = line.strip_prefix("console.log: ");
        let line = quoted.and_then(|quoted| serde_json::from_str(quoted).ok()).unwrap_or(line);
        let object = line.find("{\"event\"").and_then(|start| line.get(start..=line.rfind('}')?));
        match object.and_then(|object| serde_json::from_str(object).ok()) {
            Some(event) => self.events.push(event),
            None => self.other_lines.push(line),
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn forward(pipe: impl Read + Send + 'static, sender: Sender<String>) {
    thread::spawn(move || {
        BufReader::new(pipe).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
}

/// Asserts that the two have the same checksum for every tick that both reported, and returns how
/// many those are.
pub fn agreed_checksums(first: &Program, second: &Program) -> usize {
    let theirs = second.checksums();
    let shared = first
        .checksums()
        .into_iter()
        .filter_map(|(tick, ours)| Some((tick, ours, theirs.get(&tick)?)));
    shared.inspect(|(tick, ours, theirs)| assert_eq!(ours, *theirs, "at tick {tick}")).count()
}

/// Waits until the two have agreed on a few ticks that are still to come, and returns the last.
pub fn play_in_step(first: &mut Program, second: &mut Program) -> u64 {
    first.catch_up();
    second.catch_up();
    let before = agreed_checksums(first, second);
    wait_until("they play in step", || {
        first.catch_up();
        second.catch_up();
        agreed_checksums(first, second) >= before + 3
    });
    *first.checksums().last_key_value().unwrap().0
}

/// Asserts that both play 1,200 frames on a direct route, and agree all the way.
pub fn play_1200_frames(first: &mut Program, second: &mut Program) {
    for program in [&mut *first, &mut *second] {
        let done = program.next("done");
        assert_eq!(program.route(), Some("direct"));
        assert!(done["frames"].as_u64().unwrap() >= 1200 && done["desyncs"] == 0, "{done}");
    }
    assert!(agreed_checksums(first, second) >= 20);
}

/// Waits until both play by this route, which need not be their first, and agree.
pub fn play_by(route: &str, first: &mut Program, second: &mut Program) {
    for program in [&mut *first, &mut *second] {
        program.catch_up();
        while program.route() != Some(route) {
            program.next("connected");
        }
    }
    play_in_step(first, second);
    for program in [first, second] {
        assert_eq!((program.route(), program.count("desync")), (Some(route), 0));
    }
}
