//! The computer opponent: it picks moves, solves positions, and judges finished games.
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

mod engine;
pub(crate) mod forcing;
mod gravity;
mod level;
mod lookahead;
mod mcts;
mod position;
mod review;
mod shapes;
mod solution;
mod table;
mod thinker;
mod ultimate;
mod vanish;
mod winnable;

use std::time::Duration;

use fastrand::Rng;

use self::engine::CLEAR_MARGIN;
pub(crate) use self::engine::Engine;
pub(crate) use self::gravity::GravityEngine;
pub use self::level::Level;
pub(crate) use self::position::Position;
pub(crate) use self::review::{Analysis, Assessment, Blunder, Mistake, Worth};
pub(crate) use self::shapes::Masks;
pub(crate) use self::solution::best_play;
pub use self::solution::{Solution, solve};
pub(crate) use self::thinker::{Lane, Thinker};
pub(crate) use self::ultimate::UltimateEngine;
pub(crate) use self::vanish::VanishEngine;
pub(crate) use self::winnable::Effort;
use crate::game::{Cell, Game, Mark, Score};

/// Evaluates an expression with the mode's [`Engine`], each of which is of another type.
macro_rules! with_engine {
    ($mode:expr, |$engine:ident| $body:expr) => {
        match $mode.kind() {
            // Its openings take too long to prove, so its own engine has a book.
            _ if $mode == $crate::game::Mode::Gravity => {
                let $engine = $crate::computer::GravityEngine;
                $body
            }
            $crate::game::Kind::Shapes(rules) => {
                let $engine = &$crate::computer::Masks::new(&rules);
                $body
            }
            $crate::game::Kind::Vanish => {
                let $engine = $crate::computer::VanishEngine;
                $body
            }
            $crate::game::Kind::Ultimate(_) => {
                let $engine = $crate::computer::UltimateEngine;
                $body
            }
        }
    };
}
pub(crate) use with_engine;

/// The computer's move, or `None` when the game is over.
///
/// It blocks while it searches. `expert` in `ultimate` searches for `time`, and so it does in
/// `gravity` before the 20th mark, after which it always finishes its proof. In a game of one's own larger
/// than 3×3, it takes up to `time`. In the other modes, and
/// at the other levels, the choice depends only on the game, the level and `seed`.
#[must_use]
pub fn choose(game: &Game, level: Level, time: Duration, seed: u64) -> Option<Cell> {
    if game.finish().is_some() {
        return None;
    }
    with_engine!(game.mode(), |engine| choose_by(engine, game, level, time, &mut Rng::with_seed(seed)))
}

fn choose_by(engine: impl Engine, game: &Game, level: Level, time: Duration, rng: &mut Rng) -> Option<Cell> {
    let [easy, medium, hard] = engine.horizons();
    let horizons = match level {
        Level::Easy => easy,
        Level::Medium => medium,
        Level::Hard => hard,
        Level::Expert => return engine.best_move(game, time, rng),
    };
    lookahead::best_move(&engine.position(game), *rng.choice(horizons)?, rng)
}

/// What each move was worth. It blocks for about `time`, or less if everything is proved sooner.
pub(crate) fn analyse(game: &Game, time: Duration) -> Analysis {
    with_engine!(game.mode(), |engine| review::analyse(engine, game, time))
}

/// Whether the side to move is proved to lose or, with no proof, looks worse off.
pub(crate) fn stands_worse(game: &Game, time: Duration) -> bool {
    with_engine!(game.mode(), |engine| match engine.value(game, time / 2) {
        Some(value) => value == Score::Loss,
        None => engine.estimates(game, time / 2).first().is_some_and(|best| best.share < 0.5 - CLEAR_MARGIN),
    })
}

/// Whether any legal play lets one of these sides win, if that can be proved with this effort.
pub(crate) fn could_win(game: &Game, winners: &[Mark], effort: Effort) -> Option<bool> {
    with_engine!(game.mode(), |engine| engine.could_win(game, winners, effort))
}

/// In a game that goes on: the longest defence against the opponent's next `moves`, and whether it
/// outlasts them.
pub(crate) fn defend(game: &Game, moves: u8) -> Option<(Cell, bool)> {
    with_engine!(game.mode(), |engine| {
        let position = engine.position(game);
        let step = forcing::longest_defence(&position, moves)?;
        Some((position.cell_of(step), forcing::shortest_win(&position.after(step), moves).is_none()))
    })
}

#[cfg(test)]
mod tests;
