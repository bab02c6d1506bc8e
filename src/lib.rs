//! A tic-tac-toe bot for Discord, whose referee is a regular expression.
//!
//! The rules are in [`game`] and the opponent in [`computer`]. Everything else is private to the
//! `ttt-bot` command, which [`run`] starts.

pub mod computer;
pub mod game;

mod app;
mod backups;
mod cli;
mod config;
mod date;
mod discord;
mod export;
mod locks;
mod logging;
mod maps;
mod model;
mod status;
mod store;
mod tasks;
mod terminal;
#[cfg(test)]
mod testing;
mod view;

pub use cli::run;
