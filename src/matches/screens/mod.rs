//! The screens of matches.

#![warn(clippy::wildcard_enum_match_arm)]

mod board;
mod challenge;
mod game_list;
mod players;
mod private;
mod remarks;
mod result;
mod review;
#[cfg(test)]
mod tests;
mod which;

pub(crate) use self::board::board;
pub(crate) use self::game_list::game_list;
pub(crate) use self::players::{Board, Private, View};
pub(crate) use self::remarks::{ask_resign, hint, how_to_play, offer, ping, reminder};
pub(crate) use self::review::{Review, ReviewPage, review};
pub(crate) use self::which::ask_which;
