//! The one way in which a match changes: a pure rule decides it, the store takes it, and only
//! then does anyone see it.

use std::sync::Arc;

use futures_util::TryStreamExt;

use super::address::Address;
use super::boards::Boards;
use super::clocks::Clocks;
use super::open_matches::OpenMatches;
use crate::app::Result;
use crate::app::notices::Notices;
use crate::app::settings::ServerSettings;
use crate::base::{Held, Locks, Shards, UserId};
use crate::model::{Caller, Match, MatchId, Offer, OfferState, Refusal, Stage};
use crate::store::{Session, Store, StoreError, Written};

/// Games and own challenges that one person may have open at once.
const OPEN_MATCH_LIMIT: u32 = 50;

#[derive(Debug)]
pub(in crate::app) struct Matches {
    pub boards: Boards,
    pub(super) open: OpenMatches,
    clocks: Arc<Clocks>,
    locks: Locks<MatchId>,
    settings: Arc<ServerSettings>,
}

/// The sole right, within this process, to change one match.
pub(super) struct MatchLock<'a> {
    at: Address,
    _held: Held<'a, MatchId>,
}

impl Matches {
    pub fn new(clocks: Arc<Clocks>, settings: Arc<ServerSettings>, notices: Notices) -> Self {
        let boards = Boards { clocks: Arc::clone(&clocks), settings: Arc::clone(&settings), notices };
        Self { boards, open: OpenMatches::default(), clocks, locks: Locks::default(), settings }
    }

    /// Takes up the turns that no clock here is timing: all of them at start-up, and later those that
    /// another process on the same shards has begun.
    pub async fn take_up(
        &self,
        store: &Store,
        shards: Shards,
        is_start_up: bool,
    ) -> std::result::Result<(), StoreError> {
        let mut stored = std::pin::pin!(store.untimed_matches(shards, self.clocks.serve(shards)));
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

    pub fn tidy(&self) {
        self.open.tidy();
        self.clocks.shrink();
    }

    /// Applies `rule` to a match, and returns the match as it then stands. The rule gives the
    /// next stage, or `None` to leave things as they are.
    ///
    /// The cached match is trusted only as the basis of a write, which the store checks. A
    /// refusal, or a decision to do nothing, rests on a fresh read.
    pub(super) async fn change(
        &self,
        db: Session<'_>,
        at: Address,
        rule: impl Fn(&Match) -> Result<Option<Stage>>,
    ) -> Result<Match> {
        let lock = self.lock(db, at).await?;
        if let Some(cached) = self.open.get(at)
            && let Ok(Some(stage)) = rule(&cached)
            && let Some(saved) = self.save(db, &lock, &cached, stage).await?
        {
            return Ok(saved);
        }
        for _ in 0..2 {
            let stored = self.reload(db, &lock).await?;
            let Some(stage) = rule(&stored)? else { return Ok(stored) };
            if let Some(saved) = self.save(db, &lock, &stored, stage).await? {
                return Ok(saved);
            }
        }
        // Another process keeps getting there first.
        Err(Refusal::Unavailable)
    }

    pub(super) async fn read(&self, db: Session<'_>, at: Address) -> Result<Match> {
        self.reload(db, &self.lock(db, at).await?).await
    }

    pub(super) async fn lock(&self, db: Session<'_>, at: Address) -> Result<MatchLock<'_>> {
        Ok(MatchLock { at, _held: db.queue_for(self.locks.lock(at.id)).await? })
    }

    /// `None` when the store has a newer version.
    pub(super) async fn save(
        &self,
        db: Session<'_>,
        lock: &MatchLock<'_>,
        current: &Match,
        stage: Stage,
    ) -> Result<Option<Match>> {
        let mut next = current.advanced_to(stage);
        if let (Stage::Challenge(challenge), Some(_)) = (&current.stage, next.play()) {
            next.seconds =
                challenge.turn_seconds.unwrap_or_else(|| self.settings.turn_seconds(next.place.guild));
            self.check_limit(&next, current.committed())?;
        }
        let written = db
            .update(&current.stage, &mut next)
            .await
            .inspect_err(|error| self.invalidate(lock.at, error))?;
        if !accepted(written)? {
            return Ok(None);
        }
        tracing::debug!("version {} of match {} is now {}", next.version, next.id, next.stage.name());
        let next = self.keep(next);
        if let Some((offer, OfferState::Lapsed)) = Offer::changed(&current.stage, &next.stage) {
            self.boards.announce_offer(db, &next, offer.number).await;
        }
        Ok(Some(next))
    }

    pub(super) async fn reload(&self, db: Session<'_>, lock: &MatchLock<'_>) -> Result<Match> {
        let stored = db.load(lock.at.id).await.inspect_err(|error| self.invalidate(lock.at, error))?;
        let Some(stored) = stored.filter(|stored| stored.place.channel == lock.at.channel) else {
            self.open.remove(lock.at);
            self.clocks.remove(lock.at);
            return Err(Refusal::GameGone);
        };
        Ok(self.keep(stored))
    }

    /// Opens a new match, given how storing it went. One that the store may have taken despite an
    /// error is opened too, until its alarm finds out.
    pub(super) fn admit(
        &self,
        written: std::result::Result<Written, StoreError>,
        new: Match,
    ) -> Result<Match> {
        if let Err(error) = &written
            && !matches!(error, StoreError::Claimed)
        {
            self.invalidate(Address::of(&self.keep(new.clone())), error);
        }
        if accepted(written?)? { Ok(self.keep(new)) } else { Err(Refusal::Unavailable) }
    }

    /// The caller's open match in this channel that satisfies `wanted`. The cache may still hold one
    /// that another process has ended, so the store is asked.
    pub(super) async fn find(
        &self,
        db: Session<'_>,
        caller: &Caller,
        wanted: fn(&Match, UserId) -> bool,
    ) -> Result<Option<Match>> {
        let wanted = |open: &Match| wanted(open, caller.user);
        Ok(db.open_in(caller.place.channel, caller.user).await?.into_iter().find(wanted))
    }

    pub async fn own_game(&self, db: Session<'_>, caller: &Caller) -> Result<Match> {
        self.find(db, caller, Match::is_played_by).await?.ok_or(Refusal::NoGame)
    }

    /// Where the caller's game in this channel is, going by the cache alone.
    pub(super) fn cached_game(&self, caller: &Caller) -> Option<Address> {
        self.open.find(caller.place.channel, |open| open.is_played_by(caller.user)).as_ref().map(Address::of)
    }

    /// Drops the clicked match, or else the caller's game, which another process is about to show on
    /// a message that the cache knows nothing of. Returns which that was.
    pub fn uncache(&self, caller: &Caller, clicked: Option<MatchId>) -> Option<MatchId> {
        let at = clicked.map(|id| Address::new(caller.place, id)).or_else(|| self.cached_game(caller))?;
        self.open.remove(at);
        Some(at.id)
    }

    pub(super) fn check_limit(&self, new: &Match, already_counted: [Option<UserId>; 2]) -> Result<()> {
        let mut newcomers =
            new.committed().into_iter().flatten().filter(|&user| !already_counted.contains(&Some(user)));
        newcomers.try_for_each(|user| self.check_has_room(user))
    }

    pub fn check_has_room(&self, user: UserId) -> Result<()> {
        if self.open.commitments(user) < OPEN_MATCH_LIMIT {
            Ok(())
        } else {
            Err(Refusal::TooManyGames { user, limit: OPEN_MATCH_LIMIT })
        }
    }

    /// Brings the cache and the clock into line with what the store holds.
    fn keep(&self, stored: Match) -> Match {
        self.open.put(&stored);
        self.clocks.follow(&stored);
        stored
    }

    /// The store has failed, so what it holds is not known until the match is read again.
    fn invalidate(&self, at: Address, error: &StoreError) {
        if !matches!(error, StoreError::Claimed) {
            self.open.remove(at);
            self.clocks.invalidate(at);
        }
    }
}

/// Whether a write went through. If not, and nothing was in the way, it was stale.
fn accepted(written: Written) -> Result<bool> {
    match written {
        Written::Done => Ok(true),
        Written::Stale => Ok(false),
        Written::Refused(refusal) => Err(refusal),
    }
}
