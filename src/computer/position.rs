//! What a search needs from a bitboard.

use crate::game::{Cell, Game, Score};

/// The attacker needs a line. The defender needs only to prevent one, by its own if it can.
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
    /// Whether a move can end the game with a loss for the side that plays it.
    const A_MOVE_CAN_LOSE: bool = false;

    fn of(game: &Game) -> Self;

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

    /// How good it looks at a glance, within ±10,000.
    fn promise(&self) -> i32 {
        0
    }
}

/// The places of the set bits, lowest first.
pub(super) fn bits(set: impl Into<u32>) -> impl Iterator<Item = u8> {
    let mut set = set.into();
    std::iter::from_fn(move || {
        #[expect(clippy::cast_possible_truncation, reason = "at most 32")]
        let lowest = (set != 0).then_some(set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Every run of `length` cells on a square grid, a bit for each cell in reading order.
pub(super) const fn runs<const COUNT: usize>(side: u32, length: u32) -> [u32; COUNT] {
    let mut runs = [0; COUNT];
    let (mut found, mut candidate) = (0, 0);
    while candidate < side * side * 4 {
        let (start, direction) = (candidate / 4, candidate as usize % 4);
        let (right, down) = (start % side + length <= side, start / side + length <= side);
        let left = start % side + 1 >= length;
        let (fits, stride) =
            [(right, 1), (down, side), (right && down, side + 1), (left && down, side - 1)][direction];
        if fits {
            let mut step = 0;
            while step < length {
                runs[found] |= 1 << (start + step * stride);
                step += 1;
            }
            found += 1;
        }
        candidate += 1;
    }
    assert!(found == COUNT);
    runs
}

pub(super) const THREES: [u32; 8] = runs(3, 3);
pub(super) const FOURS: [u32; 28] = runs(5, 4);

pub(super) fn has_run(marks: u32, runs: &[u32]) -> bool {
    runs.iter().any(|&run| run & !marks == 0)
}
