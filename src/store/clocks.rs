//! When turns began, and when shards were listening. Together they give the time that a turn has used.

use super::Store;
use super::error::Result;
use super::row::{Row, readable};
use super::statement::Statement;
use crate::model::{Shards, Span, TurnStart};

impl Store {
    /// Deletes the spans that no open turn reaches back to, and returns the rest, the last to end first.
    pub async fn uptime(&self) -> Result<Vec<Span>> {
        let prune = "DELETE FROM uptime WHERE until < \
                     (SELECT COALESCE(MIN(turn_began_at), $now) FROM matches WHERE ended_at IS NULL)";
        let prune = Statement::new(prune).with("now", jiff::Timestamp::now().as_millisecond());
        self.long_session().write(vec![prune]).await?;
        let all = Statement::new("SELECT * FROM uptime WHERE shard < shards ORDER BY until DESC");
        let span = |row: &Row| {
            let shard = Shards::one(row.get("shard")?, row.get("shards")?);
            Ok(Span { shard, since: row.get("since")?, until: row.get("until")? })
        };
        Ok(readable(&self.session().read(all).await?, span))
    }

    /// The starts go first, or a crash in between would count time against a turn that had started over.
    pub async fn note_clocks(&self, starts: &mut [TurnStart], spans: &[Span]) -> Result<()> {
        // In the same order as any other batch, so that two cannot deadlock.
        starts.sort_by_key(|start| start.id);
        self.write_in_batches(starts.iter().map(turn_start).chain(spans.iter().map(span))).await
    }
}

/// A turn that starts over gets its last reminder again.
fn turn_start(&TurnStart { id, turn, at }: &TurnStart) -> Statement {
    let sql = "UPDATE matches SET turn_began_at = $at, warned = 0 WHERE id = $id AND turn = $turn";
    Statement::new(sql).with("id", id).with("turn", turn).with("at", at)
}

fn span(&Span { shard, since, until }: &Span) -> Statement {
    let sql = "INSERT INTO uptime (shards, shard, since, until) VALUES ($shards, $shard, $since, $until) \
               ON CONFLICT (shards, shard, since) DO UPDATE SET until = $until";
    Statement::new(sql)
        .with("shards", shard.total)
        .with("shard", shard.first)
        .with("since", since)
        .with("until", until)
}
