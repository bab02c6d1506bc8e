//! What the computer must be able to do in a mode.

use std::time::Duration;

use fastrand::Rng;

use super::position::Position;
use super::winnable::{self, Effort};
use crate::game::{Cell, Game, Mark, Score};

pub(super) trait Engine: Position {
    /// How many moves ahead `easy`, `medium` and `hard` look. One entry is drawn for each move, as
    /// attention comes and goes: at 1 it sees its own win, at 2 a threat, at 4 a fork against it.
    const HORIZONS: [&[u8]; 3];

    /// The move of `expert`, in a game that goes on.
    fn best_move(game: &Game, time: Duration, rng: &mut Rng) -> Option<Cell>;

    /// The result of best play for the side to move, if that can be proved in the time.
    fn value(game: &Game, time: Duration) -> Option<Score>;

    /// Where values cannot be proved: a move that looks clearly better than `played`.
    fn preferred_to(_played: Cell, _game: &Game, _time: Duration) -> Option<Cell> {
        None
    }

    /// Where values cannot be proved: whether the side to move looks worse off.
    fn looks_worse(_game: &Game, _time: Duration) -> bool {
        false
    }

    /// Whether any legal play lets one of these sides win, if that can be proved with this effort.
    fn could_win(game: &Game, winners: &[Mark], _: Effort) -> Option<bool> {
        Some(winnable::by_the_rules(game, winners))
    }
}
