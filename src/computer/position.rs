//! What a search needs from a bitboard.

use crate::game::{Cell, Score, places};

/// The attacker needs a win. For the defender, a draw will do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Attacker,
    Defender,
}

impl Role {
    pub fn other(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }
}

/// A position, seen by the side to move. A move is a small number of the position's choosing.
pub(crate) trait Position: Copy {
    fn cell_of(&self, step: u8) -> Cell;

    /// The result, if the game is over.
    fn result(&self) -> Option<Score>;

    /// Meaningful only while the game goes on.
    fn steps(&self) -> impl Iterator<Item = u8>;

    fn after(&self, step: u8) -> Self;

    /// Meaningful only while the game goes on.
    fn can_win_now(&self) -> bool {
        self.steps().any(|step| self.after(step).result() == Some(Score::Loss))
    }

    /// Whether a move can end the game with a loss for the side that plays it.
    fn a_move_can_lose(&self) -> bool {
        false
    }

    /// How good it looks at a glance, within ±10,000.
    fn promise(&self) -> i32 {
        0
    }
}

/// The places of the set bits, lowest first.
#[expect(clippy::cast_possible_truncation, reason = "each is below 64")]
pub(super) fn bits(set: impl Into<u64>) -> impl Iterator<Item = u8> {
    places(set.into()).map(|place| place as u8)
}

/// The lines of 3×3, with a bit for each cell in reading order.
pub(super) const THREES: [u32; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
