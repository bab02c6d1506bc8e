//! The one way in which a match changes: a rule decides it, the store takes it, and only then does
//! anyone see it.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio_util::task::TaskTracker;

use super::boards::Boards;
use super::clocks::Clocks;
use super::open::OpenMatches;
use super::review::Analyses;
use super::rules::{self, Change, Happened};
use super::sql::{Results, Written};
use super::state::{Address, Match, MatchId, Offer, OfferState, Pace, Slot};
use super::tournaments::{News, Tournaments};
use crate::base::{ChannelId, Held, Link, Locks, Recent, UserId};
use crate::computer::Thinker;
use crate::messages::Notices;
use crate::request::{PostLimits, Refusal, Result};
use crate::screen::{mention, relative_time};
use crate::settings::ServerSettings;
use crate::store::{Session, Store, StoreError};

/// Games and own challenges that one person may have open at once.
const OPEN_MATCH_LIMIT: u32 = 50;
/// How often one person's challenges may ping another, in all channels together.
const PING_INTERVAL: Duration = Duration::from_mins(1);

pub(crate) struct Matches {
    pub clocks: Arc<Clocks>,
    pub(super) boards: Boards,
    pub(super) store: Arc<Store>,
    pub(super) settings: Arc<ServerSettings>,
    pub(super) limits: Arc<PostLimits>,
    pub(super) thinker: Arc<Thinker>,
    pub(super) open: OpenMatches,
    /// Who has lately pinged whom with a challenge.
    pub(super) pings: Recent<(UserId, UserId)>,
    /// The alarms that are being seen to.
    pub(super) ringing: TaskTracker,
    /// Held while people take slots, and taken before a match's lock.
    pub(super) channels: Locks<ChannelId>,
    /// Held while the computer thinks, so that it thinks once.
    pub(super) searches: Locks<MatchId>,
    pub(super) analyses: Analyses,
    locks: Locks<MatchId>,
    results: Results,
}

/// The sole right, within this process, to change one match.
pub(super) struct MatchLock<'a> {
    at: Address,
    _held: Held<'a, MatchId>,
}

impl Matches {
    pub fn new(
        store: Arc<Store>,
        settings: Arc<ServerSettings>,
        limits: Arc<PostLimits>,
        thinker: Arc<Thinker>,
        notices: Notices,
        tournaments: &'static Tournaments,
        news: mpsc::UnboundedSender<News>,
    ) -> Self {
        let clocks = Arc::default();
        Self {
            boards: Boards::new(Arc::clone(&clocks), Arc::clone(&settings), notices, tournaments, news),
            clocks,
            store,
            settings,
            limits,
            thinker,
            open: OpenMatches::default(),
            pings: Recent::new(10_000, PING_INTERVAL),
            ringing: TaskTracker::new(),
            channels: Locks::default(),
            searches: Locks::default(),
            analyses: Analyses::default(),
            locks: Locks::default(),
            results: Results::new(tournaments),
        }
    }

    /// Applies `rule` to a match, and returns the match as it then stands. The rule gives `None` to
    /// leave things as they are.
    ///
    /// The cached match may be stale. It is safe to base a write on it, since the store checks the version.
    /// Before refusing or doing nothing, the match is read from the store.
    pub(super) async fn change(
        &self,
        db: Session<'_>,
        at: Address,
        rule: impl Fn(&Match) -> Result<Option<Change>>,
    ) -> Result<Match> {
        Ok(self.change_and_tell(db, at, rule).await?.0)
    }

    /// The same, and also returns the change that was made.
    pub(super) async fn change_and_tell(
        &self,
        db: Session<'_>,
        at: Address,
        rule: impl Fn(&Match) -> Result<Option<Change>>,
    ) -> Result<(Match, Option<Change>)> {
        let lock = self.lock(db, at).await?;
        if let Some(cached) = self.open.get(at)
            && let Ok(Some(change)) = rule(&cached)
            && let Some(saved) = self.save(db, &lock, &cached, &change).await?
        {
            return Ok((saved, Some(change)));
        }
        for _ in 0..2 {
            let stored = self.reload(db, &lock).await?;
            let Some(change) = rule(&stored)? else { return Ok((stored, None)) };
            if let Some(saved) = self.save(db, &lock, &stored, &change).await? {
                return Ok((saved, Some(change)));
            }
        }
        // Another process keeps getting there first.
        Err(Refusal::UNAVAILABLE)
    }

    pub async fn read(&self, db: Session<'_>, at: Address) -> Result<Match> {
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
        change: &Change,
    ) -> Result<Option<Match>> {
        let mut next = change.apply_to(current);
        if change.happened == Happened::Began {
            self.check_limit(&next, current.committed())?;
        }
        let written = db.update_match(change, &mut next, &self.results).await;
        if !accepted(written.inspect_err(|error| self.invalidate(lock.at, error))?)? {
            return Ok(None);
        }
        tracing::debug!("version {} of match {} is now {}", next.version, next.id, next.stage.name());
        if let Some((post, author)) = rules::redeemed_post(current, &next) {
            self.limits.give_back(post, author, next.place.channel);
        }
        let next = self.keep(next);
        self.boards.tell_tournament(&next);
        if let Some(Offer { number, state: OfferState::Lapsed, .. }) = change.offer {
            self.boards.announce_offer(db, &next, number).await;
        }
        Ok(Some(next))
    }

    pub(super) async fn reload(&self, db: Session<'_>, lock: &MatchLock<'_>) -> Result<Match> {
        let stored = db.load_match(lock.at.id).await.inspect_err(|error| self.invalidate(lock.at, error))?;
        let Some(stored) = stored.filter(|stored| stored.place.channel == lock.at.channel) else {
            self.open.remove(lock.at);
            self.clocks.remove(lock.at);
            return Err(Refusal::GAME_GONE);
        };
        Ok(self.keep(stored))
    }

    /// Starts tracking a new match, given the outcome of storing it. After an error the store may have it
    /// all the same, so it still gets a clock, whose alarm reads the store again.
    pub(super) fn admit(&self, written: Result<Written, StoreError>, new: Match) -> Result<Match> {
        if let Err(error) = &written
            && !matches!(error, StoreError::Claimed)
        {
            self.invalidate(Address::of(&self.keep(new.clone())), error);
        }
        if accepted(written?)? { Ok(self.keep(new)) } else { Err(Refusal::UNAVAILABLE) }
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
            Err(Refusal::new("too-many").with("player", mention(user)).with("limit", OPEN_MATCH_LIMIT))
        }
    }

    /// Brings the cache and the clock into line with what the store holds.
    pub(super) fn keep(&self, stored: Match) -> Match {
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

/// Whether a write went through. False means that the match had changed since it was read.
fn accepted(written: Written) -> Result<bool> {
    match written {
        Written::Done => Ok(true),
        Written::Stale => Ok(false),
        Written::SlotTaken(slot, game) => Err(slot_taken(slot, game)),
        Written::JustDeclined { by, until } => {
            Err(Refusal::new("just-declined").with("player", mention(by)).with("time", relative_time(until)))
        }
    }
}

pub(super) fn slot_taken(slot: Slot, by: Link) -> Refusal {
    match slot.pace {
        Pace::Quick => Refusal::new("already-playing").with("player", mention(slot.player)).pointing_to(by),
        Pace::Slow => Refusal::new("already-playing-slow").pointing_to(by),
        Pace::Private => Refusal::new("already-playing-private"),
    }
}
