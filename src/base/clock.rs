//! The date. Lengths of time come from tokio's clock, and in unit tests the date does too, so one
//! call to `tokio::time::advance` moves both.

use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;
use tokio::time::Instant;

/// Discord's date comes without fractions, and after a trip through the network.
const TOLERANCE: SignedDuration = SignedDuration::from_secs(3);

/// What Discord last gave as the date, and when.
static LAST_HEARD: Mutex<Option<(Timestamp, Instant)>> = Mutex::new(None);

/// The system's date, or Discord's if the two disagree. A player's client counts down to a deadline by the
/// true date, and nothing may end early because this machine's date has jumped.
pub(crate) fn now() -> Timestamp {
    let system = system_now();
    let discord = LAST_HEARD.lock().and_then(|(date, heard)| date.checked_add(heard.elapsed()).ok());
    discord.filter(|&discord| !agree(discord, system)).unwrap_or(system)
}

/// The date without Discord's correction. The puzzle uses it, since `ttt-bot puzzle` never hears from
/// Discord and must find the same day.
#[cfg(not(test))]
pub(crate) fn system_now() -> Timestamp {
    Timestamp::now()
}

/// Each test's date starts at noon on 1 January 2026.
#[cfg(test)]
pub(crate) fn system_now() -> Timestamp {
    thread_local!(static START: Instant = Instant::now());
    Timestamp::constant(1_767_268_800, 0) + START.with(Instant::elapsed)
}

/// Takes in the date from one of Discord's replies.
pub(crate) fn correct(discord: Timestamp) {
    if !agree(discord, now()) && !agree(discord, system_now()) {
        let seconds = discord.as_second() - system_now().as_second();
        let way = if seconds > 0 { "behind" } else { "ahead of" };
        tracing::warn!("the system's date is {} s {way} Discord's. Set this machine's clock", seconds.abs());
    }
    *LAST_HEARD.lock() = Some((discord, Instant::now()));
}

fn agree(one: Timestamp, other: Timestamp) -> bool {
    one.duration_since(other).abs() <= TOLERANCE
}
