//! A match and its parts, as plain data.

mod challenge;
mod ending;
mod match_;
mod messages;
mod play;
mod slot;

pub(crate) use self::challenge::{
    Challenge, Clock, First, LONG_CLOCK, LONGEST_IDLE, Lapse, Start, Terms, TournamentId, Venue,
    WAIT_AFTER_DECLINE,
};
pub(crate) use self::ending::{DrawReason, Ending, Rematch, Verdict};
pub(crate) use self::match_::{Address, Match, MatchId, Stage};
pub(crate) use self::messages::{BEGAN, BOARD, ENDED, OFFER};
pub(crate) use self::play::{Offer, OfferKind, OfferState, Play, Player, Series, Stamp};
pub(crate) use self::slot::{Pace, Slot};
