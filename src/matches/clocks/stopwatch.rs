//! Counts the time in which a shard was listening, which is all that counts against a turn.

use std::time::Duration;

use tokio::time::Instant;

use crate::base::Hearing;

/// Milliseconds on one stopwatch. A moment before its process started is negative.
pub(crate) type PlayTime = i64;

/// Each process has a new stopwatch for each of its shards, so no two ever write to the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StopwatchId(pub i64);

/// A longer gap between reports means that the process was suspended, which costs nobody time.
const LONGEST_GAP: Duration = Hearing::REPORT_EVERY.saturating_mul(4);

#[derive(Debug, Default)]
pub(super) struct Stopwatch {
    /// The reading when Discord was last heard. Only this time is saved, and only this time can ring an
    /// alarm.
    pub proven: PlayTime,
    /// The moment at which it read `proven`, and the moment of the last report. `None` while it stands still.
    running: Option<(Instant, Instant)>,
}

impl Stopwatch {
    /// This includes the time since Discord was last heard, which is taken back if it is not heard again.
    pub fn now(&self) -> PlayTime {
        self.proven + self.running.map_or(0, |(proven_at, _)| millis(proven_at.elapsed()))
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Returns whether time was taken back.
    pub fn report(&mut self, hearing: Hearing) -> bool {
        let (was_running, now) = (self.running.take(), Instant::now());
        let Hearing::Until(heard) = hearing else { return was_running.is_some() };
        let Some((proven_at, _)) = was_running.filter(|&(_, reported)| now - reported <= LONGEST_GAP) else {
            self.running = Some((now, now));
            return was_running.is_some();
        };
        // Whole milliseconds only, so that the remainder counts next time.
        let gained = millis(heard - proven_at);
        self.proven += gained;
        self.running = Some((proven_at + Duration::from_millis(gained.unsigned_abs()), now));
        false
    }
}

fn millis(time: Duration) -> PlayTime {
    time.as_millis().try_into().expect("no process runs for millions of years")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn only_time_that_discord_has_confirmed_is_kept() {
        let (mut stopwatch, start) = (Stopwatch::default(), Instant::now());
        let until = |millis| Hearing::Until(start + Duration::from_millis(millis));
        for (pause, hearing, proven, now) in [
            (0, until(0), 0, 0),
            (250, until(100), 100, 250),
            (250, until(100), 100, 500),
            (250, Hearing::Deaf, 100, 100),
            // A late answer proves nothing about the silence before it.
            (250, until(600), 100, 100),
            (1000, until(2000), 1100, 1100),
            // The process was suspended.
            (1001, until(3001), 1100, 1100),
        ] {
            tokio::time::advance(Duration::from_millis(pause)).await;
            stopwatch.report(hearing);
            assert_eq!((stopwatch.proven, stopwatch.now()), (proven, now));
        }
    }
}
