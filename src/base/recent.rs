//! A map that forgets: an entry goes when it is old, or when newer ones need its room.

use std::hash::Hash;
use std::time::Duration;

use hashlink::LruCache;
use parking_lot::Mutex;
use tokio::time::Instant;

#[derive(Debug)]
pub(crate) struct Recent<K: Eq + Hash, V = ()> {
    /// Each value with the moment at which it expires, the oldest first.
    entries: Mutex<LruCache<K, (V, Instant)>>,
    lifetime: Duration,
}

impl<K: Eq + Hash, V: Clone> Recent<K, V> {
    pub fn new(capacity: usize, lifetime: Duration) -> Self {
        Self { entries: LruCache::new(capacity).into(), lifetime }
    }

    pub fn get(&self, key: &K) -> Option<V> {
        self.unexpired().peek(key).map(|(value, _)| value.clone())
    }

    pub fn matching(&self, wanted: impl Fn(&K) -> bool) -> Vec<(K, V)>
    where
        K: Copy,
    {
        self.unexpired()
            .iter()
            .filter(|(key, _)| wanted(key))
            .map(|(&key, (value, _))| (key, value.clone()))
            .collect()
    }

    pub fn insert(&self, key: K, value: V) {
        self.unexpired().insert(key, (value, Instant::now() + self.lifetime));
    }

    /// Returns false, and changes nothing, if the key is there already.
    pub fn insert_if_new(&self, key: K, value: V) -> bool {
        let mut entries = self.unexpired();
        !entries.contains_key(&key) && entries.insert(key, (value, Instant::now() + self.lifetime)).is_none()
    }

    pub fn remove(&self, key: &K) {
        self.unexpired().remove(key);
    }

    /// Drops what has expired, which otherwise happens only when the map is next used.
    pub fn tidy(&self) {
        drop(self.unexpired());
    }

    fn unexpired(&self) -> parking_lot::MutexGuard<'_, LruCache<K, (V, Instant)>> {
        let (mut entries, now) = (self.entries.lock(), Instant::now());
        while entries.iter().next().is_some_and(|(_, &(_, expires))| expires <= now) {
            entries.remove_lru();
        }
        entries
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn an_entry_lasts_its_lifetime_from_when_it_was_last_written() {
        let recent = Recent::new(10, Duration::from_mins(1));
        recent.insert("rewritten", 1);
        recent.insert("only read", 1);
        advance(Duration::from_secs(59)).await;
        recent.insert("rewritten", 2);
        assert!(!recent.insert_if_new("only read", 2));
        assert_eq!(recent.get(&"only read"), Some(1));
        advance(Duration::from_secs(1)).await;
        assert_eq!((recent.get(&"rewritten"), recent.get(&"only read")), (Some(2), None));
    }

    #[tokio::test(start_paused = true)]
    async fn a_full_map_drops_its_oldest_entry() {
        let recent = Recent::new(3, Duration::from_mins(1));
        assert!((0..4).all(|key| recent.insert_if_new(key, ())));
        assert_eq!([0, 1, 3].map(|key| recent.get(&key).is_some()), [false, true, true]);
    }
}
