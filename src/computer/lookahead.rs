//! Alpha-beta to a fixed depth: the whole of the lower levels, and enough to solve 3×3.

use fastrand::Rng;

use super::position::Position;
use crate::game::{Cell, Score};

/// Above any `promise`.
const WIN: i32 = 100_000;
const UNBOUNDED: i32 = 2 * WIN;

/// One of the moves that look best `plies` ahead. At 0 they all look alike.
pub(super) fn best_step(position: &impl Position, plies: u8, rng: &mut Rng) -> Option<u8> {
    let mut steps: Vec<u8> = position.steps().collect();
    rng.shuffle(&mut steps);
    if plies >= 2 {
        // Of moves that lose alike, the first is played: it should block what it can.
        steps.sort_by_cached_key(|&step| winning_moves(&position.after(step)));
    }
    let (mut best, mut best_score) = (*steps.first()?, -UNBOUNDED);
    if let Some(further) = plies.checked_sub(1) {
        for step in steps {
            let score = -score(&position.after(step), further, -UNBOUNDED, -best_score);
            if score > best_score {
                (best, best_score) = (step, score);
            }
        }
    }
    Some(best)
}

pub(super) fn best_move(position: &impl Position, plies: u8, rng: &mut Rng) -> Option<Cell> {
    best_step(position, plies, rng).map(|step| position.cell_of(step))
}

/// How many moves would win at once for the side to move.
pub(super) fn winning_moves(position: &impl Position) -> usize {
    let steps = position.steps().filter(|_| position.result().is_none());
    steps.filter(|&step| position.after(step).result() == Some(Score::Loss)).count()
}

/// The value of a position that ends within `plies`.
pub(super) fn solve(position: &impl Position, plies: u8) -> Score {
    match score(position, plies, -1, 1) {
        ..0 => Score::Loss,
        0 => Score::Draw,
        1.. => Score::Win,
    }
}

/// How good it looks for the side to move, after a move of each side.
pub(super) fn glance(position: &impl Position) -> i32 {
    score(position, 2, -UNBOUNDED, UNBOUNDED)
}

fn score(position: &impl Position, plies: u8, mut floor: i32, ceiling: i32) -> i32 {
    // Sooner is better for a win, and worse for a loss.
    match position.result() {
        Some(Score::Win) => return WIN + i32::from(plies),
        Some(Score::Loss) => return -WIN - i32::from(plies),
        Some(Score::Draw) => return 0,
        None if plies == 0 => return position.promise(),
        None => {}
    }
    for step in position.steps() {
        floor = floor.max(-score(&position.after(step), plies - 1, -ceiling, -floor));
        if floor >= ceiling {
            break;
        }
    }
    floor
}
