//! Looks through plausible games for a position with exactly one way to win in time.

use std::ops::RangeInclusive;

use super::plausible::{self, PlausibleGame};
use crate::computer::{Engine, Position, forcing, with_engine};
use crate::game::{Cell, Game, Mode};
use crate::puzzle::task::Puzzle;

/// How many first moves must be playable without losing at once. On the larger boards that is twice as many
/// as the daily puzzle has tries. 3×3 has room for no more than a choice.
const CHOICES_ON_LARGE_BOARDS: usize = 6;
const CHOICES_ON_3_BY_3: usize = 2;

/// `is_wanted` is asked about the moves that lead to each position. It never returns if no puzzle will do.
pub(super) fn find(mode: Mode, win_in: u8, seed: u64, is_wanted: &dyn Fn(&[Cell]) -> bool) -> Puzzle {
    let lengths = match mode {
        Mode::Classic | Mode::Misere => 1..=6,
        // So short a game cannot reach a third repetition, which the search does not know of.
        Mode::Vanish => 5..=13,
        Mode::Big => 10..=17,
        Mode::Gravity => 12..=34,
        Mode::Ultimate => 30..=70,
        Mode::Custom(_) => unreachable!("puzzles are asked for by a mode's name"),
    };
    let search = Search { mode, win_in, is_wanted };
    with_engine!(mode, |engine| search.run(engine.position(&Game::new(mode)), seed, lengths))
}

struct Search<'a> {
    mode: Mode,
    win_in: u8,
    is_wanted: &'a dyn Fn(&[Cell]) -> bool,
}

impl Search<'_> {
    /// `lengths` is how many moves may lead to the puzzle.
    fn run(&self, start: impl Position, mut seed: u64, lengths: RangeInclusive<usize>) -> Puzzle {
        loop {
            seed = seed.wrapping_add(1);
            let mut game = PlausibleGame::new(start, seed);
            while game.moves.len() < *lengths.end() && game.play_on() {
                if lengths.contains(&game.moves.len())
                    && (self.is_wanted)(&game.moves)
                    && let Some(step) = self.only_solution(&game.position)
                {
                    let start = Game::replay(self.mode, game.moves).expect("bitboards play legal moves");
                    return Puzzle {
                        start,
                        win_in: self.win_in,
                        solution: self.solution(game.position, step),
                    };
                }
            }
        }
    }

    fn only_solution(&self, position: &impl Position) -> Option<u8> {
        let fewest = if self.mode.grid().is_large() { CHOICES_ON_LARGE_BOARDS } else { CHOICES_ON_3_BY_3 };
        let choices = position.steps().filter(|&step| plausible::is_safe(position, step));
        if choices.take(fewest).count() < fewest || forcing::wins_within(position, self.win_in - 1) {
            return None;
        }
        let mut steps = forcing::winning_steps(position, self.win_in);
        steps.next().filter(|_| steps.next().is_none())
    }

    /// Both sides' moves from the first step to the win, against the longest defence.
    fn solution<P: Position>(&self, mut position: P, first: u8) -> Vec<Cell> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(step) = next {
            line.push(position.cell_of(step));
            position = position.after(step);
            let moves_left =
                self.win_in - u8::try_from(line.len().div_ceil(2)).expect("it is at most `win_in`");
            next = match line.len() % 2 {
                _ if position.result().is_some() => None,
                0 => forcing::winning_steps(&position, moves_left).next(),
                _ => forcing::longest_defence(&position, moves_left),
            };
        }
        line
    }
}
