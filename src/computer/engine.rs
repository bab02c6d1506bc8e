//! What the computer must be able to do in a mode.

use std::time::Duration;

use fastrand::Rng;

use super::forcing;
use super::position::Position;
use super::winnable::{self, Effort};
use crate::game::{Cell, Game, Mark, Score};

/// The longest win that a plain search counts. Each move more costs about ten times as much.
pub(super) const SIGHT: u8 = 4;
/// A smaller difference in two shares of the points may be chance.
pub(super) const CLEAR_MARGIN: f32 = 0.07;

/// What a search made of a move, for the side that plays it.
#[derive(Clone, Copy)]
pub(crate) struct Estimate {
    pub cell: Cell,
    pub proven: Option<Score>,
    /// Its share of the points, from 0 to 1.
    pub share: f32,
}

/// Each `game` that it is given must be played by its rules.
pub(crate) trait Engine: Copy {
    type Position: Position;

    fn position(self, game: &Game) -> Self::Position;

    /// How many moves ahead `easy`, `medium` and `hard` look. One entry is drawn for each move, as
    /// attention comes and goes: at 1 it sees its own win, at 2 a threat, at 4 a fork against it.
    fn horizons(self) -> [&'static [u8]; 3];

    /// The move of `expert`, in a game that goes on.
    fn best_move(self, game: &Game, time: Duration, rng: &mut Rng) -> Option<Cell>;

    /// The result of best play for the side to move, if that can be proved in the time.
    fn value(self, game: &Game, time: Duration) -> Option<Score>;

    /// The longest win that a plain search can count in a few milliseconds. It is at least 2.
    fn sight(self) -> u8 {
        SIGHT
    }

    /// In a game that goes on: its value, and the moves that the winner needs, if a win is near enough to
    /// count them.
    fn forced_win(self, game: &Game) -> Option<(Score, u8)> {
        let position = self.position(game);
        let win = forcing::shortest_win(&position, self.sight()).map(|moves| (Score::Win, moves));
        win.or_else(|| Some((Score::Loss, forcing::opponents_shortest_win(&position, self.sight() - 1)?)))
    }

    /// Where values cannot always be proved: every move of a game that goes on, the likeliest to be best first.
    fn estimates(self, game: &Game, time: Duration) -> Vec<Estimate>;

    /// Whether any legal play lets one of these sides win, if that can be proved with this effort.
    fn could_win(self, game: &Game, winners: &[Mark], _: Effort) -> Option<bool> {
        Some(winnable::by_the_rules(game, winners))
    }
}
