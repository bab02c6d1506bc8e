//! The messages that a match has: its board, one for each offer, and pings for a player who is away.

use super::challenge::Venue;
use super::match_::{Match, MatchId};
use super::play::Offer;
use super::slot::Pace;
use crate::game::{ByMark, Mark};
use crate::messages::{Message, MessageKey};

pub(crate) const BOARD: &str = "board";
pub(crate) const OFFER: &str = "offer";
/// These two tell one side that the game has begun, or has ended. Their number is 0 for X and 1 for O.
pub(crate) const BEGAN: &str = "began";
pub(crate) const ENDED: &str = "ended";

impl MatchId {
    pub fn board_key(self) -> MessageKey {
        MessageKey::public(BOARD, self.0, 0)
    }
}

impl Match {
    pub fn board_message(&self) -> Message {
        let viewer = self.people().into_iter().flatten().find(|_| self.terms.venue == Venue::Private);
        let new = Message::new(MessageKey { viewer, ..self.id.board_key() }, self.place, &self.locale);
        Message { wanted: self.version, delivery: self.delivery.clone(), ..new }
    }

    /// The pings for the sides that may have `missed` this version. A quick game's end needs none, since
    /// its players stay at the board.
    pub fn pings_for(&self, missed: ByMark<bool>) -> impl Iterator<Item = Message> {
        let (topic, is_due) = if self.is_open() { (BEGAN, true) } else { (ENDED, self.pace() == Pace::Slow) };
        let sides = Mark::BOTH.into_iter().zip(self.people()).zip(0_u8..);
        sides.filter(move |&((side, person), _)| is_due && missed[side] && person.is_some()).map(
            move |(_, number)| {
                let new =
                    Message::new(MessageKey::public(topic, self.id.0, number), self.place, &self.locale);
                Message { wanted: self.version, ..new }
            },
        )
    }

    pub fn offer_message(&self, offer: Offer) -> Message {
        let new = Message::new(MessageKey::public(OFFER, self.id.0, offer.number), self.place, &self.locale);
        Message { wanted: offer.state.version(), ..new }
    }
}
