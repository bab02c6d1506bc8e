//! The date by which a deadline is shown. A player's client counts down to it by the true date, so
//! the system's would promise time that the clock does not give.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use jiff::Timestamp;

/// In seconds. The true date comes without fractions, and after a trip through the network.
const TOLERANCE: i64 = 3;

#[derive(Debug, Default)]
pub(in crate::app) struct Date {
    seconds_slow: AtomicI64,
}

impl Date {
    /// Unix time in seconds, this long from now.
    pub fn after(&self, time: Duration) -> i64 {
        (Timestamp::now() + time).as_second() + self.seconds_slow.load(Ordering::Relaxed)
    }

    pub fn correct(&self, true_date: Timestamp) {
        let error = true_date.as_second() - Timestamp::now().as_second();
        let error = if error.abs() > TOLERANCE { error } else { 0 };
        let before = self.seconds_slow.swap(error, Ordering::Relaxed);
        if error != 0 && (error - before).abs() > TOLERANCE {
            let way = if error > 0 { "behind" } else { "ahead of" };
            tracing::warn!(
                "the system's date is {} s {way} Discord's. Set this machine's clock",
                error.abs()
            );
        }
    }
}
