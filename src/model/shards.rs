//! Which of Discord's shards a process serves.

use std::str::FromStr;

use super::GuildId;

/// Shards `first` to `last` inclusive, out of `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shards {
    pub first: u32,
    pub last: u32,
    pub total: u32,
}

impl Shards {
    pub fn all(total: u32) -> Self {
        let total = total.max(1);
        Self { first: 0, last: total - 1, total }
    }

    pub fn count(self) -> u32 {
        self.last - self.first + 1
    }

    /// Discord's own formula. Whatever happens outside a server goes to shard 0.
    pub fn serve(self, guild: Option<GuildId>) -> bool {
        let shard = guild.map_or(0, |guild| (guild.0.get() >> 22) % u64::from(self.total));
        (u64::from(self.first)..=u64::from(self.last)).contains(&shard)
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
