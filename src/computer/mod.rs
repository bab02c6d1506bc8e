//! The computer opponent: it picks moves, and judges finished games.
//!
//! Searching happens on bitboards, which tests hold to the regex referee's verdicts.
//!
//! ```
//! use std::time::Duration;
//! use ttt_bot::computer::{Level, choose};
//! use ttt_bot::game::{Cell, Game, Mode};
//!
//! let corner = Cell::parse("a1", Mode::Classic)?;
//! let game = Game::replay(Mode::Classic, [corner])?;
//! let reply = choose(&game, Level::Expert, Duration::from_millis(100), 7);
//! assert_eq!(reply.map(|cell| cell.to_string()).as_deref(), Some("b2"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod big;
mod flat;
mod judge;
mod lookahead;
mod mcts;
mod position;
mod table;
mod ultimate;
mod vanish;

use std::time::Duration;

use fastrand::Rng;

use self::flat::Flat;
pub(crate) use self::judge::judge;
use self::position::Position;
use self::ultimate::Ultimate;
use self::vanish::Vanish;
use crate::game::{Cell, Game, Mode};
pub use crate::model::Level;

/// The computer's move, or `None` when the game is over.
///
/// It blocks while it searches. `time` bounds the one open-ended search, `expert` in
/// `ultimate`; every other choice depends only on the game, the level and `seed`.
#[must_use]
pub fn choose(game: &Game, level: Level, time: Duration, seed: u64) -> Option<Cell> {
    if game.finish().is_some() {
        return None;
    }
    let rng = &mut Rng::with_seed(seed);
    let plies = horizon(game.mode(), level).and_then(|plies| rng.choice(plies).copied());
    match (plies, game.mode()) {
        (None, Mode::Ultimate) => mcts::best_move(Ultimate::of(game), time, rng).map(Ultimate::cell),
        (None, _) => judge::perfect_move(game, rng),
        (Some(plies), Mode::Ultimate) => lookahead::best_move::<Ultimate>(game, plies, rng),
        (Some(plies), Mode::Vanish) => lookahead::best_move::<Vanish>(game, plies, rng),
        (Some(plies), _) => lookahead::best_move::<Flat>(game, plies, rng),
    }
}

/// How many moves ahead a level looks. One entry is drawn for each move, as attention comes
/// and goes: at 1 it sees its own win, at 2 a threat, at 4 a fork against it.
fn horizon(mode: Mode, level: Level) -> Option<&'static [u8]> {
    Some(match (level, mode) {
        (Level::Expert, _) => return None,
        // In these, always looking one move ahead would already be a fair opponent.
        (Level::Easy, Mode::Misere | Mode::Big | Mode::Ultimate) => &[0, 0, 1],
        (Level::Easy, _) => &[1, 1, 1, 2],
        (Level::Medium, Mode::Big) => &[1, 2, 2, 2],
        (Level::Medium, _) => &[2],
        (Level::Hard, Mode::Misere | Mode::Vanish) => &[5, 6],
        (Level::Hard, Mode::Big) => &[2, 3, 4],
        (Level::Hard, Mode::Classic) => &[4, 6],
        (Level::Hard, Mode::Ultimate) => &[4],
    })
}

#[cfg(test)]
mod tests;
