//! What can be wrong with typed rules.

use super::reading::LONGEST;

/// Why a text is not a game's rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}. An example: {}", .mistake.about(.word), .mistake.example())]
pub struct RulesError {
    pub(crate) mistake: Mistake,
    pub(super) word: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    TooLong,
    /// The first word is neither a size nor the name of a game.
    NoSize,
    BoardSize,
    UnknownWord,
    /// A shape follows neither `win` nor `lose`.
    NoEffect,
    /// One of those two words has no shape.
    NoShape,
    /// There is a size, but nothing wins or loses.
    NoGoal,
    ShapeSize,
    DoesNotFit,
    Pattern,
    TooManyShapes,
}

impl RulesError {
    /// The word at fault. It is empty if that is the whole text.
    #[must_use]
    pub fn word(&self) -> &str {
        &self.word
    }
}

impl Mistake {
    pub(super) fn at(self, word: &str) -> RulesError {
        RulesError { mistake: self, word: word.to_owned() }
    }

    /// Rules that get the same thing right.
    pub fn example(self) -> &'static str {
        match self {
            Self::TooLong | Self::NoSize | Self::NoEffect | Self::NoShape | Self::NoGoal => {
                "5x5 win 4 lose 3"
            }
            Self::BoardSize => "6x5 win 4 gravity",
            Self::UnknownWord => "4x4 win 4 XX/XX wrap",
            Self::ShapeSize | Self::DoesNotFit | Self::TooManyShapes => "4x4 win 4 XX/XX",
            Self::Pattern => r"3x3 win ^([^.])..\1..\1..$",
        }
    }

    fn about(self, word: &str) -> String {
        match self {
            Self::TooLong => format!("rules have at most {LONGEST} characters, when written out in full"),
            Self::NoSize if word.is_empty() => "there are no rules".to_owned(),
            Self::NoSize => {
                format!("rules are a game's name alone, or begin with a board's size, not `{word}`")
            }
            Self::BoardSize => format!("`{word}` is not from 3x3 to 5x5, or to 9x7 with `gravity`"),
            Self::UnknownWord => format!("`{word}` is not a shape, `win`, `lose`, `gravity` or `wrap`"),
            Self::NoEffect => format!("`{word}` needs `win` or `lose` before it"),
            Self::NoShape => format!("`{word}` needs a shape after it"),
            Self::NoGoal => format!("`{word}` needs `win` or `lose` after it, and a shape"),
            Self::ShapeSize => format!("`{word}` does not have 2 to 7 cells"),
            Self::DoesNotFit => format!("`{word}` does not fit the board"),
            Self::Pattern => format!("`{word}` is not a pattern that the referee writes for this board"),
            Self::TooManyShapes => format!("`{word}` is one shape too many, since the limit is 8"),
        }
    }
}
