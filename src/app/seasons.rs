//! `/ttt-admin new-season`.

use futures_util::future::try_join_all;

use super::Result;
use crate::base::GuildId;
use crate::game::Mode;
use crate::model::{Caller, Post, PostContent, Ranking, Refusal, SeasonEnd, Topic};
use crate::store::{Session, StoreError};

/// Returns the post that must now announce it.
pub(super) async fn end(
    db: Session<'_>,
    caller: &Caller,
    season: u32,
) -> Result<(Post, Option<PostContent>)> {
    let guild = caller.managed_server()?;
    let post = Post::new(Topic::SeasonEnd(guild, season), caller.place, caller.public_locale());
    if !db.end_season(guild, season, &post).await? {
        return Err(Refusal::SeasonOver);
    }
    // Should this fail, the store still lists the post as owed.
    Ok((post, announcement(db, guild, season).await.ok()))
}

pub(super) async fn announcement(
    db: Session<'_>,
    guild: GuildId,
    season: u32,
) -> std::result::Result<PostContent, StoreError> {
    let top_three = Mode::ALL.iter().map(|&mode| db.ranking(Ranking { guild, season, mode }, 0, 3));
    let best = Mode::ALL
        .iter()
        .copied()
        .zip(try_join_all(top_three).await?)
        .filter(|(_, best)| !best.is_empty())
        .collect();
    Ok(PostContent::SeasonEnd(SeasonEnd { season, best }))
}
