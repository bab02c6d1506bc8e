//! What a player may ask of the other side: a draw, an undo or a hint.

use super::{check_turn, outdated, over};
use crate::app::Result;
use crate::base::UserId;
use crate::game::Mark;
use crate::model::{DrawReason, Match, Offer, OfferKind, Play, Refusal, Stage, Verdict};

/// Between people. To offer a draw to someone who has offered one is to accept.
pub fn offer(match_: &Match, user: UserId, kind: OfferKind, is_rated: bool) -> Result<Stage> {
    let play = match_.live().ok_or(Refusal::GameOver)?;
    let by = play.mark_of(user).ok_or(Refusal::NotYourGame)?;
    if kind == OfferKind::Undo && (is_rated || match_.terms.arena.is_some()) {
        return Err(Refusal::UndoInRatedGame);
    }
    match play.offer {
        Some(theirs) if theirs.by != by && [theirs.kind, kind] == [OfferKind::Draw; 2] => {
            grant(play, by, kind)
        }
        Some(_) => Err(Refusal::OfferStands),
        None => {
            check_may_ask(play, by, kind)?;
            Ok(Stage::Playing(Play {
                offer: Some(Offer { number: match_.version + 1, kind, by }),
                ..play.clone()
            }))
        }
    }
}

/// A click on an offer that is closed changes nothing.
pub fn answer(match_: &Match, user: UserId, number: u32, accepts: bool) -> Result<Option<Stage>> {
    let standing =
        match_.live().and_then(|play| Some((play, play.offer.filter(|offer| offer.number == number)?)));
    let Some((play, offer)) = standing else { return outdated(match_, user) };
    match play.mark_of(user) {
        None => Err(Refusal::NotYourGame),
        Some(mark) if mark == offer.by => Err(Refusal::OwnOffer),
        Some(_) if accepts => grant(play, offer.by, offer.kind).map(Some),
        Some(_) => Ok(Some(decline(play, offer.by))),
    }
}

pub fn check_may_ask(play: &Play, by: Mark, kind: OfferKind) -> Result<()> {
    match kind {
        // Until then a game can be left with no result, and a draw would be a rating for nothing.
        OfferKind::Draw if !play.is_under_way() => Err(Refusal::TooEarlyToDraw),
        OfferKind::Undo if play.ply_before_move_of(by).is_none() => Err(Refusal::NothingToUndo),
        _ if play.was_declined[by] => Err(Refusal::OfferDeclined),
        _ => Ok(()),
    }
}

/// An undo takes back the last move of the side that asked, and any reply to it.
pub fn grant(play: &Play, to: Mark, kind: OfferKind) -> Result<Stage> {
    Ok(match kind {
        OfferKind::Draw => over(play.clone(), Verdict::Draw(DrawReason::Agreed)),
        OfferKind::Undo => {
            let game = play.game.rewound(play.ply_before_move_of(to).ok_or(Refusal::NothingToUndo)?);
            Stage::Playing(Play { game, undos: play.undos + 1, offer: None, ..play.clone() })
        }
    })
}

pub fn decline(play: &Play, asked_by: Mark) -> Stage {
    let mut play = Play { offer: None, ..play.clone() };
    play.was_declined[asked_by] = true;
    Stage::Playing(play)
}

/// The computer always agrees.
pub fn undo_at_once(play: &Play, user: UserId) -> Result<Stage> {
    play.computer().ok_or(Refusal::UnknownButton)?;
    grant(play, play.mark_of(user).ok_or(Refusal::NotYourGame)?, OfferKind::Undo)
}

/// `None` if the game has had a hint already.
pub fn take_hint(play: &Play, user: UserId) -> Result<Option<Stage>> {
    play.computer().ok_or(Refusal::HintAgainstPerson)?;
    check_turn(play, user)?;
    Ok((!play.was_hinted).then(|| Stage::Playing(Play { was_hinted: true, ..play.clone() })))
}
