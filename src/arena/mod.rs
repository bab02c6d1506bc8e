//! Arenas: tournaments in one channel, which people join and leave as they like.
//!
//! The store holds all of an arena. `matches` plays its games, and knows it only as a tournament.
//! Each player has a *seat*: one private message that shows the queue, their game or its result.

mod actions;
mod buttons;
mod hosting;
mod pairing;
mod runner;
mod schedule;
mod screens;
mod seats;
mod sql;
mod standings;

pub(crate) use self::actions::{Action, TOURNAMENTS, commands};
pub(crate) use self::runner::Arenas;
pub(crate) use self::screens::wins_line;
pub(crate) use self::sql::{FORGET_SERVER, FORGET_USER, ON_EXCLUSION};
