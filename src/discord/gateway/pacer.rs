//! When a shard may start a session. Past the day's quota, Discord resets the bot's token.

use std::collections::HashMap;
use std::time::Duration;

use serenity::all::SessionStartLimit;
use tokio::sync::{Mutex, MutexGuard, watch};
use tokio::time::{Instant, sleep_until};

use crate::base::Shards;
use crate::discord::allowance::Allowance;

/// Discord takes one identify in this time from each of `max_concurrency` groups of shards.
const IDENTIFY_INTERVAL: Duration = Duration::from_secs(5);
const DAY: Duration = Duration::from_hours(24);
/// A shard that keeps losing its session gets one in this time, which is 720 a day.
const SESSION_INTERVAL: Duration = Duration::from_mins(2);
/// How many it may have ahead of that rate.
const SESSION_BURST: u32 = 10;
/// Between sessions that never reach READY.
const LONGEST_PAUSE: Duration = Duration::from_mins(5);

pub(super) struct Pacer {
    max_concurrency: u64,
    /// When each group may next identify.
    groups: HashMap<u64, Mutex<Instant>>,
    quota: parking_lot::Mutex<Quota>,
    /// The first shard that has had no permit yet. Discord wants them started in order.
    next_to_start: watch::Sender<u32>,
}

struct Quota {
    total: u64,
    remaining: u64,
    resets: Instant,
}

/// The right to identify, to be dropped once that has been done.
pub(super) struct IdentifyPermit<'a>(MutexGuard<'a, Instant>);

impl Pacer {
    pub fn new(limit: &SessionStartLimit, shards: Shards) -> Self {
        let max_concurrency = limit.max_concurrency.max(1);
        let group = |shard| (u64::from(shard) % max_concurrency, Mutex::new(Instant::now()));
        Self {
            max_concurrency,
            groups: shards.ids().map(group).collect(),
            quota: Quota::from(limit).into(),
            next_to_start: watch::Sender::new(shards.first),
        }
    }

    /// Waits for the shard's turn, and spends a session. `report` asks Discord how many are left,
    /// since other processes spend them too.
    pub async fn permit<F>(&self, shard: u32, report: impl Fn() -> F) -> IdentifyPermit<'_>
    where
        F: Future<Output = Option<SessionStartLimit>>,
    {
        // It cannot fail, as the sender is ours.
        self.next_to_start.subscribe().wait_for(|&next| next >= shard).await.ok();
        let next = self.groups[&(u64::from(shard) % self.max_concurrency)].lock().await;
        sleep_until(*next).await;
        loop {
            let reported = report().await;
            let Err(resets) = self.quota.lock().spend(reported.as_ref()) else {
                self.next_to_start.send_modify(|next| *next = (*next).max(shard + 1));
                return IdentifyPermit(next);
            };
            let wait = resets.duration_since(Instant::now());
            tracing::warn!("today's quota of gateway sessions is spent; waiting {wait:.0?} for the next");
            sleep_until(resets).await;
        }
    }
}

impl Drop for IdentifyPermit<'_> {
    fn drop(&mut self) {
        *self.0 = Instant::now() + IDENTIFY_INTERVAL;
    }
}

impl From<&SessionStartLimit> for Quota {
    fn from(limit: &SessionStartLimit) -> Self {
        let wait = match limit.reset_after {
            // The day begins with its first session.
            0 if limit.remaining > 0 => DAY,
            millis => Duration::from_millis(millis).clamp(Duration::from_secs(1), DAY),
        };
        Self { total: limit.total, remaining: limit.remaining, resets: Instant::now() + wait }
    }
}

impl Quota {
    /// Fails with the time of the reset. Discord's count may lag behind ours, so the lower holds.
    fn spend(&mut self, reported: Option<&SessionStartLimit>) -> Result<(), Instant> {
        if Instant::now() >= self.resets {
            (self.remaining, self.resets) = (self.total, Instant::now() + DAY);
        }
        if let Some(reported) = reported.map(Self::from) {
            let resets = if reported.remaining <= self.remaining {
                reported.resets
            } else {
                self.resets.min(reported.resets)
            };
            *self = Self { remaining: reported.remaining.min(self.remaining), resets, ..reported };
        }
        self.remaining = self.remaining.checked_sub(1).ok_or(self.resets)?;
        Ok(())
    }
}

/// How long one shard waits between sessions, so that trouble does not spend the day's quota.
pub(super) struct Backoff {
    /// Sessions in a row that ended before READY.
    pub unready: u32,
    sessions: Allowance,
}

impl Default for Backoff {
    fn default() -> Self {
        Self { unready: 0, sessions: Allowance::new(SESSION_INTERVAL) }
    }
}

impl Backoff {
    /// The pause after a session that has ended `now`.
    pub fn pause(&mut self, was_ready: bool, now: Instant) -> Duration {
        self.sessions.spend(now);
        let for_rate = self.sessions.wait(SESSION_BURST, now);
        self.unready = if was_ready { 0 } else { self.unready.saturating_add(1) };
        match self.unready.saturating_sub(1) {
            0 => for_rate,
            doublings => IDENTIFY_INTERVAL
                .saturating_mul(2_u32.saturating_pow(doublings))
                .min(LONGEST_PAUSE)
                .max(for_rate),
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use serde_json::json;

    use super::*;

    fn pacer(remaining: u64, max_concurrency: u64, shards: u32) -> Pacer {
        let limit = json!({ "total": 1000, "remaining": remaining, "reset_after": 3_600_000, "max_concurrency": max_concurrency });
        Pacer::new(&serde_json::from_value(limit).unwrap(), Shards::all(shards))
    }

    /// Seconds until each shard may identify, while Discord cannot be asked.
    async fn starts(pacer: &Pacer, shards: u32) -> Vec<u64> {
        let began = Instant::now();
        let start = async |shard| {
            pacer.permit(shard, || async { None }).await;
            began.elapsed().as_secs()
        };
        let mut starts = join_all((0..shards).rev().map(start)).await;
        starts.reverse();
        starts
    }

    #[tokio::test(start_paused = true)]
    async fn shards_start_in_order_and_each_group_identifies_once_in_five_seconds() {
        assert_eq!(starts(&pacer(1000, 2, 5), 5).await, [0, 0, 5, 5, 10]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_spent_quota_is_waited_out() {
        assert_eq!(starts(&pacer(2, 1, 3), 3).await, [0, 5, 3600]);
    }

    /// The pauses in a day of sessions that each last this long.
    fn pauses(was_ready: bool, seconds: u64) -> Vec<Duration> {
        let (mut backoff, start, mut pauses) = (Backoff::default(), Instant::now(), Vec::new());
        let mut now = start;
        while now - start < DAY {
            now += Duration::from_secs(seconds);
            let pause = backoff.pause(was_ready, now);
            now += pause;
            pauses.push(pause);
        }
        pauses
    }

    #[test]
    fn a_day_of_failing_sessions_stays_within_the_quota() {
        assert!((250..350).contains(&pauses(false, 0).len()));
        for seconds in [0, 5, 60] {
            assert!((700..750).contains(&pauses(true, seconds).len()), "{seconds}");
        }
    }

    #[test]
    fn an_outage_every_few_minutes_costs_no_pause() {
        assert!(pauses(true, 130).iter().all(Duration::is_zero));
    }
}
