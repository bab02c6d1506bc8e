//! What best play makes of a position.

use std::time::{Duration, Instant};

use super::{Engine, Level, choose, with_engine};
use crate::game::{Cell, Finish, Game};

/// The most that is kept back for choosing a move, in case the value is not proved.
const TIME_TO_GUESS: Duration = Duration::from_millis(400);

/// What [`solve`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How the game ends with best play by both sides, if that was proved in the time.
    pub value: Option<Finish>,
    /// A move that keeps that value or, with no proof, `expert`'s choice. `None` when the game is over.
    pub best: Option<Cell>,
}

/// Proves how a game ends with best play. It blocks for up to about `time`.
#[must_use]
pub fn solve(game: &Game, time: Duration) -> Solution {
    let started = Instant::now();
    let value = best_play(game, time.saturating_sub(TIME_TO_GUESS.min(time / 4)));
    let left = time.saturating_sub(started.elapsed());
    // An engine that proves nothing, as in `ultimate`, would otherwise search for all of the time.
    let time = if value.is_some() { left } else { left.min(TIME_TO_GUESS) };
    Solution { value, best: choose(game, Level::Expert, time, 0) }
}

pub(crate) fn best_play(game: &Game, time: Duration) -> Option<Finish> {
    let proved = || with_engine!(game.mode(), |engine| engine.value(game, time));
    game.finish().or_else(|| Some(proved()?.finish_for(game.turn())))
}
