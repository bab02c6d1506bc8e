//! A tic-tac-toe bot for Discord, whose referee is a regular expression.
//!
//! The rules are in [`game`] and the opponent in [`computer`]. Everything else is private to the
//! `ttt-bot` command, which [`run`] starts.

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
