//! A budget for the requests that Discord counts as invalid: 10,000 in ten minutes earn a ban.
//!
//! Here ten minutes hold at most 1,500, and those that were in flight when the budget ran out.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

use crate::base::{ChannelId, Recent};
use crate::discord::allowance::Allowance;

/// 500 in ten minutes.
const INTERVAL: Duration = Duration::from_millis(1200);
/// This far ahead of that rate, channel requests wait.
const CHANNELS_BURST: u32 = 500;
/// This far ahead, nothing is sent.
const BURST: u32 = 1000;
/// Channels that have refused us share a slower rate, so that they cannot spend the others' budget.
const REFUSERS_INTERVAL: Duration = Duration::from_secs(3);
const REFUSERS_BURST: u32 = 100;
const REFUSAL_REMEMBERED_FOR: Duration = Duration::from_mins(10);

pub(super) struct InvalidBudget {
    spent: Mutex<Allowance>,
    /// The channels that have lately refused a request, and taken none since.
    refusers: Recent<ChannelId>,
    /// Spent before each request, since that is likely to be refused too.
    refusers_queue: tokio::sync::Mutex<Allowance>,
}

impl InvalidBudget {
    pub fn new() -> Self {
        Self {
            spent: Allowance::new(INTERVAL).into(),
            refusers: Recent::new(10_000, REFUSAL_REMEMBERED_FOR),
            refusers_queue: Allowance::new(REFUSERS_INTERVAL).into(),
        }
    }

    pub fn spend(&self) {
        let (mut spent, now) = (self.spent.lock(), Instant::now());
        let had_room = spent.wait(CHANNELS_BURST / 2, now).is_zero();
        spent.spend(now);
        if had_room && !spent.wait(CHANNELS_BURST / 2, now).is_zero() {
            tracing::warn!(
                "Discord is refusing many requests. If that goes on they are slowed, to avoid a ban"
            );
        }
    }

    pub fn note_refusal(&self, channel: ChannelId) {
        self.refusers.insert(channel, ());
    }

    pub fn note_success(&self, channel: ChannelId) {
        self.refusers.remove(&channel);
    }

    /// How long until any request may be sent.
    pub fn wait(&self) -> Duration {
        self.spent.lock().wait(BURST, Instant::now())
    }

    /// How long until a channel request may be sent.
    pub fn wait_for_channels(&self) -> Duration {
        self.spent.lock().wait(CHANNELS_BURST, Instant::now())
    }

    /// Returns at once, unless the channel has lately refused a request.
    pub async fn queue_if_refuser(&self, channel: ChannelId) {
        if self.refusers.get(&channel).is_some() {
            let mut allowance = self.refusers_queue.lock().await;
            sleep(allowance.wait(REFUSERS_BURST, Instant::now())).await;
            allowance.spend(Instant::now());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::id;

    const TEN_MINUTES: Duration = Duration::from_mins(10);

    #[tokio::test(start_paused = true)]
    async fn ten_minutes_of_nothing_but_refusals_stay_far_below_a_ban() {
        let (budget, start, mut sent) = (InvalidBudget::new(), Instant::now(), 0);
        while start.elapsed() < TEN_MINUTES {
            budget.spend();
            sent += 1;
            tokio::time::advance(budget.wait()).await;
        }
        assert_eq!(sent, 1500);
    }

    #[tokio::test(start_paused = true)]
    async fn channels_that_keep_refusing_never_hold_up_the_others() {
        let (budget, start) = (InvalidBudget::new(), Instant::now());
        for channel in (1..=50).cycle().take(5000).map(id) {
            budget.queue_if_refuser(channel).await;
            budget.spend();
            budget.note_refusal(channel);
            assert!(budget.wait_for_channels().is_zero());
        }
        assert!(start.elapsed() > 20 * TEN_MINUTES);
    }
}
