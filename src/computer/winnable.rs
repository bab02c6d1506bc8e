//! Whether a game could still be won by any legal play, however much the loser helped.

use std::collections::HashSet;
use std::hash::Hash;

use super::position::{Position, Value};
use crate::game::{Finish, Game, Mark};

/// After this many positions with no win, one is taken to be possible. It keeps a search to a few
/// milliseconds, and unlike a time limit it gives the same answer at any load.
const MOST_DEAD_ENDS: usize = 5000;

/// A position that can rule out a win at a glance, which a search of a large board needs.
pub(super) trait OpenLines: Position + Eq + Hash {
    /// For the side to move and then the other: false only if it can never make a line.
    fn has_open_lines(&self) -> [bool; 2];
}

/// For 3×3. It plays on the game itself, and so knows of `vanish`'s repetitions and move limit.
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

pub(super) fn on_bitboards<P: OpenLines>(game: &Game, winners: &[Mark]) -> bool {
    let wanted = [game.turn(), game.turn().other()].map(|mark| winners.contains(&mark));
    search(P::of(game), wanted, &mut HashSet::new())
}

/// `wanted` says whose win is looked for: that of the side to move, and that of the other.
fn search<P: OpenLines>(position: P, wanted: [bool; 2], dead_ends: &mut HashSet<P>) -> bool {
    if let Some(result) = position.result() {
        return result == Value::Loss && wanted[1];
    }
    let has_open_lines = position.has_open_lines();
    if !(wanted[0] && has_open_lines[0] || wanted[1] && has_open_lines[1]) || dead_ends.contains(&position) {
        return false;
    }
    let is_found = dead_ends.len() >= MOST_DEAD_ENDS
        || position.steps().any(|step| search(position.after(step), [wanted[1], wanted[0]], dead_ends));
    if !is_found {
        dead_ends.insert(position);
    }
    is_found
}
