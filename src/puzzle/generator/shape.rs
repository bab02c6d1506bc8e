//! A number for the marks on a board, which its mirror images and rotations share.

use super::plausible::scramble;
use crate::game::{Cell, Mode};

/// Swapping X for O leaves it the same too.
pub(super) fn of(mode: Mode, moves: &[Cell]) -> u64 {
    let grid = mode.grid();
    let mut images = [0_u64; 8];
    for (age, cell) in (0_u64..).zip(moves.iter().rev()) {
        for (image, sum) in images.iter_mut().enumerate() {
            let column = if image & 1 == 0 { cell.column() } else { grid.width - 1 - cell.column() };
            let row = if image & 2 == 0 { cell.row() } else { grid.height - 1 - cell.row() };
            let (across, down) = if image & 4 == 0 { (column, row) } else { (row, column) };
            *sum ^= scramble((age % 2) << 16 | u64::from(across) << 8 | u64::from(down));
        }
    }
    images.into_iter().fold(u64::MAX, u64::min)
}
