//! What runs on the public side: our server, and real nginx and coturn with the files in `deploy/`.

use crate::isolation::shell;
use crate::network::PUBLIC_ADDRESS;
use crate::program::{Program, built, listening_on};
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

/// Where every home reaches [`public_server`].
pub const PUBLIC_SERVER: &str = "http://198.51.100.1:4000";
const TURN_SECRET: &str = "only-for-this-test";

pub fn public_server(flags: &str) -> Program {
    let mut command = Command::new(built("debug/wishfall-server"));
    listening_on(4000, command.args(["--listen", "0.0.0.0:4000"]).args(flags.split_whitespace()))
}

/// A server with the settings of the systemd unit, but for its port and folder.
pub fn unit_server(port: u16, web: &Path, flags: &str) -> Program {
    let unit = shipped("wishfall-server.service", &[("3536", &port.to_string())]);
    let settings =
        unit.lines().filter_map(|line| line.strip_prefix("Environment=")?.split_once('='));
    let mut command = Command::new(built("debug/wishfall-server"));
    command.envs(settings).env("WISHFALL_WEB", web).args(flags.split_whitespace());
    listening_on(port, &mut command)
}

/// coturn, and the flags that make our server hand out logins for it.
pub fn coturn() -> (Program, String) {
    let folder = tempfile::tempdir().unwrap().keep();
    let settings = shipped("turnserver.conf", &[("\nsyslog\n", "\nlog-file=stdout\n")]);
    fs::write(folder.join("conf"), format!("{settings}static-auth-secret={TURN_SECRET}\n"))
        .unwrap();
    let mut command = Command::new("turnserver");
    command.current_dir(folder).args(["-c", "./conf", "--db", "./db", "--pidfile="]);
    let url = format!("--ice-url turn:{PUBLIC_ADDRESS}:3478?transport");
    (listening_on(3478, &mut command), format!("{url}=udp {url}=tcp --turn-secret {TURN_SECRET}"))
}

pub struct Nginx {
    master: Program,
    folder: PathBuf,
}

impl Nginx {
    pub const URL: &str = "https://198.51.100.1";
    pub const SECOND_SERVER: (&str, &str) = ("# server 10.0.0.2:3536", "server 127.0.0.1:3537");

    /// With these changes to the shipped file, and those that let it run without privileges.
    pub fn start(changes: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap().keep();
        let here = folder.to_str().unwrap();
        make_certificates(here);
        let buffers = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {here}/{kind};"));
        let unprivileged = [
            ("user www-data;", "user root; daemon off;"),
            ("/run", here),
            ("/var/log/nginx", here),
            ("/etc/letsencrypt/live/wishfall", here),
            ("http {", &format!("http {{ {}", buffers.concat())),
        ];
        let file = folder.join("nginx.conf");
        fs::write(&file, shipped("nginx.conf", &[&unprivileged, changes].concat())).unwrap();
        Self { master: listening_on(443, Command::new("nginx").arg("-c").arg(file)), folder }
    }

    /// The certificate that signed its own.
    pub fn authority(&self) -> PathBuf {
        self.folder.join("authority.pem")
    }

    pub fn reload(&self) {
        self.master.signal("HUP");
    }

    pub fn logs(&self) -> String {
        ["access.log", "error.log"]
            .map(|name| fs::read_to_string(self.folder.join(name)).unwrap())
            .concat()
    }
}

fn make_certificates(folder: &str) {
    let create = "openssl req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256";
    shell(&format!(
        "cd '{folder}'
         {create} -subj /CN=authority -keyout authority.key -out authority.pem
         {create} -subj /CN=server -keyout privkey.pem -out fullchain.pem \\
             -CA authority.pem -CAkey authority.key \\
             -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:{PUBLIC_ADDRESS}"
    ));
}

fn shipped(name: &str, changes: &[(&str, &str)]) -> String {
    let text = fs::read_to_string(Path::new("../deploy").join(name)).unwrap();
    changes.iter().fold(text, |text, (from, to)| {
        assert!(text.contains(from), "{name} has no {from:?}");
        text.replace(from, to)
    })
}
