//! The reasons for saying no. Each is told privately, with what to do instead.

use crate::base::{Link, UserId};
use crate::game::{Cell, Mode, SmallBoard};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    UnknownCommand,
    /// With the word that was probably meant.
    Misspelt(String),
    UnknownChoice {
        option: &'static str,
        choices: Vec<&'static str>,
    },
    MissingOption(&'static str),
    TooLong(&'static str),
    UnknownButton,

    ChallengedSelf,
    ChallengedBot,
    LevelWithPerson,
    CannotBeRated,
    NobodyElseHere,
    NobodyWouldSee,
    NotYourChallenge,
    OwnChallenge,
    ChallengeClosed,
    AlreadyPlaying(UserId, Link),
    /// `until` is Unix time in seconds.
    JustDeclined {
        by: UserId,
        until: i64,
    },
    TooManyGames {
        user: UserId,
        limit: u32,
    },

    NoGame,
    NotYourGame,
    NotYourTurn,
    GameOver,
    GameGone,
    UnreadableCell(Mode),
    OffBoard(Mode),
    Taken(Cell),
    /// With any cell of the column.
    ColumnFull(Cell),
    LandsElsewhere(Cell),
    WrongBoard(SmallBoard),
    ClosedBoard,
    PositionChanged,
    TooEarlyToDraw,
    OfferStands,
    OfferDeclined,
    OwnOffer,
    OfferWouldBeHidden,
    NothingToUndo,
    UndoInRatedGame,
    HintAgainstPerson,
    RematchStarted,
    OpponentForgotten,

    CannotPostHere,
    ArenaMinutesOutOfRange,
    ArenaRunning(Link),
    ArenaOver,
    ArenaFull,
    Excluded,
    FinishFirst(Link),
    NotYourArena,

    PuzzleClosed,
    ResultWouldBeHidden,
    CannotPostThere,
    PostUnconfirmed,
    DailyOnAndOff,

    BotsHaveNoStats,
    NoSuchSeason {
        current: u32,
    },
    SeasonOver,
    ServerOnly,
    NeedsManageServer,
    TurnSecondsOutOfRange,
    /// With the option's name.
    NotAnEmoji(&'static str),
    ReservedEmoji(&'static str),
    SameMarks,

    /// The store failed or was too slow, and nothing changed.
    Unavailable,
    /// The store failed, but may have made the change all the same.
    Unconfirmed,
    /// The person's matches have been ended, and nothing has been deleted.
    ForgetUnfinished,
    /// Forgetting failed at a point that is not known.
    ForgetUnconfirmed,
    /// A fault of our own.
    Internal,
}
