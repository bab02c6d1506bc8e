//! `/ttt stats` and `/ttt leaderboard`.

use super::Result;
use crate::game::Mode;
use crate::model::{Caller, Day, Leaderboard, Opponent, Ranking, Refusal, Stats};
use crate::store::Session;

const PAGE_LENGTH: u8 = 10;

pub(super) async fn stats(db: Session<'_>, caller: &Caller, player: Option<Opponent>) -> Result<Stats> {
    let player = match player {
        None => caller.user,
        Some(Opponent::Person(player)) => player,
        Some(Opponent::ThisBot | Opponent::OtherBot) => return Err(Refusal::BotsHaveNoStats),
    };
    let guild = caller.place.guild;
    let head_to_head = if player == caller.user {
        None
    } else {
        Some((caller.user, db.head_to_head(guild, player, caller.user).await?))
    };
    let (records, arenas_won, puzzle_streak) = tokio::try_join!(
        db.records(guild, player),
        db.arenas_won(guild, player),
        db.streak(player, Day::today())
    )?;
    Ok(Stats { player, on_server: guild.is_some(), records, arenas_won, puzzle_streak, head_to_head })
}

pub(super) async fn leaderboard(
    db: Session<'_>,
    caller: &Caller,
    mode: Mode,
    season: Option<i64>,
    mut page: u32,
) -> Result<Leaderboard> {
    let guild = caller.place.guild.ok_or(Refusal::ServerOnly)?;
    let current_season = db.current_season(guild).await?;
    let season = season.map_or(Some(current_season), |season| u32::try_from(season).ok());
    let season = season.filter(|season| (1..=current_season).contains(season));
    let of =
        Ranking { guild, season: season.ok_or(Refusal::NoSuchSeason { current: current_season })?, mode };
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
    Ok(Leaderboard { of, current_season, page, rows, has_more, caller: caller.user, own })
}
