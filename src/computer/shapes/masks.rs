//! Rules as bit masks, with a bit for each cell in reading order.

use crate::game::{Cell, Effect, Rules, places};

pub(crate) struct Masks {
    pub(super) rules: Rules,
    /// Every cell.
    pub(super) board: u64,
    /// The top row, the third, and so on.
    pub(super) every_other_row: u64,
    pub(super) all: Placements,
    /// For each cell, those that run through it.
    pub(super) through: Vec<Placements>,
}

#[derive(Clone, Default)]
pub(super) struct Placements {
    pub wins: Vec<u64>,
    pub loses: Vec<u64>,
}

impl Masks {
    pub fn new(rules: &Rules) -> Self {
        let area = rules.grid.area();
        let (mut all, mut through) = (Placements::default(), vec![Placements::default(); area]);
        for placement in rules.placements() {
            all.add(placement.effect, placement.cells);
            places(placement.cells).for_each(|cell| through[cell].add(placement.effect, placement.cells));
        }
        let in_those_rows = rules.grid.cells().filter(|cell| cell.row() % 2 == 0);
        let every_other_row = in_those_rows.fold(0, |rows, cell| rows | 1 << rules.grid.index(cell));
        Self { rules: *rules, board: (1 << area) - 1, every_other_row, all, through }
    }

    pub(super) fn step_of(&self, cell: Cell) -> u8 {
        cell.row() * self.rules.grid.width + cell.column()
    }

    pub(super) fn can_lose(&self) -> bool {
        !self.all.loses.is_empty()
    }

    /// Most of a search's work grows with this.
    pub(super) fn count(&self) -> usize {
        self.all.wins.len() + self.all.loses.len()
    }

    /// The cells that these would rest on, with gravity.
    pub(super) fn below(&self, cells: u64) -> u64 {
        cells << self.rules.grid.width & self.board
    }

    /// The cells that would rest on these.
    pub(super) fn above(&self, cells: u64) -> u64 {
        cells >> self.rules.grid.width
    }
}

impl Placements {
    fn add(&mut self, effect: Effect, cells: u64) {
        match effect {
            Effect::Wins => self.wins.push(cells),
            Effect::Loses => self.loses.push(cells),
        }
    }
}
