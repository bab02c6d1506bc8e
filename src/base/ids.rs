//! Ids, each of its own type so that two cannot be swapped.

use std::num::NonZeroU64;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use super::clock;

/// Declares id types that can be parsed, printed and stored.
macro_rules! id_types {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, parse_display::Display)]
        pub(crate) struct $name(pub std::num::NonZeroU64);

        impl From<std::num::NonZeroU64> for $name {
            fn from(id: std::num::NonZeroU64) -> Self {
                Self(id)
            }
        }

        /// Ids are unsigned and SQL's integers are not, so the bits are stored as they are.
        impl From<$name> for rusqlite::types::Value {
            fn from(id: $name) -> Self {
                Self::Integer(id.0.get().cast_signed())
            }
        }

        impl std::str::FromStr for $name {
            type Err = std::num::ParseIntError;

            fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )*};
}
pub(crate) use id_types;

id_types!(UserId, GuildId, ChannelId, MessageId, InteractionId);

/// The Unix millisecond at which [`new_id`] made this.
pub(crate) fn made_at(id: NonZeroU64) -> i64 {
    (id.get() >> 20).cast_signed()
}

/// The time in milliseconds, followed by 20 bits that count up from a random start. So ids sort in
/// order of creation, and two processes are very unlikely to make the same one.
pub(crate) fn new_id<T: From<NonZeroU64>>() -> T {
    static COUNTER: LazyLock<AtomicU64> = LazyLock::new(|| AtomicU64::new(fastrand::u64(..)));
    let count = COUNTER.fetch_add(1, Ordering::Relaxed) % (1 << 20);
    let millis = clock::now().as_millisecond().unsigned_abs();
    NonZeroU64::new(millis << 20 | count).unwrap_or(NonZeroU64::MIN).into()
}
