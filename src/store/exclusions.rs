//! The people whom a server keeps off its leaderboards and out of its arenas.

use super::Session;
use super::error::Result;
use super::row::readable;
use super::statement::Statement;
use crate::base::{GuildId, UserId};

impl Session<'_> {
    pub async fn all_exclusions(self) -> Result<Vec<(GuildId, UserId)>> {
        let rows = self.read(Statement::new("SELECT * FROM exclusions")).await?;
        Ok(readable(&rows, |row| Ok((row.id("guild")?, row.id("player")?))))
    }

    /// Their ratings and arena scores stay, hidden, so that including them again loses nothing.
    pub async fn set_excluded(self, guild: GuildId, player: UserId, is_excluded: bool) -> Result<()> {
        let statements = [
            if is_excluded {
                "INSERT INTO exclusions (guild, player) VALUES ($guild, $player) ON CONFLICT DO NOTHING"
            } else {
                "DELETE FROM exclusions WHERE guild = $guild AND player = $player"
            },
            "UPDATE entrants SET waiting_since = NULL WHERE $excluded = 1 AND player = $player \
             AND arena IN (SELECT id FROM arenas WHERE guild = $guild AND finished_at IS NULL)",
            "UPDATE ratings SET excluded = $excluded WHERE player = $player AND guild = $guild",
        ];
        let statement = |sql| {
            Statement::new(sql).with("guild", guild).with("player", player).with("excluded", is_excluded)
        };
        self.write(statements.map(statement).into()).await.map(drop)
    }
}
