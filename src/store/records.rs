//! Reading records and rankings. Every query names one server, or none.

use super::row::{Columns, sql_id};
use super::{Result, Session};
use crate::game::Mode;
use crate::model::{GuildId, Ranked, Rating, Record, Tally, UserId};

/// The value of `against` for games between people.
pub(super) const PEOPLE: &str = "people";

/// Games outside servers are counted together, as if on a server 0.
pub(super) fn scope(guild: Option<GuildId>) -> i64 {
    guild.map_or(0, sql_id)
}

impl Session<'_> {
    pub async fn records(self, guild: Option<GuildId>, player: UserId) -> Result<Vec<Record>> {
        let query = sqlx::query("SELECT * FROM records WHERE player = $1 AND guild = $2");
        let mut db = self.reader().await?;
        let rows = self.in_time(query.bind(sql_id(player)).bind(scope(guild)).fetch_all(&mut *db)).await?;
        let record = |row: Columns<'_>| {
            Ok(Record {
                mode: row.named("mode")?,
                level: if row.get::<&str>("against")? == PEOPLE { None } else { Some(row.named("against")?) },
                tally: read_tally(&row)?,
                streak: row.get("streak")?,
                best_streak: row.get("best_streak")?,
                rating: read_rating(&row)?,
            })
        };
        rows.iter().map(Columns).map(record).collect()
    }

    /// `player`'s results against `rival`, in every mode.
    pub async fn head_to_head(self, guild: Option<GuildId>, player: UserId, rival: UserId) -> Result<Tally> {
        let sql = "SELECT COUNT(*) FILTER (WHERE winner = CASE x WHEN $1 THEN 'x' ELSE 'o' END) AS wins, \
                       COUNT(*) FILTER (WHERE winner = CASE x WHEN $1 THEN 'o' ELSE 'x' END) AS losses, \
                       COUNT(*) FILTER (WHERE state = 'draw') AS draws \
                   FROM matches \
                   WHERE x IN ($1, $2) AND o IN ($1, $2) AND ended_at IS NOT NULL AND COALESCE(guild, 0) = $3";
        let query = sqlx::query(sql).bind(sql_id(player)).bind(sql_id(rival)).bind(scope(guild));
        let mut db = self.reader().await?;
        read_tally(&Columns(&self.in_time(query.fetch_one(&mut *db)).await?))
    }

    /// Rated players, best first.
    pub async fn ranking(self, guild: GuildId, mode: Mode, skip: i64, take: i64) -> Result<Vec<Ranked>> {
        // The inner query walks the index alone, so a deep page reads no rows that it skips.
        let sql = "SELECT * FROM records WHERE guild = $1 AND mode = $2 AND against = 'people' AND player IN ( \
                       SELECT player FROM records WHERE guild = $1 AND mode = $2 AND rating IS NOT NULL \
                       ORDER BY rating DESC, player DESC LIMIT $3 OFFSET $4) \
                   ORDER BY rating DESC, player DESC";
        let query = sqlx::query(sql).bind(sql_id(guild)).bind(mode.name()).bind(take).bind(skip);
        let mut db = self.reader().await?;
        let rows = self.in_time(query.fetch_all(&mut *db)).await?;
        rows.iter().zip(skip + 1..).map(|(row, rank)| read_ranked(&Columns(row), rank)).collect()
    }

    pub async fn rank(self, guild: GuildId, mode: Mode, player: UserId) -> Result<Option<Ranked>> {
        // Two counts, since each is then a plain range of the index with no row to compare.
        let sql = "SELECT me.*, \
                       (SELECT COUNT(*) FROM records WHERE guild = $1 AND mode = $2 AND rating > me.rating) + \
                       (SELECT COUNT(*) FROM records \
                           WHERE guild = $1 AND mode = $2 AND rating = me.rating AND player > me.player) AS ahead \
                   FROM records AS me \
                   WHERE player = $3 AND guild = $1 AND mode = $2 AND against = 'people' AND rating IS NOT NULL";
        let query = sqlx::query(sql).bind(sql_id(guild)).bind(mode.name()).bind(sql_id(player));
        let mut db = self.reader().await?;
        let row = self.in_time(query.fetch_optional(&mut *db)).await?;
        row.as_ref().map(Columns).map(|row| read_ranked(&row, row.get::<i64>("ahead")? + 1)).transpose()
    }
}

fn read_tally(row: &Columns<'_>) -> Result<Tally> {
    Ok(Tally { wins: row.get("wins")?, losses: row.get("losses")?, draws: row.get("draws")? })
}

pub(super) fn read_rating(row: &Columns<'_>) -> Result<Option<Rating>> {
    let Some(value) = row.get("rating")? else { return Ok(None) };
    Ok(Some(Rating { value, deviation: row.get("deviation")?, volatility: row.get("volatility")? }))
}

fn read_ranked(row: &Columns<'_>, rank: i64) -> Result<Ranked> {
    let rating = read_rating(row)?.unwrap_or(Rating::NEWCOMER);
    Ok(Ranked { rank, player: row.id("player")?, rating, tally: read_tally(row)? })
}
