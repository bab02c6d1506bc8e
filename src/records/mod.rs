//! Players' records and ratings, the leaderboard, and seasons.

mod actions;
mod buttons;
mod leaderboard;
mod rating;
mod screens;
mod sql;
mod stats;

pub(crate) use self::actions::{Action, Records, commands};
pub(crate) use self::rating::RatingChange;
pub(crate) use self::screens::{MEDALS, rating_figure, stats_screen, tally};
pub(crate) use self::sql::{
    FORGET_SERVER, FORGET_USER, GameResult, ON_EXCLUSION, Rate, read_tally, with_score,
};
pub(crate) use self::stats::{Stats, Tally};
#[cfg(test)]
pub(crate) use self::{rating::Rating, stats::Record};
