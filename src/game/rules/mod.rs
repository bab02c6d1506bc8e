//! Rules as data: a grid, and the shapes that win or lose on it.

mod error;
mod placements;
pub(super) mod reading;
mod shape;
mod spelling;

pub(crate) use self::error::Mistake;
pub use self::error::RulesError;
pub(crate) use self::placements::Placement;
pub(crate) use self::shape::Shape;
use super::{Cell, Grid};

pub(crate) const MOST_SHAPES: usize = 8;

/// A board, the shapes that win or lose on it, and whether marks fall or edges join.
///
/// It is parsed from text such as `5x5 win 4 lose 3`, and displays in its standard spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) grid: Grid,
    /// In order and with no repeats, so that the order in which they were typed makes no difference.
    shapes: [Option<(Effect, Shape)>; MOST_SHAPES],
    /// Whether marks fall to the lowest free cell of their column.
    pub(crate) gravity: bool,
    /// Whether opposite edges join. With gravity, only the sides do.
    pub(crate) wrap: bool,
}

/// What completing a shape does for its side. A move that does both wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Effect {
    Wins,
    Loses,
}

impl Rules {
    pub(super) const CLASSIC: Self = Self::in_a_row(Grid::square(3), 3, Effect::Wins);
    pub(super) const MISERE: Self = Self::in_a_row(Grid::square(3), 3, Effect::Loses);
    pub(super) const BIG: Self = Self::in_a_row(Grid::square(5), 4, Effect::Wins);
    pub(super) const GRAVITY: Self =
        Self { gravity: true, ..Self::in_a_row(Grid { width: 7, height: 6 }, 4, Effect::Wins) };

    const fn in_a_row(grid: Grid, length: u8, effect: Effect) -> Self {
        let mut shapes = [None; MOST_SHAPES];
        shapes[0] = Some((effect, Shape::Row(length)));
        Self { grid, shapes, gravity: false, wrap: false }
    }

    /// Those that win come first.
    pub(crate) fn shapes(&self) -> impl Iterator<Item = (Effect, Shape)> + use<> {
        self.shapes.into_iter().flatten()
    }

    pub(super) fn is_above_a_gap(&self, moves: &[Cell], cell: Cell) -> bool {
        self.gravity
            && cell.row() + 1 < self.grid.height
            && !moves.contains(&Cell::at(cell.column(), cell.row() + 1))
    }
}

#[cfg(test)]
mod tests;
