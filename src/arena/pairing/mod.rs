//! Who plays whom. Nothing here reads or writes anything.

use std::cmp::Reverse;

use super::standings::Entrant;
use crate::base::UserId;
use crate::game::{ByMark, Mark};

/// After waiting this many milliseconds, any partner is better than none.
const PATIENCE: i64 = 15_000;
/// Whoever has waited this long was passed over, and picks before those who have just come.
const PASSED_OVER_AFTER: i64 = 1500;
/// How many more games someone may have on one side than on the other.
const MOST_SURPLUS: i64 = 2;

/// Pairs those in the queue. `now` is in Unix milliseconds.
pub(super) fn pair(entrants: &[Entrant], now: i64) -> Vec<ByMark<UserId>> {
    let mut queue: Vec<_> =
        entrants.iter().filter_map(|entrant| Some((entrant, now - entrant.waiting_since?))).collect();
    // Anyone who was passed over picks first. The rest pick in order of score, so that each finds a partner
    // with a close score, even the last two.
    queue.sort_by_key(|&(entrant, wait)| {
        Reverse(((wait >= PASSED_OVER_AFTER).then_some(wait), entrant.points(), wait))
    });
    let mut pairs = Vec::new();
    for is_last_resort in [false, true] {
        let mut next = 0;
        while let Some(&(one, wait)) = queue.get(next) {
            let partners = queue.iter().enumerate().skip(next + 1).filter(|&(_, &(other, others_wait))| {
                (!have_just_met(one, other) && sides_fit(one, other))
                    || is_last_resort && wait.max(others_wait) >= PATIENCE
            });
            let best = partners.min_by_key(|&(_, &(other, _))| {
                (
                    !sides_fit(one, other),
                    one.points().abs_diff(other.points()),
                    (one.x_surplus + other.x_surplus).abs(),
                )
            });
            match best.map(|(index, _)| index) {
                Some(index) => {
                    pairs.push(sides(one, queue.remove(index).0));
                    queue.remove(next);
                }
                None => next += 1,
            }
        }
    }
    pairs
}

fn have_just_met(one: &Entrant, other: &Entrant) -> bool {
    one.last_opponent == Some(other.player) || other.last_opponent == Some(one.player)
}

/// Whether one can play X and the other O, with neither going past the limit on sides.
fn sides_fit(one: &Entrant, other: &Entrant) -> bool {
    one.x_surplus.min(other.x_surplus) < MOST_SURPLUS && one.x_surplus.max(other.x_surplus) > -MOST_SURPLUS
}

/// X goes to whoever has had it less or, failing that, did not have it last.
fn sides(one: &Entrant, other: &Entrant) -> ByMark<UserId> {
    let has_had_x = |entrant: &Entrant| (entrant.x_surplus, entrant.last_side == Some(Mark::X));
    let players = ByMark { x: one.player, o: other.player };
    if has_had_x(one) <= has_had_x(other) { players } else { players.swapped() }
}

#[cfg(test)]
mod tests;
