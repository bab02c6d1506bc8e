//! What the referee saw: the strings that it checked, and the lines that it found.

use super::{Cell, Game, Line, Mode, SmallBoard};

/// One flattened board and the patterns that match it.
#[derive(Debug)]
pub(crate) struct Check {
    pub scope: Scope,
    pub board: String,
    pub lines: Vec<Line<'static>>,
}

/// What a checked string stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Grid,
    /// In `ultimate`, a character for each small board.
    BigBoard,
    Small(SmallBoard),
}

impl Game {
    /// What decides the game as it stands. In `ultimate` that is the big board, followed by the
    /// small board of the last move.
    pub(crate) fn checks(&self) -> Vec<Check> {
        if self.mode() != Mode::Ultimate {
            return vec![self.examine(Scope::Grid)];
        }
        let last_board = self.moves().last().map(|&cell| Scope::Small(SmallBoard::holding(cell)));
        std::iter::once(Scope::BigBoard).chain(last_board).map(|scope| self.examine(scope)).collect()
    }

    /// The cells of every completed line.
    pub(crate) fn lit_cells(&self) -> Vec<Cell> {
        let scopes: Vec<Scope> = match self.mode() {
            Mode::Ultimate => SmallBoard::all()
                .filter(|&board| self.standing(board).owner().is_some())
                .map(Scope::Small)
                .collect(),
            _ => self.finish().map(|_| Scope::Grid).into_iter().collect(),
        };
        let lit_in =
            |scope| self.examine(scope).lines.into_iter().flat_map(move |line| self.cells_of(scope, line));
        scopes.into_iter().flat_map(lit_in).collect()
    }

    /// A line's cells on the whole grid. On the big board, the first cell of each small board.
    pub(crate) fn cells_of(&self, scope: Scope, line: Line<'static>) -> impl Iterator<Item = Cell> + use<> {
        let side = self.mode().side();
        line.cells().map(move |index| match scope {
            Scope::Grid => Cell::from_index(index, side),
            Scope::BigBoard => Cell::from_index(index / 3 * 27 + index % 3 * 3, side),
            Scope::Small(board) => board.cell(index),
        })
    }

    fn examine(&self, scope: Scope) -> Check {
        let board = match scope {
            Scope::Grid => self.flatten(),
            Scope::BigBoard => self.flatten_big_board(),
            Scope::Small(board) => board.flatten(&self.marks()),
        };
        let lines = self.mode().referee().lines(&board).collect();
        Check { scope, board, lines }
    }
}
