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

#![warn(clippy::wildcard_enum_match_arm)]

mod big;
mod engine;
mod flat;
pub(crate) mod forcing;
mod gravity;
mod level;
mod lookahead;
mod mcts;
mod position;
mod review;
mod table;
mod thinker;
mod ultimate;
mod vanish;
mod winnable;

use std::time::Duration;

use fastrand::Rng;

pub(crate) use self::big::Big;
use self::engine::{CLEAR_MARGIN, Engine};
pub(crate) use self::flat::{Classic, Misere};
pub(crate) use self::gravity::Gravity;
pub use self::level::Level;
pub(crate) use self::position::Position;
pub(crate) use self::review::{Analysis, Assessment, Blunder, Mistake, Worth};
pub(crate) use self::thinker::{Lane, Thinker};
pub(crate) use self::ultimate::Ultimate;
pub(crate) use self::vanish::Vanish;
pub(crate) use self::winnable::Effort;
use crate::game::{Cell, Game, Mark, Mode, Score};

/// Calls a function with the mode's [`Engine`] as its type.
macro_rules! with_engine {
    ($mode:expr, $($function:ident)::+($($argument:expr),*)) => {
        match $mode {
            Mode::Classic => $($function)::+::<Classic>($($argument),*),
            Mode::Misere => $($function)::+::<Misere>($($argument),*),
            Mode::Vanish => $($function)::+::<Vanish>($($argument),*),
            Mode::Big => $($function)::+::<Big>($($argument),*),
            Mode::Gravity => $($function)::+::<Gravity>($($argument),*),
            Mode::Ultimate => $($function)::+::<Ultimate>($($argument),*),
        }
    };
}

/// The computer's move, or `None` when the game is over.
///
/// It blocks while it searches. `expert` in `ultimate` searches for `time`, and so it does in
/// `gravity` before the 20th mark, after which it always finishes its proof. In the other modes, and
/// at the other levels, the choice depends only on the game, the level and `seed`.
#[must_use]
pub fn choose(game: &Game, level: Level, time: Duration, seed: u64) -> Option<Cell> {
    if game.finish().is_some() {
        return None;
    }
    with_engine!(game.mode(), choose_by(game, level, time, &mut Rng::with_seed(seed)))
}

fn choose_by<E: Engine>(game: &Game, level: Level, time: Duration, rng: &mut Rng) -> Option<Cell> {
    let [easy, medium, hard] = E::HORIZONS;
    let horizons = match level {
        Level::Easy => easy,
        Level::Medium => medium,
        Level::Hard => hard,
        Level::Expert => return E::best_move(game, time, rng),
    };
    lookahead::best_move::<E>(game, *rng.choice(horizons)?, rng)
}

/// What each move was worth. It blocks for about `time`, or less if everything is proved sooner.
pub(crate) fn analyse(game: &Game, time: Duration) -> Analysis {
    with_engine!(game.mode(), review::analyse(game, time))
}

/// Whether the side to move is proved to lose or, with no proof, looks worse off.
pub(crate) fn stands_worse(game: &Game, time: Duration) -> bool {
    fn by<E: Engine>(game: &Game, time: Duration) -> bool {
        let looks_worse =
            || E::estimates(game, time / 2).first().is_some_and(|best| best.share < 0.5 - CLEAR_MARGIN);
        E::value(game, time / 2).map_or_else(looks_worse, |value| value == Score::Loss)
    }
    with_engine!(game.mode(), by(game, time))
}

/// Whether any legal play lets one of these sides win, if that can be proved with this effort.
pub(crate) fn could_win(game: &Game, winners: &[Mark], effort: Effort) -> Option<bool> {
    fn by<E: Engine>(game: &Game, winners: &[Mark], effort: Effort) -> Option<bool> {
        E::could_win(game, winners, effort)
    }
    with_engine!(game.mode(), by(game, winners, effort))
}

/// In a game that goes on: the longest defence against the opponent's next `moves`, and whether it
/// outlasts them.
pub(crate) fn defend(game: &Game, moves: u8) -> Option<(Cell, bool)> {
    fn by<P: Position>(game: &Game, moves: u8) -> Option<(Cell, bool)> {
        let position = P::of(game);
        let step = forcing::longest_defence(&position, moves)?;
        Some((position.cell_of(step), forcing::shortest_win(&position.after(step), moves).is_none()))
    }
    with_engine!(game.mode(), by(game, moves))
}

#[cfg(test)]
mod tests;
