//! Where to find a match.

use crate::base::{ChannelId, GuildId, Place};
use crate::model::{Match, MatchId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) struct Address {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    pub id: MatchId,
}

impl Address {
    pub fn new(place: Place, id: MatchId) -> Self {
        Self { guild: place.guild, channel: place.channel, id }
    }

    pub fn of(match_: &Match) -> Self {
        Self::new(match_.place, match_.id)
    }
}
