//! Ids, each of its own type so that two cannot be swapped.

use std::fmt;
use std::num::{NonZeroU64, ParseIntError};
use std::str::FromStr;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::date;

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) struct $name(pub NonZeroU64);

        impl From<NonZeroU64> for $name {
            fn from(id: NonZeroU64) -> Self {
                Self(id)
            }
        }

        impl From<$name> for NonZeroU64 {
            fn from(id: $name) -> Self {
                id.0
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse().map(Self)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids!(UserId, GuildId, ChannelId, MessageId, InteractionId, MatchId, ArenaId);

impl ArenaId {
    pub fn generate() -> Self {
        Self(MatchId::generate().0)
    }
}

impl MatchId {
    /// Milliseconds above 20 bits that count up from a random start: unique within a process,
    /// all but surely so between processes, and in order of creation.
    pub fn generate() -> Self {
        static COUNTER: LazyLock<AtomicU64> = LazyLock::new(|| AtomicU64::new(fastrand::u64(..)));
        let count = COUNTER.fetch_add(1, Ordering::Relaxed) % (1 << 20);
        let millis = date::now().as_millisecond().unsigned_abs();
        Self(NonZeroU64::new(millis << 20 | count).unwrap_or(NonZeroU64::MIN))
    }
}
