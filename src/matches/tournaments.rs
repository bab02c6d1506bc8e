//! What passes between matches and the feature that runs tournaments.
//!
//! That feature pairs people and has [`Matches::seat`] start their games. Those have no public message:
//! it shows each player a private board, which [`Matches::private_board`] draws.

use super::changes::Matches;
use super::rules;
use super::screens::{Board, Private};
use super::state::{Address, Match, TournamentId};
use crate::game::SmallBoard;
use crate::messages::{Message, Update};
use crate::request::{Answer, Result};
use crate::screen::{Button, Words};
use crate::store::{Session, Statement};

pub(crate) struct Tournaments {
    /// Marks the boards of such games.
    pub badge: &'static str,
    /// The statements that add an ended game to the scores, in the transaction that ends it.
    pub scoring: fn(TournamentId, &Match) -> Vec<Statement>,
    /// Takes the place of the rematch button, where a stored game of a tournament has a public board.
    pub next_game: fn(Words, TournamentId) -> Button,
}

pub(crate) enum News {
    /// One of its games has changed.
    Changed(TournamentId),
    /// Both private boards of this game are to be shown, since no request will do so.
    ToShow(Box<Match>),
}

/// What came of a request about a match.
pub(crate) enum Handled {
    Answered(Answer),
    /// The tournament is to answer with the caller's private board, and bring the opponent's up to date.
    OnPrivateBoards(Box<Match>, Focus),
}

/// What a player has asked their private board to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Focus {
    /// With the small board that was picked on a free choice in `ultimate`.
    Keypad(Option<SmallBoard>),
    Resigning,
}

impl<T: Into<Answer>> From<T> for Handled {
    fn from(answer: T) -> Self {
        Self::Answered(answer.into())
    }
}

impl Default for Focus {
    fn default() -> Self {
        Self::Keypad(None)
    }
}

impl Matches {
    /// One player's view of a game, as that version of `message`. Showing it starts their turn's clock.
    pub fn private_board(&self, game: Match, words: Words, private: Private, message: Message) -> Update {
        let zoom = if let Focus::Keypad(zoom) = private.focus { zoom } else { None };
        let board =
            Board { view: self.boards.view(words), zoom, private: Some(private), ..self.boards.board(game) };
        Update { turn: message.wanted, message, ..self.boards.update(board) }
    }

    /// The game as this process last saw it, if it was open then.
    pub fn cached(&self, at: Address) -> Option<Match> {
        self.open.get(at)
    }

    /// Ends a game with no result.
    pub async fn stop(&self, db: Session<'_>, game: &Match) -> Result<()> {
        self.boards.announce(self.change(db, Address::of(game), |now| Ok(rules::stop(now))).await?);
        Ok(())
    }
}
