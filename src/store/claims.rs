//! Which process handles an interaction. While two overlap, Discord sends each interaction to both.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::error::{Result, StoreError};
use super::row::{Row, readable};
use super::statement::Statement;
use super::{Session, Store};
use crate::base::InteractionId;
use crate::model::MatchId;

/// An interaction's token lasts this long, and no process is as far behind another.
const KEPT_FOR: Duration = Duration::from_mins(15);

/// The condition that no other process has the interaction, for [`Session::write_in_one_trip`].
macro_rules! unclaimed {
    () => {
        "NOT EXISTS (SELECT 1 FROM interactions WHERE id = $interaction AND process <> $process)"
    };
}
pub(super) use unclaimed;

/// One process's bid for one interaction.
#[derive(Debug)]
pub(crate) struct Claim {
    interaction: InteractionId,
    is_won: AtomicBool,
}

/// Makes the statement that bids for a claim, as either required or preparatory.
type Bid = fn(&'static str) -> Statement;

impl Claim {
    pub fn new(interaction: InteractionId) -> Self {
        Self { interaction, is_won: AtomicBool::new(false) }
    }
}

impl Store {
    /// An id begins with its time, so the newest tells which are old without the system's date.
    pub async fn prune_claims(&self) -> Result<()> {
        let sql = "DELETE FROM interactions WHERE id < (SELECT MAX(id) FROM interactions) - $age";
        let age = (KEPT_FOR.as_secs().cast_signed() * 1000) << 22;
        self.session().write(vec![Statement::new(sql).with("age", age)]).await.map(drop)
    }

    /// Nothing keeps two processes' edits in order, so the match's board may end up behind.
    pub async fn note_contested(&self, id: MatchId) -> Result<()> {
        let statement = Statement::new("UPDATE matches SET contested = 2 WHERE id = $id").with("id", id);
        self.session().write(vec![statement]).await.map(drop)
    }

    /// Gives each match that has not been contested since the last call a new version, which is then owed.
    pub async fn redraw_contested(&self) -> Result<()> {
        // In the same order as any other batch, so that two cannot deadlock.
        let query =
            Statement::new("SELECT id, contested FROM matches WHERE contested IS NOT NULL ORDER BY id");
        let count_down = |row: &Row| {
            let sql = match row.get("contested")? {
                1_i64 => {
                    "UPDATE matches SET version = version + 1, owed = version + 1, contested = NULL WHERE id = $id AND contested = 1"
                }
                _ => "UPDATE matches SET contested = 1 WHERE id = $id AND contested = 2",
            };
            Ok(Statement::new(sql).with("id", row.id::<MatchId>("id")?))
        };
        self.write_in_batches(readable(&self.session().read(query).await?, count_down)).await
    }
}

impl<'a> Session<'a> {
    /// Its writes then fail with [`StoreError::Claimed`] if another process has the interaction.
    pub fn under(self, claim: Option<&'a Claim>) -> Self {
        Self { claim, ..self }
    }

    /// Wins the claim, unless a write has done so already.
    pub async fn claim(self) -> Result<()> {
        if self.commit_with_bid(Statement::required, Vec::new()).await? {
            Ok(())
        } else {
            Err(StoreError::Claimed)
        }
    }

    /// Makes one required change, after the statements that take its locks. Its SQL must check
    /// `unclaimed!()` itself. Nothing can then need undoing, so the commit is sent along with it.
    pub(super) async fn write_in_one_trip(self, locks: Vec<Statement>, change: Statement) -> Result<bool> {
        let interaction = self.claim.map(|claim| claim.interaction);
        let change = change.with("interaction", interaction).with("process", self.store.process);
        self.write_under_claim(Statement::preparatory, locks.into_iter().chain([change]).collect()).await
    }

    pub(super) async fn write_under_claim(self, bid: Bid, transaction: Vec<Statement>) -> Result<bool> {
        let is_done = self.commit_with_bid(bid, transaction).await?;
        if !is_done {
            // A lost claim may be what undid it.
            self.claim().await?;
        }
        Ok(is_done)
    }

    /// The claim goes with the first write, so that it costs no transaction of its own.
    async fn commit_with_bid(self, bid: Bid, mut transaction: Vec<Statement>) -> Result<bool> {
        let claim = self.claim.filter(|claim| !claim.is_won.load(Ordering::Relaxed));
        // With the process's own id in the row, the statement is safe to repeat.
        let sql = "INSERT INTO interactions (id, process) VALUES ($id, $process) \
                   ON CONFLICT (id) DO UPDATE SET process = $process WHERE interactions.process = $process";
        if let Some(claim) = claim {
            let bid = bid(sql).with("id", claim.interaction).with("process", self.store.process);
            transaction.insert(0, bid);
        }
        let is_done = transaction.is_empty() || self.commit(transaction).await?;
        if let Some(claim) = claim {
            claim.is_won.store(is_done, Ordering::Relaxed);
        }
        Ok(is_done)
    }
}
