//! Which moves the solver tries, and in what order. The weights were found by timing proofs.

use std::cmp::Reverse;

use super::board::Board;
use crate::computer::position::{Position, Role, bits};

/// The largest board without gravity has this many cells.
const MOST_MOVES: usize = 25;
/// What a shape is worth when it lacks one mark. Each mark more halves that.
const ONE_SHORT: i32 = 1 << 6;

/// Those of the `safe` moves that matter. `live` has the cells of every shape that could still be completed.
pub(super) fn promising_first(
    board: &Board<'_>,
    role: Role,
    safe: u64,
    live: u64,
) -> impl Iterator<Item = u8> + use<> {
    // A move in a dead cell is only a pass. Any one will do for that, and it can help only where a mark can hurt.
    let dead = if board.masks.rules.gravity { 0 } else { safe & !live };
    let pass = bits(dead).take(board.a_move_can_lose().into());
    let (mut moves, mut count) = ([(0, 0); MOST_MOVES], 0);
    for step in bits(safe & !dead).chain(pass) {
        moves[count] = (shapes_through(board, role, step) + threats_after(board, step), step);
        count += 1;
    }
    moves[..count].sort_by_key(|&(merit, _)| Reverse(merit));
    moves.into_iter().take(count).map(|(_, step)| step)
}

/// A cell is good for the winning shapes that it builds or blocks, and bad for the losing ones.
fn shapes_through(board: &Board<'_>, role: Role, step: u8) -> i32 {
    let (through, empty) = (&board.masks.through[usize::from(step)], board.empty());
    let worth = |placements: &[u64], blocked: u64| -> i32 {
        let open = placements.iter().filter(|&cells| cells & blocked == 0);
        open.map(|cells| (2 * ONE_SHORT) >> (cells & empty).count_ones()).sum()
    };
    let (building, blocking) = if role == Role::Attacker { (4, 1) } else { (3, 3) };
    building * worth(&through.wins, board.theirs.marks) + blocking * worth(&through.wins, board.mine.marks)
        - worth(&through.loses, board.theirs.marks)
        - worth(&through.loses, board.mine.marks)
}

fn threats_after(board: &Board<'_>, step: u8) -> i32 {
    let (masks, next) = (board.masks, board.after(step));
    let threats = next.theirs.winning & next.empty();
    let (plain, deadly) = if masks.rules.gravity {
        // One just above the opponent's own would come too late. Two on top of each other cannot both be met.
        let threats = threats & !masks.above(board.theirs.winning);
        (threats.count_ones(), (threats & masks.above(threats)).count_ones())
    } else {
        ((threats != 0).into(), (next.safe() == 0).into())
    };
    ONE_SHORT * (2 * plain + 8 * deadly).cast_signed()
}
