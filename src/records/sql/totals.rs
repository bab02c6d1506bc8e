//! Reading a player's totals.

use crate::base::{GuildId, UserId};
use crate::game::{Mode, Score};
use crate::records::rating::Rating;
use crate::records::stats::{Record, Tally};
use crate::store::{Result, Row, Session, Statement, Value};

/// The value of `against` for games between people.
pub(super) const PEOPLE: &str = "people";

/// A subquery for the current season of `$guild`.
macro_rules! current_season {
    () => {
        "(SELECT COALESCE(MAX(season), 1) AS season FROM seasons WHERE seasons.guild = $guild)"
    };
}
pub(super) use current_season;

/// Games outside servers are counted together, as if on a server 0.
pub(super) fn scope(guild: Option<GuildId>) -> Value {
    guild.map_or(Value::Integer(0), Value::from)
}

impl Session<'_> {
    pub async fn records(self, guild: Option<GuildId>, player: UserId) -> Result<Vec<Record>> {
        let query = Statement::new(concat!(
            "SELECT records.*, rating, deviation, volatility FROM records LEFT JOIN ratings \
                 ON against = 'people' AND ratings.player = $player AND ratings.guild = $guild AND ratings.mode = records.mode \
                 AND season = ",
            current_season!(),
            " WHERE records.player = $player AND records.guild = $guild"
        ));
        let record = |row: &Row| {
            Ok(Record {
                mode: if row.text("mode")? == Mode::CUSTOM { None } else { Some(row.named("mode")?) },
                level: if row.text("against")? == PEOPLE { None } else { Some(row.named("against")?) },
                tally: read_tally(row)?,
                streak: row.get("streak")?,
                best_streak: row.get("best_streak")?,
                rating: read_rating(row)?,
            })
        };
        self.all(query.with("player", player).with("guild", scope(guild)), record).await
    }

    /// `player`'s results against `rival`, in every mode.
    pub async fn head_to_head(self, guild: Option<GuildId>, player: UserId, rival: UserId) -> Result<Tally> {
        let sql = "SELECT COUNT(*) FILTER (WHERE winner = CASE x WHEN $player THEN 'x' ELSE 'o' END) AS wins, \
                       COUNT(*) FILTER (WHERE winner = CASE x WHEN $player THEN 'o' ELSE 'x' END) AS losses, \
                       COUNT(*) FILTER (WHERE state = 'draw') AS draws \
                   FROM matches WHERE x IN ($player, $rival) AND o IN ($player, $rival) \
                       AND ended_at IS NOT NULL AND state NOT IN ('walkout', 'no-show') AND COALESCE(guild, 0) = $guild";
        let query =
            Statement::new(sql).with("player", player).with("rival", rival).with("guild", scope(guild));
        Ok(self.all(query, read_tally).await?.pop().unwrap_or_default())
    }
}

pub(crate) fn read_tally(row: &Row) -> Result<Tally> {
    Ok(Tally { wins: row.get("wins")?, losses: row.get("losses")?, draws: row.get("draws")? })
}

pub(super) fn read_rating(row: &Row) -> Result<Option<Rating>> {
    let Some(value) = row.get("rating")? else { return Ok(None) };
    Ok(Some(Rating { value, deviation: row.get("deviation")?, volatility: row.get("volatility")? }))
}

/// Gives the statement `$player`, and a 1 in one of `$won`, `$lost` and `$drew`.
pub(crate) fn with_score(statement: Statement, player: UserId, score: Score) -> Statement {
    statement
        .with("player", player)
        .with("won", score == Score::Win)
        .with("lost", score == Score::Loss)
        .with("drew", score == Score::Draw)
}
