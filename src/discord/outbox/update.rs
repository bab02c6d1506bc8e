//! One version of a subject, on its way to Discord.

use crate::base::Place;
use crate::discord::token::Token;
use crate::model::{Arrival, Delivery, Subject, Topic};
use crate::view::Reply;

pub(in crate::discord) struct Update {
    pub subject: Subject,
    pub place: Place,
    pub version: u32,
    /// A reminder stands until a later turn is shown.
    pub turn: u32,
    pub status: Status,
    /// As the store had it, for a subject that the outbox has not met or another process has shown.
    pub stored: Delivery,
    /// From a click on another message. It posts the update anew if its own message is out of reach.
    pub spare_token: Option<Token>,
    /// Whether to post it by a token sooner than queue for the channel, at the risk of a second copy.
    pub is_urgent: bool,
    /// Whether each version is a new message, which takes the place of the last.
    pub is_posted_anew: bool,
    pub content: Box<dyn Content>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::discord) enum Status {
    Open,
    /// Someone may yet take it up, so its token is worth keeping.
    ClosedWithOffer,
    Closed,
}

pub(in crate::discord) trait Content: Send + Sync {
    /// Called for each try, so that a time in it is right however late it arrives.
    fn draw(&self) -> Reply;

    /// Whether to post it where it has no message, or that is gone or cannot be edited. Also asked for each try.
    fn is_worth_posting(&self) -> bool;

    fn settle(&self, arrival: Arrival);
}

impl Update {
    /// Makes Discord ignore a repeat of a channel post, even one by a restarted process.
    pub(super) fn nonce(&self, kind: char) -> String {
        match self.subject {
            Subject::Match(id) => format!("{:x}{kind}{:x}", id.0, self.version),
            // It is posted only while it is open.
            Subject::Offer(id, number) => format!("{:x}o{number:x}", id.0),
            Subject::Post(Topic::Standings(id)) => format!("{:x}t{:x}", id.0, self.version),
            Subject::Post(Topic::Podium(id)) => format!("{:x}p", id.0),
            Subject::Post(Topic::Daily(channel, day)) => {
                format!("{:x}z{:x}{:x}", channel.0, day.0, self.version % 0x1000)
            }
            Subject::Post(Topic::SeasonEnd(guild, season)) => format!("{:x}s{season:x}", guild.0),
        }
    }
}
