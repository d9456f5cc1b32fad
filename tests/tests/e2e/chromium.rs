//! A screen with a keyboard, and a real Chromium on it.

use crate::devtools::DevTools;
use crate::isolation::shell;
use crate::program::{Program, built, wait_until};
use std::{fs, path::Path, process::Command};
use tempfile::TempDir;

/// Only the test's own network namespace can see it.
const DISPLAY: &str = ":77";

/// Says what the tab is going through. Tests add it to their own copy of the page.
const PROBE: &str = r#"<script>
let [frames, timeouts] = [0, 0];
(function frame() { frames++; requestAnimationFrame(frame); })();
setInterval(() => timeouts++, 10);
new Worker(URL.createObjectURL(new Blob(["setInterval(() => postMessage(0), 2000)"]))).onmessage = () => {
  console.log(JSON.stringify({ event: "probe", hidden: document.hidden, frames, timeouts }));
  frames = timeouts = 0;
};
</script>"#;

pub struct Desktop {
    _server: Program,
}

impl Desktop {
    pub fn start() -> Self {
        let arguments = [
            DISPLAY,
            "-screen",
            "0",
            "1280x720x24",
            "-nolisten",
            "unix",
            "-nolisten",
            "tcp",
            "-nolock",
        ];
        let desktop =
            Self { _server: Program::start(Command::new("Xvfb").args(arguments).arg("-noreset")) };
        wait_until("the screen is up", || desktop.try_keys("mousemove 30 300"));
        desktop
    }

    pub fn show(&self, command: &mut Command) -> Program {
        Program::start(command.env("DISPLAY", DISPLAY))
    }

    /// Runs `xdotool`.
    pub fn keys(&self, script: &str) {
        assert!(self.try_keys(script));
    }

    pub fn try_keys(&self, script: &str) -> bool {
        Command::new("xdotool")
            .args(script.split(' '))
            .env("DISPLAY", DISPLAY)
            .output()
            .unwrap()
            .status
            .success()
    }
}

pub struct Chromium {
    /// Its lines include the page's console.
    pub page: Program,
    profile: TempDir,
}

impl Chromium {
    pub fn open(desktop: &Desktop, url: &str) -> Self {
        let profile = tempfile::tempdir().unwrap();
        Self { page: desktop.show(&mut command(profile.path(), url)), profile }
    }

    pub fn tools(&mut self) -> DevTools {
        let line = self.page.says("DevTools listening on");
        DevTools::attach(line.rsplit(' ').next().unwrap())
    }

    /// Hides the game behind another tab.
    pub fn open_another_tab(&self, desktop: &Desktop) {
        assert!(desktop.show(&mut command(self.profile.path(), "about:blank")).finish());
    }
}

/// Throttling and the hiding of local addresses are left as a player has them.
pub fn command(profile: &Path, url: &str) -> Command {
    let mut command = Command::new("chromium");
    command.arg(format!("--user-data-dir={}", profile.display())).args([
        // Inside the namespace the user is root, for whom Chromium has no sandbox.
        "--no-sandbox",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        // It has no simple way to trust the tests' own authority.
        "--ignore-certificate-errors",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 10.77.0.1, EXCLUDE 192.168.*, \
         EXCLUDE 198.51.100.*, EXCLUDE *.local",
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        "--enable-logging=stderr",
        "--remote-debugging-port=0",
        "--window-position=0,0",
        "--window-size=660,500",
        url,
    ]);
    command
}

/// A copy of the browser game, with the probe in its page.
pub fn probed_web_folder() -> TempDir {
    web_folder_with(PROBE)
}

/// A copy that draws twice a second, since two that drew in earnest would starve each other.
pub fn seldom_drawn_web_folder() -> TempDir {
    web_folder_with("<script>requestAnimationFrame = (draw) => setTimeout(draw, 500);</script>")
}

fn web_folder_with(script: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let (from, to) = (built("web"), folder.path().display());
    shell(&format!("cp -r '{}/.' '{to}'", from.display()));
    let page = folder.path().join("index.html");
    fs::write(&page, fs::read_to_string(&page).unwrap() + script).unwrap();
    folder
}
