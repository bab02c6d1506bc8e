//! The daily puzzle, and a person's tries at it.

use strum::{IntoStaticStr, VariantArray};

use super::day::Day;
use crate::base::UserId;
use crate::game::{Cell, Game, Mode};

pub(crate) const PUZZLE_TRIES: u32 = 3;
/// As many as a message can name, with room to spare.
pub(crate) const MOST_SOLVERS_NAMED: u32 = 50;

/// The side to move forces a win with its `win_in`th move and no sooner, and by only one first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub day: Day,
    pub start: Game,
    pub win_in: u8,
    /// Both sides' moves to the win, against the longest defence.
    pub solution: Vec<Cell>,
}

/// How far one person has come with one day's puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub version: u32,
    /// How many tries have been begun. `game` and `state` are those of the latest.
    pub tries: u32,
    pub game: Game,
    pub state: TryState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum TryState {
    Playing,
    /// The game ends with the wrong move and, if that left one, the answer to it.
    Refuted,
    Solved,
}

/// Days in a row on which a person solved the puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    pub current: usize,
    pub best: usize,
}

/// All that may be said of a puzzle in public.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PuzzleTitle {
    pub day: Day,
    pub mode: Mode,
    pub win_in: u8,
}

/// Who solved a day's puzzle on one server.
#[derive(Clone, Debug, Default)]
pub(crate) struct Solvers {
    /// The first few, in order of fewest tries and then of time.
    pub first: Vec<UserId>,
    pub count: usize,
}

impl Puzzle {
    pub fn title(&self) -> PuzzleTitle {
        PuzzleTitle { day: self.day, mode: self.start.mode(), win_in: self.win_in }
    }

    /// Both sides' moves since the start.
    pub fn line<'a>(&self, game: &'a Game) -> &'a [Cell] {
        &game.moves()[self.start.moves().len()..]
    }

    /// How many more moves the solver has.
    pub fn moves_left(&self, game: &Game) -> u8 {
        self.win_in.saturating_sub(self.line(game).len().div_ceil(2).try_into().unwrap_or(u8::MAX))
    }
}

impl Attempt {
    pub fn first(puzzle: &Puzzle) -> Self {
        Self { version: 1, tries: 1, game: puzzle.start.clone(), state: TryState::Playing }
    }

    /// The next try, if this one has failed and another is allowed.
    pub fn retried(&self, puzzle: &Puzzle) -> Option<Self> {
        (self.state == TryState::Refuted && !self.is_over()).then(|| Self {
            version: self.version + 1,
            tries: self.tries + 1,
            ..Self::first(puzzle)
        })
    }

    pub fn is_over(&self) -> bool {
        match self.state {
            TryState::Playing => false,
            TryState::Refuted => self.tries >= PUZZLE_TRIES,
            TryState::Solved => true,
        }
    }
}

impl Streak {
    /// `results` has the earliest day first, and whether each finished puzzle was solved. A streak
    /// stands through `day` until that day's puzzle is failed.
    pub fn on(day: Day, results: &[(Day, bool)]) -> Self {
        let (mut streak, mut last) = (Self::default(), None);
        for &(finished, is_solved) in results.iter().filter(|(finished, _)| *finished <= day) {
            let before = if last == Some(finished.before(1)) { streak.current } else { 0 };
            streak.current = if is_solved { before + 1 } else { 0 };
            (streak.best, last) = (streak.best.max(streak.current), Some(finished));
        }
        if last >= Some(day.before(1)) { streak } else { Self { current: 0, ..streak } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_ends_at_a_missed_day_or_a_failed_one() {
        let results = [(1, true), (2, true), (3, true), (5, true), (6, false), (7, true), (8, true)];
        let results = results.map(|(day, is_solved)| (Day(day), is_solved));
        let current: Vec<_> = (0..=10).map(|day| Streak::on(Day(day), &results).current).collect();
        assert_eq!(current, [0, 1, 2, 3, 3, 1, 0, 1, 2, 2, 0]);
        assert_eq!(Streak::on(Day(10), &results).best, 3);
    }
}
