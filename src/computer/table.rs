//! A transposition table that every search thread shares without a lock.

use std::sync::atomic::{AtomicU64, Ordering};

/// 2^20 entries of eight bytes: 8 MB.
const INDEX_BITS: u32 = 20;

/// A yes or no for each key, where a new entry replaces whatever shared its slot. An entry
/// holds its whole key, so a collision can lose an answer but never give a wrong one.
pub(super) struct Table(Vec<AtomicU64>);

impl Table {
    pub fn new() -> Self {
        Self((0..1 << INDEX_BITS).map(|_| AtomicU64::new(0)).collect())
    }

    /// Keys are below 2^62.
    pub fn get_or_solve(&self, key: u64, solve: impl FnOnce() -> bool) -> bool {
        let slot = &self.0[(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - INDEX_BITS)) as usize];
        let tagged = key << 2 | 0b10;
        let entry = slot.load(Ordering::Relaxed);
        if entry & !1 == tagged {
            return entry & 1 == 1;
        }
        let answer = solve();
        slot.store(tagged | u64::from(answer), Ordering::Relaxed);
        answer
    }
}
