//! The small parts that the features and front ends share: ids, the clock, locks and background tasks.

pub(crate) mod clock;
mod ids;
mod locks;
mod maps;
mod named;
mod place;
mod quota;
mod recent;
mod shards;
mod tasks;

pub(crate) use self::ids::{ChannelId, GuildId, InteractionId, MessageId, UserId, id_types, made_at, new_id};
pub(crate) use self::locks::{Held, Locks};
pub(crate) use self::maps::shrink;
pub(crate) use self::named::{ByName, Named};
pub(crate) use self::place::{Link, Place};
pub(crate) use self::quota::Quota;
pub(crate) use self::recent::Recent;
pub(crate) use self::shards::{Hearing, Shards};
pub(crate) use self::tasks::Tasks;
