//! Keeps concurrent maps from holding on to their largest size.

use std::hash::Hash;

use dashmap::DashMap;

/// Shrinks a map that is mostly empty. A well-filled one is left alone, as it would only regrow.
pub(crate) fn shrink<K: Eq + Hash, V>(map: &DashMap<K, V>) {
    if map.capacity() > 4 * map.len() {
        map.shrink_to_fit();
    }
}
