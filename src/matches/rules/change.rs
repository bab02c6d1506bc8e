//! What a rule has decided.

use crate::base::clock;
use crate::game::{ByMark, Mark};
use crate::matches::state::{
    Challenge, Clock, Ending, Lapse, Match, Offer, OfferState, Play, Rematch, Stage, Terms, Verdict,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Change {
    pub happened: Happened,
    pub stage: Stage,
    /// The offer that it makes or closes.
    pub offer: Option<Offer>,
    /// The sides that must learn of it, and may not be there to see it.
    pub missed: ByMark<bool>,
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
    fn new(happened: Happened, stage: Stage) -> Self {
        Self { happened, stage, offer: None, missed: ByMark::default() }
    }

    pub fn lapsed(challenge: Challenge, lapse: Lapse) -> Self {
        Self::new(Happened::Lapsed, Stage::Lapsed(challenge, lapse))
    }

    pub fn rematch_asked(play: &Play, ending: &Ending, rematch: Rematch) -> Self {
        let offerer = |rematch| if let Rematch::OfferedBy(mark, _) = rematch { Some(mark) } else { None };
        // To change the mode of one's own offer is no reason for another ping.
        let new_offerer = offerer(rematch).filter(|&mark| Some(mark) != offerer(ending.rematch));
        let stage = Stage::Over(play.clone(), Box::new(Ending { rematch, ..*ending }));
        Self {
            missed: ByMark::from_fn(|mark| new_offerer == Some(mark.other())),
            ..Self::new(Happened::RematchAsked, stage)
        }
    }

    pub(super) fn amended(challenge: Challenge, clock: Option<Clock>, seconds: u32) -> Self {
        Self::new(Happened::Amended { clock, seconds }, Stage::Challenge(challenge))
    }

    pub(super) fn began(play: Play) -> Self {
        Self::new(Happened::Began, Stage::Playing(play))
    }

    /// Any offer that stands becomes as `offer_is`, which may leave it open.
    pub(super) fn moved(mut play: Play, offer_is: OfferState) -> Self {
        let closed = play.offer.take_if(|_| offer_is != OfferState::Open);
        let offer = closed.map(|offer| Offer { state: offer_is, ..offer });
        Self { offer, ..Self::new(Happened::Moved, Stage::Playing(play)) }
    }

    pub(super) fn asked(play: Play, offer: Option<Offer>) -> Self {
        Self { offer, ..Self::new(Happened::Asked, Stage::Playing(play)) }
    }

    /// `by` is the side whose action ended it, if either's did. Any offer that stands is closed, as `offer_is`.
    pub(super) fn ended(mut play: Play, verdict: Verdict, by: Option<Mark>, offer_is: OfferState) -> Self {
        let offer = play.offer.take().map(|offer| Offer { state: offer_is, ..offer });
        // The computer acts in the same answer as its opponent, who therefore sees it.
        let missed = ByMark::from_fn(|mark| by.is_none_or(|by| by != mark && play.computer().is_none()));
        let ending = Box::new(Ending::new(verdict, clock::now().as_millisecond()));
        let stage = Stage::Over(Play { was_declined: ByMark::default(), ..play }, ending);
        Self { offer, missed, ..Self::new(Happened::Ended, stage) }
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
