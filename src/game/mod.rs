//! The rules: marks, cells, modes, games of one's own and the regex referee. No I/O, clock or async.
//!
//! ```
//! use ttt_bot::game::{Cell, Finish, Game, Mark, Mode};
//!
//! let mut game = Game::new(Mode::Classic);
//! for name in ["a1", "b1", "a2", "centre", "3a"] {
//!     game.play(Cell::parse(name, Mode::Classic)?)?;
//! }
//! assert_eq!(game.flatten(), "XO.XO.X..");
//! assert_eq!(game.finish(), Some(Finish::Won(Mark::X)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(clippy::wildcard_enum_match_arm)]

mod evidence;
mod finish;
mod grid;
mod kinds;
mod mark;
mod mode;
mod names;
mod pattern;
mod play;
mod referee;
mod rules;
mod typed;

pub(crate) use evidence::{Check, Scope};
pub(crate) use finish::Score;
pub use finish::{Finish, IllegalMove};
pub use grid::Cell;
pub(crate) use grid::{Grid, places};
pub(crate) use kinds::vanish::MOVE_LIMIT as VANISH_MOVE_LIMIT;
pub(crate) use kinds::{BigBoard, Kind, SmallBoard, Standing};
pub(crate) use mark::ByMark;
pub use mark::Mark;
pub use mode::Mode;
pub use play::Game;
pub use referee::{BoardError, Line, Referee};
pub(crate) use rules::reading::LONGEST as LONGEST_RULES;
pub(crate) use rules::{Effect, Mistake, Placement, Shape};
pub use rules::{Rules, RulesError};
pub use typed::CellError;

#[cfg(test)]
mod tests;
