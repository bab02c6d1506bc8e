//! The ways into a game: challenges, rematches and try-outs.

use super::change::Change;
use crate::base::UserId;
use crate::computer::Level;
use crate::game::{ByMark, Finish, Game, Mode};
use crate::matches::state::{
    Challenge, Clock, Ending, First, LONG_CLOCK, Lapse, Match, Play, Player, Rematch, Series, Stage, Stamp,
    Start,
};
use crate::request::{Audience, Caller, Refusal, Result, Someone};
use crate::screen::mention;

/// A challenge, or at once a game against the computer.
pub(crate) fn opening_stage(caller: &Caller, start: Start, mode: Mode, turn_seconds: u32) -> Result<Stage> {
    let Start { opponent, level, first, .. } = start;
    let to = match opponent {
        Some(Someone::OtherBot) => return Err(Refusal::new("bot")),
        Some(Someone::Person(user)) if user == caller.user => return Err(Refusal::new("self")),
        Some(Someone::Person(_)) if level.is_some() => return Err(Refusal::new("level-with-person")),
        Some(Someone::Person(_)) if start.is_private => return Err(Refusal::new("private-with-person")),
        Some(Someone::Person(user)) => Some(user),
        _ if start.is_private && start.clock.is_some() => return Err(Refusal::new("private-with-clock")),
        Some(Someone::ThisBot) | None => None,
    };
    if start.is_against_computer(caller.audience) {
        return Ok(Stage::Playing(new_game(
            mode,
            first,
            caller.user,
            Player::Computer(level.unwrap_or_default()),
        )));
    }
    match caller.audience {
        Audience::Channel => Ok(Stage::Challenge(Challenge {
            mode,
            best_play: None,
            from: caller.user,
            to,
            first,
            turn_seconds,
        })),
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

/// How long a challenge stays open. `to_accept` is the host's time for that.
pub(crate) fn seconds_open(challenge: Challenge, clock: Option<Clock>, to_accept: u32) -> u32 {
    if clock.is_some() || challenge.turn_seconds >= LONG_CLOCK {
        to_accept.max(challenge.turn_seconds)
    } else {
        to_accept
    }
}

/// A choice in one of a challenge's menus.
#[derive(Clone, Copy)]
pub(crate) enum Amendment {
    /// With what best play makes of it, if that is known.
    Mode(Mode, Option<Finish>),
    Clock(Clock),
}

/// `None` if the challenge has those terms already.
pub(crate) fn amend(
    match_: &Match,
    user: UserId,
    amendment: Amendment,
    to_accept: u32,
) -> Result<Option<Change>> {
    let Stage::Challenge(old) = match_.stage else { return outdated(match_, user) };
    if user != old.from {
        return Err(Refusal::new("not-your-terms").with("player", mention(old.from)));
    }
    let (new, clock) = match amendment {
        Amendment::Mode(mode, _) if mode == old.mode => return Ok(None),
        Amendment::Mode(mode, best_play) => (Challenge { mode, best_play, ..old }, match_.terms.clock),
        Amendment::Clock(clock) => (Challenge { turn_seconds: clock.seconds(), ..old }, Some(clock)),
    };
    Ok((new != old).then(|| Change::amended(new, clock, seconds_open(new, clock, to_accept))))
}

/// `seen` is the stamp of the button that was pressed, so nobody is seated on terms that they did not see.
pub(crate) fn accept_as_seen(
    match_: &Match,
    user: UserId,
    seen: Stamp,
    is_author_away: bool,
) -> Result<Option<Change>> {
    let Stage::Challenge(challenge) = match_.stage else { return outdated(match_, user) };
    match accept(challenge, user)? {
        change if seen == match_.stamp() => {
            let Stage::Playing(play) = &change.stage else { return Ok(Some(change)) };
            let missed = ByMark::from_fn(|mark| is_author_away && play.mark_of(challenge.from) == Some(mark));
            Ok(Some(Change { missed, ..change }))
        }
        // Under a user install, this click may be the only way left to show the new terms.
        _ if !match_.place.bot_present && match_.delivery.shown < match_.turn => Ok(None),
        _ => Err(Refusal::new("terms-changed")),
    }
}

pub(super) fn accept(challenge: Challenge, user: UserId) -> Result<Change> {
    if user == challenge.from {
        Err(Refusal::new("own-challenge"))
    } else if challenge.to.is_some_and(|target| target != user) {
        Err(Refusal::new("not-your-challenge"))
    } else {
        Ok(Change::began(new_game(challenge.mode, challenge.first, challenge.from, Player::Person(user))))
    }
}

pub(crate) fn play_computer(challenge: Challenge, user: UserId, level: Level) -> Result<Change> {
    if user == challenge.from {
        Ok(Change::began(new_game(challenge.mode, challenge.first, user, Player::Computer(level))))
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

/// Where the rematch stands once this person has asked for one in `mode`. It starts only if both have
/// asked for the same.
pub(crate) fn ask_rematch(play: &Play, ending: &Ending, user: UserId, mode: Mode) -> Result<Rematch> {
    let mark = play.mark_of(user).ok_or(Refusal::new("not-your-game"))?;
    match (ending.rematch, play.players[mark.other()]) {
        (Rematch::Started, _) => Err(Refusal::new("rematch-started")),
        (_, Player::Forgotten) => Err(Refusal::new("opponent-forgotten")),
        (_, Player::Computer(_)) => Ok(Rematch::Started),
        (theirs, _) if theirs == Rematch::OfferedBy(mark.other(), mode) => Ok(Rematch::Started),
        _ => Ok(Rematch::OfferedBy(mark, mode)),
    }
}

/// The same players on swapped sides, with this game added to their score. The computer at a new `level`
/// is a new opponent, so that score starts afresh. A try-out is played again from the same position.
pub(crate) fn rematch(play: &Play, ending: &Ending, mode: Mode, level: Option<Level>) -> Stage {
    let (mut players, mut series) = (play.players, play.series_after(ending.verdict));
    if let (Some((mark, old)), Some(new)) = (play.computer(), level)
        && old != new
    {
        (players[mark], series) = (Player::Computer(new), Series::default());
    }
    if let Some(ply) = play.given_moves.filter(|_| mode == play.game.mode()) {
        return Stage::Playing(Play { given_moves: Some(ply), ..Play::new(players, play.game.rewound(ply)) });
    }
    Stage::Playing(Play {
        series: Series { wins: series.wins.swapped(), ..series },
        ..Play::new(players.swapped(), Game::new(mode))
    })
}

/// A game from before the move that followed `ply` others. The person has that move, against `expert`.
pub(crate) fn try_out(reviewed: &Match, ply: usize, user: UserId) -> Result<Stage> {
    let play = reviewed.play().filter(|play| !reviewed.is_open() && ply < play.game.moves().len());
    let game = play.ok_or(Refusal::UNKNOWN_BUTTON)?.game.rewound(ply);
    let players = ByMark::from_fn(|mark| {
        if mark == game.turn() { Player::Person(user) } else { Player::Computer(Level::Expert) }
    });
    Ok(Stage::Playing(Play { given_moves: Some(ply), ..Play::new(players, game) }))
}
