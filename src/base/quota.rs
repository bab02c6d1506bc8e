//! A limit of so many in any stretch of time, kept for each key.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

/// For each key, the moments at which its uses stop counting, the soonest first.
#[derive(Debug)]
pub(crate) struct Quota<K>(Mutex<HashMap<K, Vec<Instant>>>);

impl<K: Eq + Hash> Quota<K> {
    /// Adds a use that counts for `time`. If `most` count already, it returns the wait for room instead.
    pub fn take(&self, key: K, most: usize, time: Duration) -> Result<(), Duration> {
        self.change(key, |uses, now| {
            match uses.len().checked_sub(most) {
                Some(excess) => return Err(uses[excess] - now),
                None => uses.push(now + time),
            }
            Ok(())
        })
    }

    /// Takes back the key's latest use.
    pub fn give_back(&self, key: &K) {
        self.0.lock().get_mut(key).and_then(Vec::pop);
    }

    /// Makes `most` uses count for at least `time`.
    pub fn exhaust(&self, key: K, most: usize, time: Duration) {
        self.change(key, |uses, now| {
            uses.resize(most.max(uses.len()), now);
            for end in uses {
                *end = (*end).max(now + time);
            }
        });
    }

    /// Forgets the keys for which nothing counts any more.
    pub fn tidy(&self) {
        let (mut keys, now) = (self.0.lock(), Instant::now());
        keys.retain(|_, uses| uses.last().is_some_and(|&end| end > now));
        let needed = 2 * keys.len();
        keys.shrink_to(needed);
    }

    fn change<T>(&self, key: K, change: impl FnOnce(&mut Vec<Instant>, Instant) -> T) -> T {
        let (mut keys, now) = (self.0.lock(), Instant::now());
        let uses = keys.entry(key).or_default();
        uses.retain(|&end| end > now);
        let result = change(uses, now);
        uses.sort_unstable();
        result
    }
}

impl<K> Default for Quota<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    const SECOND: Duration = Duration::from_secs(1);
    const MINUTE: Duration = Duration::from_mins(1);

    #[tokio::test(start_paused = true)]
    async fn each_use_counts_for_its_time_and_only_against_its_own_key() {
        let quota = Quota::default();
        for _ in 0..3 {
            assert_eq!(quota.take(1, 3, MINUTE), Ok(()));
            advance(10 * SECOND).await;
        }
        assert_eq!([3, 2].map(|most| quota.take(1, most, MINUTE)), [Err(30 * SECOND), Err(40 * SECOND)]);
        assert_eq!(quota.take(2, 3, MINUTE), Ok(()));
        advance(30 * SECOND).await;
        assert_eq!([(); 2].map(|()| quota.take(1, 3, MINUTE)), [Ok(()), Err(10 * SECOND)]);
        quota.give_back(&1);
        assert_eq!(quota.take(1, 3, MINUTE), Ok(()));

        advance(MINUTE).await;
        quota.tidy();
        assert!(quota.0.lock().is_empty());
    }

    #[tokio::test(start_paused = true)]
    async fn an_exhausted_key_waits_and_its_earlier_uses_still_count_afterwards() {
        let quota = Quota::default();
        quota.take(1, 2, MINUTE).unwrap();
        quota.exhaust(1, 2, 5 * SECOND);
        assert_eq!(quota.take(1, 2, MINUTE), Err(5 * SECOND));
        advance(5 * SECOND).await;
        assert_eq!([(); 2].map(|()| quota.take(1, 2, MINUTE)), [Ok(()), Err(55 * SECOND)]);
    }
}
