//! Forced wins within a number of moves. The searches are exhaustive, and consult no clock or table.
//!
//! Only the winner's moves are counted. Where shapes lose, as in `misere`, a move that leaves the opponent no
//! safe cell is a win in one too.

use std::cmp::Reverse;

use super::lookahead;
use super::position::Position;
use crate::game::Score;

/// The fewest moves in which the side to move forces a win, if that is no more than `most`.
pub(crate) fn shortest_win(position: &impl Position, most: u8) -> Option<u8> {
    (0..=most).find(|&moves| wins_within(position, moves))
}

/// The fewest moves in which the side that has just moved forces a win, if that is no more than `most`.
pub(super) fn opponents_shortest_win(position: &impl Position, most: u8) -> Option<u8> {
    (0..=most).find(|&moves| loses_within(position, moves))
}

/// The steps that force a win within `moves`, of which each is itself the first.
pub(crate) fn winning_steps<P: Position>(position: &P, moves: u8) -> impl Iterator<Item = u8> {
    position.steps().filter(move |&step| loses_within(&position.after(step), moves - 1))
}

/// Whether the side to move has lost, or loses to the opponent's next `moves` whatever it does.
fn loses_within(position: &impl Position, moves: u8) -> bool {
    match position.result() {
        Some(result) => result == Score::Loss,
        None if moves == 0 && !position.a_move_can_lose() => false,
        None => position.steps().all(|step| wins_within(&position.after(step), moves)),
    }
}

pub(crate) fn wins_within(position: &impl Position, moves: u8) -> bool {
    match position.result() {
        Some(result) => result == Score::Win,
        None if moves == 0 => false,
        None if moves == 1 && !position.a_move_can_lose() => position.can_win_now(),
        None => position.can_win_now() || winning_steps(position, moves).next().is_some(),
    }
}

/// The step that outlasts the opponent's next `moves`, or else puts off the loss longest. Of those
/// that are alike in this, one that blocks what it can, and then the one that looks best.
pub(crate) fn longest_defence(position: &impl Position, moves: u8) -> Option<u8> {
    position.steps().max_by_key(|&step| {
        let next = position.after(step);
        (
            shortest_win(&next, moves).unwrap_or(u8::MAX),
            Reverse(lookahead::winning_moves(&next)),
            -lookahead::glance(&next),
        )
    })
}
