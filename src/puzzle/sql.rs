//! The puzzles that have been served, and people's attempts at them.

use std::collections::HashSet;

use super::attempt::{Attempt, MOST_SOLVERS_NAMED, PUZZLE_TRIES, Puzzle, Solvers, Streak, TryState};
use super::day::Day;
use crate::base::{ChannelId, GuildId, Named, Place, UserId, clock};
use crate::store::{Result, Row, Session, Statement, readable};

pub(crate) const FORGET_USER: &[&str] =
    &["DELETE FROM attempts WHERE player = $user", "DELETE FROM shares WHERE player = $user"];
pub(crate) const FORGET_SERVER: &[&str] =
    &["UPDATE attempts SET guild = NULL WHERE guild = $guild", "DELETE FROM shares WHERE guild = $guild"];

impl Session<'_> {
    pub(super) async fn puzzle(self, day: Day) -> Result<Option<Puzzle>> {
        let puzzle = |row: &Row| {
            let (start, solution) = (row.game()?, row.cells("solution")?);
            Ok(Puzzle { day, start, win_in: row.get("win_in")?, solution })
        };
        let query = Statement::new("SELECT * FROM puzzles WHERE day = $day").with("day", day.0);
        self.one(query, puzzle).await
    }

    /// Does nothing if its day has a puzzle already.
    pub(super) async fn add_puzzle(self, puzzle: &Puzzle) -> Result<()> {
        let sql = "INSERT INTO puzzles (day, mode, moves, solution, win_in) \
                   VALUES ($day, $mode, $moves, $solution, $win_in) ON CONFLICT DO NOTHING";
        let statement = Statement::new(sql)
            .with("day", puzzle.day.0)
            .with_text("mode", puzzle.start.mode().name())
            .with_cells("moves", puzzle.start.moves())
            .with_cells("solution", &puzzle.solution)
            .with("win_in", puzzle.win_in);
        self.execute(statement).await
    }

    pub(super) async fn attempt(self, player: UserId, puzzle: &Puzzle) -> Result<Option<Attempt>> {
        let attempt = |row: &Row| {
            let mut game = puzzle.start.clone();
            row.cells("moves")?
                .into_iter()
                .try_for_each(|cell| game.play(cell))
                .map_err(|_| row.unreadable("moves"))?;
            Ok(Attempt {
                version: row.get("version")?,
                tries: row.get("tries")?,
                game,
                state: row.named("state")?,
            })
        };
        let query = Statement::new("SELECT * FROM attempts WHERE player = $player AND day = $day");
        self.one(query.with("player", player).with("day", puzzle.day.0), attempt).await
    }

    /// Returns false, and does nothing, unless it is the version after the stored one.
    pub(super) async fn save_attempt(
        self,
        player: UserId,
        guild: Option<GuildId>,
        puzzle: &Puzzle,
        attempt: &Attempt,
    ) -> Result<bool> {
        let sql = if attempt.version == 1 {
            "INSERT INTO attempts (player, day, version, tries, state, moves) \
             VALUES ($player, $day, $version, $tries, $state, $moves) ON CONFLICT DO NOTHING"
        } else {
            "UPDATE attempts SET version = $version, tries = $tries, state = $state, moves = $moves, \
                 guild = $guild, solved_at = $solved_at \
             WHERE player = $player AND day = $day AND version = $version - 1"
        };
        let is_solved = attempt.state == TryState::Solved;
        let statement = Statement::required(sql)
            .with("player", player)
            .with("day", puzzle.day.0)
            .with("version", attempt.version)
            .with("tries", attempt.tries)
            .with_text("state", attempt.state.name())
            .with_cells("moves", puzzle.line(&attempt.game))
            .with("guild", guild.filter(|_| is_solved))
            .with("solved_at", is_solved.then(|| clock::now().as_millisecond()));
        self.write(vec![statement]).await
    }

    /// Returns false if they have shared that day's result in this channel already.
    pub(super) async fn add_share(self, player: UserId, day: Day, place: Place) -> Result<bool> {
        let sql = "INSERT INTO shares (player, day, channel, guild) VALUES ($player, $day, $channel, $guild) \
                   ON CONFLICT DO NOTHING";
        let statement = Statement::required(sql).with("player", player).with("day", day.0);
        self.write(vec![statement.with("channel", place.channel).with("guild", place.guild)]).await
    }

    /// A streak is counted afresh each time, since yesterday's puzzle can be finished after today's.
    pub async fn streak(self, player: UserId, day: Day) -> Result<Streak> {
        let sql = "SELECT day, state FROM attempts WHERE player = $player \
                   AND (state = 'solved' OR (state = 'refuted' AND tries >= $tries)) ORDER BY day";
        let rows = self.read(Statement::new(sql).with("player", player).with("tries", PUZZLE_TRIES)).await?;
        let result =
            |row: &Row| Ok((Day(row.get("day")?), row.named::<TryState>("state")? == TryState::Solved));
        Ok(Streak::on(day, &readable(&rows, result)))
    }

    /// The channels that have this day's puzzle, or are owed it.
    pub(super) async fn channels_with_puzzle(self, day: Day) -> Result<HashSet<ChannelId>> {
        let query = Statement::new("SELECT subject FROM messages WHERE topic = 'daily' AND number = $day");
        Ok(self.all(query.with("day", day.0), |row| row.id("subject")).await?.into_iter().collect())
    }

    pub(super) async fn prune_daily_posts(self, before: Day) -> Result<()> {
        let statement = Statement::new("DELETE FROM messages WHERE topic = 'daily' AND number < $day");
        self.execute(statement.with("day", before.0)).await
    }

    /// Without those whom the server excludes.
    pub(super) async fn solvers(self, guild: GuildId, day: Day) -> Result<Solvers> {
        let sql = "SELECT player, COUNT(*) OVER () AS total FROM attempts WHERE guild = $guild AND day = $day \
                       AND player NOT IN (SELECT player FROM exclusions WHERE guild = $guild) \
                   ORDER BY tries, solved_at, player LIMIT $most";
        let query =
            Statement::new(sql).with("guild", guild).with("day", day.0).with("most", MOST_SOLVERS_NAMED);
        let rows = self.read(query).await?;
        let count: u32 = rows.first().map_or(Ok(0), |row| row.get("total"))?;
        Ok(Solvers { first: readable(&rows, |row| row.id("player")), count: count as usize })
    }
}
