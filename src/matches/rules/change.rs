//! What a rule has decided.

use crate::base::clock;
use crate::game::ByMark;
use crate::matches::state::{
    Challenge, Clock, Ending, Lapse, Match, Offer, OfferState, Play, Rematch, Stage, Terms, Verdict,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Change {
    pub happened: Happened,
    pub stage: Stage,
    /// The offer that it makes or closes.
    pub offer: Option<Offer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Happened {
    Lapsed,
    /// The challenge's author changed its terms. It now stays open for `seconds`.
    Amended {
        clock: Option<Clock>,
        seconds: u32,
    },
    /// The challenge became a game.
    Began,
    /// A move was played, or taken back.
    Moved,
    /// A hint was taken, or an offer was made or declined. The turn and its clock go on.
    Asked,
    Ended,
    RematchAsked,
}

impl Change {
    pub fn lapsed(challenge: Challenge, lapse: Lapse) -> Self {
        Self { happened: Happened::Lapsed, stage: Stage::Lapsed(challenge, lapse), offer: None }
    }

    pub fn rematch_asked(play: &Play, ending: &Ending, rematch: Rematch) -> Self {
        let stage = Stage::Over(play.clone(), Box::new(Ending { rematch, ..*ending }));
        Self { happened: Happened::RematchAsked, stage, offer: None }
    }

    pub(super) fn amended(challenge: Challenge, clock: Option<Clock>, seconds: u32) -> Self {
        Self {
            happened: Happened::Amended { clock, seconds },
            stage: Stage::Challenge(challenge),
            offer: None,
        }
    }

    pub(super) fn began(play: Play) -> Self {
        Self { happened: Happened::Began, stage: Stage::Playing(play), offer: None }
    }

    /// Any offer that stands becomes as `offer_is`, which may leave it open.
    pub(super) fn moved(mut play: Play, offer_is: OfferState) -> Self {
        let closed = play.offer.take_if(|_| offer_is != OfferState::Open);
        let offer = closed.map(|offer| Offer { state: offer_is, ..offer });
        Self { happened: Happened::Moved, stage: Stage::Playing(play), offer }
    }

    pub(super) fn asked(play: Play, offer: Option<Offer>) -> Self {
        Self { happened: Happened::Asked, stage: Stage::Playing(play), offer }
    }

    /// Any offer that stands is closed, as `offer_is`.
    pub(super) fn ended(mut play: Play, verdict: Verdict, offer_is: OfferState) -> Self {
        let offer = play.offer.take().map(|offer| Offer { state: offer_is, ..offer });
        let ending = Box::new(Ending::new(verdict, clock::now().as_millisecond()));
        Self {
            happened: Happened::Ended,
            stage: Stage::Over(Play { was_declined: ByMark::default(), ..play }, ending),
            offer,
        }
    }

    /// The match's next version.
    pub fn apply_to(&self, before: &Match) -> Match {
        let version = before.version + 1;
        let is_same_turn = matches!(self.happened, Happened::Asked | Happened::RematchAsked);
        let (seconds, clock) = match (&before.stage, self.happened) {
            (Stage::Challenge(challenge), Happened::Began) => (challenge.turn_seconds, before.terms.clock),
            (_, Happened::Amended { clock, seconds }) => (seconds, clock),
            _ => (before.seconds, before.terms.clock),
        };
        Match {
            version,
            turn: if is_same_turn { before.turn } else { version },
            seconds,
            terms: Terms { clock, ..before.terms },
            stage: self.stage.clone(),
            locale: before.locale.clone(),
            delivery: before.delivery.clone(),
            ..*before
        }
    }
}
