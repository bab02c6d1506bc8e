//! Every place on the board where a shape can be completed.

use std::collections::HashSet;

use super::{Effect, Rules, Shape};
use crate::game::Cell;

/// One set of cells that ends the game when a side holds them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    /// A bit for each, in reading order.
    pub cells: u64,
    pub effect: Effect,
}

impl Rules {
    /// Those that win come first. No two have the same cells.
    pub(crate) fn placements(&self) -> Vec<Placement> {
        let all = self.shapes().flat_map(|(effect, shape)| {
            self.placements_of(shape).into_iter().map(move |cells| Placement { cells, effect })
        });
        let mut seen = HashSet::new();
        all.filter(|placement| seen.insert(placement.cells)).collect()
    }

    /// Whether every game goes the same way under both, however they are spelt.
    pub(in crate::game) fn plays_like(&self, other: &Self) -> bool {
        // A placement changes nothing if it holds another that ends the game no later, and in the same way
        // or with a win.
        let adds_nothing_to = |these: &[Placement], those: &[Placement]| {
            these.iter().all(|this| {
                those.iter().any(|that| that.cells & !this.cells == 0 && that.effect <= this.effect)
            })
        };
        (self.grid, self.gravity) == (other.grid, other.gravity) && {
            let (own, others) = (self.placements(), other.placements());
            adds_nothing_to(&own, &others) && adds_nothing_to(&others, &own)
        }
    }

    /// The shapes that cannot move, each with its cells.
    pub(crate) fn exact_placements(&self) -> impl Iterator<Item = (Effect, u64)> {
        self.shapes().filter_map(|(effect, shape)| {
            if let Shape::Exact(set) = shape { Some((effect, set.bits())) } else { None }
        })
    }

    pub(super) fn placements_of(&self, shape: Shape) -> Vec<u64> {
        if let Shape::Exact(set) = shape {
            return vec![set.bits()];
        }
        let orientations = shape.orientations();
        let everywhere = |offsets| self.grid.cells().map(move |origin| (offsets, origin));
        orientations
            .iter()
            .flat_map(everywhere)
            .filter_map(|(offsets, origin)| self.place(offsets, origin))
            .collect()
    }

    /// `None` if it would leave the board, or use a cell twice.
    fn place(&self, offsets: &[(i8, i8)], origin: Cell) -> Option<u64> {
        let along = |start: u8, steps: i8, length: u8, wraps: bool| {
            let place = start.cast_signed() + steps;
            let place = if wraps { place.rem_euclid(length.cast_signed()) } else { place };
            u8::try_from(place).ok().filter(|&place| place < length)
        };
        offsets.iter().try_fold(0, |cells: u64, &(right, down)| {
            let column = along(origin.column(), right, self.grid.width, self.wrap)?;
            let row = along(origin.row(), down, self.grid.height, self.wrap && !self.gravity)?;
            let bit = 1 << self.grid.index(Cell::at(column, row));
            (cells & bit == 0).then_some(cells | bit)
        })
    }
}
