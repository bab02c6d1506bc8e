//! A game with its players.

use super::{Level, UserId, Verdict};
use crate::game::{ByMark, Finish, Game, Mark};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Play {
    pub players: ByMark<Player>,
    pub game: Game,
    /// The score before this game.
    pub series: Series,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Person(UserId),
    Computer(Level),
    Forgotten,
}

/// The running score of a game and its rematches, by this game's sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Series {
    pub wins: ByMark<u32>,
    pub draws: u32,
}

impl Play {
    /// Once both sides have moved, leaving costs the game.
    pub const UNDER_WAY: usize = 2;

    pub fn new(players: ByMark<Player>, game: Game) -> Self {
        Self { players, game, series: Series::default() }
    }

    pub fn mark_of(&self, user: UserId) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.players[mark] == Player::Person(user))
    }

    pub fn to_move(&self) -> Player {
        self.players[self.game.turn()]
    }

    /// The side that the computer plays, if either, and its level.
    pub fn computer(&self) -> Option<(Mark, Level)> {
        Mark::BOTH.into_iter().find_map(|mark| Some((mark, self.players[mark].level()?)))
    }

    pub fn is_under_way(&self) -> bool {
        self.game.moves().len() >= Self::UNDER_WAY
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

impl Series {
    pub fn after(mut self, verdict: Verdict) -> Self {
        match verdict.finish() {
            Some(Finish::Won(winner)) => self.wins[winner] += 1,
            Some(Finish::Drawn) => self.draws += 1,
            None => {}
        }
        self
    }
}
