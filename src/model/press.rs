//! What each button means.

use strum::{IntoStaticStr, VariantArray};

use super::ids::{ArenaId, MatchId};
use super::{Day, HelpPage, Stamp};
use crate::game::{Cell, Mode, SmallBoard};

/// A button's whole meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Press {
    /// `stamp` is that of the board that the button belongs to.
    Match {
        id: MatchId,
        stamp: Stamp,
        key: Key,
    },
    /// The answer to an offer.
    Offer {
        id: MatchId,
        number: u32,
        accepts: bool,
    },
    Arena(ArenaId, ArenaKey),
    /// Today's, whenever it is pressed.
    OpenPuzzle,
    /// `version` is that of the attempt that the button belongs to.
    Puzzle {
        day: Day,
        version: u32,
        key: PuzzleKey,
    },
    Page {
        mode: Mode,
        /// `None` for the current one.
        season: Option<u32>,
        page: u32,
    },
    /// A page of `/ttt games`.
    Games(u32),
    Help(HelpPage),
    Forget,
    /// Confirms that this season is to end.
    EndSeason(u32),
    /// The way out of a confirmation.
    Dismiss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Accept,
    Decline,
    PlayComputer,
    Keypad(KeypadKey),
    Undo,
    Hint,
    Resign,
    ConfirmResign,
    Rematch,
    Why,
    /// Show the review at the stamp's ply. The step only keeps a message's ids distinct.
    Review(Step),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeypadKey {
    Cell(Cell),
    /// On a free choice in `ultimate`: show this board's keypad, or the nine boards again.
    Zoom(Option<SmallBoard>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleKey {
    Keypad(KeypadKey),
    TryAgain,
    Share,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ArenaKey {
    /// Play, or Next game.
    #[strum(serialize = "play")]
    Join,
    Leave,
    #[strum(serialize = "place")]
    OwnPlace,
    End,
    #[strum(serialize = "confirm")]
    ConfirmEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Start,
    Back,
    Forward,
    End,
    Slip,
}
