//! Makes the puzzle: positions from plausible games, tried until a search proves one to be right.
//!
//! The result depends on the day alone. No clock or table is consulted, and no random generator of
//! a crate's, whose numbers could change with its version or with the width of `usize`.

mod plausible;
mod shape;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use self::plausible::PlausibleGame;
use super::attempt::Puzzle;
use super::day::Day;
use crate::computer::{Big, Gravity, Position, Ultimate, Vanish, forcing};
use crate::game::{Cell, Game, Mode};

/// From Monday.
const WIN_IN: [u8; 7] = [2, 2, 3, 3, 3, 4, 4];
const MODES: i32 = 4;
/// In so many days, each mode falls once on each day of the week.
const ROUND: i32 = 7 * MODES;
/// This many rounds last more than a year.
const ROUNDS: i32 = 14;

pub(crate) fn generate(day: Day) -> Puzzle {
    let (share, shares) = share_of_shapes(day);
    let is_new = |shape| shape % shares == share;
    match day.0.rem_euclid(MODES) {
        0 => find::<Big>(day, Mode::Big, &(11..=17), is_new),
        1 => find::<Gravity>(day, Mode::Gravity, &(12..=34), is_new),
        2 => Puzzle { day, ..vanish(Day(day.0.rem_euclid(ROUNDS * ROUND))) },
        _ => find::<Ultimate>(day, Mode::Ultimate, &(30..=70), is_new),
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

/// `vanish` has too few shapes to share out. Its puzzles form a cycle instead, in which each avoids the
/// shapes of all the earlier ones.
fn vanish(day: Day) -> Puzzle {
    // So short a game cannot reach a third repetition, which the search does not know of.
    let find = |day, used: &HashSet<u64>| {
        find::<Vanish>(day, Mode::Vanish, &(5..=13), |shape| !used.contains(&shape))
    };
    let mut used = HashSet::new();
    for turns in (1..=day.0 / MODES).rev() {
        let earlier = find(day.before(turns * MODES), &used).start;
        used.insert(shape::of(Mode::Vanish, earlier.moves()));
    }
    find(day, &used)
}

fn find<P: Position>(
    day: Day,
    mode: Mode,
    lengths: &RangeInclusive<usize>,
    is_new: impl Fn(u64) -> bool,
) -> Puzzle {
    let win_in = WIN_IN[day.weekday()];
    let mut seed = u64::from(day.0.cast_unsigned()) << 32;
    loop {
        seed += 1;
        let mut game = PlausibleGame::<P>::new(mode, seed);
        while game.moves.len() < *lengths.end() && game.play_on() {
            if lengths.contains(&game.moves.len())
                && is_new(shape::of(mode, &game.moves))
                && let Some(step) = only_solution(&game.position, win_in)
            {
                let start = Game::replay(mode, game.moves).expect("bitboards play legal moves");
                return Puzzle { day, start, win_in, solution: solution(game.position, step, win_in) };
            }
        }
    }
}

/// Both sides' moves from the first step to the win, against the longest defence.
fn solution<P: Position>(mut position: P, first: u8, win_in: u8) -> Vec<Cell> {
    let (mut line, mut next) = (Vec::new(), Some(first));
    while let Some(step) = next {
        line.push(position.cell_of(step));
        position = position.after(step);
        let moves_left = win_in - u8::try_from(line.len().div_ceil(2)).expect("it is at most `win_in`");
        next = match (moves_left, line.len() % 2) {
            (0, _) => None,
            (_, 0) => forcing::winning_steps(&position, moves_left).next(),
            _ => forcing::longest_defence(&position, moves_left),
        };
    }
    line
}

/// A first move that is the only way to avoid losing at once would be no puzzle.
fn only_solution(position: &impl Position, win_in: u8) -> Option<u8> {
    let has_a_choice = position.steps().filter(|&step| plausible::is_safe(position, step)).nth(1).is_some();
    if !has_a_choice || forcing::wins_within(position, win_in - 1) {
        return None;
    }
    let mut steps = forcing::winning_steps(position, win_in);
    steps.next().filter(|_| steps.next().is_none())
}
