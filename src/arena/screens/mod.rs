//! The screens of arenas.

#![warn(clippy::wildcard_enum_match_arm)]

mod parts;
mod public;
mod seat;
#[cfg(test)]
mod tests;

pub(crate) use self::parts::wins_line;
pub(super) use self::parts::{BADGE, end_button, next_game_button, refresh_button};
pub(super) use self::public::{call, in_calls, podium, standings};
pub(super) use self::seat::{ask_end, next_game_on_seat, seat, standing};
