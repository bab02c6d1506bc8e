//! The two sides, and data kept for each.

use std::ops::{Index, IndexMut};

/// A side, and what it writes in a cell. X always moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Moves first.
    X,
    /// Moves second.
    O,
}

impl Mark {
    pub(crate) const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The opposing side.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// Who moves once `ply` moves have been played.
    pub(crate) const fn at_ply(ply: usize) -> Self {
        Self::BOTH[ply % 2]
    }

    /// A cell's character in a flattened board.
    pub(crate) const fn letter(cell: Option<Self>) -> char {
        match cell {
            Some(Self::X) => 'X',
            Some(Self::O) => 'O',
            None => '.',
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ByMark<T> {
    pub x: T,
    pub o: T,
}

impl<T> ByMark<T> {
    pub fn from_fn(mut value: impl FnMut(Mark) -> T) -> Self {
        Self { x: value(Mark::X), o: value(Mark::O) }
    }

    pub fn swapped(self) -> Self {
        Self { x: self.o, o: self.x }
    }
}

impl<T: Copy + Ord> ByMark<Option<T>> {
    /// The values that are there, each with its side, the lowest first.
    pub fn in_order(self) -> impl Iterator<Item = (Mark, T)> {
        let mut sides = Mark::BOTH;
        sides.sort_by_key(|&mark| self[mark]);
        sides.into_iter().filter_map(move |mark| Some((mark, self[mark]?)))
    }
}

impl<T> Index<Mark> for ByMark<T> {
    type Output = T;

    fn index(&self, mark: Mark) -> &T {
        match mark {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }
}

impl<T> IndexMut<Mark> for ByMark<T> {
    fn index_mut(&mut self, mark: Mark) -> &mut T {
        match mark {
            Mark::X => &mut self.x,
            Mark::O => &mut self.o,
        }
    }
}
