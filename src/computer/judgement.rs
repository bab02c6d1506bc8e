//! What the computer makes of the moves of a finished game.

use crate::game::{Cell, Score};

/// For one step of a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Judgement {
    /// Of the move just played.
    pub assessment: Option<Assessment>,
    /// Whether the first move wins by force. It is worked out only at the first move and at the last.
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
    /// The game's last slip, which decided its result.
    Slip(Slip),
    /// There was no slip once this many moves had been played. Any before that are too hard to prove.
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
