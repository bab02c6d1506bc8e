//! The computer's levels.

use crate::base::Named;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Often overlooks a threat.
    Easy,
    /// Sees threats, but not forks.
    #[default]
    Medium,
    /// Sees forks coming.
    Hard,
    /// Perfect wherever it has time for a proof, and strong elsewhere.
    Expert,
}

impl Named for Level {
    const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}
