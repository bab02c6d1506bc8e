//! The shapes that rules are made of.

use crate::game::{Cell, Grid, places};

/// Every picture that fits any board fits this one, when it lies on its long side.
const FRAME: Grid = Grid { width: 9, height: 7 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Shape {
    /// That many in a row, in any of the four directions.
    Row(u8),
    /// Anywhere, turned or mirrored. It is kept in the top left corner of [`FRAME`].
    Picture(CellSet),
    /// Those very cells of the board.
    Exact(CellSet),
}

/// A bit for each cell in reading order. As bytes it needs no padding, which every open game would pay for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CellSet([u8; 8]);

impl CellSet {
    fn of(grid: Grid, cells: impl Iterator<Item = Cell>) -> Self {
        Self(cells.fold(0_u64, |set, cell| set | 1 << grid.index(cell)).to_le_bytes())
    }

    pub fn bits(self) -> u64 {
        u64::from_le_bytes(self.0)
    }

    fn cells(self, grid: Grid) -> impl Iterator<Item = Cell> {
        places(self.bits()).map(move |index| grid.cell(index))
    }
}

/// Some cells, each as its steps right and down from an origin.
pub(super) type Offsets = Vec<(i8, i8)>;

impl Shape {
    pub(super) fn exact(grid: Grid, cells: impl Iterator<Item = Cell>) -> Self {
        Self::Exact(CellSet::of(grid, cells))
    }

    /// The cells must fit a board. Of their images, it keeps one that lies on its long side, with its marks
    /// as early in reading order as they can be.
    pub(super) fn picture(cells: &[Cell]) -> Self {
        let lies_flat = |image: &Offsets| {
            image.iter().map(|&(right, _)| right).max() >= image.iter().map(|&(_, down)| down).max()
        };
        let in_frame = |image: Offsets| {
            let cell = |(right, down): (i8, i8)| Cell::at(right.cast_unsigned(), down.cast_unsigned());
            CellSet::of(FRAME, image.into_iter().map(cell))
        };
        let best = images(cells)
            .into_iter()
            .filter(lies_flat)
            .map(in_frame)
            .max_by_key(|set| set.bits().reverse_bits());
        Self::Picture(best.expect("a picture or its quarter turn lies on its long side"))
    }

    /// Drawn in `X` and `.`. An exact shape comes with the whole of its `board`.
    pub fn rows(self, board: Grid) -> Vec<String> {
        let (cells, size): (Vec<_>, _) = match self {
            Self::Row(length) => return vec!["X".repeat(length.into())],
            Self::Picture(set) => {
                let extent = |along: fn(Cell) -> u8| set.cells(FRAME).map(along).max().unwrap_or(0) + 1;
                (set.cells(FRAME).collect(), Grid { width: extent(Cell::column), height: extent(Cell::row) })
            }
            Self::Exact(set) => (set.cells(board).collect(), board),
        };
        let letter = |column, row| if cells.contains(&Cell::at(column, row)) { 'X' } else { '.' };
        (0..size.height).map(|row| (0..size.width).map(|column| letter(column, row)).collect()).collect()
    }

    /// Each way in which it can lie. An exact shape has none, since it cannot move.
    pub(super) fn orientations(self) -> Vec<Offsets> {
        match self {
            Self::Row(length) => [(1, 0), (0, 1), (1, 1), (-1, 1)]
                .map(|(right, down)| {
                    (0..length.cast_signed()).map(|step| (step * right, step * down)).collect()
                })
                .into(),
            Self::Picture(set) => images(&set.cells(FRAME).collect::<Vec<_>>()),
            Self::Exact(_) => Vec::new(),
        }
    }
}

/// The eight rotations and reflections of some cells. Each touches the top and the left edge.
fn images(cells: &[Cell]) -> Vec<Offsets> {
    let image = |number: u8| {
        let turned = cells.iter().map(move |cell| {
            let (column, row) = (cell.column().cast_signed(), cell.row().cast_signed());
            let right = if number & 1 == 0 { column } else { -column };
            let down = if number & 2 == 0 { row } else { -row };
            if number & 4 == 0 { (right, down) } else { (down, right) }
        });
        let left = turned.clone().map(|(right, _)| right).min().unwrap_or(0);
        let top = turned.clone().map(|(_, down)| down).min().unwrap_or(0);
        turned.map(|(right, down)| (right - left, down - top)).collect()
    };
    (0..8).map(image).collect()
}
