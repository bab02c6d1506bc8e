//! What becomes of an offer of a draw or an undo, which has a message of its own.

use strum::{IntoStaticStr, VariantArray};

use super::{Delivery, DrawReason, Match, Offer, Stage, Verdict};
use crate::base::UserId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum OfferState {
    Open,
    Accepted,
    Declined,
    /// The game moved on.
    Lapsed,
}

/// An offer as its message shows it.
#[derive(Clone, Debug)]
pub(crate) struct OfferMessage {
    pub match_: Match,
    pub offer: Offer,
    pub state: OfferState,
    pub delivery: Delivery,
}

impl Offer {
    /// The offer that this change of stage makes or closes, if any.
    pub fn changed(before: &Stage, after: &Stage) -> Option<(Self, OfferState)> {
        let Stage::Playing(before) = before else { return None };
        let Some(offer) = before.offer else {
            return if let Stage::Playing(after) = after {
                Some((after.offer?, OfferState::Open))
            } else {
                None
            };
        };
        let state = match after {
            Stage::Playing(after) if after.offer.is_some() => return None,
            Stage::Playing(after) if after.undos > before.undos => OfferState::Accepted,
            Stage::Playing(after) if after.was_declined[offer.by] => OfferState::Declined,
            Stage::Over(_, ending) if ending.verdict == Verdict::Draw(DrawReason::Agreed) => {
                OfferState::Accepted
            }
            _ => OfferState::Lapsed,
        };
        Some((offer, state))
    }
}

impl OfferState {
    /// Of its message, which changes once.
    pub fn version(self) -> u32 {
        if self == Self::Open { 1 } else { 2 }
    }
}

impl OfferMessage {
    /// The person who must answer it, while they can.
    pub fn concerns(&self) -> Option<UserId> {
        self.match_.play()?.players[self.offer.by.other()].person().filter(|_| self.state == OfferState::Open)
    }
}
