//! Recognises someone who has played today's puzzle and then had their data deleted, without keeping their id.
//!
//! It holds only hashes, in memory, under a random key that ends with the process.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use crate::base::{Recent, UserId};
use crate::puzzle::day::Day;

pub(crate) struct Forgotten {
    key: RandomState,
    hashes: Recent<u64>,
}

impl Default for Forgotten {
    fn default() -> Self {
        Self { key: RandomState::new(), hashes: Recent::new(10_000, Duration::from_hours(24)) }
    }
}

impl Forgotten {
    pub(super) fn add(&self, user: UserId, day: Day) {
        self.hashes.insert(self.key.hash_one((user, day)), ());
    }

    pub(super) fn has(&self, user: UserId, day: Day) -> bool {
        self.hashes.get(&self.key.hash_one((user, day))).is_some()
    }

    pub(super) fn tidy(&self) {
        self.hashes.tidy();
    }
}
