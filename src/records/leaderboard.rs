//! The rankings of a server's players.

use std::cmp::Reverse;

use futures_util::future::try_join_all;

use super::rating::Rating;
use super::stats::Tally;
use crate::base::{GuildId, UserId};
use crate::game::Mode;
use crate::request::{Caller, Refusal, Result};
use crate::store::{Session, StoreError};

const PAGE_LENGTH: u8 = 10;
/// Only the games of this many of a mode's best players are counted, so that a huge server costs no more.
const PLAYERS_SAMPLED: i64 = 100;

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

impl Leaderboard {
    /// With no `mode`, it is of the one that is played most.
    pub async fn read(
        db: Session<'_>,
        caller: &Caller,
        mode: Option<Mode>,
        season: Option<i64>,
        mut page: u32,
    ) -> Result<Self> {
        let guild = caller.place.guild.ok_or(Refusal::new("server-only"))?;
        let current_season = db.current_season(guild).await?;
        let season = season.map_or(Some(current_season), |season| u32::try_from(season).ok());
        let season = season.filter(|season| (1..=current_season).contains(season));
        let season = season.ok_or_else(|| Refusal::new("no-such-season").with("season", current_season))?;
        let mode = match mode {
            Some(mode) => mode,
            None => most_played(db, guild, season).await?,
        };
        let of = Ranking { guild, season, mode };
        let length = i64::from(PAGE_LENGTH);
        // One row too many tells whether there is a next page.
        let mut rows = db.ranking(of, i64::from(page) * length, length + 1).await?;
        if rows.is_empty() && page > 0 {
            // Players were forgotten or excluded since the button was made.
            (page, rows) = (0, db.ranking(of, 0, length + 1).await?);
        }
        let has_more = rows.len() > PAGE_LENGTH.into();
        rows.truncate(PAGE_LENGTH.into());
        let own = db.rank(of, caller.user).await?;
        Ok(Self { of, current_season, page, rows, has_more, caller: caller.user, own })
    }
}

/// Of modes that are level, the first.
async fn most_played(db: Session<'_>, guild: GuildId, season: u32) -> Result<Mode, StoreError> {
    let games = |rows: &[Ranked]| {
        rows.iter().map(|row| row.tally.wins + row.tally.losses + row.tally.draws).sum::<i64>()
    };
    let samples = best_of_season(db, guild, season, PLAYERS_SAMPLED).await?;
    let most = samples.into_iter().min_by_key(|(_, rows)| Reverse(games(rows)));
    Ok(most.map_or_else(Mode::default, |(mode, _)| mode))
}

/// The top players of each mode that has any.
pub(super) async fn best_of_season(
    db: Session<'_>,
    guild: GuildId,
    season: u32,
    players: i64,
) -> Result<Vec<(Mode, Vec<Ranked>)>, StoreError> {
    let tops = Mode::ALL.iter().map(|&mode| db.ranking(Ranking { guild, season, mode }, 0, players));
    let best = Mode::ALL.iter().copied().zip(try_join_all(tops).await?).filter(|(_, best)| !best.is_empty());
    Ok(best.collect())
}
