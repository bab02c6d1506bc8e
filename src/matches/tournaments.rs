//! What a match needs from the feature that runs tournaments.

use super::state::{Match, TournamentId};
use crate::game::Finish;
use crate::screen::{Button, Words};
use crate::store::Statement;

/// That feature pairs people and has [`Matches::seat`](super::Matches::seat) start their games.
pub(crate) struct Tournaments {
    /// Marks the boards of such games.
    pub badge: &'static str,
    /// The statements that add a finished game to the scores, in the transaction that ends it.
    pub scoring: fn(TournamentId, &Match, Finish) -> Vec<Statement>,
    /// Takes the place of the rematch button.
    pub next_game: fn(Words, TournamentId) -> Button,
}
