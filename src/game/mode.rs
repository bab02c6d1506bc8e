//! The ways to play.

use super::{BigBoard, Grid, Kind, Referee, Rules};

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
    /// Seven columns and six rows, where marks fall to the lowest free cell. Four in a row wins.
    Gravity,
    /// A game of one's own.
    Custom(Rules),
}

impl Mode {
    /// The six named modes, the default first.
    pub const ALL: &[Self] =
        &[Self::Classic, Self::Misere, Self::Vanish, Self::Big, Self::Ultimate, Self::Gravity];

    /// The name of every game of one's own.
    pub(crate) const CUSTOM: &str = "custom";

    /// The name used in commands, exports and the database.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Misere => "misere",
            Self::Vanish => "vanish",
            Self::Big => "big",
            Self::Ultimate => "ultimate",
            Self::Gravity => "gravity",
            Self::Custom(_) => Self::CUSTOM,
        }
    }

    /// `None` for `vanish` and `ultimate`, which no such rules describe.
    #[must_use]
    pub const fn rules(self) -> Option<Rules> {
        if let Kind::Shapes(rules) = self.kind() { Some(rules) } else { None }
    }

    /// As it stands before the first move.
    pub(crate) const fn kind(self) -> Kind {
        match self {
            Self::Classic => Kind::Shapes(Rules::CLASSIC),
            Self::Misere => Kind::Shapes(Rules::MISERE),
            Self::Vanish => Kind::Vanish,
            Self::Big => Kind::Shapes(Rules::BIG),
            Self::Ultimate => Kind::Ultimate(BigBoard::OPEN),
            Self::Gravity => Kind::Shapes(Rules::GRAVITY),
            Self::Custom(rules) => Kind::Shapes(rules),
        }
    }

    pub(super) fn of(kind: &Kind) -> Self {
        match *kind {
            Kind::Shapes(Rules::CLASSIC) => Self::Classic,
            Kind::Shapes(Rules::MISERE) => Self::Misere,
            Kind::Vanish => Self::Vanish,
            Kind::Shapes(Rules::BIG) => Self::Big,
            Kind::Ultimate(_) => Self::Ultimate,
            Kind::Shapes(Rules::GRAVITY) => Self::Gravity,
            Kind::Shapes(rules) => Self::Custom(rules),
        }
    }

    pub(crate) const fn grid(self) -> Grid {
        self.kind().grid()
    }

    /// The patterns that find this mode's lines. In `ultimate` they serve both the small
    /// boards and the big one.
    #[must_use]
    pub fn referee(self) -> Referee {
        self.kind().referee()
    }
}
