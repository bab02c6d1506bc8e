//! Whether a game could still be won by any legal play, however much the loser helped.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use fastrand::Rng;

use super::position::Position;
use crate::game::{Finish, Game, Mark, Score};

/// How many dead ends the first try may meet. Each later one may add a sixteenth of all so far.
const FIRST_TRY: usize = 100;

/// How many positions with no win a search may meet before it gives up. Unlike a time limit, that
/// gives the same answer at any load.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    /// A few milliseconds at most.
    Quick = 5_000,
    /// A few seconds and 30 MB at most.
    Thorough = 1_800_000,
}

/// A position that can rule out a win at a glance, which a search of a large board needs.
pub(super) trait OpenLines: Position + Hash {
    /// For the side to move and then the other: false only if it can never win.
    fn has_open_lines(&self) -> [bool; 2];

    /// Without whatever can no longer matter, so that more positions are seen to be the same.
    fn essence(self) -> Self {
        self
    }

    /// How many positions it counts as, for the time that it takes.
    fn weight(&self) -> usize {
        1
    }
}

struct Search {
    /// By 64-bit hashes, of which two clash in one of ten million of the longest searches.
    dead_ends: HashSet<u64>,
    most_dead_ends: usize,
    rng: Rng,
}

/// It plays on the game itself, and so knows of `vanish`'s repetitions and move limit.
pub(super) fn by_the_rules(game: &Game, winners: &[Mark]) -> bool {
    match game.finish() {
        Some(Finish::Won(winner)) => winners.contains(&winner),
        Some(Finish::Drawn) => false,
        None => game.legal_moves().into_iter().any(|cell| {
            let mut next = game.clone();
            next.play(cell).is_ok() && by_the_rules(&next, winners)
        }),
    }
}

/// One unlucky early move can hide a win behind millions of dead ends. So the search keeps starting
/// again in a new order, and keeps what it has proved.
pub(super) fn on_bitboards(
    position: impl OpenLines,
    turn: Mark,
    winners: &[Mark],
    effort: Effort,
) -> Option<bool> {
    let wanted = [turn, turn.other()].map(|mark| winners.contains(&mark));
    let mut search = Search { dead_ends: HashSet::new(), most_dead_ends: 0, rng: Rng::with_seed(0) };
    let limit = effort as usize / position.weight();
    while search.most_dead_ends < limit {
        search.most_dead_ends = limit.min(search.most_dead_ends + FIRST_TRY + search.most_dead_ends / 16);
        if let Some(answer) = search.finds_win(position, wanted) {
            return Some(answer);
        }
    }
    None
}

impl Search {
    /// `wanted` says whose win is looked for: that of the side to move, and that of the other.
    fn finds_win<P: OpenLines>(&mut self, position: P, wanted: [bool; 2]) -> Option<bool> {
        if let Some(result) = position.result() {
            return Some(result == Score::Win && wanted[0] || result == Score::Loss && wanted[1]);
        }
        let has_open_lines = position.has_open_lines();
        let key = || BuildHasherDefault::<DefaultHasher>::new().hash_one((position.essence(), wanted));
        if !(wanted[0] && has_open_lines[0] || wanted[1] && has_open_lines[1])
            || (!self.dead_ends.is_empty() && self.dead_ends.contains(&key()))
        {
            return Some(false);
        }
        if self.dead_ends.len() >= self.most_dead_ends {
            return None;
        }
        let mut steps: Vec<u8> = position.steps().collect();
        self.rng.shuffle(&mut steps);
        for step in steps {
            if self.finds_win(position.after(step), [wanted[1], wanted[0]])? {
                return Some(true);
            }
        }
        self.dead_ends.insert(key());
        Some(false)
    }
}
