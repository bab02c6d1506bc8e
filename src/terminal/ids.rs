//! Who is at the keyboard, and where, in Discord's terms.

use std::num::NonZeroU64;

use crate::base::{ChannelId, GuildId, Place, UserId};

pub(super) const PLAYERS: [UserId; 2] = [UserId(NonZeroU64::MIN), UserId(NonZeroU64::MIN.saturating_add(1))];
pub(super) const COMPUTER: UserId = UserId(NonZeroU64::MIN.saturating_add(2));
pub(super) const PLACE: Place =
    Place { guild: Some(GuildId(NonZeroU64::MIN)), channel: ChannelId(NonZeroU64::MIN), bot_present: true };
