//! A real Firefox, with a fresh profile.

use std::{fs, process::Command};

/// None of these touches privacy or WebRTC.
const PREFERENCES: &str = r#"
user_pref("devtools.console.stdout.content", true);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
"#;

pub const NO_WEBRTC: &str = r#"user_pref("media.peerconnection.enabled", false);"#;

/// The page's console goes to its standard output.
pub fn command(url: &str, more_preferences: &str) -> Command {
    let profile = tempfile::tempdir().unwrap().keep();
    fs::write(profile.join("user.js"), [PREFERENCES, more_preferences].concat()).unwrap();
    let mut command = Command::new("firefox-esr");
    command.env("HOME", &profile).arg("--profile").arg(&profile);
    command.args(["--no-remote", "--width", "660", "--height", "500", url]);
    command
}
