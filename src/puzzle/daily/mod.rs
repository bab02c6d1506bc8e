//! The daily puzzle: a person's tries at it, their streak, and each server's post.

mod attempt;
mod forgotten;
mod posts;
mod screens;
mod solvers;
mod solving;
mod sql;
mod streak;

pub(super) use self::forgotten::Forgotten;
pub(super) use self::posts::StalePosts;
pub(crate) use self::screens::stats_line;
pub(crate) use self::sql::{FORGET_SERVER, FORGET_USER, ON_EXCLUSION};
pub(crate) use self::streak::Streak;
