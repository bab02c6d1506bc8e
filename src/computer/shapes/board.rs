//! A position under any rules. Each move brings up to date the cells that would complete a shape.

use std::hash::{Hash, Hasher};

use fastrand::Rng;

use super::masks::Masks;
use crate::computer::mcts::RollOut;
use crate::computer::position::{Position, bits};
use crate::computer::winnable::OpenLines;
use crate::game::{Cell, Game, Score};

/// A move is its cell's place in reading order.
#[derive(Clone, Copy)]
pub(crate) struct Board<'a> {
    pub(super) masks: &'a Masks,
    pub(super) mine: Side,
    pub(super) theirs: Side,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Side {
    pub marks: u64,
    /// The cells, empty or not, with which these marks would complete a shape that wins.
    pub winning: u64,
    pub losing: u64,
}

impl<'a> Board<'a> {
    pub(super) fn of(masks: &'a Masks, game: &Game) -> Self {
        let steps = game.moves().iter().map(|&cell| masks.step_of(cell));
        let start = Self { masks, mine: Side::default(), theirs: Side::default() };
        steps.fold(start, |board, step| board.after(step))
    }

    pub(super) fn empty(&self) -> u64 {
        self.masks.board & !(self.mine.marks | self.theirs.marks)
    }

    pub(super) fn playable(&self) -> u64 {
        let empty = self.empty();
        if self.masks.rules.gravity { empty & !self.masks.above(empty) } else { empty }
    }

    /// The moves that neither lose nor let the opponent win at once, for a side that cannot win at once.
    pub(super) fn safe(&self) -> u64 {
        let playable = self.playable();
        let allowed = match playable & self.theirs.winning {
            0 => playable,
            to_block if to_block.is_power_of_two() => to_block,
            _ => 0,
        };
        let under_a_win = if self.masks.rules.gravity { self.masks.below(self.theirs.winning) } else { 0 };
        allowed & !self.mine.losing & !under_a_win
    }
}

/// The cells that are all that one of these placements lacks.
fn completing(placements: &[u64], marks: u64) -> u64 {
    let missing = placements.iter().map(|cells| cells & !marks);
    missing.fold(0, |found, cells| found | if cells & cells.wrapping_sub(1) == 0 { cells } else { 0 })
}

/// The cells of those placements that have none of the `blocked` ones.
pub(super) fn open_cells(placements: &[u64], blocked: u64) -> u64 {
    placements.iter().fold(0, |found, &cells| found | if cells & blocked == 0 { cells } else { 0 })
}

impl Position for Board<'_> {
    fn cell_of(&self, step: u8) -> Cell {
        self.masks.rules.grid.cell(step.into())
    }

    fn result(&self) -> Option<Score> {
        let Side { marks, winning, losing } = self.theirs;
        if marks & winning != 0 {
            Some(Score::Loss)
        } else if marks & losing != 0 {
            Some(Score::Win)
        } else {
            (self.empty() == 0).then_some(Score::Draw)
        }
    }

    fn steps(&self) -> impl Iterator<Item = u8> {
        bits(self.playable())
    }

    fn after(&self, step: u8) -> Self {
        let (through, marks) = (&self.masks.through[usize::from(step)], self.mine.marks | 1 << step);
        let moved = Side {
            marks,
            winning: self.mine.winning | completing(&through.wins, marks),
            losing: self.mine.losing | completing(&through.loses, marks),
        };
        Self { masks: self.masks, mine: self.theirs, theirs: moved }
    }

    fn can_win_now(&self) -> bool {
        self.mine.winning & self.playable() != 0
    }

    fn a_move_can_lose(&self) -> bool {
        self.masks.can_lose()
    }

    /// On 3×3 looking ahead is everything. On a larger board it takes an eye for open shapes, and for
    /// cells that a side may not take, to play with any purpose.
    fn promise(&self) -> i32 {
        if !self.masks.rules.grid.is_large() {
            return 0;
        }
        let merit = |own: Side, other: Side| {
            let open = self.masks.all.wins.iter().filter(|&cells| cells & other.marks == 0);
            let begun: u32 = open.map(|cells| (cells & own.marks).count_ones()).sum();
            let barred = (own.losing & !own.winning & self.empty()).count_ones();
            begun.cast_signed() - 4 * barred.cast_signed()
        };
        // Coarse, so that near-equal moves tie and games vary.
        (merit(self.mine, self.theirs) - merit(self.theirs, self.mine)) / 4
    }
}

impl Hash for Board<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.mine.marks, self.theirs.marks).hash(state);
    }
}

impl OpenLines for Board<'_> {
    /// A shape must be unblocked, and lack no more marks than its side has moves left.
    fn has_open_lines(&self) -> [bool; 2] {
        let free = self.empty().count_ones();
        let (my, their) = ((self.mine, self.theirs, free.div_ceil(2)), (self.theirs, self.mine, free / 2));
        let can_complete = |placements: &[u64], (own, other, moves): (Side, Side, u32)| {
            placements
                .iter()
                .any(|cells| cells & other.marks == 0 && (cells & !own.marks).count_ones() <= moves)
        };
        let all = &self.masks.all;
        [(my, their), (their, my)]
            .map(|(own, other)| can_complete(&all.wins, own) || can_complete(&all.loses, other))
    }

    /// A mark on no shape that its side could still complete is only a cell that is taken, and is given to
    /// both sides.
    fn essence(mut self) -> Self {
        let all = &self.masks.all;
        let idle = |own: Side, other: Side| {
            own.marks & !(open_cells(&all.wins, other.marks) | open_cells(&all.loses, other.marks))
        };
        let idle = idle(self.mine, self.theirs) | idle(self.theirs, self.mine);
        self.mine.marks |= idle;
        self.theirs.marks |= idle;
        self
    }

    fn weight(&self) -> usize {
        self.masks.count().div_ceil(100)
    }
}

impl RollOut for Board<'_> {
    /// Any move that does not lose at once.
    fn play_plausibly(&mut self, rng: &mut Rng) {
        let choices = Some(self.safe()).filter(|&safe| safe != 0).unwrap_or(self.playable());
        let step = bits(choices).nth(rng.usize(..choices.count_ones() as usize));
        *self = self.after(step.expect("the game goes on"));
    }
}
