//! WebRTC and mDNS use every interface that they find. So a test that opens a connection runs
//! itself again in a network namespace, from which no packet can leave.

use crate::program::built;
use std::process::Command;
use std::sync::{PoisonError, RwLock};

const INSIDE: &str = "WISHFALL_TEST_IS_ISOLATED";

/// Browsers gather no candidates on loopback and need a default route, so there is a dead-end link.
const NETWORK: &str = r#"
    ip link set lo up
    ip link add lan0 type veth peer name lan1
    ip addr add 10.77.0.1/24 dev lan0
    ip link set lan0 up
    ip link set lan1 up
    ip route add default dev lan0
    exec "$@""#;

/// Drawing without a graphics card takes every core, and would starve other tests' games.
static CORES: RwLock<()> = RwLock::new(());

pub fn isolated(test: impl FnOnce()) {
    let _shared = CORES.read().unwrap_or_else(PoisonError::into_inner);
    enter(test);
}

pub fn isolated_and_alone(test: impl FnOnce()) {
    let _exclusive = CORES.write().unwrap_or_else(PoisonError::into_inner);
    enter(test);
}

/// For a test that does little but wait, and so need hold nobody up.
pub fn isolated_in_the_background(test: impl FnOnce()) {
    enter(test);
}

fn enter(test: impl FnOnce()) {
    if std::env::var_os(INSIDE).is_some() {
        return test();
    }
    let name = std::thread::current().name().expect("a test's thread has its name").to_owned();
    let scratch = tempfile::tempdir().unwrap();
    // A process namespace too, so that whatever the test starts ends with it.
    let output = Command::new("unshare")
        .args([
            "--map-root-user",
            "--net",
            "--pid",
            "--mount-proc",
            "--kill-child",
            "sh",
            "-ec",
            NETWORK,
            "isolated",
        ])
        .arg(std::env::current_exe().unwrap())
        .args([&name, "--exact", "--nocapture", "--include-ignored"])
        .env(INSIDE, "1")
        .env("TMPDIR", scratch.path())
        .env("PATH", search_path())
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .expect("unshare runs");
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat())
        .replace("test result:", "inner result:");
    assert!(output.status.success() && said.contains("1 passed"), "{said}");
    print!("{said}");
}

/// `cargo xtask test` unpacks nginx and coturn among its tools.
fn search_path() -> String {
    let (usual, tools) = (std::env::var("PATH").unwrap(), built(".").join("tools/usr"));
    format!("{usual}:/usr/sbin:/sbin:{0}/bin:{0}/sbin", tools.display())
}

/// Drops the packets that match an nftables rule, until the value is dropped.
pub struct Firewall;

impl Firewall {
    pub fn dropping(rule: &str) -> Self {
        nft(&format!(
            "table inet cut {{ chain input {{ type filter hook input priority 0; {rule} drop; }}; }}"
        ));
        Self
    }
}

impl Drop for Firewall {
    fn drop(&mut self) {
        nft("delete table inet cut");
    }
}

fn nft(command: &str) {
    shell(&format!("nft '{command}'"));
}

/// Guards what would change the developer's own network.
pub fn assert_isolated() {
    assert!(std::env::var_os(INSIDE).is_some(), "call this inside `isolated`");
}

/// Runs a script that sets the test's surroundings up.
pub fn shell(script: &str) {
    assert_isolated();
    let output = Command::new("sh").args(["-ec", script]).output().unwrap();
    assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
}
