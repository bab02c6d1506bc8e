//! The three kinds of game. Two have ways of their own, and the rest differ only in their [`Rules`].

mod ultimate;
pub(super) mod vanish;

pub(crate) use self::ultimate::{BigBoard, SmallBoard, Standing};
use super::{Cell, Finish, Grid, IllegalMove, Mark, Referee, Rules};

/// Each with whatever it keeps between moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Marks stay on one grid until a shape or the last cell ends the game.
    Shapes(Rules),
    Vanish,
    Ultimate(BigBoard),
}

impl Kind {
    pub const fn grid(&self) -> Grid {
        match self {
            Self::Shapes(rules) => rules.grid,
            Self::Vanish => vanish::GRID,
            Self::Ultimate(_) => ultimate::GRID,
        }
    }

    pub const fn has_gravity(&self) -> bool {
        matches!(self, Self::Shapes(Rules { gravity: true, .. }))
    }

    pub(super) fn referee(&self) -> Referee {
        match self {
            Self::Shapes(rules) => Referee::new(rules),
            Self::Vanish | Self::Ultimate(_) => Referee::new(&Rules::CLASSIC),
        }
    }

    /// How many of the first moves have left the board, once `ply` have been played.
    pub fn vanished(&self, ply: usize) -> usize {
        match self {
            Self::Vanish => vanish::vanished(ply),
            Self::Shapes(_) | Self::Ultimate(_) => 0,
        }
    }

    /// Whether an empty cell may be played after these moves.
    pub(super) fn check(&self, moves: &[Cell], cell: Cell) -> Result<(), IllegalMove> {
        match self {
            Self::Shapes(rules) if rules.is_above_a_gap(moves, cell) => Err(IllegalMove::Unsupported),
            Self::Shapes(_) | Self::Vanish => Ok(()),
            Self::Ultimate(boards) => boards.check(moves, cell),
        }
    }

    /// Takes in the last of `moves`, which left the flattened `board`, and says if that ends the game.
    pub(super) fn settle(&mut self, referee: &Referee, moves: &[Cell], board: &str) -> Option<Finish> {
        let (&cell, earlier) = moves.split_last()?;
        let (mover, grid) = (Mark::at_ply(earlier.len()), self.grid());
        match self {
            Self::Shapes(_) => match referee.lines_through(board, grid.index(cell)).next() {
                Some(line) => Some(Finish::Won(line.winner())),
                None => (moves.len() == grid.area()).then_some(Finish::Drawn),
            },
            Self::Vanish => vanish::finish(referee.has_line_through(board, grid.index(cell)), mover, moves),
            Self::Ultimate(boards) => boards.settle(referee, cell, mover, board),
        }
    }
}
