//! The daily puzzle: how it is made, a person's tries at it, and each server's daily post.

mod attempt;
mod buttons;
mod day;
mod export;
mod generator;
mod posts;
mod screens;
mod solving;
mod sql;

pub(crate) use self::attempt::Streak;
pub(crate) use self::buttons::Press;
pub(crate) use self::day::Day;
pub(crate) use self::export::print_as_json;
pub(crate) use self::screens::stats_line;
pub(crate) use self::solving::{Puzzles, commands};
pub(crate) use self::sql::{FORGET_SERVER, FORGET_USER};
