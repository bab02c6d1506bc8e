//! The ways to play.

use super::{Cell, Referee};

/// A set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// 3×3, three in a row wins.
    #[default]
    Classic,
    /// 3×3, three in a row loses.
    Misere,
    /// 3×3, and a side's fourth mark removes its oldest.
    Vanish,
    /// 5×5, four in a row wins.
    Big,
    /// Nine 3×3 boards, where each move picks the opponent's board.
    Ultimate,
}

impl Mode {
    /// Every mode, the default first.
    pub const ALL: &[Self] = &[Self::Classic, Self::Misere, Self::Vanish, Self::Big, Self::Ultimate];

    /// The name used in commands, exports and the database.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Misere => "misere",
            Self::Vanish => "vanish",
            Self::Big => "big",
            Self::Ultimate => "ultimate",
        }
    }

    /// Cells along one side of the whole grid.
    pub(crate) const fn side(self) -> u8 {
        match self {
            Self::Classic | Self::Misere | Self::Vanish => 3,
            Self::Big => 5,
            Self::Ultimate => 9,
        }
    }

    /// Every cell of the grid, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        let side = self.side();
        (0..side * side).map(move |index| Cell::at(index % side, index / side))
    }

    /// The patterns that find this mode's lines. In `ultimate` they serve both the small
    /// boards and the big one.
    #[must_use]
    pub fn referee(self) -> &'static Referee {
        match self {
            Self::Classic | Self::Misere | Self::Vanish | Self::Ultimate => Referee::three_on_3x3(),
            Self::Big => Referee::four_on_5x5(),
        }
    }
}
