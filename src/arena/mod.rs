//! Arenas: tournaments in one channel, which people join and leave as they like.
//!
//! The store holds all of an arena. `matches` plays its games, and knows it only as a tournament.

mod actions;
mod buttons;
mod pairing;
mod runner;
mod schedule;
mod screens;
mod sql;
mod standings;

pub(crate) use self::actions::{Action, TOURNAMENTS, commands};
pub(crate) use self::runner::Arenas;
pub(crate) use self::screens::wins_line;
pub(crate) use self::sql::{FORGET_SERVER, FORGET_USER, ON_EXCLUSION};
