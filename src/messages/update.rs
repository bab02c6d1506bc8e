//! One version of a message, on its way from a feature to the front end.

use tokio::sync::mpsc;

use super::message::{Message, MessageKey};
use crate::screen::Reply;

pub(crate) struct Update {
    /// Its `wanted` is the version that this shows.
    pub message: Message,
    /// The version at which the message last changed in a way that people must see, such as by a move. A
    /// message that shows an older turn and cannot be edited is posted anew. A reminder is deleted once a
    /// later turn is shown.
    pub turn: u32,
    pub status: Status,
    pub posting: Posting,
    /// Another message, whose token can post this one where the channel cannot.
    pub beside: Option<MessageKey>,
    /// Called for each try, so that a time in it is right however late it arrives.
    pub draw: Box<dyn Fn() -> Reply + Send + Sync>,
    pub on_arrival: Box<dyn Fn(Arrival) + Send + Sync>,
}

/// Whether more versions are to come, which decides how long the front end remembers the message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Open,
    /// It is remembered for as long as its token works: it is private, or is over but may still need an edit
    /// or a follow-up.
    Lingering,
    Closed,
    /// It is over, and is to be deleted. It is edited first, in case it cannot be.
    Unwanted,
}

/// When an update may be posted as a new message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Posting {
    Never,
    /// When there is no message yet, or it is gone or cannot be edited.
    IfNeeded,
    /// Each version is a new post, which replaces the earlier message. Nothing is posted from this Unix
    /// second on, by the system's date.
    AlwaysUntil(i64),
}

/// How the sending of an update went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// As a new message, and so with its pings.
    Posted,
    Edited,
    /// It is shown, but an earlier edit may yet overwrite it. It will be sent once more.
    InDoubt,
    /// It could not be the answer to its interaction. The other routes are still to be tried.
    ResponseLost,
    NoRoute,
    /// It is private, and its viewer has done away with the message.
    Dismissed,
    /// There is no route, since the channel was deleted or the bot can no longer see it.
    ChannelGone,
}

/// Something to show that no request is waiting for.
pub(crate) enum Notice {
    Update(Update),
    /// A separate message, posted at most once. The name tells apart the reminders of one version.
    Reminder(Update, &'static str),
    /// Another process may have replaced this private message, so it is not to be edited until it is clicked.
    Replaced(MessageKey),
}

/// The way to the front end.
#[derive(Clone)]
pub(crate) struct Notices(pub mpsc::UnboundedSender<Notice>);

impl Update {
    /// An update with a fixed reply, for a message that expects no further version.
    pub fn new(message: Message, reply: Reply) -> Self {
        Self {
            turn: message.wanted,
            message,
            status: Status::Closed,
            posting: Posting::IfNeeded,
            beside: None,
            draw: Box::new(move || reply.clone()),
            on_arrival: Box::new(drop),
        }
    }

    pub fn version(&self) -> u32 {
        self.message.wanted
    }
}

impl Notices {
    pub fn send(&self, notice: Notice) {
        // With no front end, as in `ttt-bot forget`, there is nobody to tell.
        self.0.send(notice).ok();
    }

    pub fn update(&self, update: Update) {
        self.send(Notice::Update(update));
    }
}
