//! Starts the real programs and real browsers, each test in a network of its own.
//!
//! `cargo xtask test` builds and installs what these need. No test asserts how fast something is:
//! deadlines are far beyond what a loaded machine takes, and only keep a failure from hanging.

mod bad_input;
mod behind_nginx;
mod browser;
mod chromium;
mod controls;
mod determinism;
mod devtools;
mod drops;
mod firefox;
mod isolation;
mod joining;
mod lan;
mod network;
mod pairings;
mod program;
mod recorder;
mod release;
mod routes;
mod saves;
mod services;
mod topology;
mod window;
mod worlds;
