//! What is stored of the clocks. No date is part of it.

use super::ids::MatchId;

/// Milliseconds on one stopwatch. What came before its process started is negative.
pub(crate) type PlayTime = i64;

/// Each process has a new stopwatch for each of its shards, so no two ever write to the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StopwatchId(pub i64);

/// What a stopwatch read when a turn began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TurnStart {
    pub id: MatchId,
    pub turn: u32,
    pub stopwatch: StopwatchId,
    pub at: PlayTime,
    /// The turn has all of its time, rather than what another process had left of it.
    pub is_fresh: bool,
}
