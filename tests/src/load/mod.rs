//! Holds many two-player lobbies on a real server, all at once.

mod player;

use futures::future::{join_all, try_join};
use player::{Player, Target};
use smol::{Timer, channel, future::FutureExt, lock::Semaphore};
use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};
use wishfall_netcode::{Code, Server};

/// More would measure only the queue that we made ourselves.
const JOINING_AT_ONCE: usize = 32;
const ANSWER_WITHIN: Duration = Duration::from_secs(20);
const SPARE_DESCRIPTORS: u64 = 32;

#[derive(Default)]
pub struct Outcome {
    /// For each lobby that lasted, from the host's dialling until a signal had passed both ways.
    pub joins: Vec<Duration>,
    /// For each other lobby, a sentence.
    pub failures: Vec<String>,
}

impl Outcome {
    pub fn join_p99(&self) -> Duration {
        let mut joins = self.joins.clone();
        joins.sort();
        joins.get(joins.len() * 99 / 100).copied().unwrap_or_default()
    }
}

pub fn run(server: &Server, lobbies: u32, hold: Duration) -> Result<Outcome, String> {
    let needed = 2 * u64::from(lobbies) + SPARE_DESCRIPTORS;
    let granted = rlimit::increase_nofile_limit(needed).unwrap_or(needed);
    if granted < needed {
        return Err(format!(
            "{lobbies} lobbies need {needed} open files and the limit is {granted}; raise `ulimit -Hn`."
        ));
    }
    let opener = Opener {
        target: Target::new(server)?,
        turns: Semaphore::new(JOINING_AT_ONCE),
        any_opened: Cell::new(false),
        hopeless: RefCell::new(None),
    };
    // Nothing is ever sent. The channel closes when the last lobby has dropped its sender.
    let (opening, all_opened) = channel::bounded::<()>(1);
    let (opener, all_opened) = (&opener, &all_opened);
    let lives = (0..lobbies).zip(std::iter::repeat_n(opening, lobbies as usize)).map(
        |(index, opening)| async move {
            let opened = opener.open(index).await;
            drop(opening);
            let (mut host, mut guest, join) = opened?;
            let wait = async {
                _ = all_opened.recv().await;
                Timer::after(hold).await;
                Ok(())
            };
            wait.or(host.stay()).or(guest.stay()).await?;
            in_time(exchange(&mut host, &mut guest, "still here")).await?;
            Ok(join)
        },
    );

    let mut outcome = Outcome::default();
    for life in smol::block_on(join_all(lives)) {
        match life {
            Ok(join) => outcome.joins.push(join),
            Err(sentence) => outcome.failures.push(sentence),
        }
    }
    Ok(outcome)
}

struct Opener {
    target: Target,
    turns: Semaphore,
    any_opened: Cell<bool>,
    /// A failure that came before any success. Thousands need not wait for a dead server in turn.
    hopeless: RefCell<Option<String>>,
}

impl Opener {
    async fn open(&self, index: u32) -> Result<(Player, Player, Duration), String> {
        let _turn = self.turns.acquire().await;
        if let Some(sentence) = self.hopeless.borrow().clone().filter(|_| !self.any_opened.get()) {
            return Err(sentence);
        }
        // Among thousands of random codes two might be alike, so the index is added.
        let lobby = format!("{}{index}", Code::random());
        let began = Instant::now();
        let opened = in_time(async {
            let mut host = Player::enter(&self.target, &lobby, 2 * index).await?;
            let mut guest = Player::enter(&self.target, &lobby, 2 * index + 1).await?;
            host.hear_of(guest.id).await?;
            exchange(&mut host, &mut guest, "hello").await?;
            Ok((host, guest, began.elapsed()))
        })
        .await;
        match &opened {
            Ok(_) => self.any_opened.set(true),
            Err(sentence) => _ = self.hopeless.replace(Some(sentence.clone())),
        }
        opened
    }
}

async fn exchange(host: &mut Player, guest: &mut Player, words: &str) -> Result<(), String> {
    let (host_id, guest_id) = (host.id, guest.id);
    try_join(host.swap(guest_id, words), guest.swap(host_id, words)).await.map(drop)
}

async fn in_time<T>(step: impl Future<Output = Result<T, String>>) -> Result<T, String> {
    let give_up = async {
        Timer::after(ANSWER_WITHIN).await;
        Err(format!("The server did not answer within {ANSWER_WITHIN:?}; check its load."))
    };
    step.or(give_up).await
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use wishfall_signaling::{Limits, Running, Settings};

    fn start(limits: Limits) -> (Running, Server) {
        let settings = Settings { limits, ..Settings::default() };
        let server =
            wishfall_signaling::Server::listen(([127, 0, 0, 1], 0).into(), settings).unwrap();
        let url = format!("http://{}/play", server.address().unwrap());
        (server.spawn(), url.parse().unwrap())
    }

    #[test]
    fn more_lobbies_are_held_than_one_address_may_open() {
        let (_running, server) = start(Limits::DEFAULT);
        let outcome = run(&server, 150, Duration::ZERO).unwrap();
        assert_eq!((outcome.joins.len(), outcome.failures), (150, vec![]));
    }

    #[test]
    fn lobbies_are_held_at_once_so_those_beyond_the_limit_fail() {
        let (running, server) = start(Limits { lobbies: 40, ..Limits::DEFAULT });
        let outcome = run(&server, 50, Duration::ZERO).unwrap();
        assert_eq!((outcome.joins.len(), outcome.failures.len()), (40, 10));
        assert!(outcome.failures[0].contains("as many games"), "{:?}", outcome.failures);

        drop(running);
        assert_eq!(run(&server, 50, Duration::ZERO).unwrap().failures.len(), 50);
    }
}
