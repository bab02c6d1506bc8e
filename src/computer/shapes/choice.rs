//! Picks `expert`'s move by what can be proved in the time, and else by a tree search.

use std::time::{Duration, Instant};

use fastrand::Rng;

use super::board::Board;
use super::solver::Solver;
use crate::computer::engine::Engine;
use crate::computer::lookahead;
use crate::computer::mcts::{self, Limit};
use crate::computer::position::Position;
use crate::game::Score;

/// For each move. Each round allows twice the last, so that one hard proof cannot use up the time.
const FIRST_TRY: Duration = Duration::from_millis(1);

pub(super) fn best_step(board: &Board<'_>, time: Duration, rng: &mut Rng) -> Option<u8> {
    if board.can_win_now() || board.safe().count_ones() <= 1 {
        return lookahead::best_step(board, 2, rng);
    }
    let started = Instant::now();
    let until = |percent: u32| (time / 100 * percent).saturating_sub(started.elapsed());
    let [_, _, hard] = board.masks.horizons();
    let mut solver = Solver::new(board.masks, until(40));
    // What the opponent must not be able to secure after the move, and whether to try the
    // sharpest move first: always to finish a won game, and now and then to set traps.
    let (denied, press) = match solver.value(board) {
        Some(Score::Win) => (Score::Draw, true),
        Some(Score::Draw) => (Score::Win, rng.bool()),
        Some(Score::Loss) => return lookahead::best_step(board, *hard.last()?, rng),
        None => return unproved(&mut solver, board, until, rng),
    };
    let mut steps: Vec<u8> = board.steps().collect();
    rng.shuffle(&mut steps);
    let sharp = press.then(|| lookahead::best_step(board, 3, rng)).flatten();
    steps.sort_by_key(|&step| Some(step) != sharp);
    first_to_deny(&mut solver, board, &mut steps, denied, until(100)).or(steps.first().copied())
}

/// The tree search ranks the moves. The solver then looks for a win among them, and else drops those that lose.
fn unproved(
    solver: &mut Solver,
    board: &Board<'_>,
    until: impl Fn(u32) -> Duration,
    rng: &mut Rng,
) -> Option<u8> {
    let ranking = mcts::rank(*board, Limit { time: until(75), rounds: u32::MAX }, rng);
    let ranked: Vec<u8> = ranking.iter().map(|estimate| board.masks.step_of(estimate.cell)).collect();
    let win = match ranking.first()?.proven {
        Some(Score::Win) => ranked.first().copied(),
        Some(Score::Draw | Score::Loss) | None => {
            first_to_deny(solver, board, &mut ranked.clone(), Score::Draw, until(88))
        }
    };
    let is_not_refuted = |&step: &u8| {
        solver.allow(until(100) / 2);
        solver.secures(&board.after(step), Score::Win) != Some(true)
    };
    win.or_else(|| ranked.iter().copied().find(is_not_refuted)).or(ranked.first().copied())
}

/// A step after which the opponent is proved unable to secure `goal`. Those after which they can are taken out
/// of `steps`.
fn first_to_deny(
    solver: &mut Solver,
    board: &Board<'_>,
    steps: &mut Vec<u8>,
    goal: Score,
    time: Duration,
) -> Option<u8> {
    let (started, mut allowance) = (Instant::now(), FIRST_TRY);
    loop {
        for step in steps.clone() {
            solver.allow(allowance.min(time.saturating_sub(started.elapsed())));
            match solver.secures(&board.after(step), goal) {
                Some(false) => return Some(step),
                Some(true) => steps.retain(|&other| other != step),
                None => {}
            }
        }
        if steps.is_empty() || started.elapsed() >= time {
            return None;
        }
        allowance = allowance.saturating_mul(2);
    }
}
