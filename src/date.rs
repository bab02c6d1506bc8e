//! The date, by Discord's word where the system's is wrong.
//!
//! A player's client counts down to a deadline by the true date, and an arena must not end early
//! because the machine's date jumped.

use std::time::Instant;

use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;

/// Discord's date comes without fractions, and after a trip through the network.
const TOLERANCE: SignedDuration = SignedDuration::from_secs(3);

/// What Discord last gave as the date, and when.
static LAST_HEARD: Mutex<Option<(Timestamp, Instant)>> = Mutex::new(None);

pub(crate) fn now() -> Timestamp {
    let system = Timestamp::now();
    let discord = LAST_HEARD.lock().and_then(|(date, heard)| date.checked_add(heard.elapsed()).ok());
    discord.filter(|&discord| !agree(discord, system)).unwrap_or(system)
}

pub(crate) fn correct(discord: Timestamp) {
    if !agree(discord, now()) && !agree(discord, Timestamp::now()) {
        let seconds = discord.as_second() - Timestamp::now().as_second();
        let way = if seconds > 0 { "behind" } else { "ahead of" };
        tracing::warn!("the system's date is {} s {way} Discord's. Set this machine's clock", seconds.abs());
    }
    *LAST_HEARD.lock() = Some((discord, Instant::now()));
}

fn agree(one: Timestamp, other: Timestamp) -> bool {
    one.duration_since(other).abs() <= TOLERANCE
}
