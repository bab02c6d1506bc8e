//! The ways to turn, mirror or slide a board that leave its rules as they are.

use std::collections::HashSet;

use super::masks::Masks;
use crate::computer::position::bits;
use crate::game::{Cell, Grid};

/// Where each cell goes.
pub(super) struct Symmetry(Vec<u8>);

impl Symmetry {
    /// All but the one that moves nothing.
    pub fn all(masks: &Masks) -> Vec<Self> {
        let rules = &masks.rules;
        let turns = match rules.grid {
            _ if rules.gravity => 2,
            Grid { width, height } if width == height => 8,
            Grid { .. } => 4,
        };
        let rights = if rules.wrap { rules.grid.width } else { 1 };
        let downs = if rules.wrap && !rules.gravity { rules.grid.height } else { 1 };
        let slides = (0..rights).flat_map(|right| (0..downs).map(move |down| (right, down)));
        let candidates =
            slides.flat_map(|slide| (0..turns).map(move |turn| Self::new(rules.grid, turn, slide)));

        // Any other shape lies in every way that these allow, so only the exact ones can rule one out.
        let fixed: HashSet<_> = rules.exact_placements().collect();
        let keeps_the_rules = |symmetry: &Self| {
            fixed.iter().all(|&(effect, cells)| fixed.contains(&(effect, symmetry.of(cells))))
        };
        candidates.skip(1).filter(keeps_the_rules).collect()
    }

    fn new(grid: Grid, turn: u8, (right, down): (u8, u8)) -> Self {
        let image = |cell: Cell| {
            let column = if turn & 1 == 0 { cell.column() } else { grid.width - 1 - cell.column() };
            let row = if turn & 2 == 0 { cell.row() } else { grid.height - 1 - cell.row() };
            let (column, row) = if turn & 4 == 0 { (column, row) } else { (row, column) };
            (row + down) % grid.height * grid.width + (column + right) % grid.width
        };
        Self(grid.cells().map(image).collect())
    }

    pub fn of(&self, cells: u64) -> u64 {
        bits(cells).fold(0, |image, cell| image | 1 << self.0[usize::from(cell)])
    }
}
