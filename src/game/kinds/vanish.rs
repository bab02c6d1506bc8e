//! `vanish`: three marks each, so the position is just the last six moves.

use crate::game::{Cell, Finish, Grid, Mark};

pub(super) const GRID: Grid = Grid::square(3);
pub(crate) const MOVE_LIMIT: usize = 100;
const ON_BOARD: usize = 6;
const REPETITIONS: usize = 3;

pub(super) fn vanished(ply: usize) -> usize {
    ply.saturating_sub(ON_BOARD)
}

pub(in crate::game) fn fading(moves: &[Cell], mark: Mark) -> Option<Cell> {
    let next_ply = moves.len() + usize::from(Mark::at_ply(moves.len()) != mark);
    next_ply.checked_sub(ON_BOARD).map(|oldest| moves[oldest])
}

pub(super) fn finish(made_line: bool, mover: Mark, moves: &[Cell]) -> Option<Finish> {
    if made_line { Some(Finish::Won(mover)) } else { is_drawn(moves).then_some(Finish::Drawn) }
}

fn is_drawn(moves: &[Cell]) -> bool {
    let position = &moves[vanished(moves.len())..];
    // Every other window has the same side to move.
    let seen = moves.windows(ON_BOARD).rev().step_by(2).filter(|&earlier| earlier == position);
    seen.count() >= REPETITIONS || moves.len() >= MOVE_LIMIT
}
