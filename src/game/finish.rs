//! What can come of a move.

use std::ops::Neg;

use super::Mark;

/// How the rules ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    /// A shape was completed: by the winner or, if it is one that loses, by the loser.
    Won(Mark),
    /// No move remains or, in `vanish`, play repeated or ran too long.
    Drawn,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The cell belongs to a larger grid.
    #[error("the cell is off the board")]
    OffBoard,
    /// The cell holds a mark.
    #[error("the cell is taken")]
    Taken,
    /// In `ultimate`, the last move sent this one to another board.
    #[error("another board is in play")]
    WrongBoard,
    /// In `ultimate`, the cell's board is already won.
    #[error("that board is closed")]
    ClosedBoard,
    /// With gravity, the cell below is empty.
    #[error("a mark would fall past that cell")]
    Unsupported,
}

/// A result, for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Score {
    Loss,
    Draw,
    Win,
}

/// The same result, for the other side.
impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

impl Score {
    pub fn points(self) -> f32 {
        match self {
            Self::Win => 1.0,
            Self::Draw => 0.5,
            Self::Loss => 0.0,
        }
    }

    pub fn finish_for(self, mark: Mark) -> Finish {
        match self {
            Self::Win => Finish::Won(mark),
            Self::Draw => Finish::Drawn,
            Self::Loss => Finish::Won(mark.other()),
        }
    }

    pub fn of(mark: Mark, finish: Finish) -> Self {
        match finish {
            Finish::Won(winner) if winner == mark => Self::Win,
            Finish::Won(_) => Self::Loss,
            Finish::Drawn => Self::Draw,
        }
    }
}
