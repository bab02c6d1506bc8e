//! One message, as its row has it.

use std::fmt;
use std::num::NonZeroU64;

use crate::base::{Link, MessageId, Place, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct MessageKey {
    /// Its kind, such as `board`. Each topic belongs to one feature, which draws it.
    pub topic: &'static str,
    /// The id of what it shows.
    pub subject: NonZeroU64,
    /// Tells apart a subject's messages of one topic, such as the offers in a game.
    pub number: i64,
    /// The one person who sees it, if it is private.
    pub viewer: Option<UserId>,
}

#[derive(Clone, Debug)]
pub(crate) struct Message {
    pub key: MessageKey,
    pub place: Place,
    /// The language that Discord suggested. The server's or the host's setting overrides it.
    pub locale: Box<str>,
    /// The version that it should show.
    pub wanted: u32,
    pub delivery: Delivery,
}

/// What has reached Discord.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Delivery {
    pub message: Option<MessageId>,
    /// The newest version known to have been shown.
    pub shown: u32,
    /// A reminder that points to the message, with the turn for which it was posted.
    pub reminder: Option<(MessageId, u32)>,
    /// Earlier copies and reminders that are still to be deleted.
    pub outdated: Box<[MessageId]>,
}

/// A delivery, for the store to note.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Receipt {
    pub key: MessageKey,
    pub delivery: Delivery,
    /// The newest version that is no longer owed: it was shown, or no route was left.
    pub settled: u32,
    /// Whether this process has changed the message's id since the store last heard from it.
    pub has_moved: bool,
}

impl MessageKey {
    pub fn public(topic: &'static str, subject: NonZeroU64, number: impl Into<i64>) -> Self {
        Self { topic, subject, number: number.into(), viewer: None }
    }
}

/// For the log, so it leaves out the viewer.
impl fmt::Display for MessageKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.topic, self.subject)?;
        if self.number == 0 { Ok(()) } else { write!(f, "/{}", self.number) }
    }
}

impl Message {
    pub fn new(key: MessageKey, place: Place, locale: &str) -> Self {
        Self { key, place, locale: locale.into(), wanted: 1, delivery: Delivery::default() }
    }

    pub fn link(&self) -> Link {
        Link { place: self.place, message: self.delivery.message }
    }
}
