//! The puzzles that have been served, and people's attempts at them.

use super::error::Result;
use super::row::{Row, readable};
use super::statement::Statement;
use super::{Session, match_row};
use crate::base::{GuildId, Named, UserId, clock};
use crate::model::{Attempt, Day, MOST_SOLVERS_NAMED, PUZZLE_TRIES, Puzzle, Solvers, Streak, TryState};

impl Session<'_> {
    pub async fn puzzle(self, day: Day) -> Result<Option<Puzzle>> {
        let puzzle = |row: &Row| {
            let (start, solution) = (match_row::read_game(row)?, row.cells("solution")?);
            Ok(Puzzle { day, start, win_in: row.get("win_in")?, solution })
        };
        let query = Statement::new("SELECT * FROM puzzles WHERE day = $day").with("day", day.0);
        self.read(query).await?.first().map(puzzle).transpose()
    }

    /// Unless its day has one already.
    pub async fn add_puzzle(self, puzzle: &Puzzle) -> Result<()> {
        let sql = "INSERT INTO puzzles (day, mode, moves, solution, win_in) \
                   VALUES ($day, $mode, $moves, $solution, $win_in) ON CONFLICT DO NOTHING";
        let statement = Statement::new(sql)
            .with("day", puzzle.day.0)
            .with_text("mode", puzzle.start.mode().name())
            .with_cells("moves", puzzle.start.moves())
            .with_cells("solution", &puzzle.solution)
            .with("win_in", puzzle.win_in);
        self.write(vec![statement]).await.map(drop)
    }

    pub async fn attempt(self, player: UserId, puzzle: &Puzzle) -> Result<Option<Attempt>> {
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
        self.read(query.with("player", player).with("day", puzzle.day.0))
            .await?
            .first()
            .map(attempt)
            .transpose()
    }

    /// Returns false, and does nothing, unless it is the version after the stored one.
    pub async fn save_attempt(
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

    /// It is counted, not kept, since yesterday's puzzle can be finished after today's.
    pub async fn streak(self, player: UserId, day: Day) -> Result<Streak> {
        let sql = "SELECT day, state FROM attempts WHERE player = $player \
                   AND (state = 'solved' OR (state = 'refuted' AND tries >= $tries)) ORDER BY day";
        let rows = self.read(Statement::new(sql).with("player", player).with("tries", PUZZLE_TRIES)).await?;
        let result =
            |row: &Row| Ok((Day(row.get("day")?), row.named::<TryState>("state")? == TryState::Solved));
        Ok(Streak::on(day, &readable(&rows, result)))
    }

    /// Without those whom the server excludes.
    pub async fn solvers(self, guild: GuildId, day: Day) -> Result<Solvers> {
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
