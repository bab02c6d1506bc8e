//! Which process handles an interaction. While two overlap, Discord sends each interaction to both.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::error::{Result, StoreError};
use super::statement::Statement;
use super::{Session, Store};
use crate::base::InteractionId;

/// An interaction's token lasts this long, and no process is as far behind another.
const KEPT_FOR: Duration = Duration::from_mins(15);

/// The condition that no other process has the interaction, for [`Session::write_in_one_trip`].
macro_rules! unclaimed {
    () => {
        "NOT EXISTS (SELECT 1 FROM interactions WHERE id = $interaction AND process <> $process)"
    };
}
pub(crate) use unclaimed;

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

    pub fn is_won(&self) -> bool {
        self.is_won.load(Ordering::Relaxed)
    }
}

impl Store {
    /// An id begins with its time, so the newest tells which are old without the system's date.
    pub async fn prune_claims(&self) -> Result<()> {
        let sql = "DELETE FROM interactions WHERE id < (SELECT MAX(id) FROM interactions) - $age";
        let age = (KEPT_FOR.as_secs().cast_signed() * 1000) << 22;
        self.session().execute(Statement::new(sql).with("age", age)).await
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

    /// Tries for the claim, and returns whether another process has it.
    pub async fn is_claimed_elsewhere(self) -> bool {
        match self.claim().await {
            Err(StoreError::Claimed) => return true,
            Err(error) => tracing::warn!("could not claim an interaction: {error}"),
            Ok(()) => {}
        }
        false
    }

    /// Makes one required change, after the statements that take its locks. Its SQL must check
    /// `unclaimed!()` itself. Nothing can then need undoing, so the commit is sent along with it.
    pub async fn write_in_one_trip(self, locks: Vec<Statement>, change: Statement) -> Result<bool> {
        let transaction = locks.into_iter().chain([self.with_claim(change)]).collect();
        self.write_under_claim(Statement::preparatory, transaction).await
    }

    /// Gives a statement the values that `unclaimed!()` needs.
    pub fn with_claim(self, statement: Statement) -> Statement {
        statement
            .with("interaction", self.claim.map(|claim| claim.interaction))
            .with("process", self.store.process)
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
        let claim = self.claim.filter(|claim| !claim.is_won());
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
