//! Ending a game: its row, its seats, both records, both ratings and its arena's scores, all or nothing.
//!
//! That is one write. A rated game needs a read before it, since Glicko-2 is worked out here.

use super::error::{Result, StoreError};
use super::records::{PEOPLE, current_season, read_rating, scope, with_score};
use super::statement::Statement;
use super::{Session, entrants, match_row, offers, seats};
use crate::base::{Named, UserId};
use crate::game::{ByMark, Finish, Mark};
use crate::model::{Match, Rating, RatingChange, Score, Stage};

/// For a pair, in one mode on one server, from midnight UTC: two accounts cannot farm.
const RATED_GAMES_A_DAY: i64 = 10;
const DAY_MS: i64 = 24 * 60 * 60 * 1000;
/// Each try is spoilt only by another process, which has rated one of the players meanwhile.
const TRIES: usize = 10;

/// What a game does to a player's rating, provided that it still rests on this many games.
#[derive(Clone, Copy)]
struct Rated {
    season: u32,
    games: i64,
    before: Rating,
    after: Rating,
}

enum Rate {
    As(ByMark<Rated>),
    /// The pair have had their day's worth, or a rating cannot be read.
    Not,
    Excluded,
    /// The match has changed.
    Stale,
}

/// Returns whether the match still had the version before this one.
pub(super) async fn record(db: Session<'_>, previous: &Stage, match_: &mut Match) -> Result<bool> {
    let (true, [Some(x), Some(o)], Some(finish)) = (match_.is_for_rating(), match_.people(), finish(match_))
    else {
        return db.write(transaction(previous, match_, None)).await;
    };
    let locks = &db.store.ratings;
    let _both = db.queue_for(async { (locks.lock(x.min(o)).await, locks.lock(x.max(o)).await) }).await?;
    for _ in 0..TRIES {
        let rate = rate(db, match_, ByMark { x, o }, finish).await?;
        let rated = match rate {
            Rate::As(rated) => Some(rated),
            Rate::Not | Rate::Excluded => None,
            Rate::Stale => return Ok(false),
        };
        if let Stage::Over(_, ending) = &mut match_.stage {
            ending.had_excluded_player = matches!(rate, Rate::Excluded);
            ending.ratings = rated.map(|rated| ByMark::from_fn(|mark| rated[mark].change()));
        }
        if db.write(transaction(previous, match_, rated)).await? {
            return Ok(true);
        }
    }
    Err(StoreError::Slow)
}

fn finish(match_: &Match) -> Option<Finish> {
    let Stage::Over(_, ending) = &match_.stage else { return None };
    ending.verdict.finish()
}

/// Games against someone since forgotten count toward the day too, or forgetting would reset it.
async fn rate(db: Session<'_>, match_: &Match, people: ByMark<UserId>, finish: Finish) -> Result<Rate> {
    let Stage::Over(play, ending) = &match_.stage else { return Ok(Rate::Stale) };
    let sql = concat!(
        "SELECT player, rating, deviation, volatility, wins + losses + ratings.draws AS games, this.season, \
                   (SELECT COUNT(*) FROM exclusions WHERE guild = $guild AND player IN ($x, $o)) AS exclusions, ( \
                   SELECT COUNT(*) FROM ( \
                       SELECT guild, mode, x_rating FROM matches \
                           WHERE x IN ($x, $o) AND o IN ($x, $o) AND ended_at >= $midnight \
                       UNION ALL SELECT guild, mode, x_rating FROM matches \
                           WHERE x IN ($x, $o) AND o IS NULL AND ended_at >= $midnight \
                       UNION ALL SELECT guild, mode, x_rating FROM matches \
                           WHERE x IS NULL AND o IN ($x, $o) AND ended_at >= $midnight) AS today \
                   WHERE guild = $guild AND mode = $mode AND x_rating IS NOT NULL) AS rated_today \
               FROM matches CROSS JOIN ",
        current_season!(),
        " AS this \
               LEFT JOIN ratings ON player IN ($x, $o) \
                   AND ratings.guild = $guild AND ratings.season = this.season AND ratings.mode = $mode \
               WHERE id = $id AND version = $version - 1"
    );
    let query = Statement::new(sql)
        .with("id", match_.id)
        .with("version", match_.version)
        .with("guild", match_.place.guild)
        .with_text("mode", play.game.mode().name())
        .with("x", people.x)
        .with("o", people.o)
        .with("midnight", ending.at - ending.at.rem_euclid(DAY_MS));
    let rows = db.read_before_writing(query).await?;
    let Some(first) = rows.first() else { return Ok(Rate::Stale) };
    if first.get::<i64>("exclusions")? > 0 {
        return Ok(Rate::Excluded);
    }
    if first.get::<i64>("rated_today")? >= RATED_GAMES_A_DAY {
        return Ok(Rate::Not);
    }
    let season = first.get("season")?;
    let mut records = ByMark::from_fn(|_| (0, Rating::NEWCOMER));
    for row in &rows {
        if let Some(mark) = row.optional_id("player")?.and_then(|player| play.mark_of(player)) {
            let Ok(rating) =
                read_rating(row).inspect_err(|error| tracing::warn!("a game is not rated: {error}"))
            else {
                return Ok(Rate::Not);
            };
            records[mark] = (row.get("games")?, rating.unwrap_or(Rating::NEWCOMER));
        }
    }
    Ok(Rate::As(ByMark::from_fn(|mark| {
        let ((games, before), (_, opponent)) = (records[mark], records[mark.other()]);
        Rated { season, games, before, after: before.after(&[(opponent, Score::of(mark, finish))]) }
    })))
}

fn transaction(previous: &Stage, match_: &Match, rated: Option<ByMark<Rated>>) -> Vec<Statement> {
    let Stage::Over(play, ending) = &match_.stage else { return Vec::new() };
    let sql = "UPDATE matches SET version = $version, turn = $version, owed = $version, state = $state, \
                   moves = $moves, ended_at = $at, winner = $winner, draw_reason = $draw_reason, \
                   had_excluded_player = $had_excluded_player, \
                   offer_number = NULL, offer_kind = NULL, offer_by = NULL, x_declined = 0, o_declined = 0, \
                   x_rating = $x_rating, x_gain = $x_gain, x_provisional = $x_provisional, \
                   o_rating = $o_rating, o_gain = $o_gain, o_provisional = $o_provisional \
               WHERE id = $id AND version = $version - 1";
    let mut closing = Statement::required(sql)
        .with("id", match_.id)
        .with("version", match_.version)
        .with_text("state", match_.stage.name())
        .with_cells("moves", match_row::moves(match_))
        .with("at", ending.at)
        .with("had_excluded_player", ending.had_excluded_player)
        .with_text("winner", ending.verdict.winner().map(Mark::name))
        .with_text("draw_reason", ending.verdict.draw_reason().map(Named::name));
    for mark in Mark::BOTH {
        let (change, [rating, gain, provisional]) =
            (ending.ratings.map(|ratings| ratings[mark]), match_row::RATING_COLUMNS[mark]);
        closing = closing
            .with(rating, change.map(|change| change.after))
            .with(gain, change.map(|change| change.gain))
            .with(provisional, change.map(|change| change.provisional));
    }

    let mut statements = vec![closing];
    statements.extend(offers::change(previous, match_));
    statements.extend(entrants::scoring(match_));
    // After the arena's rows, as when a game starts, so that the two cannot deadlock.
    statements.push(seats::giving_up(match_));
    let Some(finish) = ending.verdict.finish().filter(|_| !play.is_assisted()) else { return statements };
    for (mark, player) in match_.people_by_id() {
        let score = Score::of(mark, finish);
        let against = play.computer().map_or(PEOPLE, |(_, level)| level.name());
        let own = [
            Some(tally(player, score).with_text("against", against)),
            rated.map(|rated| new_rating(player, score, rated[mark])),
        ];
        statements.extend(own.into_iter().flatten().map(|statement| {
            statement.with("guild", scope(match_.place.guild)).with_text("mode", play.game.mode().name())
        }));
    }
    statements
}

fn tally(player: UserId, score: Score) -> Statement {
    let sql = "INSERT INTO records (player, guild, mode, against, wins, losses, draws, streak, best_streak) \
               VALUES ($player, $guild, $mode, $against, $won, $lost, $drew, $won, $won) \
               ON CONFLICT (player, guild, mode, against) DO UPDATE SET \
                   wins = records.wins + $won, losses = records.losses + $lost, draws = records.draws + $drew, \
                   streak = (records.streak + 1) * $won, \
                   best_streak = records.best_streak + CASE records.streak WHEN records.best_streak THEN $won ELSE 0 END";
    with_score(Statement::new(sql), player, score)
}

/// An exclusion may have come since the ratings were read.
fn new_rating(player: UserId, score: Score, Rated { season, games, after, .. }: Rated) -> Statement {
    let sql = "INSERT INTO ratings (player, guild, season, mode, wins, losses, draws, rating, deviation, volatility, \
                   established, excluded) \
               VALUES ($player, $guild, $season, $mode, $won, $lost, $drew, $rating, $deviation, $volatility, \
                   $established, (SELECT COUNT(*) FROM exclusions WHERE guild = $guild AND player = $player)) \
               ON CONFLICT (player, guild, season, mode) DO UPDATE SET \
                   wins = ratings.wins + $won, losses = ratings.losses + $lost, draws = ratings.draws + $drew, \
                   rating = $rating, deviation = $deviation, volatility = $volatility, established = $established \
               WHERE ratings.wins + ratings.losses + ratings.draws = $games";
    with_score(Statement::required(sql), player, score)
        .with("season", season)
        .with("games", games)
        .with("rating", after.value)
        .with("deviation", after.deviation)
        .with("volatility", after.volatility)
        .with("established", !after.is_provisional())
}

impl Rated {
    fn change(self) -> RatingChange {
        self.after.change_from(self.before)
    }
}
