//! Deleting old matches that came to nothing, unused stopwatches, and what is known of old daily posts.

use super::Store;
use super::error::Result;
use super::row::readable;
use super::statement::Statement;
use crate::model::{Day, MatchId};

/// The limit keeps one pass small. The rest go at the next.
const MOST_AT_ONCE: u32 = 50_000;

impl Store {
    /// Deletes the challenges that lapsed and the games that were aborted before this Unix millisecond.
    pub async fn prune(&self, before: i64) -> Result<()> {
        // The scan is a read, so that it holds up no write.
        let sql = "SELECT id FROM matches WHERE ended_at < $before \
                   AND state IN ('declined', 'withdrawn', 'replaced', 'busy', 'expired', 'aborted', 'abandoned', 'undelivered') \
                   LIMIT $most";
        let query = Statement::new(sql).with("before", before).with("most", MOST_AT_ONCE);
        let mut ids: Vec<MatchId> = readable(&self.long_session().read(query).await?, |row| row.id("id"));
        ids.sort();
        for sql in ["DELETE FROM offers WHERE match_id = $id", "DELETE FROM matches WHERE id = $id"] {
            self.write_in_batches(ids.iter().copied().map(|id| Statement::new(sql).with("id", id))).await?;
        }
        // One that is still running is written again with the next turn that goes by it.
        let unused = "DELETE FROM stopwatches WHERE id NOT IN \
                      (SELECT stopwatch FROM matches WHERE ended_at IS NULL AND stopwatch IS NOT NULL)";
        self.session().write(vec![Statement::new(unused)]).await?;
        tracing::debug!("pruned {} matches", ids.len());
        Ok(())
    }

    pub async fn prune_daily_posts(&self, before: Day) -> Result<()> {
        let statement = Statement::new("DELETE FROM posts WHERE topic = 'daily' AND number < $day");
        self.session().write(vec![statement.with("day", before.0)]).await.map(drop)
    }
}
