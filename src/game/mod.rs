//! The rules: marks, cells, modes and the regex referee. No I/O, clock or async.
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

mod cell;
mod evidence;
mod mark;
mod mode;
mod play;
mod referee;
mod ultimate;
mod vanish;

pub use cell::{Cell, CellError};
pub(crate) use evidence::{Check, Scope};
pub(crate) use mark::ByMark;
pub use mark::Mark;
pub use mode::Mode;
pub use play::{Finish, Game, IllegalMove};
pub use referee::{Line, Referee};
pub(crate) use ultimate::{SmallBoard, Standing};
pub(crate) use vanish::MOVE_LIMIT as VANISH_MOVE_LIMIT;

#[cfg(test)]
mod tests;
