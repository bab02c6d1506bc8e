//! Counting a result in its players' records and ratings.
//!
//! Glicko-2 is worked out here rather than in SQL, so a rated game needs a read before its write.

use super::totals::{PEOPLE, current_season, read_rating, scope, with_score};
use crate::base::{GuildId, Named, UserId};
use crate::computer::Level;
use crate::game::{ByMark, Finish, Mark, Mode, Score};
use crate::records::rating::{Rating, RatingChange};
use crate::store::{Result, Session, Statement};

/// The most rated games that two people get in one mode on one server, counted from midnight UTC. It keeps
/// two accounts from farming points.
const RATED_GAMES_A_DAY: i64 = 10;
const DAY_MS: i64 = 24 * 60 * 60 * 1000;

pub(crate) struct GameResult {
    pub guild: Option<GuildId>,
    pub mode: Mode,
    /// `None` for the computer, or for someone who has been forgotten.
    pub people: ByMark<Option<UserId>>,
    pub computer: Option<Level>,
    pub finish: Finish,
    /// Unix time in milliseconds.
    pub at: i64,
}

/// Whether a game is rated, and how.
pub(crate) enum Rate {
    As(ByMark<Rated>),
    Not,
    /// It would have been, but the server excludes one of the players.
    Excluded,
}

/// What a game does to one player's rating.
#[derive(Clone, Copy)]
pub(crate) struct Rated {
    season: u32,
    /// How many games `before` rests on. If that has changed by the time of the write, the write fails.
    games: i64,
    before: Rating,
    after: Rating,
}

impl Rate {
    pub fn changes(&self) -> Option<ByMark<RatingChange>> {
        let Self::As(rated) = self else { return None };
        Some(ByMark::from_fn(|mark| rated[mark].after.change_from(rated[mark].before)))
    }
}

impl GameResult {
    /// Reads the ratings and works out the new ones. Games against a forgotten player count toward the
    /// daily limit, or a player could reset it by being forgotten.
    pub async fn rate(&self, db: Session<'_>) -> Result<Rate> {
        let sql = concat!(
            "SELECT player, rating, deviation, volatility, wins + losses + draws AS games, this.season, \
                 (SELECT COUNT(*) FROM exclusions WHERE guild = $guild AND player IN ($x, $o)) AS exclusions, ( \
                 SELECT COUNT(*) FROM ( \
                     SELECT guild, mode, x_rating FROM matches \
                         WHERE x IN ($x, $o) AND o IN ($x, $o) AND ended_at >= $midnight \
                     UNION ALL SELECT guild, mode, x_rating FROM matches \
                         WHERE x IN ($x, $o) AND o IS NULL AND ended_at >= $midnight \
                     UNION ALL SELECT guild, mode, x_rating FROM matches \
                         WHERE x IS NULL AND o IN ($x, $o) AND ended_at >= $midnight) AS today \
                 WHERE guild = $guild AND mode = $mode AND x_rating IS NOT NULL) AS rated_today FROM ",
            current_season!(),
            " AS this LEFT JOIN ratings ON player IN ($x, $o) \
                 AND ratings.guild = $guild AND ratings.season = this.season AND ratings.mode = $mode"
        );
        let query = self.with_ranking(Statement::new(sql)).with("x", self.people.x).with("o", self.people.o);
        let rows =
            db.read_before_writing(query.with("midnight", self.at - self.at.rem_euclid(DAY_MS))).await?;
        let Some(first) = rows.first() else { return Ok(Rate::Not) };
        if first.get::<i64>("exclusions")? > 0 {
            return Ok(Rate::Excluded);
        }
        if first.get::<i64>("rated_today")? >= RATED_GAMES_A_DAY {
            return Ok(Rate::Not);
        }
        let season = first.get("season")?;
        let mut records = ByMark::from_fn(|_| (0, Rating::NEWCOMER));
        for row in &rows {
            let player = row.optional_id("player")?;
            if let Some(mark) =
                Mark::BOTH.into_iter().find(|&mark| player.is_some() && self.people[mark] == player)
            {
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
            Rated { season, games, before, after: before.after(&[(opponent, Score::of(mark, self.finish))]) }
        })))
    }

    /// The statements that count it, for the transaction that ends the game.
    pub fn counting(&self, rate: &Rate) -> Vec<Statement> {
        let mut statements = Vec::new();
        for (mark, player) in self.people.in_order() {
            let score = Score::of(mark, self.finish);
            statements.push(
                add_to_record(player, score).with_text("against", self.computer.map_or(PEOPLE, Level::name)),
            );
            if let Rate::As(rated) = rate {
                statements.push(new_rating(player, score, rated[mark]));
            }
        }
        statements.into_iter().map(|statement| self.with_ranking(statement)).collect()
    }

    fn with_ranking(&self, statement: Statement) -> Statement {
        statement.with("guild", scope(self.guild)).with_text("mode", self.mode.name())
    }
}

fn add_to_record(player: UserId, score: Score) -> Statement {
    let sql = "INSERT INTO records (player, guild, mode, against, wins, losses, draws, streak, best_streak) \
               VALUES ($player, $guild, $mode, $against, $won, $lost, $drew, $won, $won) \
               ON CONFLICT (player, guild, mode, against) DO UPDATE SET \
                   wins = records.wins + $won, losses = records.losses + $lost, draws = records.draws + $drew, \
                   streak = (records.streak + 1) * $won, \
                   best_streak = records.best_streak + CASE records.streak WHEN records.best_streak THEN $won ELSE 0 END";
    with_score(Statement::new(sql), player, score)
}

/// It looks for an exclusion again, since one may have been added after the ratings were read.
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
