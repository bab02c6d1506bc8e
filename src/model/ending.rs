//! How a match ended.

use super::RatingChange;
use crate::game::{ByMark, Finish, Mark};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ending {
    pub verdict: Verdict,
    /// Unix time in milliseconds.
    pub at: i64,
    pub ratings: Option<ByMark<RatingChange>>,
    pub rematch: Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Line {
        winner: Mark,
    },
    Draw,
    Resignation {
        winner: Mark,
    },
    Timeout {
        winner: Mark,
    },
    /// Given up before both sides had moved. This and the two below leave no result.
    Aborted,
    /// Time ran out before both sides had moved.
    Abandoned,
    /// The board could not be shown to the player whose turn it was.
    Undelivered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rematch {
    Unasked,
    OfferedBy(Mark),
    Started,
}

impl Verdict {
    /// `None` for a game that counts for nothing.
    pub fn finish(self) -> Option<Finish> {
        match self {
            Self::Line { winner } | Self::Resignation { winner } | Self::Timeout { winner } => {
                Some(Finish::Won(winner))
            }
            Self::Draw => Some(Finish::Drawn),
            Self::Aborted | Self::Abandoned | Self::Undelivered => None,
        }
    }

    pub fn winner(self) -> Option<Mark> {
        match self.finish()? {
            Finish::Won(winner) => Some(winner),
            Finish::Drawn => None,
        }
    }

    /// As stored and exported.
    pub fn name(self) -> &'static str {
        match self {
            Self::Line { .. } => "line",
            Self::Draw => "draw",
            Self::Resignation { .. } => "resign",
            Self::Timeout { .. } => "timeout",
            Self::Aborted => "aborted",
            Self::Abandoned => "abandoned",
            Self::Undelivered => "undelivered",
        }
    }
}
