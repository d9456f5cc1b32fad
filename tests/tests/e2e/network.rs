//! A small internet inside an isolated test: homes, their routers, and the computers in them.
//!
//! ```text
//! computer 192.168.N.x -- router 198.51.100.N -- the test's own namespace, 198.51.100.1
//! ```

use crate::isolation::{assert_isolated, shell};
use nix::sched::{CloneFlags, setns, unshare};
use std::fs::File;
use std::os::fd::AsRawFd;
use std::sync::Once;
use std::sync::atomic::{AtomicU8, Ordering};

/// Where every home reaches what the test starts outside any [`Host`].
pub const PUBLIC_ADDRESS: &str = "198.51.100.1";

/// A network namespace. It lasts as long as the test, so a router goes on routing when dropped.
pub struct Host {
    namespace: &'static File,
    pub address: String,
}

impl Host {
    fn new(address: String) -> Self {
        assert_isolated();
        let create = || {
            unshare(CloneFlags::CLONE_NEWNET).unwrap();
            shell("ip link set lo up");
            current_namespace()
        };
        Self { namespace: Box::leak(Box::new(std::thread::spawn(create).join().unwrap())), address }
    }

    /// The programs, sockets and firewalls that `work` makes belong to this host, and stay there.
    /// A `Desktop` is seen only from the host that started it.
    pub fn run<T>(&self, work: impl FnOnce() -> T) -> T {
        let outside = current_namespace();
        setns(self.namespace, CloneFlags::CLONE_NEWNET).unwrap();
        let result = work();
        setns(outside, CloneFlags::CLONE_NEWNET).unwrap();
        result
    }

    /// Lays a cable from a bridge in the current namespace to this host's `eth0`.
    fn plug_into(&self, bridge: &str, gateway: &str) {
        let namespace = format!("/proc/{}/fd/{}", std::process::id(), self.namespace.as_raw_fd());
        let port = format!("port{}", next_number());
        shell(&format!(
            "ip link add {port} type veth peer name eth0 netns {namespace}
             ip link set {port} master {bridge} up"
        ));
        self.run(|| {
            shell(&format!(
                "ip addr add {}/24 dev eth0
                 ip link set eth0 up
                 ip route add default via {gateway}",
                self.address
            ))
        });
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Nat {
    /// Keeps a socket's port, whoever it talks to.
    Ordinary,
    /// Picks a new port for each destination, so what STUN learns is of no use to a peer.
    Strict,
}

/// One network behind one router.
pub struct Home {
    pub router: Host,
    subnet: String,
}

impl Home {
    /// With no way to the internet.
    pub fn offline() -> Self {
        let number = next_number();
        let (router, subnet) =
            (Host::new(format!("198.51.100.{number}")), format!("192.168.{number}"));
        router.run(|| add_bridge("lan", &format!("{subnet}.1")));
        Self { router, subnet }
    }

    pub fn behind(nat: Nat) -> Self {
        static INTERNET: Once = Once::new();
        let home = Self::offline();
        INTERNET.call_once(|| add_bridge("internet", PUBLIC_ADDRESS));
        home.router.plug_into("internet", PUBLIC_ADDRESS);
        let ports = match nat {
            Nat::Ordinary => "",
            Nat::Strict => "fully-random",
        };
        // Without the input filter, a peer's early packet would take the port that we need.
        home.router.run(|| {
            shell(&format!(
                "echo 1 > /proc/sys/net/ipv4/ip_forward
                 nft 'table ip router {{
                     chain out {{ type nat hook postrouting priority srcnat; oif eth0 masquerade {ports}; }}
                     chain in {{ type filter hook input priority 0; iif eth0 ct state new drop; }}
                     chain through {{ type filter hook forward priority 0; iif eth0 ct state new drop; }}
                     chain blocked {{ type filter hook forward priority 1; }}
                 }}'"
            ))
        });
        home
    }

    pub fn computer(&self) -> Host {
        let host = Host::new(format!("{}.{}", self.subnet, next_number()));
        self.router.run(|| host.plug_into("lan", &format!("{}.1", self.subnet)));
        host
    }

    /// Makes the router drop all UDP, in silence.
    pub fn block_udp(&self) {
        self.router.run(|| shell("nft add rule ip router blocked meta l4proto udp drop"));
    }

    pub fn allow_udp(&self) {
        self.router.run(|| shell("nft flush chain ip router blocked"));
    }
}

fn add_bridge(name: &str, address: &str) {
    shell(&format!(
        "ip link add {name} type bridge mcast_snooping 0
         ip addr add {address}/24 dev {name}
         ip link set {name} up"
    ));
}

fn current_namespace() -> File {
    File::open("/proc/thread-self/ns/net").unwrap()
}

/// Each test is a process of its own, and 1 is every network's gateway.
fn next_number() -> u8 {
    static NEXT: AtomicU8 = AtomicU8::new(2);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
