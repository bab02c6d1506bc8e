//! Seasons and their rankings. Established ratings come before provisional ones.

use super::totals::{current_season, read_rating, read_tally};
use crate::base::{GuildId, UserId, clock};
use crate::messages::Message;
use crate::records::leaderboard::{Ranked, Ranking};
use crate::store::{Result, Row, Session, Statement};

/// The FROM and WHERE of one leaderboard.
macro_rules! in_the_ranking {
    () => {
        "FROM ratings WHERE guild = $guild AND season = $season AND mode = $mode AND excluded = 0"
    };
}

impl Session<'_> {
    pub async fn current_season(self, guild: GuildId) -> Result<u32> {
        let query = Statement::new(concat!("SELECT ", current_season!(), " AS season")).with("guild", guild);
        Ok(self.one(query, |row| row.get("season")).await?.unwrap_or(1))
    }

    /// Returns false, and does nothing, unless `season` is the current one.
    pub async fn end_season(self, guild: GuildId, season: u32, announcement: &Message) -> Result<bool> {
        let sql = concat!(
            "INSERT INTO seasons (guild, season, began_at) SELECT $guild, $season + 1, $now \
                   WHERE $season = ",
            current_season!(),
            " ON CONFLICT DO NOTHING"
        );
        let now = clock::now().as_millisecond();
        let beginning = Statement::required(sql).with("guild", guild).with("season", season).with("now", now);
        self.write(vec![beginning, announcement.insertion()]).await
    }

    /// Best first.
    pub async fn ranking(self, of: Ranking, skip: i64, take: i64) -> Result<Vec<Ranked>> {
        // The inner query walks the index alone, so a deep page reads no rows that it skips.
        let sql = concat!(
            "SELECT ratings.* FROM (SELECT player ",
            in_the_ranking!(),
            " ORDER BY established DESC, rating DESC, player DESC LIMIT $take OFFSET $skip) AS page \
             CROSS JOIN ratings WHERE ratings.player = page.player AND guild = $guild AND season = $season AND mode = $mode \
             ORDER BY established DESC, rating DESC, ratings.player DESC"
        );
        let query = with_ranking(sql, of).with("take", take).with("skip", skip);
        let page = self.all(query, |row| read_ranked(row, 0)).await?;
        Ok(page.into_iter().zip(skip + 1..).map(|(ranked, rank)| Ranked { rank, ..ranked }).collect())
    }

    pub async fn rank(self, of: Ranking, player: UserId) -> Result<Option<Ranked>> {
        // Three counts, since each is then a plain range of the index with no row to compare.
        let sql = concat!(
            "SELECT me.*, (SELECT COUNT(*) ",
            in_the_ranking!(),
            " AND established > me.established) + (SELECT COUNT(*) ",
            in_the_ranking!(),
            " AND established = me.established AND rating > me.rating) + (SELECT COUNT(*) ",
            in_the_ranking!(),
            " AND established = me.established AND rating = me.rating AND player > me.player) AS ahead \
             FROM ratings AS me WHERE player = $player AND guild = $guild AND season = $season AND mode = $mode \
                 AND excluded = 0"
        );
        let query = with_ranking(sql, of).with("player", player);
        Ok(self.all(query, |row| read_ranked(row, row.get::<i64>("ahead")? + 1)).await?.pop())
    }
}

fn with_ranking(sql: &'static str, Ranking { guild, season, mode }: Ranking) -> Statement {
    Statement::new(sql).with("guild", guild).with("season", season).with_text("mode", mode.name())
}

fn read_ranked(row: &Row, rank: i64) -> Result<Ranked> {
    let rating = read_rating(row)?.ok_or_else(|| row.unreadable("rating"))?;
    Ok(Ranked { rank, player: row.id("player")?, rating, tally: read_tally(row)? })
}
