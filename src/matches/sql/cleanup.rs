//! Forgetting, pruning, and repairing after two processes have overlapped.

use super::reading::open_with;
use super::row::read_match;
use crate::base::UserId;
use crate::matches::state::{BOARD, MatchId};
use crate::messages::{Receipt, owe};
use crate::store::{Result, Row, Session, Statement, Store};

pub(crate) const FORGET_SERVER: &[&str] = &[
    "DELETE FROM offers WHERE match_id IN (SELECT id FROM matches WHERE guild = $guild)",
    "DELETE FROM slots WHERE match_id IN (SELECT id FROM matches WHERE guild = $guild)",
    "DELETE FROM matches WHERE guild = $guild",
];
/// The limit keeps one pass of pruning small. The rest go at the next.
const MOST_AT_ONCE: u32 = 50_000;

impl Session<'_> {
    /// The statements that delete a person's closed challenges, and take their id out of their
    /// finished games. Each needs `$user`. Their open matches must have been ended first.
    pub async fn forgetting_in_matches(self, user: UserId) -> Result<Vec<Statement>> {
        let closed = [
            "DELETE FROM messages WHERE topic = 'board' AND subject IN ( \
                 SELECT id FROM matches WHERE x = $user AND ended_at IS NOT NULL AND first_move IS NOT NULL \
                 UNION ALL SELECT id FROM matches WHERE o = $user AND ended_at IS NOT NULL AND first_move IS NOT NULL)",
            "DELETE FROM matches WHERE x = $user AND ended_at IS NOT NULL AND first_move IS NOT NULL",
            "DELETE FROM matches WHERE o = $user AND ended_at IS NOT NULL AND first_move IS NOT NULL",
            "UPDATE matches SET x = NULL, version = version + 1 WHERE x = $user AND ended_at IS NOT NULL",
            "UPDATE matches SET o = NULL, version = version + 1 WHERE o = $user AND ended_at IS NOT NULL",
        ];
        let mut statements = Vec::from(closed.map(Statement::new));
        // An open match that cannot be read could not be ended, so it only loses the id.
        for row in self.read(open_with(user)).await?.iter().filter(|row| read_match(row).is_err()) {
            let sql = "UPDATE matches SET x = NULLIF(x, $user), o = NULLIF(o, $user) WHERE id = $id";
            statements.push(Statement::new(sql).with("id", row.get::<i64>("id")?));
        }
        let slots = "DELETE FROM slots WHERE $user IN (player, opponent) \
                     AND match_id NOT IN (SELECT id FROM matches WHERE ended_at IS NULL AND $user IN (x, o))";
        statements.push(Statement::new(slots));
        Ok(statements)
    }
}

impl Store {
    /// Deletes the challenges that lapsed and the games that ended with no record, before this Unix millisecond.
    pub async fn prune_matches(&self, before: i64) -> Result<()> {
        // The scan is a read, so that it holds up no write.
        let sql = "SELECT id FROM matches WHERE ended_at < $before \
                   AND state IN ('declined', 'withdrawn', 'replaced', 'busy', 'expired', 'aborted', 'abandoned', 'undelivered', \
                       'walkout', 'no-show', 'stopped', 'idle', 'superseded') \
                   LIMIT $most";
        let query = Statement::new(sql).with("before", before).with("most", MOST_AT_ONCE);
        let mut ids: Vec<MatchId> = self.long_session().all(query, |row| row.id("id")).await?;
        ids.sort();
        for sql in [
            "DELETE FROM messages WHERE topic IN ('board', 'offer', 'began', 'ended') AND subject = $id",
            "DELETE FROM offers WHERE match_id = $id",
            "DELETE FROM matches WHERE id = $id",
        ] {
            self.write_in_batches(ids.iter().copied().map(|id| Statement::new(sql).with("id", id))).await?;
        }
        // This may delete a stopwatch that is still running. It is saved again when a turn next uses it.
        let unused = "DELETE FROM stopwatches WHERE id NOT IN \
                      (SELECT stopwatch FROM matches WHERE ended_at IS NULL AND stopwatch IS NOT NULL)";
        self.session().write(vec![Statement::new(unused)]).await?;
        tracing::debug!("pruned {} matches", ids.len());
        Ok(())
    }

    /// Notes that two processes have handled this match, so their edits may land in the wrong order. The
    /// board is drawn again after two passes of `revise_contested`, when both edits have had time to land.
    pub async fn note_contested(&self, id: MatchId) -> Result<()> {
        let statement = Statement::new("UPDATE matches SET contested = 2 WHERE id = $id").with("id", id);
        self.session().execute(statement).await
    }

    /// Does the same for each board whose match has moved on from the version in its receipt. A version
    /// that had no route counts as shown, or that board would be drawn again without end.
    pub async fn contest_outdated(&self, receipts: &mut [Receipt]) -> Result<()> {
        let contest = |receipt: &Receipt| {
            Statement::new("UPDATE matches SET contested = 2 WHERE id = $id AND version > $settled")
                .with("id", MatchId::from(receipt.key.subject))
                .with("settled", receipt.settled)
        };
        // In the same order as any other batch, so that two cannot deadlock.
        receipts.sort_by_key(|receipt| receipt.key);
        let boards = receipts.iter().filter(|receipt| receipt.key.topic == BOARD);
        let statements: Vec<Statement> = boards.map(contest).collect();
        self.write_in_batches(statements).await
    }

    /// Counts each contested match down by one. At zero it gets a new version, and its board is owed.
    pub async fn revise_contested(&self) -> Result<()> {
        let query = Statement::new("SELECT id, version, contested FROM matches WHERE contested IS NOT NULL");
        let read = |row: &Row| {
            Ok((row.id::<MatchId>("id")?, row.get::<u32>("version")?, row.get::<u8>("contested")?))
        };
        for (id, version, steps_left) in self.session().all(query, read).await? {
            let transaction = if steps_left > 1 {
                vec![
                    Statement::new("UPDATE matches SET contested = 1 WHERE id = $id AND contested = 2")
                        .with("id", id),
                ]
            } else {
                let sql = "UPDATE matches SET version = version + 1, contested = NULL WHERE id = $id AND version = $version AND contested = 1";
                vec![
                    Statement::required(sql).with("id", id).with("version", version),
                    owe(id.board_key(), version + 1),
                ]
            };
            self.session().write(transaction).await?;
        }
        Ok(())
    }
}
