//! The kinds of rules. A mode is one of these, with its numbers filled in.

mod in_a_row;
mod ultimate;
pub(super) mod vanish;

pub(crate) use self::in_a_row::InARow;
pub(crate) use self::ultimate::{BigBoard, SmallBoard, Standing};
use super::{Cell, Finish, Grid, IllegalMove, Mark, Referee};

/// Each with whatever it keeps between moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rules {
    InARow(InARow),
    Vanish,
    Ultimate(BigBoard),
}

impl Rules {
    pub const fn grid(self) -> Grid {
        match self {
            Self::InARow(rules) => rules.grid,
            Self::Vanish => vanish::GRID,
            Self::Ultimate(_) => ultimate::GRID,
        }
    }

    pub const fn has_gravity(self) -> bool {
        matches!(self, Self::InARow(InARow { gravity: true, .. }))
    }

    pub(super) fn new_referee(self) -> Referee {
        match self {
            Self::InARow(rules) => Referee::new(rules.grid, rules.length),
            Self::Vanish | Self::Ultimate(_) => Referee::new(Grid::square(3), 3),
        }
    }

    /// How many of the first moves have left the board, once `ply` have been played.
    pub fn vanished(self, ply: usize) -> usize {
        match self {
            Self::Vanish => vanish::vanished(ply),
            Self::InARow(_) | Self::Ultimate(_) => 0,
        }
    }

    /// Whether an empty cell may be played after these moves.
    pub(super) fn check(self, moves: &[Cell], cell: Cell) -> Result<(), IllegalMove> {
        match self {
            Self::InARow(rules) => rules.check(moves, cell),
            Self::Vanish => Ok(()),
            Self::Ultimate(boards) => boards.check(moves, cell),
        }
    }

    /// Takes in the last of `moves`, which left the flattened `board`, and says if that ends the game.
    pub(super) fn settle(&mut self, referee: &Referee, moves: &[Cell], board: &str) -> Option<Finish> {
        let (&cell, earlier) = moves.split_last()?;
        let (mover, index) = (Mark::at_ply(earlier.len()), self.grid().index(cell));
        match self {
            Self::InARow(rules) => rules.finish(referee.has_line_through(board, index), mover, moves.len()),
            Self::Vanish => vanish::finish(referee.has_line_through(board, index), mover, moves),
            Self::Ultimate(boards) => boards.settle(referee, cell, mover, board),
        }
    }
}
