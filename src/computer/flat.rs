//! Bitboards for the modes whose marks stay put on one grid: `classic`, `misere` and `big`.

use std::time::Duration;

use fastrand::Rng;

use super::engine::Engine;
use super::lookahead;
use super::position::{FOURS, Position, THREES, bits, has_run};
use crate::game::{Cell, Game, Grid, Score};

/// On 5×5, right, down, down-right and down-left: the step between a line's cells, and where one can start.
pub(super) const DIRECTIONS: [(u32, u32); 4] = [
    (1, 0b00011_00011_00011_00011_00011),
    (5, 0b00000_00000_00000_11111_11111),
    (6, 0b00000_00000_00000_00011_00011),
    (4, 0b00000_00000_00000_11000_11000),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Flat<const SIDE: u8, const LINE_LOSES: bool> {
    pub mine: u32,
    pub theirs: u32,
}

pub(crate) type Classic = Flat<3, false>;
pub(crate) type Misere = Flat<3, true>;

impl<const SIDE: u8, const LINE_LOSES: bool> Flat<SIDE, LINE_LOSES> {
    const RUNS: &[u32] = match SIDE {
        3 => &THREES,
        5 => &FOURS,
        _ => panic!("no lines are listed for this size"),
    };

    fn has_line(marks: u32) -> bool {
        if SIDE == 3 {
            return has_run(marks, Self::RUNS);
        }
        DIRECTIONS.iter().any(|&(stride, starts)| {
            let pairs = marks & marks >> stride;
            starts & pairs & pairs >> (2 * stride) != 0
        })
    }

    fn empty(self) -> u32 {
        ((1 << SIDE.pow(2)) - 1) & !(self.mine | self.theirs)
    }
}

impl<const LINE_LOSES: bool> Engine for Flat<3, LINE_LOSES> {
    // Where a line loses, always looking one move ahead would already be a fair opponent.
    const HORIZONS: [&[u8]; 3] =
        if LINE_LOSES { [&[0, 0, 1], &[2], &[5, 6]] } else { [&[1, 1, 1, 2], &[2], &[4, 6]] };

    fn best_move(game: &Game, _: Duration, rng: &mut Rng) -> Option<Cell> {
        lookahead::best_move::<Self>(game, 9, rng)
    }

    fn value(game: &Game, _: Duration) -> Option<Score> {
        Some(lookahead::solve(&Self::of(game), 9))
    }
}

impl<const SIDE: u8, const LINE_LOSES: bool> Position for Flat<SIDE, LINE_LOSES> {
    const A_MOVE_CAN_LOSE: bool = LINE_LOSES;

    fn of(game: &Game) -> Self {
        let steps = game.moves().iter().map(|cell| cell.row() * SIDE + cell.column());
        steps.fold(Self { mine: 0, theirs: 0 }, |position, step| position.after(step))
    }

    fn cell_of(&self, step: u8) -> Cell {
        Grid::square(SIDE).cell(step.into())
    }

    fn result(&self) -> Option<Score> {
        if Self::has_line(self.theirs) {
            Some(if LINE_LOSES { Score::Win } else { Score::Loss })
        } else {
            (self.empty() == 0).then_some(Score::Draw)
        }
    }

    fn steps(&self) -> impl Iterator<Item = u8> {
        bits(self.empty())
    }

    fn after(&self, step: u8) -> Self {
        Self { mine: self.theirs, theirs: self.mine | 1 << step }
    }

    fn can_win_now(&self) -> bool {
        if SIDE == 3 {
            return !LINE_LOSES && self.steps().any(|step| Self::has_line(self.mine | 1 << step));
        }
        let (own, free) = (self.mine, self.empty());
        DIRECTIONS.iter().any(|&(stride, starts)| {
            let pairs = own & own >> stride;
            let halves = own & free >> stride | free & own >> stride;
            starts & (pairs & halves >> (2 * stride) | halves & pairs >> (2 * stride)) != 0
        })
    }

    /// On 3×3 looking ahead is everything. On 5×5 it takes an eye for open lines to play
    /// with any purpose.
    fn promise(&self) -> i32 {
        if SIDE == 3 {
            return 0;
        }
        let open = |own: u32, other: u32| -> i32 {
            Self::RUNS
                .iter()
                .filter(|&run| run & other == 0)
                .map(|run| (run & own).count_ones().cast_signed())
                .sum()
        };
        // Coarse, so that near-equal moves tie and games vary.
        (open(self.mine, self.theirs) - open(self.theirs, self.mine)) / 4
    }
}
