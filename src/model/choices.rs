//! The values of a command's options, and other short lists to choose from.

use strum::{IntoStaticStr, VariantArray};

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
    /// Perfect, except in `ultimate` and early in `gravity`, where it is merely strong.
    Expert,
}

impl Named for Level {
    const ALL: &[Self] = &[Self::Medium, Self::Easy, Self::Hard, Self::Expert];

    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

/// Who plays X, as the person who starts the game puts it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum First {
    #[default]
    Random,
    Me,
    Opponent,
}

/// A time for each move that the starter of a game may choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub(crate) enum Clock {
    #[strum(serialize = "30s")]
    ThirtySeconds,
    #[strum(serialize = "2m")]
    TwoMinutes,
    #[strum(serialize = "5m")]
    FiveMinutes,
    #[strum(serialize = "1h")]
    Hour,
    #[strum(serialize = "1d")]
    Day,
    #[strum(serialize = "3d")]
    ThreeDays,
}

impl Clock {
    pub fn seconds(self) -> u32 {
        match self {
            Self::ThirtySeconds => 30,
            Self::TwoMinutes => 2 * 60,
            Self::FiveMinutes => 5 * 60,
            Self::Hour => 60 * 60,
            Self::Day => 24 * 60 * 60,
            Self::ThreeDays => 3 * 24 * 60 * 60,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum HelpPage {
    Commands,
    Modes,
    Cells,
    Rules,
    Admins,
}
