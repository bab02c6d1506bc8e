//! Recognises an event that the gateway sends twice.

use std::collections::HashSet;

use parking_lot::Mutex;

/// The last this many ids are always remembered: eight seconds' worth at 2,000 a second.
const GENERATION: usize = 16_384;

/// The newer generation, and the older.
#[derive(Default)]
pub(super) struct Seen(Mutex<(HashSet<u64>, HashSet<u64>)>);

impl Seen {
    pub fn is_new(&self, id: u64) -> bool {
        let (newer, older) = &mut *self.0.lock();
        if newer.len() == GENERATION {
            *older = std::mem::take(newer);
        }
        !older.contains(&id) && newer.insert(id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recent_ids_are_remembered_in_bounded_space() {
        let (seen, generation) = (Seen::default(), GENERATION as u64);
        assert!((0..3 * generation).all(|id| seen.is_new(id)));
        assert!((2 * generation..3 * generation).all(|id| !seen.is_new(id)));
        assert!(seen.is_new(0));
    }
}
