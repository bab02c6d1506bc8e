//! How a match ended.

use strum::{IntoStaticStr, VariantArray};

use crate::game::{ByMark, Finish, Game, Mark, Rules, VANISH_MOVE_LIMIT};
use crate::records::RatingChange;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ending {
    pub verdict: Verdict,
    /// Unix time in milliseconds.
    pub at: i64,
    pub ratings: Option<ByMark<RatingChange>>,
    /// Whether the game went unrated because the server excludes one of its players.
    pub had_excluded_player: bool,
    pub rematch: Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Verdict {
    Line {
        winner: Mark,
    },
    Draw(DrawReason),
    #[strum(serialize = "resign")]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum DrawReason {
    /// This and the next two are the game's own rules.
    #[strum(serialize = "full")]
    NoMoves,
    Repetition,
    #[strum(serialize = "limit")]
    MoveLimit,
    /// Neither side could make a line any more.
    Dead,
    /// A player ran out of time, but their opponent could not have won.
    Timeout,
    Agreed,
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
            Self::Draw(_) => Some(Finish::Drawn),
            Self::Aborted | Self::Abandoned | Self::Undelivered => None,
        }
    }

    pub fn winner(self) -> Option<Mark> {
        match self.finish()? {
            Finish::Won(winner) => Some(winner),
            Finish::Drawn => None,
        }
    }

    pub fn draw_reason(self) -> Option<DrawReason> {
        if let Self::Draw(reason) = self { Some(reason) } else { None }
    }

    /// As stored and exported.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl DrawReason {
    /// Of a game that its own rules have drawn.
    pub fn by_the_rules(game: &Game) -> Self {
        match game.rules() {
            Rules::Vanish if game.moves().len() >= VANISH_MOVE_LIMIT => Self::MoveLimit,
            Rules::Vanish => Self::Repetition,
            Rules::InARow(_) | Rules::Ultimate(_) => Self::NoMoves,
        }
    }
}

impl Ending {
    pub fn new(verdict: Verdict, at: i64) -> Self {
        Self { verdict, at, ratings: None, had_excluded_player: false, rematch: Rematch::Unasked }
    }
}
