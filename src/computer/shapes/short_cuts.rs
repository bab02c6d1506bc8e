//! Strategies that settle a position with no search. They hold only where no shape loses.

use super::board::Board;
use crate::computer::position::Role;

/// Whether the side to move succeeds in its role, if a simple strategy shows that.
pub(super) fn at_a_glance(board: &Board<'_>, role: Role) -> Option<bool> {
    if board.masks.can_lose() {
        None
    } else if board.masks.rules.gravity {
        loses_to_follow_ups(board, role).then_some(false)
    } else {
        every_shape_can_be_blocked(board, role).then_some(role == Role::Defender)
    }
}

/// Erdős and Selfridge: give each of the attacker's open shapes 2^-n, if it lacks n marks. A defender on the
/// move stops them all while the sum is below 1, and the attacker's move at most doubles that sum.
fn every_shape_can_be_blocked(board: &Board<'_>, role: Role) -> bool {
    const ONE: u32 = 1 << 7;
    let (attacker, defender, limit) = match role {
        Role::Attacker => (board.mine.marks, board.theirs.marks, ONE / 2),
        Role::Defender => (board.theirs.marks, board.mine.marks, ONE),
    };
    let open = board.masks.all.wins.iter().filter(|&cells| cells & defender == 0);
    open.map(|cells| ONE >> (cells & !attacker).count_ones()).sum::<u32>() < limit
}

/// With an even number of cells left, the opponent can answer each move on top of it, or else in another
/// column with an odd number left. That takes every other row from the top, apart from the landings there.
fn loses_to_follow_ups(board: &Board<'_>, role: Role) -> bool {
    let (masks, empty) = (board.masks, board.empty());
    if !empty.count_ones().is_multiple_of(2) {
        return false;
    }
    let claimed = masks.every_other_row & empty & !board.playable();
    let mut never_played = masks.above(board.theirs.winning & claimed);
    for _ in 2..masks.rules.grid.height {
        never_played |= masks.above(never_played);
    }
    let has_shape = |marks: u64| masks.all.wins.iter().any(|cells| cells & !marks == 0);
    !has_shape(board.mine.marks | empty & !claimed & !never_played)
        && (role == Role::Attacker || has_shape(board.theirs.marks | claimed))
}
