//! Where a message is, or is to go.

use super::{ChannelId, GuildId, MessageId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    /// False under a user install, where the bot can act only by answering.
    pub bot_present: bool,
}

/// The way to a message or, while its id is not known, to its channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub place: Place,
    pub message: Option<MessageId>,
}
