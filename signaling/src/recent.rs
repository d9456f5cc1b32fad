//! A table that strangers can fill, and which therefore forgets.

use hashlink::LinkedHashMap;
use std::hash::{Hash, RandomState};
use std::time::{Duration, Instant};

const CAPACITY: usize = 50_000;

/// An entry goes once it has not been touched for `lifetime`, or as the oldest of a full table.
pub(crate) struct Recent<K, V> {
    oldest_first: LinkedHashMap<K, (Instant, V), RandomState>,
    lifetime: Duration,
}

impl<K: Hash + Eq, V> Recent<K, V> {
    pub fn new(lifetime: Duration) -> Self {
        Self { oldest_first: LinkedHashMap::default(), lifetime }
    }

    pub fn get(&mut self, now: Instant, key: &K) -> Option<&V> {
        self.prune(now);
        self.oldest_first.get(key).map(|(_, value)| value)
    }

    pub fn touch(&mut self, now: Instant, key: K, new: impl FnOnce() -> V) -> &mut V {
        self.prune(now);
        let value = self.oldest_first.remove(&key).map_or_else(new, |(_, value)| value);
        if self.oldest_first.len() == CAPACITY {
            self.oldest_first.pop_front();
        }
        &mut self.oldest_first.entry(key).or_insert((now, value)).1
    }

    fn prune(&mut self, now: Instant) {
        while self.oldest_first.front().is_some_and(|(_, (at, _))| now - *at >= self.lifetime) {
            self.oldest_first.pop_front();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stays_bounded_and_forgets_what_is_old() {
        let (start, second) = (Instant::now(), Duration::from_secs(1));
        let mut recent = Recent::new(2 * second);
        (0..2 * CAPACITY).for_each(|key| *recent.touch(start, key, || 0) += 1);
        assert_eq!((recent.oldest_first.len(), recent.get(start, &0)), (CAPACITY, None));

        *recent.touch(start + second, CAPACITY, || 0) += 1;
        assert_eq!(recent.get(start + 2 * second, &CAPACITY), Some(&2));
        assert_eq!(recent.oldest_first.len(), 1);
    }
}
