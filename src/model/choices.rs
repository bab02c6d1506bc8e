//! The values of a command's options, and other short lists to choose from.

use crate::game::{Mark, Mode};

/// A closed set of values whose names are stable: commands, button ids and rows hold them.
pub(crate) trait Named: Copy + 'static {
    const ALL: &[Self];

    fn name(self) -> &'static str;

    fn names() -> Vec<&'static str> {
        Self::ALL.iter().map(|value| value.name()).collect()
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.name() == name)
    }
}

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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum First {
    #[default]
    Random,
    Me,
    Opponent,
}

impl Named for First {
    const ALL: &[Self] = &[Self::Random, Self::Me, Self::Opponent];

    fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Me => "me",
            Self::Opponent => "opponent",
        }
    }
}

impl Named for Mode {
    const ALL: &[Self] = Self::ALL;

    fn name(self) -> &'static str {
        self.name()
    }
}

impl Named for Mark {
    const ALL: &[Self] = &Self::BOTH;

    fn name(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::O => "o",
        }
    }
}

/// A time for each move that the starter of a game may choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clock {
    ThirtySeconds,
    TwoMinutes,
    FiveMinutes,
    Hour,
    Day,
    ThreeDays,
}

impl Clock {
    pub fn seconds(self) -> u32 {
        self.name_and_seconds().1
    }

    fn name_and_seconds(self) -> (&'static str, u32) {
        match self {
            Self::ThirtySeconds => ("30s", 30),
            Self::TwoMinutes => ("2m", 2 * 60),
            Self::FiveMinutes => ("5m", 5 * 60),
            Self::Hour => ("1h", 60 * 60),
            Self::Day => ("1d", 24 * 60 * 60),
            Self::ThreeDays => ("3d", 3 * 24 * 60 * 60),
        }
    }
}

impl Named for Clock {
    const ALL: &[Self] =
        &[Self::ThirtySeconds, Self::TwoMinutes, Self::FiveMinutes, Self::Hour, Self::Day, Self::ThreeDays];

    fn name(self) -> &'static str {
        self.name_and_seconds().0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HelpPage {
    Commands,
    Modes,
    Cells,
    Rules,
    Admins,
}

impl Named for HelpPage {
    const ALL: &[Self] = &[Self::Commands, Self::Modes, Self::Cells, Self::Rules, Self::Admins];

    fn name(self) -> &'static str {
        match self {
            Self::Commands => "commands",
            Self::Modes => "modes",
            Self::Cells => "cells",
            Self::Rules => "rules",
            Self::Admins => "admins",
        }
    }
}
