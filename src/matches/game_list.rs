//! `/ttt games`.

use std::time::Duration;

use super::state::{Match, Stage, Venue};
use crate::base::{UserId, clock};
use crate::request::Result;
use crate::store::Session;

/// One page of a person's games, on every server.
#[derive(Clone, Debug)]
pub(crate) struct GameList {
    pub player: UserId,
    /// From 0.
    pub page: u32,
    /// Their games, and the challenges and offers of a rematch that await them. Each comes with the Unix
    /// second at which its clock runs out, if this process keeps that clock.
    pub live: Vec<(Match, Option<i64>)>,
    /// The latest first.
    pub finished: Vec<Match>,
    pub has_more: bool,
}

/// What a match in the list is waiting for, in the order in which they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Awaits {
    OwnMove,
    OwnAnswer,
    Opponent,
}

impl Awaits {
    pub fn of(listed: &Match, player: UserId) -> Self {
        match &listed.stage {
            Stage::Playing(_) if listed.concerns() == Some(player) => Self::OwnMove,
            Stage::Playing(play) if play.offer_to(player).is_none() => Self::Opponent,
            _ => Self::OwnAnswer,
        }
    }
}

const FINISHED_SHOWN: u8 = 10;
const REMATCHES_SHOWN: u8 = 10;
/// An offer of a rematch never lapses, but is listed only for this long after a quick game, and a slow one.
const REMATCH_LISTED_FOR: [Duration; 2] = [Duration::from_hours(1), Duration::from_hours(30 * 24)];
/// A link is long, so a message holds only this many.
const LIVE_ON_A_PAGE: usize = 10;
/// If the last page has more live games than this, the finished games get a page of their own.
const LIVE_BESIDE_FINISHED: usize = 5;

pub(super) async fn page(
    db: Session<'_>,
    player: UserId,
    page: u32,
    deadline: impl Fn(&Match) -> Option<i64>,
) -> Result<GameList> {
    let since = REMATCH_LISTED_FOR.map(|time| (clock::now() - time).as_millisecond());
    let (open, rematches, finished) = tokio::try_join!(
        db.open_with(player),
        db.rematches_offered_to(player, since, REMATCHES_SHOWN),
        db.last_results(player, FINISHED_SHOWN)
    )?;
    let games = open.into_iter().filter(|open| !open.is_challenge_from(player)).chain(rematches);
    let mut live: Vec<_> = games
        .map(|game| {
            let deadline = deadline(&game).filter(|_| game.terms.venue != Venue::Private);
            (game, deadline)
        })
        .collect();
    live.sort_by_key(|(game, deadline)| (Awaits::of(game, player), deadline.unwrap_or(i64::MAX), game.id));

    let room_for_finished = if finished.is_empty() { 0 } else { LIVE_ON_A_PAGE - LIVE_BESIDE_FINISHED };
    let last_page = (live.len() + room_for_finished).saturating_sub(1) / LIVE_ON_A_PAGE;
    // Games may have ended since the button was made.
    let page = page.min(last_page.try_into().unwrap_or(u32::MAX));
    let has_more = (page as usize) < last_page;
    let live = live.into_iter().skip(page as usize * LIVE_ON_A_PAGE).take(LIVE_ON_A_PAGE).collect();
    Ok(GameList { player, page, live, finished: if has_more { Vec::new() } else { finished }, has_more })
}
