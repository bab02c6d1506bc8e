//! What the referee saw: the strings that it checked, and the lines that it found.

use super::{BigBoard, Cell, Finish, Game, Kind, Line, SmallBoard};

/// One flattened board and the patterns that match it.
#[derive(Debug)]
pub(crate) struct Check {
    pub scope: Scope,
    pub board: String,
    pub lines: Vec<Line>,
}

/// What a checked string stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Grid,
    /// In `ultimate`, a character for each small board.
    BigBoard(BigBoard),
    Small(SmallBoard),
}

impl Game {
    /// What decides the game as it stands. In `ultimate` that is the big board, followed by the
    /// small board of the last move.
    pub(crate) fn checks(&self) -> Vec<Check> {
        let boards = match self.kind() {
            Kind::Shapes(_) | Kind::Vanish => return vec![self.examine(Scope::Grid)],
            Kind::Ultimate(boards) => boards,
        };
        let last_board = self.moves().last().map(|&cell| Scope::Small(SmallBoard::holding(cell)));
        std::iter::once(Scope::BigBoard(boards)).chain(last_board).map(|scope| self.examine(scope)).collect()
    }

    /// The cells of every line that ended the game. In `ultimate`, all those of its small boards.
    pub(crate) fn lit_cells(&self) -> Vec<Cell> {
        let Some(Finish::Won(_)) = self.finish() else { return Vec::new() };
        let cells_in =
            |scope| self.examine(scope).lines.into_iter().flat_map(move |line| self.cells_of(scope, line));
        match self.kind() {
            Kind::Shapes(_) | Kind::Vanish => cells_in(Scope::Grid).collect(),
            Kind::Ultimate(boards) => {
                cells_in(Scope::BigBoard(boards)).flat_map(|cell| SmallBoard::holding(cell).cells()).collect()
            }
        }
    }

    /// A line's cells on the whole grid. On the big board, the first cell of each small board.
    pub(crate) fn cells_of(&self, scope: Scope, line: Line) -> impl Iterator<Item = Cell> + use<> {
        let grid = self.grid();
        line.cells().map(move |index| match scope {
            Scope::Grid => grid.cell(index),
            Scope::BigBoard(_) => grid.cell(index / 3 * 27 + index % 3 * 3),
            Scope::Small(board) => board.cell(index),
        })
    }

    fn examine(&self, scope: Scope) -> Check {
        let board = match scope {
            Scope::Grid => self.flatten(),
            Scope::BigBoard(boards) => boards.flatten(),
            Scope::Small(board) => board.flatten(&self.flatten()),
        };
        let through = match (scope, self.moves().last()) {
            (Scope::Grid, Some(&cell)) => 1 << self.grid().index(cell),
            _ => u64::MAX,
        };
        let lines = self.mode().referee().deciding_lines(&board, through);
        Check { scope, board, lines }
    }
}
