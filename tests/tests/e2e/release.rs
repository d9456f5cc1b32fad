//! The archive that `cargo xtask dist` makes, as someone who downloaded it would use it.

use crate::chromium::{Chromium, Desktop};
use crate::isolation::{isolated, isolated_and_alone};
use crate::program::{Program, SERVER, built, listening, play_in_step};
use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

const MOST_DOWNLOAD_BYTES: usize = 1_500_000;

struct Unpacked {
    home: TempDir,
    folder: PathBuf,
}

impl Unpacked {
    fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        let games = home.path().join("Zoë's games");
        fs::create_dir(&games).unwrap();
        let mut tar = Command::new("tar");
        tar.arg("-xf").arg(only_entry(&built("dist"))).current_dir(&games);
        assert!(tar.status().unwrap().success());

        let folder = only_entry(&games);
        for program in ["wishfall", "wishfall-server"] {
            std::os::unix::fs::symlink(folder.join(program), home.path().join(program)).unwrap();
        }
        Self { home, folder }
    }

    /// Through a link, and from a folder that has none of its files.
    fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(self.home.path().join(words.next().unwrap()));
        command.args(words).current_dir("/");
        command.env("XDG_DATA_HOME", tempfile::tempdir().unwrap().keep());
        command
    }

    fn player(&self, arguments: &str) -> Program {
        let line = format!("wishfall {arguments} --headless --json --input random:1");
        Program::start(&mut self.command(&line))
    }
}

fn only_entry(folder: &Path) -> PathBuf {
    let entries: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    let [entry] = entries.try_into().unwrap();
    entry
}

/// Below the folder, as a browser would ask for them.
fn plain_files(folder: &Path) -> Vec<String> {
    let filter = ["-type", "f", "!", "-name", "*.br", "!", "-name", "*.gz", "-printf", "/%P\n"];
    let found = Command::new("find").arg(folder).args(filter).output().unwrap();
    String::from_utf8(found.stdout).unwrap().lines().map(str::to_owned).collect()
}

/// The head and the body of the answer.
fn get(port: u16, path: &str, encoding: &str) -> (String, Vec<u8>) {
    let mut server = TcpStream::connect(("127.0.0.1", port)).unwrap();
    write!(server, "GET {path} HTTP/1.0\r\nAccept-Encoding: {encoding}\r\n\r\n").unwrap();
    let mut answer = Vec::new();
    server.read_to_end(&mut answer).unwrap();
    let body = answer.split_off(answer.windows(4).position(|it| it == b"\r\n\r\n").unwrap() + 4);
    (String::from_utf8(answer).unwrap(), body)
}

#[test]
fn the_unpacked_game_hosts_a_browser() {
    isolated_and_alone(|| {
        let (desktop, release) = (Desktop::start(), Unpacked::new());
        let mut host = release.player("host");
        let mut browser =
            Chromium::open(&desktop, &format!("{}&input=random:7&json", host.invite().1));
        play_in_step(&mut host, &mut browser.page);
    });
}

#[test]
fn the_unpacked_server_introduces_players_and_sends_a_small_download() {
    isolated(|| {
        let release = Unpacked::new();
        let _server = listening(&mut release.command("wishfall-server --listen 0.0.0.0:4000"));
        let mut host = release.player(&format!("host --server {SERVER}"));
        let mut guest = release.player(&format!("join {}", host.invite().1));
        play_in_step(&mut host, &mut guest);

        let files = plain_files(&release.folder.join("web"));
        assert!(files.iter().any(|file| file.ends_with(".wasm")), "{files:?}");
        for encoding in ["br", "gzip"] {
            let mut bytes = 0;
            for file in &files {
                let (head, body) = get(4000, file, encoding);
                assert!(head.contains("200 OK"), "{file}: {head}");
                assert_eq!(head.contains("immutable"), file != "/index.html", "{file}: {head}");
                bytes += body.len();
            }
            assert!(bytes <= MOST_DOWNLOAD_BYTES, "{bytes} bytes with {encoding}");
        }
    });
}

#[test]
fn the_archive_has_its_licences_and_instructions() {
    let release = Unpacked::new();
    for (file, text) in [
        ("README.txt", "docs/hosting.md"),
        ("docs/hosting.md", "wishfall-server"),
        ("deploy/nginx.conf", "proxy_pass"),
        ("LICENSE-APACHE", "Apache License"),
        ("LICENSE-MIT", "Permission is hereby granted"),
        // One is only in the programs, and the other only in the browser game.
        ("THIRD-PARTY.txt", "\ntokio "),
        ("THIRD-PARTY.txt", "\nweb-sys "),
    ] {
        assert!(fs::read_to_string(release.folder.join(file)).unwrap().contains(text), "{file}");
    }
}

/// This is also what `cargo install` leaves.
#[test]
fn the_game_without_its_web_folder_plays_and_its_link_says_what_to_do() {
    isolated(|| {
        let release = Unpacked::new();
        fs::remove_dir_all(release.folder.join("web")).unwrap();
        let mut host = release.player("host");
        let (code, link) = host.invite();
        play_in_step(&mut host, &mut release.player(&format!("join {link}")));

        let page = String::from_utf8(get(3536, &format!("/?join={code}"), "gzip").1).unwrap();
        assert!(page.contains("`wishfall join`") && page.contains("release archive"), "{page}");
    });
}
