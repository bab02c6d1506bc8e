//! What has reached Discord.

use std::fmt;

use super::Day;
use super::ids::{ArenaId, MatchId};
use crate::base::{ChannelId, GuildId, MessageId};

/// Something that has one public message, which is kept up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Subject {
    Match(MatchId),
    /// With its number.
    Offer(MatchId, u32),
    Post(Topic),
}

/// What a post is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Topic {
    /// With the season that ended.
    SeasonEnd(GuildId, u32),
    Standings(ArenaId),
    Podium(ArenaId),
    Daily(ChannelId, Day),
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Match(id) => write!(f, "match {id}"),
            Self::Offer(id, number) => write!(f, "offer {number} of match {id}"),
            Self::Post(Topic::Standings(id)) => write!(f, "the standings of arena {id}"),
            Self::Post(Topic::Podium(id)) => write!(f, "the podium of arena {id}"),
            Self::Post(Topic::Daily(channel, day)) => write!(f, "the puzzle of {day} in channel {channel}"),
            Self::Post(Topic::SeasonEnd(guild, season)) => {
                write!(f, "the end of season {season} of server {guild}")
            }
        }
    }
}

/// A subject's messages. It changes without a new version.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Delivery {
    pub message: Option<MessageId>,
    /// The newest version known to have been shown.
    pub shown: u32,
    pub reminder: Option<MessageId>,
    /// The newest turn for which a reminder was due.
    pub reminded: u32,
    /// Still to be deleted.
    pub outdated: Box<[MessageId]>,
}

/// A delivery, for the store to note.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Receipt {
    pub subject: Subject,
    pub delivery: Delivery,
    /// The newest version that is no longer owed: it was shown, or no route was left.
    pub settled: u32,
    /// Whether this process has changed the message's id since the store last heard from it.
    pub has_moved: bool,
}

/// Which of a turn's reminders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reminder {
    First,
    /// On a long clock, shortly before time runs out.
    Last,
}

/// How the sending of a version ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    Shown,
    NoRoute,
    /// There is no route, since the channel was deleted or the bot can no longer see it.
    ChannelGone,
}
