//! Runs an arena: pairs its queue, keeps its standings up to date, and finishes it.
//!
//! Each round starts from what the store holds, so a restart or a failure loses nothing.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::pairing::pair;
use super::schedule::{Running, Schedule};
use crate::app::Result;
use crate::app::lobby::Lobby;
use crate::app::notices::Notices;
use crate::app::settings::ServerSettings;
use crate::base::{UserId, clock};
use crate::game::{ByMark, Game};
use crate::model::{
    ArenaId, ArenaPhase, Match, Play, Player, Post, PostContent, Refusal, Stage, Standings, Terms, Topic,
};
use crate::store::{Session, Store, StoreError};

/// After someone joins the queue, so that those who come together are paired by score.
const GATHERING_TIME: Duration = Duration::from_millis(500);
const WHILE_BUSY: Duration = Duration::from_millis(500);
/// A result reaches an arena through the store, so even a quiet one must look now and then.
const WHILE_QUIET: Duration = Duration::from_secs(3);

#[derive(Debug)]
pub(in crate::app) struct Runner {
    pub(super) schedule: Arc<Schedule>,
    pub(super) lobby: Arc<Lobby>,
    pub(super) settings: Arc<ServerSettings>,
    pub(super) notices: Notices,
}

impl Runner {
    pub async fn run(&self, store: &Store, id: ArenaId, running: &Running) {
        // After an error, which the store has logged, the round is tried again.
        while let Some(pause) = self.round(store.session(), id, running).await.unwrap_or(Some(WHILE_QUIET)) {
            let gathering = async {
                running.changed.notified().await;
                sleep(GATHERING_TIME).await;
            };
            timeout(pause, gathering).await.ok();
        }
        self.schedule.remove(id);
    }

    pub async fn announce_podium(
        &self,
        db: Session<'_>,
        id: ArenaId,
        podium: Post,
    ) -> std::result::Result<(), StoreError> {
        if let Some((standings, post)) = db.standings(id).await? {
            self.notices.send(self.settings.notice_of(podium, PostContent::Podium(standings, post.link())));
        }
        Ok(())
    }

    /// Returns how long to pause, or `None` when nothing is left to do.
    async fn round(&self, db: Session<'_>, id: ArenaId, running: &Running) -> Result<Option<Duration>> {
        let Some((standings, post)) = db.standings(id).await? else { return Ok(None) };
        let (phase, now) = (standings.arena.phase, clock::now().as_millisecond());
        // People who are paired while their clicks cannot be heard would find a board that does not work.
        if phase == ArenaPhase::Open
            && self.lobby.clocks.is_listening_to(post.place.guild)
            && let pairs = pair(&standings.entrants, now)
            && !pairs.is_empty()
        {
            self.seat(db, &standings, &post, pairs).await?;
            // The next round's standings will have these games.
            if running.put_off_edit() {
                return Ok(Some(WHILE_BUSY));
            }
        } else if phase == ArenaPhase::LastGames && !db.has_live_games(id, post.place.channel).await? {
            self.finish(db, id, &post).await?;
            return Ok(Some(WHILE_BUSY));
        }

        if !running.has_sent(&standings)
            && running.may_edit()
            && let Some(post) = db.revise(post).await?
        {
            running.note_sent(standings.clone());
            self.notices.send(self.settings.notice_of(post, PostContent::Standings(standings.clone())));
        }
        let time_left = Duration::from_millis((standings.arena.ends_at - now).try_into().unwrap_or(0));
        Ok(match phase {
            ArenaPhase::Finished if running.has_sent(&standings) => None,
            ArenaPhase::Open if running.has_sent(&standings) && standings.waiting().count() < 2 => {
                Some(WHILE_QUIET.min(time_left))
            }
            _ => Some(WHILE_BUSY),
        })
    }

    async fn seat(
        &self,
        db: Session<'_>,
        standings: &Standings,
        post: &Post,
        pairs: Vec<ByMark<UserId>>,
    ) -> Result<()> {
        let arena = standings.arena;
        let game = |pair: ByMark<UserId>| {
            let play = Play::new(ByMark::from_fn(|mark| Player::Person(pair[mark])), Game::new(arena.mode));
            let terms = Terms { arena: Some(arena.id), ..Terms::default() };
            Match::new(post.place, &post.locale, arena.turn_seconds(), terms, Stage::Playing(play))
        };
        for seated in
            self.lobby.seating.seat(db, post.place.channel, pairs.into_iter().map(game).collect()).await?
        {
            // They began a game of their own while they waited. After any other refusal, the next round tries again.
            if let Err(Refusal::AlreadyPlaying(player, _)) = seated {
                db.leave_queue(arena.id, player).await?;
            }
        }
        Ok(())
    }

    /// The standings are read again, since the last game may only just have ended.
    async fn finish(&self, db: Session<'_>, id: ArenaId, post: &Post) -> Result<()> {
        let winner = db.standings(id).await?.and_then(|(last, _)| last.leader());
        let podium = Post::new(Topic::Podium(id), post.place, &post.locale);
        if db.finish_arena(id, winner, &podium).await? {
            self.announce_podium(db, id, podium).await?;
        }
        Ok(())
    }
}
