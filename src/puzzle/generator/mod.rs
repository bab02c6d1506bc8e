//! Makes puzzles: positions from plausible games, tried until a search proves one to be right.
//!
//! The daily one depends on the day alone. No clock or table is consulted, and no random generator of
//! a crate's, whose numbers could change with its version or with the width of `usize`.

mod plausible;
mod search;
mod shape;

use super::day::Day;
use super::task::Puzzle;
use crate::game::{Cell, Game, Mark, Mode};

pub(super) const LONGEST_WIN: u8 = 4;
/// Only these have enough positions with six moves to choose from.
pub(super) const DAILY_MODES: [Mode; 3] = [Mode::Big, Mode::Gravity, Mode::Ultimate];
/// In those modes, practice has the other side to move. So no position that it sets, at its start or
/// further on, can be a daily puzzle.
const DAILY_SIDE: Mark = Mark::X;
/// From Monday.
const WIN_IN: [u8; 7] = [2, 2, 3, 3, 3, 4, 4];
/// In so many days, each mode falls once on each day of the week.
const ROUND: i32 = 21;
/// This many rounds last more than a year.
const ROUNDS: i32 = 18;

pub(super) fn daily(day: Day) -> Puzzle {
    let mode = DAILY_MODES[day.0.rem_euclid(ROUND).unsigned_abs() as usize % DAILY_MODES.len()];
    let (share, shares) = share_of_shapes(day);
    let is_wanted =
        |moves: &[Cell]| Mark::at_ply(moves.len()) == DAILY_SIDE && shape::of(mode, moves) % shares == share;
    search::find(mode, WIN_IN[day.weekday()], u64::from(day.0.cast_unsigned()) << 32, &is_wanted)
}

/// The highest `win_in` that the mode has puzzles for.
pub(super) fn longest_win(mode: Mode) -> u8 {
    if matches!(mode, Mode::Classic | Mode::Misere) { 3 } else { LONGEST_WIN }
}

/// `win_in` is from 1 to the mode's [`longest_win`]. The result never has the board of the `last` one.
pub(super) fn practice(mode: Mode, win_in: u8, seed: u64, last: Option<&Game>) -> Puzzle {
    let is_wanted = |moves: &[Cell]| !DAILY_MODES.contains(&mode) || Mark::at_ply(moves.len()) != DAILY_SIDE;
    let mut rng = fastrand::Rng::with_seed(seed);
    loop {
        let mut puzzle = search::find(mode, win_in.max(2), rng.u64(..), &is_wanted);
        if win_in == 1 {
            // Plausible players leave no win in one, except at the end of a win in two.
            let solution = puzzle.solution.split_off(2);
            puzzle = Puzzle {
                start: puzzle.after(&puzzle.solution).expect("a solution is legal"),
                win_in,
                solution,
            };
        }
        if last.is_none_or(|last| last.flatten() != puzzle.start.flatten()) {
            return puzzle;
        }
    }
}

/// Keeps a puzzle from repeating within a year. Only days with the same mode and `win_in` could get the
/// same puzzle, so each such day picks from its own share of all shapes. Returns this day's share, and the
/// number of shares.
fn share_of_shapes(day: Day) -> (u64, u64) {
    let alike =
        |days: &[u8]| days.iter().map(|&win_in| u64::from(win_in == WIN_IN[day.weekday()])).sum::<u64>();
    let [round, rounds] =
        [day.0.div_euclid(ROUND).rem_euclid(ROUNDS), ROUNDS].map(|count| u64::from(count.unsigned_abs()));
    (alike(&WIN_IN[..day.weekday()]) * rounds + round, alike(&WIN_IN) * rounds)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Finish;

    #[test]
    fn each_mode_has_practice_at_each_length_that_is_neither_the_last_nor_a_daily_puzzle() {
        for (&mode, win_in) in
            Mode::ALL.iter().flat_map(|mode| (1..=longest_win(*mode)).map(move |length| (mode, length)))
        {
            let first = practice(mode, win_in, 7, None);
            assert_ne!(practice(mode, win_in, 7, Some(&first.start)).start.flatten(), first.start.flatten());
            let solver = first.start.turn();
            assert_eq!(first.after(&first.solution).unwrap().finish(), Some(Finish::Won(solver)));
            assert_eq!(first.solution.len().div_ceil(2), usize::from(win_in));
            if let Some(day) =
                DAILY_MODES.iter().zip(0..).find_map(|(&daily, day)| (daily == mode).then_some(Day(day)))
            {
                assert_ne!(daily(day).start.turn(), solver);
            }
        }
    }
}
