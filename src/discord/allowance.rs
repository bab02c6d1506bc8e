//! A steady rate that can be overdrawn, for what is counted only once it has happened.

use std::time::Duration;

use tokio::time::Instant;

pub(super) struct Allowance {
    interval: Duration,
    /// When all that was spent so far would have been due, at one in each `interval`.
    caught_up: Option<Instant>,
}

impl Allowance {
    pub fn new(interval: Duration) -> Self {
        Self { interval, caught_up: None }
    }

    pub fn spend(&mut self, now: Instant) {
        self.caught_up = Some(self.caught_up.unwrap_or(now).max(now) + self.interval);
    }

    /// How long until the spending is no more than `burst` ahead of the rate.
    pub fn wait(&self, burst: u32, now: Instant) -> Duration {
        (self.caught_up.unwrap_or(now) - now).saturating_sub(self.interval * burst)
    }
}
