//! A puzzle and a try as columns, which the daily puzzle's tables and that of practice have alike.

use super::task::{Puzzle, Try};
use crate::base::Named;
use crate::store::{Result, Row, Statement};

pub(super) fn read_puzzle(row: &Row) -> Result<Puzzle> {
    Ok(Puzzle { start: row.game()?, win_in: row.get("win_in")?, solution: row.cells("solution")? })
}

pub(super) fn with_puzzle(statement: Statement, puzzle: &Puzzle) -> Statement {
    statement
        .with_text("mode", puzzle.start.mode().name())
        .with_cells("moves", puzzle.start.moves())
        .with_cells("solution", &puzzle.solution)
        .with("win_in", puzzle.win_in)
}

/// `line` names the column that has its moves.
pub(super) fn read_try(row: &Row, line: &str, puzzle: &Puzzle) -> Result<Try> {
    let game = puzzle.after(&row.cells(line)?).map_err(|_| row.unreadable(line))?;
    Ok(Try { game, state: row.named("state")? })
}

pub(super) fn with_try(statement: Statement, puzzle: &Puzzle, latest: &Try) -> Statement {
    statement.with_text("state", latest.state.name()).with_cells("line", puzzle.line(&latest.game))
}
