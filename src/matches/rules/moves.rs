//! Moves, hints, and the ways out of a game.

use super::challenges::decline;
use super::change::Change;
use crate::base::UserId;
use crate::computer::{Effort, could_win};
use crate::game::{Cell, Finish, Game, Mark};
use crate::matches::state::{DrawReason, Lapse, Match, OfferKind, OfferState, Play, Stage, Venue, Verdict};
use crate::request::{Refusal, Result, play_move};

pub(crate) fn check_turn(play: &Play, user: UserId) -> Result<()> {
    match play.mark_of(user) {
        None => Err(Refusal::new("not-your-game")),
        Some(mark) if mark != play.game.turn() => Err(Refusal::new("not-your-turn")),
        Some(_) => Ok(()),
    }
}

/// Plays for whoever is to move.
pub(crate) fn play_cell(play: &Play, cell: Cell) -> Result<Change> {
    let mut play = play.clone();
    let mover = play.game.turn();
    play.was_declined[mover] = false;
    play_move(&mut play.game, cell)?;
    let verdict = match play.game.finish() {
        Some(Finish::Won(winner)) => Verdict::Line { winner },
        Some(Finish::Drawn) => Verdict::Draw(DrawReason::by_the_rules(&play.game)),
        None if stops_when_dead(&play.game)
            && could_win(&play.game, &Mark::BOTH, Effort::Quick) == Some(false) =>
        {
            Verdict::Draw(DrawReason::Dead)
        }
        None => {
            // As in chess, a player may offer a draw and then move.
            let stands = play.offer.is_some_and(|offer| (offer.kind, offer.by) == (OfferKind::Draw, mover));
            return Ok(Change::moved(play, if stands { OfferState::Open } else { OfferState::Lapsed }));
        }
    };
    Ok(Change::ended(play, verdict, Some(mover), OfferState::Lapsed))
}

/// In the modes on 3×3, people expect to play to the last cell.
fn stops_when_dead(game: &Game) -> bool {
    game.grid().is_large() || game.mode().custom().is_some()
}

/// `None` if the game has had a hint already.
pub(crate) fn take_hint(play: &Play, user: UserId) -> Result<Option<Change>> {
    play.computer().ok_or(Refusal::new("hint"))?;
    check_turn(play, user)?;
    Ok((!play.was_hinted).then(|| Change::asked(Play { was_hinted: true, ..play.clone() }, None)))
}

/// Resigns a game, or backs out of a challenge.
pub(crate) fn leave(match_: &Match, user: UserId) -> Result<Change> {
    match &match_.stage {
        Stage::Challenge(challenge) => decline(*challenge, user),
        Stage::Playing(play) => {
            let winner = play.mark_of(user).ok_or(Refusal::new("not-your-game"))?.other();
            let verdict = match (play.is_under_way(), match_.terms.tournament) {
                (true, _) => Verdict::Resignation { winner },
                (false, Some(_)) => Verdict::Walkout { winner },
                (false, None) => Verdict::Aborted,
            };
            Ok(Change::ended(play.clone(), verdict, Some(winner.other()), OfferState::Lapsed))
        }
        Stage::Lapsed(..) => Err(Refusal::new("challenge-closed")),
        Stage::Over(..) => Err(Refusal::GAME_OVER),
    }
}

/// For an open match whose clock has run out.
pub(crate) fn time_out(match_: &Match, opponent_could_win: bool) -> Option<Change> {
    close(match_, |play| match (play.is_under_way(), opponent_could_win) {
        _ if match_.terms.venue == Venue::Private => Verdict::Idle,
        (false, _) if match_.terms.tournament.is_some() => {
            Verdict::NoShow { winner: play.game.turn().other() }
        }
        (false, _) => Verdict::Abandoned,
        (true, true) => Verdict::Timeout { winner: play.game.turn().other() },
        (true, false) => Verdict::Draw(DrawReason::Timeout),
    })
}

/// For an open match that could not be shown to whoever must act.
pub(crate) fn give_up(match_: &Match) -> Option<Change> {
    close(match_, |_| Verdict::Undelivered)
}

/// For a game that its tournament will not wait for.
pub(crate) fn stop(match_: &Match) -> Option<Change> {
    close(match_, |_| Verdict::Stopped)
}

/// For a try-out that makes way for another.
pub(crate) fn supersede(match_: &Match) -> Option<Change> {
    close(match_, |_| Verdict::Superseded)
}

fn close(match_: &Match, verdict: impl FnOnce(&Play) -> Verdict) -> Option<Change> {
    match &match_.stage {
        Stage::Challenge(challenge) => Some(Change::lapsed(*challenge, Lapse::Expired)),
        Stage::Playing(play) => Some(Change::ended(play.clone(), verdict(play), None, OfferState::Lapsed)),
        Stage::Lapsed(..) | Stage::Over(..) => None,
    }
}
