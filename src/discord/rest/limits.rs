//! When a request may be sent, going by what Discord has said so far.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use super::error::RestError;
use super::invalid::InvalidBudget;
use crate::base::ChannelId;
use crate::discord::allowance::Allowance;

/// Discord allows 50 requests a second with the bot's token. These make 40, and at most 8 more in a burst.
const GLOBAL_INTERVAL: Duration = Duration::from_millis(25);
const GLOBAL_BURST: u32 = 7;
/// Between tries during a ban that names no end.
const SHORTEST_BAN_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_BAN_PAUSE: Duration = Duration::from_secs(30);

/// Requests that share a limit. Discord may keep several for one channel, and then the wait for
/// any of them holds up the rest.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Bucket {
    /// By a hash of the interaction's token.
    Webhook(u64),
    Channel(ChannelId),
    /// All that use the bot's token.
    Global,
}

pub(super) struct Limits {
    /// When each spent bucket is full again.
    resets: Mutex<HashMap<Bucket, Instant>>,
    ban: Mutex<Option<Ban>>,
    invalid: InvalidBudget,
    /// In a lock, so that those who wait are served in order.
    global_rate: tokio::sync::Mutex<Allowance>,
}

struct Ban {
    since: Instant,
    next_try: Instant,
    pause: Duration,
}

impl Limits {
    pub fn new() -> Self {
        Self {
            resets: Mutex::default(),
            ban: Mutex::new(None),
            invalid: InvalidBudget::new(),
            global_rate: Allowance::new(GLOBAL_INTERVAL).into(),
        }
    }

    /// During a ban, one request now and then is let through to find out whether it is over.
    pub fn admit(&self, buckets: &[Bucket]) -> Result<(), RestError> {
        let wait = self.wait_for(buckets).unwrap_or_default().max(self.invalid.wait());
        if !wait.is_zero() {
            return Err(RestError::RateLimited(wait));
        }
        if let Some(ban) = &mut *self.ban.lock() {
            if Instant::now() < ban.next_try {
                return Err(RestError::Banned);
            }
            ban.pause = (ban.pause * 2).min(LONGEST_BAN_PAUSE);
            ban.next_try = Instant::now() + ban.pause;
        }
        Ok(())
    }

    pub async fn wait_for_channel(&self, channel: ChannelId) {
        self.invalid.queue_if_refuser(channel).await;
        while let Some(wait) = self.wait_for(&[Bucket::Channel(channel), Bucket::Global]) {
            tokio::time::sleep(wait).await;
        }
        let mut global_rate = self.global_rate.lock().await;
        while let Some(wait) = Some(self.invalid.wait_for_channels()).filter(|wait| !wait.is_zero()) {
            tokio::time::sleep(wait).await;
        }
        if let Some(wait) =
            Some(global_rate.wait(GLOBAL_BURST, Instant::now())).filter(|wait| !wait.is_zero())
        {
            tokio::time::sleep(wait).await;
        }
        global_rate.spend(Instant::now());
    }

    /// For a request that counts toward a ban, with its bucket if it was denied access.
    pub fn note_invalid(&self, denied: Option<Bucket>) {
        self.invalid.spend();
        if let Some(Bucket::Channel(channel)) = denied {
            self.invalid.note_refusal(channel);
        }
    }

    pub fn note_success(&self, bucket: Option<Bucket>) {
        if let Some(Bucket::Channel(channel)) = bucket {
            self.invalid.note_success(channel);
        }
    }

    pub fn note_spent(&self, bucket: Bucket, wait: Duration) {
        let (mut resets, now) = (self.resets.lock(), Instant::now());
        if resets.len() == resets.capacity() {
            resets.retain(|_, reset| *reset > now);
        }
        let reset = resets.entry(bucket).or_insert(now);
        *reset = (*reset).max(now + wait);
    }

    pub fn note_ban(&self, retry_after: Option<Duration>) {
        let now = Instant::now();
        let mut ban = self.ban.lock();
        let ban = ban.get_or_insert_with(|| {
            tracing::warn!(
                "Discord has banned this IP address for a while (a 429 that is no rate limit), so all requests are \
                 paused. It does so after many invalid requests, which may be another bot's on a shared host"
            );
            Ban { since: now, next_try: now + SHORTEST_BAN_PAUSE, pause: SHORTEST_BAN_PAUSE }
        });
        ban.next_try = ban.next_try.max(now + retry_after.unwrap_or_default());
    }

    /// A request that left before the ban began says nothing about its end.
    pub fn note_no_ban(&self, sent: Instant) {
        if self.ban.lock().take_if(|ban| sent > ban.since).is_some() {
            tracing::info!("the ban on this IP address is over");
        }
    }

    fn wait_for(&self, buckets: &[Bucket]) -> Option<Duration> {
        let resets = self.resets.lock();
        let reset = buckets.iter().filter_map(|bucket| resets.get(bucket)).max()?;
        Some(reset.duration_since(Instant::now())).filter(|wait| !wait.is_zero())
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;
    use crate::testing::id;

    const SECOND: Duration = Duration::from_secs(1);

    #[tokio::test(start_paused = true)]
    async fn a_spent_bucket_holds_up_only_its_own_requests_until_its_latest_reset() {
        let (limits, start, spent) = (Limits::new(), Instant::now(), Bucket::Channel(id(1)));
        limits.note_spent(spent, 5 * SECOND);
        limits.note_spent(spent, SECOND);
        assert!(
            matches!(limits.admit(&[spent, Bucket::Global]), Err(RestError::RateLimited(wait)) if wait == 5 * SECOND)
        );
        limits.wait_for_channel(id(2)).await;
        assert_eq!(start.elapsed(), Duration::ZERO);
        limits.wait_for_channel(id(1)).await;
        assert_eq!((start.elapsed(), limits.admit(&[spent]).is_ok()), (5 * SECOND, true));
    }

    #[tokio::test(start_paused = true)]
    async fn the_global_limit_holds_up_every_channel_but_no_interaction() {
        let (limits, start) = (Limits::new(), Instant::now());
        limits.note_spent(Bucket::Global, 4 * SECOND);
        assert!(limits.admit(&[]).is_ok() && limits.admit(&[Bucket::Webhook(1)]).is_ok());
        limits.wait_for_channel(id(2)).await;
        assert_eq!(start.elapsed(), 4 * SECOND);
    }

    #[tokio::test(start_paused = true)]
    async fn the_busiest_second_has_48_channel_requests() {
        let (limits, mut sent) = (Limits::new(), Vec::new());
        for channel in 1..=400 {
            limits.wait_for_channel(id(channel)).await;
            sent.push(Instant::now());
        }
        let within_a_second_of =
            |&first: &Instant| sent.iter().filter(|&at| (first..=first + SECOND).contains(at)).count();
        assert_eq!(sent.iter().map(within_a_second_of).max(), Some(48));
    }

    #[tokio::test(start_paused = true)]
    async fn a_ban_is_tried_ever_more_rarely_and_only_a_later_request_ends_it() {
        let (limits, start, mut tries) = (Limits::new(), Instant::now(), Vec::new());
        limits.note_ban(None);
        for second in 1..=100 {
            advance(SECOND).await;
            tries.extend(limits.admit(&[]).ok().map(|()| second));
        }
        assert_eq!(tries, [2, 6, 14, 30, 60, 90]);
        limits.note_no_ban(start);
        assert!(matches!(limits.admit(&[]), Err(RestError::Banned)));
        limits.note_no_ban(Instant::now());
        assert!(limits.admit(&[]).is_ok());
    }
}
