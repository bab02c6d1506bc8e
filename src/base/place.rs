//! Where a message is, or is to go.

use std::num::NonZeroU64;

use super::{ChannelId, GuildId, MessageId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    /// False under a user install, where the bot can act only by answering.
    pub bot_present: bool,
}

impl Place {
    /// The id under which a server's limits are kept. Outside a server, each channel has its own.
    pub fn server_or_channel(self) -> NonZeroU64 {
        self.guild.map_or(self.channel.0, |guild| guild.0)
    }
}

/// The way to a message or, while its id is not known, to its channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub place: Place,
    pub message: Option<MessageId>,
}
