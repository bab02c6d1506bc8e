//! Deleting what is stored about a person or a server.

use std::time::Instant;

use super::error::Result;
use super::statement::Statement;
use super::{Database, Location, Session, match_row, matches, sqlite};
use crate::base::{GuildId, UserId};

impl Session<'_> {
    /// Their closed challenges, records and puzzles go. Finished games stay, without their id, and
    /// opponents' records are not touched. Open matches must have been ended first.
    pub async fn forget_user(self, user: UserId) -> Result<()> {
        let statements = [
            "DELETE FROM matches WHERE x = $user AND ended_at IS NOT NULL AND first_move IS NOT NULL",
            "DELETE FROM matches WHERE o = $user AND ended_at IS NOT NULL AND first_move IS NOT NULL",
            "UPDATE matches SET x = NULL, version = version + 1 WHERE x = $user AND ended_at IS NOT NULL",
            "UPDATE matches SET o = NULL, version = version + 1 WHERE o = $user AND ended_at IS NOT NULL",
            "UPDATE arenas SET starter = NULLIF(starter, $user), winner = NULLIF(winner, $user) WHERE $user IN (starter, winner)",
            "DELETE FROM entrants WHERE player = $user",
            "UPDATE entrants SET last_opponent = NULL WHERE last_opponent = $user",
            "DELETE FROM records WHERE player = $user",
            "DELETE FROM ratings WHERE player = $user",
            "DELETE FROM attempts WHERE player = $user",
        ];
        let mut statements = Vec::from(statements.map(Statement::new));
        // One that cannot be read could not be ended.
        for row in
            self.read(matches::open_with(user)).await?.iter().filter(|row| match_row::read(row).is_err())
        {
            let sql = "UPDATE matches SET x = NULLIF(x, $user), o = NULLIF(o, $user) WHERE id = $id";
            statements.push(Statement::new(sql).with("id", row.get::<i64>("id")?));
        }
        let seats = "DELETE FROM seats WHERE player = $user \
                     AND match_id NOT IN (SELECT id FROM matches WHERE ended_at IS NULL AND $user IN (x, o))";
        statements.push(Statement::new(seats));
        self.erase(statements.into_iter().map(|statement| statement.with("user", user)).collect()).await
    }

    /// Only the host may, or anyone could be rid of their own.
    pub async fn forget_exclusions(self, user: UserId) -> Result<()> {
        self.erase(vec![Statement::new("DELETE FROM exclusions WHERE player = $user").with("user", user)])
            .await
    }

    pub async fn forget_server(self, guild: GuildId) -> Result<()> {
        let statements = [
            "DELETE FROM offers WHERE match_id IN (SELECT id FROM matches WHERE guild = $guild)",
            "DELETE FROM seats WHERE match_id IN (SELECT id FROM matches WHERE guild = $guild)",
            "DELETE FROM matches WHERE guild = $guild",
            "DELETE FROM entrants WHERE arena IN (SELECT id FROM arenas WHERE guild = $guild)",
            "DELETE FROM arenas WHERE guild = $guild",
            "DELETE FROM records WHERE guild = $guild",
            "DELETE FROM ratings WHERE guild = $guild",
            "DELETE FROM seasons WHERE guild = $guild",
            "DELETE FROM exclusions WHERE guild = $guild",
            "UPDATE attempts SET guild = NULL WHERE guild = $guild",
            "DELETE FROM posts WHERE guild = $guild",
            "DELETE FROM settings WHERE guild = $guild",
        ];
        self.erase(statements.map(|sql| Statement::new(sql).with("guild", guild)).into()).await
    }

    async fn erase(self, mut transaction: Vec<Statement>) -> Result<()> {
        let Database::Sqlite(sqlite) = &self.store.database else {
            return self.write(transaction).await.map(drop);
        };
        transaction.push(Statement::new(sqlite::CALL_FOR_REWRITE));
        self.write(transaction).await?;
        sqlite.empty_log(self.deadlines).await;
        Ok(())
    }
}

/// Removes what SQLite's file still holds of those who have been forgotten. After a failure, the next call does it.
pub(crate) async fn erase_traces(location: &Location) -> Result<()> {
    let (Location::File(path), began) = (location, Instant::now()) else { return Ok(()) };
    if sqlite::rewrite_if_due(path).await? {
        tracing::info!("rewrote the database without what was forgotten, in {:.1?}", began.elapsed());
    }
    Ok(())
}
