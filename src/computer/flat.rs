//! Bitboards for the modes whose marks stay put on one grid: `classic`, `misere` and `big`.

use super::position::{FOURS, Position, THREES, Value, bits, has_run};
use crate::game::{Cell, Game, Mode};

#[derive(Clone, Copy, Debug)]
pub(super) struct Flat {
    mode: Mode,
    pub mine: u32,
    pub theirs: u32,
}

impl Flat {
    fn runs(self) -> &'static [u32] {
        if self.mode == Mode::Big { &FOURS } else { &THREES }
    }

    fn empty(self) -> u32 {
        ((1 << self.mode.side().pow(2)) - 1) & !(self.mine | self.theirs)
    }
}

impl Position for Flat {
    fn of(game: &Game) -> Self {
        let mode = game.mode();
        game.moves().iter().fold(Self { mode, mine: 0, theirs: 0 }, |position, cell| {
            position.after(cell.row() * mode.side() + cell.column())
        })
    }

    fn cell_of(&self, step: u8) -> Cell {
        Cell::from_index(step.into(), self.mode.side())
    }

    fn result(&self) -> Option<Value> {
        if has_run(self.theirs, self.runs()) {
            Some(if self.mode == Mode::Misere { Value::Win } else { Value::Loss })
        } else {
            (self.empty() == 0).then_some(Value::Draw)
        }
    }

    fn steps(&self) -> impl Iterator<Item = u8> {
        bits(self.empty())
    }

    fn after(&self, step: u8) -> Self {
        Self { mode: self.mode, mine: self.theirs, theirs: self.mine | 1 << step }
    }

    /// On 3×3 looking ahead is everything. On 5×5 it takes an eye for open lines to play
    /// with any purpose.
    fn promise(&self) -> i32 {
        if self.mode != Mode::Big {
            return 0;
        }
        let open = |own: u32, other: u32| -> i32 {
            FOURS
                .iter()
                .filter(|&run| run & other == 0)
                .map(|run| (run & own).count_ones().cast_signed())
                .sum()
        };
        // Coarse, so that near-equal moves tie and games vary.
        (open(self.mine, self.theirs) - open(self.theirs, self.mine)) / 4
    }
}
