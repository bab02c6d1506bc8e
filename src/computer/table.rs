//! A transposition table that every search thread shares without a lock.

use std::sync::atomic::{AtomicU64, Ordering};

/// A yes or no for each key. Keys share a pair of slots: one keeps the answer that took most work, and one
/// the newest.
pub(super) struct Table {
    pairs: Vec<[AtomicU64; 2]>,
    index_bits: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Key {
    /// Its highest bits choose the slots.
    place: u64,
    /// The 56 bits that an entry holds.
    check: u64,
}

impl Key {
    /// For a number below 2^56. An entry holds all of it, so two keys are never confused.
    pub fn whole(key: u64) -> Self {
        Self { place: key.wrapping_mul(0x9e37_79b9_7f4a_7c15), check: key }
    }

    /// For two unrelated hashes of something longer. One look-up in 2^55 finds another key's answer.
    pub fn hashed([place, check]: [u64; 2]) -> Self {
        Self { place, check: check >> 8 }
    }
}

/// Below the key, an entry has six bits for the logarithm of its work, then these two.
const IN_USE: u64 = 0b10;
const YES: u64 = 0b01;

impl Table {
    /// With 2^`bits` entries of eight bytes.
    pub fn new(bits: u32) -> Self {
        let index_bits = bits - 1;
        Self { pairs: (0..1_usize << index_bits).map(|_| Default::default()).collect(), index_bits }
    }

    pub fn get(&self, key: Key) -> Option<bool> {
        let mut entries = self.pair(key).iter().map(|slot| slot.load(Ordering::Relaxed));
        entries.find(|entry| entry >> 8 == key.check && entry & IN_USE != 0).map(|entry| entry & YES != 0)
    }

    /// `work` is how many positions it took.
    pub fn put(&self, key: Key, answer: bool, work: u64) {
        let entry =
            key.check << 8 | u64::from(work.saturating_add(1).ilog2()) << 2 | IN_USE | u64::from(answer);
        let work_of = |entry: u64| entry >> 2 & 0b11_1111;
        let [hardest, newest] = self.pair(key);
        let old = hardest.load(Ordering::Relaxed);
        if work_of(entry) >= work_of(old) {
            hardest.store(entry, Ordering::Relaxed);
            newest.store(old, Ordering::Relaxed);
        } else {
            newest.store(entry, Ordering::Relaxed);
        }
    }

    fn pair(&self, key: Key) -> &[AtomicU64; 2] {
        #[expect(clippy::cast_possible_truncation, reason = "it is below the table's length")]
        let index = (key.place >> (64 - self.index_bits)) as usize;
        &self.pairs[index]
    }
}
