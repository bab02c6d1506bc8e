//! Players' records, the rankings made of them, and their lists of games.

use super::{Level, Match, Rating, Streak};
use crate::base::{GuildId, UserId};
use crate::game::Mode;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
}

/// One player's results in one mode, against people or against one level of the computer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Record {
    pub mode: Mode,
    pub level: Option<Level>,
    pub tally: Tally,
    /// Wins in a row, up to the last game.
    pub streak: i64,
    pub best_streak: i64,
    /// In the current season.
    pub rating: Option<Rating>,
}

#[derive(Clone, Debug)]
pub(crate) struct Stats {
    pub player: UserId,
    pub on_server: bool,
    pub records: Vec<Record>,
    pub arenas_won: i64,
    pub puzzle_streak: Streak,
    /// The player's results against the caller, when that is someone else.
    pub head_to_head: Option<(UserId, Tally)>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ranked {
    /// From 1.
    pub rank: i64,
    pub player: UserId,
    pub rating: Rating,
    pub tally: Tally,
}

/// Which list of ratings.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ranking {
    pub guild: GuildId,
    /// From 1.
    pub season: u32,
    pub mode: Mode,
}

#[derive(Clone, Debug)]
pub(crate) struct SeasonEnd {
    pub season: u32,
    /// The top three of each mode that has any.
    pub best: Vec<(Mode, Vec<Ranked>)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Leaderboard {
    pub of: Ranking,
    pub current_season: u32,
    /// From 0.
    pub page: u32,
    pub rows: Vec<Ranked>,
    pub has_more: bool,
    pub caller: UserId,
    pub own: Option<Ranked>,
}

/// One page of a person's games, on every server.
#[derive(Clone, Debug)]
pub(crate) struct GameList {
    pub player: UserId,
    /// From 0.
    pub page: u32,
    /// Each with the Unix second at which its clock runs out, if this process keeps that clock.
    pub live: Vec<(Match, Option<i64>)>,
    /// The latest first.
    pub finished: Vec<Match>,
    pub has_more: bool,
}
