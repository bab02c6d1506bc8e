//! A challenge, and the terms of a match.

use std::time::Duration;

use strum::{IntoStaticStr, VariantArray};

use crate::base::{UserId, id_types};
use crate::computer::Level;
use crate::game::{Finish, Mode};
use crate::request::{Audience, Someone};

id_types!(TournamentId);

/// With this many seconds for a move, people are expected to go away between moves.
pub(crate) const LONG_CLOCK: u32 = 60 * 60;
/// A private game has no clock, but is aborted after this many seconds with no move.
pub(crate) const LONGEST_IDLE: u32 = 7 * 24 * 60 * 60;
/// How long someone must wait to challenge a person who has declined them, in any channel.
pub(crate) const WAIT_AFTER_DECLINE: Duration = Duration::from_mins(10);

/// What a match is played under. A rematch keeps the same terms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Terms {
    /// `None` for the server's time for a move.
    pub clock: Option<Clock>,
    /// With `rated:false`.
    pub is_friendly: bool,
    /// The tournament that paired its players, in which the result counts too.
    pub tournament: Option<TournamentId>,
    pub venue: Venue,
}

/// Where a match is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Venue {
    /// In a public message.
    #[default]
    Channel,
    /// Its tournament shows each player a board of their own.
    Seats,
    /// It is against the computer, in a message that only its player sees.
    Private,
}

impl Terms {
    pub fn made_private(self) -> Self {
        Self { clock: None, venue: Venue::Private, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Challenge {
    pub mode: Mode,
    /// How a game of one's own ends with best play, if that was proved in time.
    pub best_play: Option<Finish>,
    pub from: UserId,
    /// `None` when anyone may join.
    pub to: Option<UserId>,
    pub first: First,
    /// The time for a move that it states.
    pub turn_seconds: u32,
}

/// Why a challenge never became a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Lapse {
    Declined,
    Withdrawn,
    Replaced,
    /// Its author began another game in the channel.
    Busy,
    Expired,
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
    /// Those on which both players stay at the board.
    pub const QUICK: &[Self] = &[Self::ThirtySeconds, Self::TwoMinutes, Self::FiveMinutes];

    /// Each with its name and its seconds, as a command offers them.
    pub fn choices(clocks: &[Self]) -> Vec<(&'static str, u32)> {
        clocks.iter().map(|&clock| (clock.into(), clock.seconds())).collect()
    }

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

/// The options of `/ttt start`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Start {
    pub opponent: Option<Someone>,
    pub mode: Option<Mode>,
    pub level: Option<Level>,
    pub first: First,
    pub clock: Option<Clock>,
    pub rated: Option<bool>,
    pub is_private: bool,
}

impl Start {
    pub fn is_against_computer(self, audience: Audience) -> bool {
        match self.opponent {
            Some(opponent) => opponent == Someone::ThisBot,
            None => self.level.is_some() || self.is_private || audience == Audience::BotOnly,
        }
    }

    /// `is_quiet` is the server's setting.
    pub fn makes_a_private_game(self, audience: Audience, is_quiet: bool) -> bool {
        (self.is_private || is_quiet) && self.is_against_computer(audience)
    }
}
