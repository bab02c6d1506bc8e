//! A finished game under inspection.

use super::ids::MatchId;
use super::{Marks, Play, Score, Verdict};
use crate::game::Cell;

#[derive(Clone, Debug)]
pub(crate) struct Review {
    pub id: MatchId,
    pub play: Play,
    pub verdict: Verdict,
    pub marks: Marks,
    /// How many moves are on the board being looked at.
    pub ply: usize,
    pub judgement: Judgement,
}

/// What the computer makes of one step of a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Judgement {
    /// Of the move just played.
    pub assessment: Option<Assessment>,
    /// Said at the first move and at the last.
    pub opening_wins: bool,
    /// Of the whole game, at its last step, where anything could be proved.
    pub summary: Option<Summary>,
}

/// Each score is what best play would give the side that moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Assessment {
    Kept(Score),
    Lost(Slip),
    /// Nothing is proved.
    Opinion {
        better: Option<Cell>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Summary {
    /// The last one: after it, the result was out of its player's hands.
    Slip(Slip),
    /// There was none once this many moves had been played. Any before that are too hard to prove.
    FlawlessAfter(usize),
}

/// A move that is proved to have made its player's prospects worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slip {
    /// How many moves came before it.
    pub ply: usize,
    pub from: Score,
    pub to: Score,
    pub better: Cell,
}
