//! The messages that a match has: its board, and one for each offer.

use super::challenge::Venue;
use super::match_::{Match, MatchId};
use super::play::Offer;
use crate::messages::{Message, MessageKey};

pub(crate) const BOARD: &str = "board";
pub(crate) const OFFER: &str = "offer";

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

    pub fn offer_message(&self, offer: Offer) -> Message {
        let new = Message::new(MessageKey::public(OFFER, self.id.0, offer.number), self.place, &self.locale);
        Message { wanted: offer.state.version(), ..new }
    }
}
