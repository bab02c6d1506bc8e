//! Which of Discord's shards a process serves.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use tokio::time::Instant;

use super::GuildId;

/// Shards `first` to `last` inclusive, out of `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shards {
    pub first: u32,
    pub last: u32,
    pub total: u32,
}

/// Whether a shard's clicks are getting through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hearing {
    /// All that Discord sent up to this moment has arrived, and there is no sign of trouble since.
    Until(Instant),
    Deaf,
}

impl Hearing {
    /// How often a front end must report it. The clocks stand still if it does not.
    pub const REPORT_EVERY: Duration = Duration::from_millis(250);
}

impl Shards {
    pub fn all(total: u32) -> Self {
        let total = total.max(1);
        Self { first: 0, last: total - 1, total }
    }

    pub fn ids(self) -> RangeInclusive<u32> {
        self.first..=self.last
    }

    pub fn serve(self, guild: Option<GuildId>) -> bool {
        self.ids().contains(&self.shard_of(guild))
    }

    /// Discord's own formula. Whatever happens outside a server goes to shard 0.
    pub fn shard_of(self, guild: Option<GuildId>) -> u32 {
        let shard = guild.map_or(0, |guild| (guild.0.get() >> 22) % u64::from(self.total));
        shard.try_into().expect("it is less than the total")
    }
}

impl FromStr for Shards {
    type Err = ();

    /// `0-3/8`, or `2/8` for a single shard.
    fn from_str(text: &str) -> Result<Self, ()> {
        let (range, total) = text.split_once('/').ok_or(())?;
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let number = |text: &str| text.trim().parse::<u32>().map_err(drop);
        let shards = Self { first: number(first)?, last: number(last)?, total: number(total)? };
        if shards.first <= shards.last && shards.last < shards.total { Ok(shards) } else { Err(()) }
    }
}
