//! A game with its players.

use parse_display::{Display, FromStr};
use strum::{IntoStaticStr, VariantArray};

use super::ending::Verdict;
use crate::base::UserId;
use crate::computer::Level;
use crate::game::{ByMark, Finish, Game, Mark};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Play {
    pub players: ByMark<Player>,
    pub game: Game,
    /// The score before this game.
    pub series: Series,
    /// How many times moves have been taken back.
    pub undos: u32,
    pub was_hinted: bool,
    /// In a try-out, which goes on from a position of a reviewed game: how many moves led to that.
    pub given_moves: Option<usize>,
    /// The offer that awaits an answer.
    pub offer: Option<Offer>,
    /// Whether a side has had an offer declined, and not moved since.
    pub was_declined: ByMark<bool>,
}

/// Tells a game's positions apart, even where an undo has led back to the same moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, FromStr)]
#[display("{ply}:{undos}")]
pub(crate) struct Stamp {
    /// The number of moves on the board.
    pub ply: usize,
    pub undos: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Person(UserId),
    Computer(Level),
    Forgotten,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offer {
    /// The version of its match that made it.
    pub number: u32,
    pub kind: OfferKind,
    pub by: Mark,
    pub state: OfferState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum OfferKind {
    Draw,
    Undo,
}

/// The running score of a game and its rematches, by this game's sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Series {
    pub wins: ByMark<u32>,
    pub draws: u32,
}

impl Play {
    /// Once both sides have moved, leaving costs the game.
    const UNDER_WAY: usize = 2;

    pub fn new(players: ByMark<Player>, game: Game) -> Self {
        Self {
            players,
            game,
            series: Series::default(),
            undos: 0,
            was_hinted: false,
            given_moves: None,
            offer: None,
            was_declined: ByMark::default(),
        }
    }

    pub fn mark_of(&self, user: UserId) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.players[mark] == Player::Person(user))
    }

    /// The offer that awaits this person's answer.
    pub fn offer_to(&self, user: UserId) -> Option<Offer> {
        self.offer.filter(|offer| self.mark_of(user) == Some(offer.by.other()))
    }

    pub fn to_move(&self) -> Player {
        self.players[self.game.turn()]
    }

    /// The side that the computer plays, if either, and its level.
    pub fn computer(&self) -> Option<(Mark, Level)> {
        Mark::BOTH.into_iter().find_map(|mark| Some((mark, self.players[mark].level()?)))
    }

    pub fn stamp(&self) -> Stamp {
        Stamp { ply: self.game.moves().len(), undos: self.undos }
    }

    /// A game against the computer with an undo, a hint or given moves, which counts in no record.
    pub fn is_assisted(&self) -> bool {
        self.computer().is_some() && (self.undos > 0 || self.was_hinted || self.given_moves.is_some())
    }

    /// How many moves would be left without this side's last and any reply to it.
    pub fn ply_before_move_of(&self, mark: Mark) -> Option<usize> {
        let ply = self.game.moves().len().checked_sub(if self.game.turn() == mark { 2 } else { 1 });
        ply.filter(|&ply| ply >= self.first_ply())
    }

    /// How many moves were on the board when its players began.
    pub fn first_ply(&self) -> usize {
        self.given_moves.unwrap_or_default()
    }

    /// The series with this game's result.
    pub fn series_after(&self, verdict: Verdict) -> Series {
        let mut series = self.series;
        match verdict.finish().filter(|_| !self.is_assisted()) {
            Some(Finish::Won(winner)) => series.wins[winner] += 1,
            Some(Finish::Drawn) => series.draws += 1,
            None => {}
        }
        series
    }

    pub fn is_under_way(&self) -> bool {
        self.was_under_way(self.game.moves().len())
    }

    /// With this many moves on the board.
    pub fn was_under_way(&self, ply: usize) -> bool {
        ply >= self.first_ply() + Self::UNDER_WAY
    }
}

impl Player {
    pub fn person(self) -> Option<UserId> {
        match self {
            Self::Person(user) => Some(user),
            Self::Computer(_) | Self::Forgotten => None,
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(level),
            Self::Person(_) | Self::Forgotten => None,
        }
    }
}

impl Stamp {
    /// For a button whose `undos` is never checked: on a finished game, or to confirm a resignation.
    pub fn at(ply: usize) -> Self {
        Self { ply, undos: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum OfferState {
    Open,
    Accepted,
    Declined,
    /// The game moved on.
    Lapsed,
}

impl OfferState {
    /// The version of the offer's message, which changes once.
    pub fn version(self) -> u32 {
        if self == Self::Open { 1 } else { 2 }
    }
}
