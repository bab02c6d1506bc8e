//! Puzzles: how they are made and played, the daily one with its streaks and posts, and practice.

mod actions;
mod board;
mod buttons;
mod daily;
mod day;
mod export;
mod generator;
mod practice;
mod puzzles;
mod rows;
mod task;

pub(crate) use self::actions::{Action, commands};
pub(crate) use self::daily::{FORGET_SERVER, ON_EXCLUSION, Streak, stats_line};
pub(crate) use self::day::Day;
pub(crate) use self::export::print_as_json;
pub(crate) use self::puzzles::Puzzles;

pub(crate) const FORGET_USER: [&[&str]; 2] = [daily::FORGET_USER, practice::FORGET_USER];
