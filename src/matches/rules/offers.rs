//! What a player may ask of the other side: a draw or an undo.

use super::challenges::outdated;
use super::change::Change;
use crate::base::UserId;
use crate::game::Mark;
use crate::matches::state::{DrawReason, Match, Offer, OfferKind, OfferState, Play, Verdict};
use crate::request::{Refusal, Result};

/// Between people. To offer a draw to someone who has offered one is to accept.
pub(crate) fn make_offer(match_: &Match, user: UserId, kind: OfferKind, is_rated: bool) -> Result<Change> {
    let play = match_.live().ok_or(Refusal::GAME_OVER)?;
    let by = play.mark_of(user).ok_or(Refusal::new("not-your-game"))?;
    if kind == OfferKind::Undo && (is_rated || match_.terms.tournament.is_some()) {
        return Err(if is_rated { Refusal::new("undo-rated") } else { Refusal::new("undo-arena") });
    }
    match play.offer {
        Some(theirs) if theirs.by != by && [theirs.kind, kind] == [OfferKind::Draw; 2] => {
            grant(play, by, kind)
        }
        Some(_) => Err(Refusal::new("offer-stands")),
        None => {
            check_may_offer(play, by, kind)?;
            let offer = Offer { number: match_.version + 1, kind, by, state: OfferState::Open };
            Ok(Change::asked(Play { offer: Some(offer), ..play.clone() }, Some(offer)))
        }
    }
}

/// A click on an offer that is closed changes nothing.
pub(crate) fn answer_offer(
    match_: &Match,
    user: UserId,
    number: u32,
    accepts: bool,
) -> Result<Option<Change>> {
    let standing =
        match_.live().and_then(|play| Some((play, play.offer.filter(|offer| offer.number == number)?)));
    let Some((play, offer)) = standing else { return outdated(match_, user) };
    match play.mark_of(user) {
        None => Err(Refusal::new("not-your-game")),
        Some(mark) if mark == offer.by => Err(Refusal::new("own-offer")),
        Some(_) if accepts => grant(play, offer.by, offer.kind).map(Some),
        Some(_) => Ok(Some(decline_offer(play, offer.by))),
    }
}

pub(crate) fn check_may_offer(play: &Play, by: Mark, kind: OfferKind) -> Result<()> {
    match kind {
        // Otherwise two people could earn a rating without playing.
        OfferKind::Draw if !play.is_under_way() => Err(Refusal::new("early-draw")),
        OfferKind::Undo if play.ply_before_move_of(by).is_none() => Err(Refusal::new("nothing-to-undo")),
        _ if play.was_declined[by] => Err(Refusal::new("offer-declined")),
        _ => Ok(()),
    }
}

/// An undo takes back the last move of the side that asked, and any reply to it.
pub(crate) fn grant(play: &Play, to: Mark, kind: OfferKind) -> Result<Change> {
    Ok(match kind {
        OfferKind::Draw => Change::ended(
            play.clone(),
            Verdict::Draw(DrawReason::Agreed),
            Some(to.other()),
            OfferState::Accepted,
        ),
        OfferKind::Undo => {
            let game = play.game.rewound(play.ply_before_move_of(to).ok_or(Refusal::new("nothing-to-undo"))?);
            Change::moved(Play { game, undos: play.undos + 1, ..play.clone() }, OfferState::Accepted)
        }
    })
}

pub(crate) fn decline_offer(play: &Play, asked_by: Mark) -> Change {
    let mut play = play.clone();
    play.was_declined[asked_by] = true;
    let declined = play.offer.take().map(|offer| Offer { state: OfferState::Declined, ..offer });
    Change::asked(play, declined)
}

/// The computer always agrees.
pub(crate) fn undo_at_once(play: &Play, user: UserId) -> Result<Change> {
    play.computer().ok_or(Refusal::UNKNOWN_BUTTON)?;
    grant(play, play.mark_of(user).ok_or(Refusal::new("not-your-game"))?, OfferKind::Undo)
}
