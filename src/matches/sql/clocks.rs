//! The shards' stopwatches, what they read when each turn began, and which reminders are due.

use crate::matches::clocks::{PlayTime, Reminder, StopwatchId, TurnStart};
use crate::matches::state::Match;
use crate::store::{Result, Session, Statement, Store};

impl Store {
    /// Saves the turns' starts before the stopwatches' readings. In the other order, a crash in between
    /// would count time against a turn that had started over.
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

impl Session<'_> {
    /// Returns true only to the first process that asks about this turn's reminder.
    pub async fn claim_reminder(self, match_: &Match, which: Reminder) -> Result<bool> {
        let sql = match which {
            Reminder::First => {
                "UPDATE matches SET reminded = turn WHERE id = $id AND turn = $turn AND reminded < turn"
            }
            Reminder::Last => {
                "UPDATE matches SET reminded = turn, warned = turn WHERE id = $id AND turn = $turn AND warned < turn"
            }
        };
        self.write(vec![Statement::required(sql).with("id", match_.id).with("turn", match_.turn)]).await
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
