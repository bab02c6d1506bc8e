//! A lock for each key, which costs no memory while nobody holds or awaits it.

use std::hash::Hash;
use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

#[derive(Debug)]
pub(crate) struct Locks<K: Eq + Hash>(DashMap<K, Arc<Mutex<()>>>);

pub(crate) struct Held<'locks, K: Eq + Hash> {
    locks: &'locks Locks<K>,
    key: K,
    guard: Option<OwnedMutexGuard<()>>,
}

impl<K: Copy + Eq + Hash> Locks<K> {
    /// First come, first served.
    pub async fn lock(&self, key: K) -> Held<'_, K> {
        // `held` is made before the wait, so that its `Drop` removes the entry even if the wait is
        // cancelled.
        let mut held = Held { locks: self, key, guard: None };
        let mutex = Arc::clone(&self.0.entry(key).or_default());
        held.guard = Some(mutex.lock_owned().await);
        held
    }
}

impl<K: Eq + Hash> Default for Locks<K> {
    fn default() -> Self {
        Self(DashMap::new())
    }
}

impl<K: Eq + Hash> Drop for Held<'_, K> {
    fn drop(&mut self) {
        self.guard = None;
        self.locks.0.remove_if(&self.key, |_, mutex| Arc::strong_count(mutex) == 1);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_key_is_held_by_one_at_a_time_and_leaves_nothing_behind() {
        let locks = Locks::default();
        let first = locks.lock(1).await;
        assert!(locks.lock(1).now_or_never().is_none());
        assert!(locks.lock(2).now_or_never().is_some());

        let mut given_up = Box::pin(locks.lock(1));
        assert!((&mut given_up).now_or_never().is_none());
        drop(first);
        drop(given_up);
        assert!(locks.0.is_empty());
    }
}
