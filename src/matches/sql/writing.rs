//! Writing matches. Every write is conditional on the version that was read.

use super::results::Results;
use super::slots::Slots;
use super::{slots, statements};
use crate::base::{Link, UserId};
use crate::matches::rules::{Change, Happened};
use crate::matches::state::{Match, Slot, WAIT_AFTER_DECLINE};
use crate::store::{Result, Session, Statement, StoreError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Written {
    Done,
    /// The row has changed since it was read.
    Stale,
    /// The link is to the game that holds it.
    SlotTaken(Slot, Link),
    /// `until` is the Unix second at which they may be challenged again.
    JustDeclined {
        by: UserId,
        until: i64,
    },
}

impl Session<'_> {
    /// Stores a new challenge or game, unless a slot that it needs is taken, or its target has only just
    /// declined.
    pub async fn insert_match(self, new: &Match, mut along_with: Vec<Statement>) -> Result<Written> {
        along_with.extend(statements::insertion(new));
        let written = self.confirm(self.seat(new, along_with).await, new).await?;
        let (Written::Stale, Some(by)) = (written, new.concerns().filter(|_| new.play().is_none())) else {
            return Ok(written);
        };
        let declined = self.read(statements::last_decline(new)).await?;
        Ok(match declined.first().map(|row| row.get::<Option<i64>>("at")).transpose()?.flatten() {
            Some(at) => {
                Written::JustDeclined { by, until: at / 1000 + WAIT_AFTER_DECLINE.as_secs().cast_signed() }
            }
            None => written,
        })
    }

    /// Replaces the version before `next`. After a result, `next` receives the changes in rating.
    ///
    /// A game that goes on does not mark its board as owed, which would cost every move a second
    /// statement. Its clock sees to it instead, since that must know when the turn is shown.
    pub async fn update_match(self, change: &Change, next: &mut Match, results: &Results) -> Result<Written> {
        let written = match (change.happened, change.offer) {
            (Happened::Began, _) => {
                let beginning =
                    [statements::beginning(next)].into_iter().chain(statements::owe_pings(next, change));
                return self.confirm(self.seat(next, beginning.collect()).await, next).await;
            }
            (Happened::Ended, _) => results.record(self, change, next).await,
            (Happened::Moved | Happened::Asked, None) => {
                self.write_in_one_trip(Vec::new(), statements::progress(next)).await
            }
            (Happened::Moved | Happened::Asked, Some(offer)) => {
                let progress = self.with_claim(statements::progress(next));
                self.write([progress].into_iter().chain(statements::offer(next, offer)).collect()).await
            }
            (Happened::Amended { .. }, _) => self.write(vec![statements::amendment(next)]).await,
            (Happened::Lapsed, _) => {
                self.write(vec![statements::lapse(next), statements::owe_board(next)]).await
            }
            (Happened::RematchAsked, _) => {
                let asking = [statements::rematch(next), statements::owe_board(next)];
                self.write(asking.into_iter().chain(statements::owe_pings(next, change)).collect()).await
            }
        };
        let written = written.map(|is_done| if is_done { Written::Done } else { Written::Stale });
        self.confirm(written, next).await
    }

    /// Stores a new game along with the next version of the match that it `follows`, or does neither. That
    /// is a finished game whose rematch it is, or a challenge that it closes.
    pub async fn insert_sequel(self, follows: &Match, redraws_it: bool, new: &Match) -> Result<Written> {
        let mark = if follows.play().is_some() { statements::rematch } else { statements::lapse };
        let marking = [mark(follows)].into_iter().chain(redraws_it.then(|| statements::owe_board(follows)));
        self.confirm(self.seat(new, marking.chain(statements::insertion(new)).collect()).await, new).await
    }

    /// Runs a transaction that stores a challenge or begins a game, and takes the game's slots. If
    /// that fails, it finds out why.
    async fn seat(self, match_: &Match, mut transaction: Vec<Statement>) -> Result<Written> {
        transaction.extend(slots::taking(match_));
        while !self.write(transaction.clone()).await? {
            match self.look_at_slots(match_.place.channel, match_.slots(), Some(match_.id)).await? {
                Slots::Freed => {}
                Slots::Free => return Ok(Written::Stale),
                Slots::Taken(slot, game) => return Ok(Written::SlotTaken(slot, game)),
            }
        }
        Ok(Written::Done)
    }

    /// If the store could not confirm a write, this reads the match back. The write counts as done if the
    /// stored match is the one that was `meant`.
    async fn confirm(self, written: Result<Written>, meant: &Match) -> Result<Written> {
        if let Err(StoreError::Unconfirmed(_)) = written
            && let Ok(Some(stored)) = self.load_match(meant.id).await
            && (stored.version, &stored.stage) == (meant.version, &meant.stage)
        {
            return Ok(Written::Done);
        }
        written
    }
}
