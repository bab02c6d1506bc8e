//! Who may do what to a match, and what it then becomes. Nothing here uses the store or the network.

pub(super) mod assistance;

use crate::app::Result;
use crate::base::{UserId, clock};
use crate::computer::{Effort, could_win};
use crate::game::{ByMark, Cell, Finish, Game, Mark, Mode};
use crate::model::{
    Arrival, Challenge, DrawReason, Ending, First, Lapse, Level, Match, Play, Player, Refusal, Rematch,
    Series, Stage, Verdict, play_move,
};

pub(super) fn new_game(mode: Mode, first: First, starter: UserId, opponent: Player) -> Stage {
    let players = ByMark { x: Player::Person(starter), o: opponent };
    let starter_first = first == First::Me || (first == First::Random && fastrand::bool());
    let players = if starter_first { players } else { players.swapped() };
    Stage::Playing(Play::new(players, Game::new(mode)))
}

/// A click on a message that the match has left behind changes nothing. Its own people are shown
/// the match as it stands, which is how a lost reply heals.
pub(super) fn outdated(match_: &Match, user: UserId) -> Result<Option<Stage>> {
    match match_.play() {
        _ if match_.people().contains(&Some(user)) => Ok(None),
        Some(_) => Err(Refusal::NotYourGame),
        // Under a user install, a click may be the only way left to take its buttons off.
        None if !match_.place.bot_present && match_.delivery.shown < match_.version => Ok(None),
        None => Err(Refusal::ChallengeClosed),
    }
}

pub(super) fn accept(challenge: Challenge, user: UserId) -> Result<Stage> {
    if user == challenge.from {
        Err(Refusal::OwnChallenge)
    } else if challenge.to.is_some_and(|target| target != user) {
        Err(Refusal::NotYourChallenge)
    } else {
        Ok(new_game(challenge.mode, challenge.first, challenge.from, Player::Person(user)))
    }
}

pub(super) fn play_computer(challenge: Challenge, user: UserId) -> Result<Stage> {
    if user == challenge.from {
        Ok(new_game(challenge.mode, challenge.first, user, Player::Computer(Level::default())))
    } else {
        Err(Refusal::NotYourChallenge)
    }
}

pub(super) fn decline(challenge: Challenge, user: UserId) -> Result<Stage> {
    if user == challenge.from {
        Ok(Stage::Lapsed(challenge, Lapse::Withdrawn))
    } else if challenge.to == Some(user) {
        Ok(Stage::Lapsed(challenge, Lapse::Declined))
    } else {
        Err(Refusal::NotYourChallenge)
    }
}

pub(super) fn check_turn(play: &Play, user: UserId) -> Result<()> {
    match play.mark_of(user) {
        None => Err(Refusal::NotYourGame),
        Some(mark) if mark != play.game.turn() => Err(Refusal::NotYourTurn),
        Some(_) => Ok(()),
    }
}

/// Plays for whoever is to move.
pub(super) fn play_cell(play: &Play, cell: Cell) -> Result<Stage> {
    let mut play = Play { offer: None, ..play.clone() };
    play.was_declined[play.game.turn()] = false;
    play_move(&mut play.game, cell)?;
    let verdict = match play.game.finish() {
        Some(Finish::Won(winner)) => Verdict::Line { winner },
        Some(Finish::Drawn) => Verdict::Draw(DrawReason::by_the_rules(&play.game)),
        None if play.game.grid().is_large()
            && could_win(&play.game, &Mark::BOTH, Effort::Quick) == Some(false) =>
        {
            Verdict::Draw(DrawReason::Dead)
        }
        None => return Ok(Stage::Playing(play)),
    };
    Ok(over(play, verdict))
}

/// Resigns a game, or backs out of a challenge.
pub(super) fn leave(match_: &Match, user: UserId) -> Result<Stage> {
    match &match_.stage {
        Stage::Challenge(challenge) => decline(*challenge, user),
        Stage::Playing(play) => {
            let winner = play.mark_of(user).ok_or(Refusal::NotYourGame)?.other();
            Ok(over(
                play.clone(),
                if play.is_under_way() { Verdict::Resignation { winner } } else { Verdict::Aborted },
            ))
        }
        Stage::Lapsed(..) => Err(Refusal::ChallengeClosed),
        Stage::Over(..) => Err(Refusal::GameOver),
    }
}

/// What an open match becomes when its clock runs out.
pub(super) fn time_out(match_: &Match, board: Arrival, opponent_could_win: bool) -> Option<Stage> {
    match &match_.stage {
        Stage::Challenge(challenge) => Some(Stage::Lapsed(*challenge, Lapse::Expired)),
        Stage::Playing(play) => {
            let winner = play.game.turn().other();
            let verdict = if board == Arrival::NoRoute {
                Verdict::Undelivered
            } else if !play.is_under_way() {
                Verdict::Abandoned
            } else if opponent_could_win {
                Verdict::Timeout { winner }
            } else {
                Verdict::Draw(DrawReason::Timeout)
            };
            Some(over(play.clone(), verdict))
        }
        Stage::Lapsed(..) | Stage::Over(..) => None,
    }
}

/// Where the rematch stands once this person has asked for it.
pub(super) fn ask_rematch(play: &Play, ending: &Ending, user: UserId) -> Result<Rematch> {
    let mark = play.mark_of(user).ok_or(Refusal::NotYourGame)?;
    match (ending.rematch, play.players[mark.other()]) {
        (Rematch::Started, _) => Err(Refusal::RematchStarted),
        (_, Player::Forgotten) => Err(Refusal::OpponentForgotten),
        (_, Player::Computer(_)) => Ok(Rematch::Started),
        (Rematch::OfferedBy(other), _) if other != mark => Ok(Rematch::Started),
        _ => Ok(Rematch::OfferedBy(mark)),
    }
}

/// The same players on swapped sides, with this game added to their score.
pub(super) fn rematch(play: &Play, ending: &Ending) -> Stage {
    let series = play.series_after(ending.verdict);
    Stage::Playing(Play {
        series: Series { wins: series.wins.swapped(), ..series },
        ..Play::new(play.players.swapped(), Game::new(play.game.mode()))
    })
}

fn over(play: Play, verdict: Verdict) -> Stage {
    let at = clock::now().as_millisecond();
    Stage::Over(
        Play { offer: None, was_declined: ByMark::default(), ..play },
        Box::new(Ending::new(verdict, at)),
    )
}
