//! A match as a row of `matches`, and back.

use super::error::Result;
use super::row::Row;
use super::{delivery, offers};
use crate::base::{Named, Place};
use crate::game::{ByMark, Cell, Game, Mark};
use crate::model::{
    Challenge, Delivery, DrawReason, Ending, Lapse, Match, Play, Player, RatingChange, Rematch, Series,
    Stage, Terms, Verdict,
};

pub(super) const RATING_COLUMNS: ByMark<[&str; 3]> =
    ByMark { x: ["x_rating", "x_gain", "x_provisional"], o: ["o_rating", "o_gain", "o_provisional"] };

pub(super) fn read(row: &Row) -> Result<Match> {
    let stage = match row.text("state")? {
        "challenge" => Stage::Challenge(read_challenge(row)?),
        "playing" => Stage::Playing(read_play(row)?),
        state => match Lapse::from_name(state) {
            Some(lapse) => Stage::Lapsed(read_challenge(row)?, lapse),
            None => {
                let play = read_play(row)?;
                let ending = read_ending(row, state, &play.game)?;
                Stage::Over(play, Box::new(ending))
            }
        },
    };
    Ok(Match {
        id: row.id("id")?,
        version: row.get("version")?,
        turn: row.get("turn")?,
        place: read_place(row)?,
        locale: row.text("locale")?.into(),
        seconds: row.get("seconds")?,
        terms: Terms {
            clock: row.optional_named("clock")?,
            is_friendly: row.get("friendly")?,
            arena: row.optional_id("arena")?,
        },
        stage,
        delivery: Delivery {
            reminder: row.optional_id("reminder")?,
            reminded: row.get("reminded")?,
            ..delivery::read(row, "board")?
        },
    })
}

pub(super) fn read_place(row: &Row) -> Result<Place> {
    Ok(Place {
        guild: row.optional_id("guild")?,
        channel: row.id("channel")?,
        bot_present: row.get("bot_present")?,
    })
}

fn read_challenge(row: &Row) -> Result<Challenge> {
    Ok(Challenge {
        mode: row.named("mode")?,
        from: row.id("x")?,
        to: row.optional_id("o")?,
        first: row.named("first_move")?,
        turn_seconds: row.get("turn_seconds")?,
    })
}

fn read_play(row: &Row) -> Result<Play> {
    let computer = row.optional_text("computer")?;
    let player = |mark: Mark| -> Result<Player> {
        if computer == Some(mark.name()) {
            return Ok(Player::Computer(row.named("level")?));
        }
        Ok(row.optional_id(mark.name())?.map_or(Player::Forgotten, Player::Person))
    };
    Ok(Play {
        players: ByMark { x: player(Mark::X)?, o: player(Mark::O)? },
        game: read_game(row)?,
        series: Series {
            wins: ByMark { x: row.get("x_wins")?, o: row.get("o_wins")? },
            draws: row.get("draws")?,
        },
        undos: row.get("undos")?,
        was_hinted: row.get("hinted")?,
        offer: row.optional_text("offer_kind")?.map(|_| offers::read(row)).transpose()?,
        was_declined: ByMark { x: row.get("x_declined")?, o: row.get("o_declined")? },
    })
}

pub(super) fn read_game(row: &Row) -> Result<Game> {
    Game::replay(row.named("mode")?, row.cells("moves")?).map_err(|_| row.unreadable("moves"))
}

fn read_ending(row: &Row, state: &str, game: &Game) -> Result<Ending> {
    let verdict = match state {
        "line" => Verdict::Line { winner: row.named("winner")? },
        "resign" => Verdict::Resignation { winner: row.named("winner")? },
        "timeout" => Verdict::Timeout { winner: row.named("winner")? },
        "draw" => Verdict::Draw(row.optional_named("draw_reason")?.unwrap_or(DrawReason::by_the_rules(game))),
        "aborted" => Verdict::Aborted,
        "abandoned" => Verdict::Abandoned,
        "undelivered" => Verdict::Undelivered,
        _ => return Err(row.unreadable("state")),
    };
    let rematch = match row.optional_text("rematch")? {
        None => Rematch::Unasked,
        Some("started") => Rematch::Started,
        Some(_) => Rematch::OfferedBy(row.named("rematch")?),
    };
    let change = |[rating, gain, provisional]: [&str; 3]| -> Result<_> {
        Ok(RatingChange { after: row.get(rating)?, gain: row.get(gain)?, provisional: row.get(provisional)? })
    };
    let ratings = match row.get::<Option<i64>>("x_rating")? {
        Some(_) => Some(ByMark { x: change(RATING_COLUMNS.x)?, o: change(RATING_COLUMNS.o)? }),
        None => None,
    };
    Ok(Ending {
        verdict,
        at: row.get("ended_at")?,
        ratings,
        had_excluded_player: row.get("had_excluded_player")?,
        rematch,
    })
}

pub(super) fn moves(match_: &Match) -> &[Cell] {
    match_.play().map_or(&[], |play| play.game.moves())
}

pub(super) fn rematch(rematch: Rematch) -> Option<&'static str> {
    match rematch {
        Rematch::Unasked => None,
        Rematch::OfferedBy(mark) => Some(mark.name()),
        Rematch::Started => Some("started"),
    }
}
