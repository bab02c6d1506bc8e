//! Picks a move in `gravity` by what can be proved in the time.

use super::board::{CELLS, Gravity};
use super::solver::Solver;
use crate::computer::position::{Position, Role};
use crate::game::Score;

/// In positions. Each round allows twice the last, so that one hard proof cannot use up the time.
const FIRST_ALLOWANCE: u64 = 4096;
/// In positions, for finding how soon a decided game ends.
const DISTANCE_ALLOWANCE: u64 = 300_000;

/// One of `columns`, which has the likeliest first, and the position's value if that was proved.
pub(super) fn choose(solver: &mut Solver<'_>, position: Gravity, columns: &[u8]) -> (u8, Option<Score>) {
    if let Some(column) = quickest_win(solver, position, columns) {
        return (column, Some(Score::Win));
    }
    for goal in [Score::Win, Score::Draw] {
        let (mut hopeful, mut allowance) = (columns.to_vec(), FIRST_ALLOWANCE);
        while let Some(&likeliest) = hopeful.first() {
            if solver.is_out_of_time() {
                return (likeliest, None);
            }
            let denied = if goal == Score::Win { Score::Draw } else { Score::Win };
            for (rank, column) in hopeful.clone().into_iter().enumerate() {
                solver.allow(allowance >> rank);
                match solver.secures(position.after(column), denied) {
                    Some(false) => return (column, Some(goal)),
                    Some(true) => hopeful.retain(|&other| other != column),
                    None => {}
                }
            }
            allowance = allowance.saturating_mul(2);
        }
    }
    (longest_defence(solver, position, columns), Some(Score::Loss))
}

/// The move that wins soonest, if a win is near enough to find.
fn quickest_win(solver: &mut Solver<'_>, position: Gravity, columns: &[u8]) -> Option<u8> {
    solver.allow(DISTANCE_ALLOWANCE);
    for horizon in (position.marks() + 3..=CELLS).step_by(2) {
        for &column in columns {
            if !solver.succeeds_by(position.after(column), Role::Defender, horizon)? {
                return Some(column);
            }
        }
    }
    None
}

fn longest_defence(solver: &mut Solver<'_>, position: Gravity, columns: &[u8]) -> u8 {
    solver.allow(DISTANCE_ALLOWANCE);
    let mut longest = columns.to_vec();
    for horizon in (position.marks() + 2..=CELLS).step_by(2) {
        let mut survivors = longest.clone();
        survivors.retain(|&column| {
            solver.succeeds_by(position.after(column), Role::Attacker, horizon) != Some(true)
        });
        if survivors.is_empty() {
            break;
        }
        longest = survivors;
    }
    longest[0]
}
