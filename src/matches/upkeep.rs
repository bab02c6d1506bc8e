//! The work on matches that no request asks for: restarts, other processes, and tidying.

use std::sync::Arc;
use std::time::Duration;

use futures_util::TryStreamExt;

use super::changes::Matches;
use super::state::{Address, BEGAN, BOARD, ENDED, MatchId, OFFER};
use crate::base::{Shards, Tasks, UserId, clock};
use crate::messages::Message;
use crate::request::Caller;
use crate::store::{Session, StoreError};

/// After a crash, a player gets back at most this much time, plus any since their shard last heard Discord.
const SAVE_CLOCKS_EVERY: Duration = Duration::from_secs(1);
const TIDY_EVERY: Duration = Duration::from_secs(5);
const PRUNE_EVERY: Duration = Duration::from_hours(1);
/// How long a challenge that lapsed, or a game with no result, is kept.
const KEPT_FOR: Duration = Duration::from_hours(30 * 24);
/// A match that two processes have handled is drawn again at the second check after they last did so.
const CHECK_CONTESTED_EVERY: Duration = Duration::from_secs(5);

impl Matches {
    pub const TOPICS: &[&str] = &[BOARD, OFFER, BEGAN, ENDED];

    pub fn start_upkeep(self: &Arc<Self>, tasks: &mut Tasks) {
        tasks.spawn("ring the alarms", Arc::clone(self).ring_alarms());
        tasks.repeat("save the clocks", SAVE_CLOCKS_EVERY, self, async |matches| matches.save_clocks().await);
        tasks.repeat("redraw contested boards", CHECK_CONTESTED_EVERY, self, async |matches| {
            matches.store.revise_contested().await
        });
        tasks.repeat("prune old challenges and aborted games", PRUNE_EVERY, self, async |matches| {
            matches.store.prune_matches((clock::now() - KEPT_FOR).as_millisecond()).await
        });
        tasks.repeat("tidy the open matches", TIDY_EVERY, self, async |matches| {
            matches.open.tidy();
            matches.pings.tidy();
            matches.boards.presence.tidy();
            matches.clocks.shrink();
            anyhow::Ok(())
        });
    }

    /// Takes up all that is open on these shards, at start-up.
    pub async fn restore(&self, shards: Shards, bot: UserId) -> Result<(), StoreError> {
        self.boards.bot.get_or_init(|| bot);
        self.take_up(shards, true).await
    }

    /// Takes up the turns that no clock here is timing: all of them at start-up, and later those that
    /// another process on the same shards has begun.
    pub async fn take_up(&self, shards: Shards, is_start_up: bool) -> Result<(), StoreError> {
        let mut stored = std::pin::pin!(self.store.untimed_matches(shards, self.clocks.serve(shards)));
        let is_split = shards != Shards::all(shards.total);
        while let Some((open, time_used)) = stored.try_next().await? {
            // Under a user install, its clicks may be going to a process on other shards, which is timing it.
            let may_be_anothers = is_split && !open.place.bot_present && open.place.guild.is_some();
            if (is_start_up || !may_be_anothers) && self.clocks.take_up(&open, time_used, is_start_up) {
                self.open.put(&open);
            }
        }
        Ok(())
    }

    pub async fn save_clocks(&self) -> Result<(), StoreError> {
        let (mut starts, readings) = self.clocks.unsaved();
        self.store.note_clocks(&mut starts, &readings).await?;
        self.clocks.note_saved(&starts);
        Ok(())
    }

    pub async fn redraw(&self, db: Session<'_>, message: Message) -> Result<(), StoreError> {
        let key = message.key;
        match (db.load_match(key.subject.into()).await?, u32::try_from(key.number)) {
            (Some(stored), Ok(number)) if key.topic == OFFER => {
                self.boards.announce_offer(db, &stored, number).await;
            }
            (Some(stored), _) if key.topic != BOARD => self.redraw_ping(db, &stored, message).await?,
            (Some(stored), _) => self.boards.announce(stored),
            (None, _) => {}
        }
        Ok(())
    }

    /// Another process has handled a request about the clicked match, or else about the caller's games.
    /// The cached match is then out of date, and the two processes' edits may land in either order.
    pub async fn note_contested(&self, caller: &Caller, clicked: Option<MatchId>) {
        let contested = match clicked {
            Some(id) => vec![Address::new(caller.place, id)],
            None => self.cached_games(caller),
        };
        for at in contested {
            let known_version = self.open.get(at).map(|cached| cached.version);
            self.open.remove(at);
            if let Err(error) = self.redraw_contested(at, known_version).await {
                tracing::warn!("could not have match {} drawn again: {error}", at.id);
            }
        }
    }

    /// The games that a command of the caller's could go to, going by the cache alone.
    fn cached_games(&self, caller: &Caller) -> Vec<Address> {
        let all = || self.open.find_all(caller.place.channel, |open| open.is_played_by(caller.user));
        self.cached_quick_game(caller).map_or_else(all, |quick| vec![quick]).iter().map(Address::of).collect()
    }

    async fn redraw_contested(&self, at: Address, known_version: Option<u32>) -> Result<(), StoreError> {
        let db = self.store.session();
        if db.load_match(at.id).await?.is_none_or(|stored| stored.is_public()) {
            return self.store.note_contested(at.id).await;
        }
        // This process may be the only one that can reach a private board, so that cannot wait.
        if let Ok(game) = self.read(db, at).await
            && known_version != Some(game.version)
        {
            self.boards.announce(game);
        }
        Ok(())
    }
}
