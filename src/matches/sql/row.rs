//! A match as a row.

use crate::base::Named;
use crate::game::{ByMark, Mark};
use crate::matches::state::{
    Challenge, Ending, Lapse, Match, Offer, Play, Player, Rematch, Series, Stage, Terms, Venue, Verdict,
};
use crate::messages::{read_delivery, read_place};
use crate::records::RatingChange;
use crate::store::{Result, Row};

pub(super) const RATING_COLUMNS: ByMark<[&str; 3]> =
    ByMark { x: ["x_rating", "x_gain", "x_provisional"], o: ["o_rating", "o_gain", "o_provisional"] };

/// Adds to a query for rows of `matches` the columns that [`read_match`] needs from other tables:
/// the open offer, and the board's message.
macro_rules! whole_matches {
    ($query:expr) => {
        concat!(
            "SELECT found.*, offer_number, offer_kind, offer_by, offers.state AS offer_state, \
                 message, shown, reminder, reminder_turn, outdated FROM (",
            $query,
            ") AS found LEFT JOIN offers ON offers.match_id = found.id AND offers.state = 'open' \
             LEFT JOIN messages ON topic = 'board' AND subject = found.id AND number = 0"
        )
    };
}
pub(super) use whole_matches;

pub(super) fn read_match(row: &Row) -> Result<Match> {
    let stage = match row.text("state")? {
        "challenge" => Stage::Challenge(read_challenge(row)?),
        "playing" => Stage::Playing(read_play(row)?),
        state => match Lapse::from_name(state) {
            Some(lapse) => Stage::Lapsed(read_challenge(row)?, lapse),
            None => Stage::Over(read_play(row)?, Box::new(read_ending(row, state)?)),
        },
    };
    let tournament = row.optional_id("arena")?;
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
            tournament,
            venue: match (row.get("private_boards")?, tournament) {
                (false, _) => Venue::Channel,
                (true, Some(_)) => Venue::Seats,
                (true, None) => Venue::Private,
            },
        },
        stage,
        reminded: row.get("reminded")?,
        delivery: read_delivery(row)?,
    })
}

fn read_challenge(row: &Row) -> Result<Challenge> {
    Ok(Challenge {
        mode: row.mode()?,
        best_play: row.optional_named("best_play")?,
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
        game: row.game()?,
        series: Series {
            wins: ByMark { x: row.get("x_wins")?, o: row.get("o_wins")? },
            draws: row.get("draws")?,
        },
        undos: row.get("undos")?,
        was_hinted: row.get("hinted")?,
        given_moves: row.get::<Option<u8>>("given_moves")?.map(usize::from),
        offer: row.optional_text("offer_kind")?.map(|_| read_offer(row)).transpose()?,
        was_declined: ByMark { x: row.get("x_declined")?, o: row.get("o_declined")? },
    })
}

fn read_ending(row: &Row, state: &str) -> Result<Ending> {
    let verdict = match state {
        "line" => Verdict::Line { winner: row.named("winner")? },
        "resign" => Verdict::Resignation { winner: row.named("winner")? },
        "timeout" => Verdict::Timeout { winner: row.named("winner")? },
        "draw" => Verdict::Draw(row.named("draw_reason")?),
        "walkout" => Verdict::Walkout { winner: row.named("winner")? },
        "no-show" => Verdict::NoShow { winner: row.named("winner")? },
        "stopped" => Verdict::Stopped,
        "superseded" => Verdict::Superseded,
        "aborted" => Verdict::Aborted,
        "abandoned" => Verdict::Abandoned,
        "idle" => Verdict::Idle,
        "undelivered" => Verdict::Undelivered,
        _ => return Err(row.unreadable("state")),
    };
    let rematch = match row.optional_text("rematch")? {
        None => Rematch::Unasked,
        Some("started") => Rematch::Started,
        Some(_) => Rematch::OfferedBy(
            row.named("rematch")?,
            row.optional_text("rematch_mode")?
                .map_or_else(|| row.mode(), |_| row.parsed_mode("rematch_mode"))?,
        ),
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

pub(super) fn read_offer(row: &Row) -> Result<Offer> {
    Ok(Offer {
        number: row.get("offer_number")?,
        kind: row.named("offer_kind")?,
        by: row.named("offer_by")?,
        state: row.named("offer_state")?,
    })
}
