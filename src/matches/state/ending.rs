//! How a match ended.

use strum::{IntoStaticStr, VariantArray};

use crate::game::{ByMark, Finish, Game, Kind, Mark, Mode, VANISH_MOVE_LIMIT};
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
    /// In a tournament, given up before both sides had moved. It scores there, but is in no record.
    Walkout {
        winner: Mark,
    },
    /// Like a walkout, but time ran out.
    #[strum(serialize = "no-show")]
    NoShow {
        winner: Mark,
    },
    /// Given up before both sides had moved. This and those below leave no result.
    Aborted,
    /// Time ran out before both sides had moved.
    Abandoned,
    /// A private game was left without a move for too long.
    Idle,
    /// The board could not be shown to the player whose turn it was.
    Undelivered,
    /// Its tournament was ended without waiting for it.
    Stopped,
    /// A try-out made way for another.
    Superseded,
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
    /// Neither side could win any more.
    Dead,
    /// A player ran out of time, but their opponent could not have won.
    Timeout,
    Agreed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rematch {
    Unasked,
    OfferedBy(Mark, Mode),
    Started,
}

impl Verdict {
    /// `None` for a game that counts in no record.
    pub fn finish(self) -> Option<Finish> {
        match self {
            Self::Line { winner } | Self::Resignation { winner } | Self::Timeout { winner } => {
                Some(Finish::Won(winner))
            }
            Self::Draw(_) => Some(Finish::Drawn),
            Self::Walkout { .. }
            | Self::NoShow { .. }
            | Self::Aborted
            | Self::Abandoned
            | Self::Idle
            | Self::Undelivered
            | Self::Stopped
            | Self::Superseded => None,
        }
    }

    /// The winner of a game that was never under way.
    pub fn forfeited_to(self) -> Option<Mark> {
        if let Self::Walkout { winner } | Self::NoShow { winner } = self { Some(winner) } else { None }
    }

    /// What a tournament counts it as.
    pub fn score(self) -> Option<Finish> {
        self.finish().or(self.forfeited_to().map(Finish::Won))
    }

    pub fn winner(self) -> Option<Mark> {
        match self.score()? {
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
        match game.kind() {
            Kind::Vanish if game.moves().len() >= VANISH_MOVE_LIMIT => Self::MoveLimit,
            Kind::Vanish => Self::Repetition,
            Kind::Shapes(_) | Kind::Ultimate(_) => Self::NoMoves,
        }
    }
}

impl Ending {
    pub fn new(verdict: Verdict, at: i64) -> Self {
        Self { verdict, at, ratings: None, had_excluded_player: false, rematch: Rematch::Unasked }
    }
}
