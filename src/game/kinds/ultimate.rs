//! `ultimate`: nine small boards that are the cells of a big one.

use crate::game::{Cell, Finish, Grid, IllegalMove, Mark, Referee};

pub(super) const GRID: Grid = Grid::square(9);
/// Of a small board's cells, and of the big board's small boards.
const NINE: Grid = Grid::square(3);

/// One of the nine boards, by its place on the big board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SmallBoard(Cell);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Open,
    Won(Mark),
    Drawn,
}

impl SmallBoard {
    pub fn all() -> impl Iterator<Item = Self> {
        NINE.cells().map(Self)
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
        NINE.index(self.0)
    }

    /// Its `index`th cell in reading order, named on the whole grid.
    pub fn cell(self, index: usize) -> Cell {
        let within = NINE.cell(index);
        Cell::at(self.0.column() * 3 + within.column(), self.0.row() * 3 + within.row())
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..9).map(move |index| self.cell(index))
    }

    /// Its part of the whole flattened grid.
    pub fn flatten(self, grid: &str) -> String {
        self.cells().map(|cell| char::from(grid.as_bytes()[GRID.index(cell)])).collect()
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BigBoard([Standing; 9]);

impl BigBoard {
    pub const OPEN: Self = Self([Standing::Open; 9]);

    pub fn standing(self, board: SmallBoard) -> Standing {
        self.0[board.index()]
    }

    /// The board to which the last move sends the next, unless it is closed.
    pub fn board_in_play(self, moves: &[Cell]) -> Option<SmallBoard> {
        Some(SmallBoard::picked_by(*moves.last()?)).filter(|&board| self.standing(board) == Standing::Open)
    }

    /// A drawn board flattens to `.`, so three of them are not a line.
    pub fn flatten(self) -> String {
        self.0.iter().map(|standing| Mark::letter(standing.owner())).collect()
    }

    pub(super) fn check(self, moves: &[Cell], cell: Cell) -> Result<(), IllegalMove> {
        let board = SmallBoard::holding(cell);
        if self.board_in_play(moves).is_some_and(|in_play| in_play != board) {
            Err(IllegalMove::WrongBoard)
        } else if self.standing(board) != Standing::Open {
            Err(IllegalMove::ClosedBoard)
        } else {
            Ok(())
        }
    }

    /// Referees the small board just played in, and then the big one.
    pub(super) fn settle(
        &mut self,
        referee: &Referee,
        cell: Cell,
        mover: Mark,
        grid: &str,
    ) -> Option<Finish> {
        let board = SmallBoard::holding(cell);
        let small = board.flatten(grid);
        if referee.has_line_through(&small, SmallBoard::picked_by(cell).index()) {
            self.0[board.index()] = Standing::Won(mover);
            if referee.has_line_through(&self.flatten(), board.index()) {
                return Some(Finish::Won(mover));
            }
        } else if !small.contains('.') {
            self.0[board.index()] = Standing::Drawn;
        }
        (!self.0.contains(&Standing::Open)).then_some(Finish::Drawn)
    }
}
