//! A day's puzzle, and a person's tries at it.

use crate::game::Game;
use crate::puzzle::day::Day;
use crate::puzzle::task::{Puzzle, Try, TryState};

pub(super) const TRIES: u32 = 3;

#[derive(Clone, Debug)]
pub(super) struct Daily {
    pub day: Day,
    pub puzzle: Puzzle,
}

/// How far one person has come with one day's puzzle.
#[derive(Clone, Debug)]
pub(super) struct Attempt {
    pub version: u32,
    /// How many tries have been begun.
    pub tries: u32,
    pub latest: Try,
    /// Where the earlier tries ended. They are kept for the end, since a refutation would help.
    pub misses: Vec<Game>,
}

impl Attempt {
    pub fn first(puzzle: &Puzzle) -> Self {
        Self { version: 1, tries: 1, latest: puzzle.new_try(), misses: Vec::new() }
    }

    /// The next try, if this one has failed and another is allowed.
    pub fn retried(&self, puzzle: &Puzzle) -> Option<Self> {
        (self.latest.state == TryState::Refuted && !self.is_over()).then(|| Self {
            version: self.version + 1,
            tries: self.tries + 1,
            latest: puzzle.new_try(),
            misses: self.misses.iter().chain([&self.latest.game]).cloned().collect(),
        })
    }

    pub fn is_solved(&self) -> bool {
        self.latest.state == TryState::Solved
    }

    pub fn is_over(&self) -> bool {
        self.is_solved() || self.latest.state == TryState::Refuted && self.tries >= TRIES
    }
}
