//! A day of the calendar, in UTC.

use std::time::Duration;

use jiff::civil::{Date, date};
use parse_display::{Display, FromStr};

use crate::base::clock;

const SECONDS: i64 = 24 * 60 * 60;
const FIRST: Date = date(1970, 1, 1);

/// Counted from 1 January 1970. It displays as that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, FromStr)]
pub(crate) struct Day(pub i32);

impl Day {
    /// By the system's date, as `ttt-bot puzzle` must go by it too.
    pub fn today() -> Self {
        Self::from(jiff::tz::Offset::UTC.to_datetime(clock::system_now()).date())
    }

    pub fn before(self, days: i32) -> Self {
        Self(self.0.saturating_sub(days))
    }

    pub fn date(self) -> Date {
        FIRST.saturating_add(jiff::SignedDuration::from_secs(i64::from(self.0) * SECONDS))
    }

    /// 0 for Monday.
    pub fn weekday(self) -> usize {
        (self.0 + 3).rem_euclid(7).unsigned_abs() as usize
    }

    /// Unix time in seconds of the midnight that ends it.
    pub fn end(self) -> i64 {
        (i64::from(self.0) + 1) * SECONDS
    }

    /// Until it ends, rounded up to a second.
    pub fn time_left(self) -> Duration {
        Duration::from_secs((self.end() - clock::system_now().as_second()).try_into().unwrap_or(0))
    }
}

impl From<Date> for Day {
    fn from(date: Date) -> Self {
        Self((date - FIRST).get_days())
    }
}
