//! `ultimate`: nine small boards that are the cells of a big one.

use super::{Cell, Mark, Referee};

/// One of the nine boards, by its place on the big board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SmallBoard(Cell);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Standing {
    #[default]
    Open,
    Won(Mark),
    Drawn,
}

impl SmallBoard {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(|index| Self(Cell::from_index(index, 3)))
    }

    pub fn holding(cell: Cell) -> Self {
        Self(Cell::at(cell.column() / 3, cell.row() / 3))
    }

    /// The board to which a move in this cell sends the opponent.
    pub fn picked_by(cell: Cell) -> Self {
        Self(Cell::at(cell.column() % 3, cell.row() % 3))
    }

    /// Its column and row among the nine.
    pub fn place(self) -> Cell {
        self.0
    }

    pub fn index(self) -> usize {
        self.0.index(3)
    }

    /// Its `index`th cell in reading order, named on the whole grid.
    pub fn cell(self, index: usize) -> Cell {
        let within = Cell::from_index(index, 3);
        Cell::at(self.0.column() * 3 + within.column(), self.0.row() * 3 + within.row())
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..9).map(move |index| self.cell(index))
    }

    pub(super) fn flatten(self, grid: &[Option<Mark>]) -> String {
        self.cells().map(|cell| Mark::letter(grid[cell.index(9)])).collect()
    }
}

impl Standing {
    pub fn owner(self) -> Option<Mark> {
        match self {
            Self::Won(mark) => Some(mark),
            Self::Open | Self::Drawn => None,
        }
    }
}

/// The big board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Ultimate([Standing; 9]);

impl Ultimate {
    pub fn standing(&self, board: SmallBoard) -> Standing {
        self.0[board.index()]
    }

    pub fn all_closed(&self) -> bool {
        !self.0.contains(&Standing::Open)
    }

    /// A drawn board flattens to `.`, so three of them are not a line.
    pub fn flatten(&self) -> String {
        self.0.iter().map(|standing| Mark::letter(standing.owner())).collect()
    }

    /// Referees the small board just played in, and says whether that completed a big line.
    pub fn settle(&mut self, cell: Cell, mover: Mark, grid: &[Option<Mark>]) -> bool {
        let has_line =
            |board: &str, index| Referee::three_on_3x3().lines_through(board, index).next().is_some();
        let board = SmallBoard::holding(cell);
        let small = board.flatten(grid);
        if has_line(&small, SmallBoard::picked_by(cell).index()) {
            self.0[board.index()] = Standing::Won(mover);
            return has_line(&self.flatten(), board.index());
        }
        if !small.contains('.') {
            self.0[board.index()] = Standing::Drawn;
        }
        false
    }
}
