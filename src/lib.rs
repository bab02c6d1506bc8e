//! A tic-tac-toe bot for Discord, whose referee is a regular expression.
//!
//! The rules are in [`game`] and the opponent in [`computer`]. Everything else is private to the
//! `ttt-bot` command, which [`run`] starts.
//!
//! Rules are read from text. The referee then writes their patterns, and the computer can solve them:
//!
//! ```
//! use std::time::Duration;
//! use ttt_bot::computer::solve;
//! use ttt_bot::game::{Finish, Game, Mark, Mode};
//!
//! let squares: Mode = "3x3 win XX/XX".parse()?;
//! let lines = squares.referee().lines("XOO XOO ..X")?;
//! assert_eq!(lines[0].pattern(), r"^.([^.])\1.\1\1...$");
//! assert_eq!(lines[0].winner(), Mark::O);
//!
//! let solution = solve(&Game::new("4x3 win 3".parse()?), Duration::from_secs(10));
//! assert_eq!(solution.value, Some(Finish::Won(Mark::X)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod computer;
pub mod game;

mod app;
mod arena;
mod base;
mod discord;
mod host;
mod matches;
mod messages;
mod puzzle;
mod records;
mod request;
mod screen;
mod settings;
mod store;
mod terminal;
#[cfg(test)]
mod testing;

pub use host::run;
