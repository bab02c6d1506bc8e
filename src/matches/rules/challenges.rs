//! The ways into a game: challenges and rematches.

use super::change::Change;
use crate::base::UserId;
use crate::computer::Level;
use crate::game::{ByMark, Game, Mode};
use crate::matches::state::{
    Challenge, Ending, First, Lapse, Match, Play, Player, Rematch, Series, Stage, Start,
};
use crate::request::{Audience, Caller, Refusal, Result, Someone};

/// A challenge, or at once a game against the computer.
pub(crate) fn opening_stage(caller: &Caller, start: Start, mode: Mode, turn_seconds: u32) -> Result<Stage> {
    let Start { opponent, level, first, .. } = start;
    let against_computer =
        || Stage::Playing(new_game(mode, first, caller.user, Player::Computer(level.unwrap_or_default())));
    let to = match opponent {
        Some(Someone::OtherBot) => return Err(Refusal::new("bot")),
        Some(Someone::Person(user)) if user == caller.user => return Err(Refusal::new("self")),
        Some(Someone::Person(_)) if level.is_some() => return Err(Refusal::new("level-with-person")),
        Some(Someone::Person(user)) => Some(user),
        None if level.is_none() && caller.audience != Audience::BotOnly => None,
        Some(Someone::ThisBot) | None => return Ok(against_computer()),
    };
    match caller.audience {
        Audience::Channel => {
            Ok(Stage::Challenge(Challenge { mode, from: caller.user, to, first, turn_seconds }))
        }
        Audience::BotOnly => Err(Refusal::new("nobody-else")),
        Audience::CallerOnly => Err(Refusal::new("nobody-would-see")),
    }
}

fn new_game(mode: Mode, first: First, starter: UserId, opponent: Player) -> Play {
    let players = ByMark { x: Player::Person(starter), o: opponent };
    let starter_first = first == First::Me || (first == First::Random && fastrand::bool());
    let players = if starter_first { players } else { players.swapped() };
    Play::new(players, Game::new(mode))
}

/// Handles a click on a message that shows an earlier version, and changes nothing. The match's own people
/// get `Ok(None)`, and so see the match as it stands, which repairs a board whose last edit was lost.
pub(crate) fn outdated(match_: &Match, user: UserId) -> Result<Option<Change>> {
    match match_.play() {
        _ if match_.people().contains(&Some(user)) => Ok(None),
        Some(_) => Err(Refusal::new("not-your-game")),
        // Under a user install, a click may be the only way left to take its buttons off.
        None if !match_.place.bot_present && match_.delivery.shown < match_.version => Ok(None),
        None => Err(Refusal::new("challenge-closed")),
    }
}

pub(crate) fn accept(challenge: Challenge, user: UserId) -> Result<Change> {
    if user == challenge.from {
        Err(Refusal::new("own-challenge"))
    } else if challenge.to.is_some_and(|target| target != user) {
        Err(Refusal::new("not-your-challenge"))
    } else {
        Ok(Change::began(new_game(challenge.mode, challenge.first, challenge.from, Player::Person(user))))
    }
}

pub(crate) fn play_computer(challenge: Challenge, user: UserId) -> Result<Change> {
    if user == challenge.from {
        Ok(Change::began(new_game(challenge.mode, challenge.first, user, Player::Computer(Level::default()))))
    } else {
        Err(Refusal::new("not-your-challenge"))
    }
}

pub(crate) fn decline(challenge: Challenge, user: UserId) -> Result<Change> {
    if user == challenge.from {
        Ok(Change::lapsed(challenge, Lapse::Withdrawn))
    } else if challenge.to == Some(user) {
        Ok(Change::lapsed(challenge, Lapse::Declined))
    } else {
        Err(Refusal::new("not-your-challenge"))
    }
}

/// Where the rematch stands once this person has asked for it.
pub(crate) fn ask_rematch(play: &Play, ending: &Ending, user: UserId) -> Result<Rematch> {
    let mark = play.mark_of(user).ok_or(Refusal::new("not-your-game"))?;
    match (ending.rematch, play.players[mark.other()]) {
        (Rematch::Started, _) => Err(Refusal::new("rematch-started")),
        (_, Player::Forgotten) => Err(Refusal::new("opponent-forgotten")),
        (_, Player::Computer(_)) => Ok(Rematch::Started),
        (Rematch::OfferedBy(other), _) if other != mark => Ok(Rematch::Started),
        _ => Ok(Rematch::OfferedBy(mark)),
    }
}

/// The same players on swapped sides, with this game added to their score.
pub(crate) fn rematch(play: &Play, ending: &Ending) -> Stage {
    let series = play.series_after(ending.verdict);
    Stage::Playing(Play {
        series: Series { wins: series.wins.swapped(), ..series },
        ..Play::new(play.players.swapped(), Game::new(play.game.mode()))
    })
}
