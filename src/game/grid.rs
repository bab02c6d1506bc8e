//! Grids and their cells.

use std::fmt;

/// The size of a board, up to 9×9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    pub width: u8,
    pub height: u8,
}

/// A place on a grid of up to 9×9. It displays as its name: `a1` is top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    column: u8,
    row: u8,
}

impl Grid {
    pub const fn square(side: u8) -> Self {
        Self { width: side, height: side }
    }

    pub const fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    /// Larger than 3×3.
    pub const fn is_large(self) -> bool {
        self.area() > 9
    }

    pub const fn contains(self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height
    }

    /// A cell's place in reading order.
    pub const fn index(self, cell: Cell) -> usize {
        (cell.row * self.width + cell.column) as usize
    }

    pub fn cell(self, index: usize) -> Cell {
        let index = u8::try_from(index).expect("a grid has at most 81 cells");
        Cell::at(index % self.width, index / self.width)
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }
}

impl Cell {
    pub(crate) const fn at(column: u8, row: u8) -> Self {
        debug_assert!(column < 9 && row < 9);
        Self { column, row }
    }

    /// Counted from 0 at the left.
    #[must_use]
    pub const fn column(self) -> u8 {
        self.column
    }

    /// Counted from 0 at the top.
    #[must_use]
    pub const fn row(self) -> u8 {
        self.row
    }

    /// Its column's name.
    pub(crate) const fn letter(self) -> char {
        (b'a' + self.column) as char
    }

    /// Its row's name.
    pub(crate) const fn digit(self) -> char {
        (b'1' + self.row) as char
    }

    /// The inverse of `Display`, and nothing more lenient: for stored moves and button ids.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [column @ b'a'..=b'i', row @ b'1'..=b'9'] => Some(Self::at(column - b'a', row - b'1')),
            _ => None,
        }
    }
}

/// The places of a set's bits, lowest first. With a bit for each cell in reading order, these are the cells'
/// places in the flattened board.
pub(crate) fn places(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.digit())
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}
