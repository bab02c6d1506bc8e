//! The shards' stopwatches, and what they read when each turn began.

use super::Store;
use super::error::Result;
use super::statement::Statement;
use crate::model::{PlayTime, StopwatchId, TurnStart};

impl Store {
    /// The starts go first, or a crash in between would count time against a turn that had started over.
    pub async fn note_clocks(
        &self,
        starts: &mut [TurnStart],
        readings: &[(StopwatchId, PlayTime)],
    ) -> Result<()> {
        // In the same order as any other batch, so that two cannot deadlock.
        starts.sort_by_key(|start| start.id);
        self.write_in_batches(starts.iter().map(turn_start).chain(readings.iter().map(reading))).await
    }
}

/// A turn that starts over gets its last reminder again.
fn turn_start(&TurnStart { id, turn, stopwatch, at, is_fresh }: &TurnStart) -> Statement {
    let sql = "UPDATE matches SET stopwatch = $stopwatch, turn_began_at = $at, \
               warned = CASE $is_fresh WHEN 1 THEN 0 ELSE warned END WHERE id = $id AND turn = $turn";
    Statement::new(sql)
        .with("id", id)
        .with("turn", turn)
        .with("stopwatch", stopwatch.0)
        .with("at", at)
        .with("is_fresh", is_fresh)
}

fn reading(&(id, elapsed): &(StopwatchId, PlayTime)) -> Statement {
    let sql = "INSERT INTO stopwatches (id, elapsed) VALUES ($id, $elapsed) \
               ON CONFLICT (id) DO UPDATE SET elapsed = $elapsed";
    Statement::new(sql).with("id", id.0).with("elapsed", elapsed)
}
