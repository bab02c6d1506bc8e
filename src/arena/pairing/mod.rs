//! Who plays whom. Nothing here reads or writes anything.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::standings::Entrant;
use crate::base::UserId;
use crate::game::{ByMark, Mark};

/// After waiting this many milliseconds, any partner is better than none.
pub(super) const PATIENCE: i64 = 15_000;
/// Whoever has waited this long was passed over, and picks before those who have just come.
const PASSED_OVER_AFTER: i64 = 1500;
/// How many more games someone may have on one side than on the other.
const MOST_SURPLUS: i64 = 2;

/// How often two people have been paired, by their ids with the lower first.
pub(crate) type Meetings = HashMap<(UserId, UserId), u32>;

/// An entrant in the queue, and how many milliseconds they have waited.
type Waiter<'a> = (&'a Entrant, i64);

/// Pairs those in the queue. `now` is in Unix milliseconds.
pub(super) fn pair(entrants: &[Entrant], meetings: &Meetings, now: i64) -> Vec<ByMark<UserId>> {
    let mut queue: Vec<_> =
        entrants.iter().filter_map(|entrant| Some((entrant, now - entrant.waiting_since()?))).collect();
    // Anyone who was passed over picks first. The rest pick in order of score, so that each finds a partner
    // with a close score, even the last two.
    queue.sort_by_key(|&(entrant, wait)| {
        Reverse(((wait >= PASSED_OVER_AFTER).then_some(wait), entrant.points(), wait))
    });
    let mut pairs = pick(&mut queue, meetings, |(one, _), (other, _)| suit(one, other));
    split_pairs(&mut pairs, &mut queue);
    pairs.extend(pick(&mut queue, meetings, |(_, wait), (_, others_wait)| wait.max(others_wait) >= PATIENCE));
    pairs.into_iter().map(|[one, other]| sides(one, other)).collect()
}

/// Each in turn takes the best of the later ones whom they `may_play`, and both leave the queue.
fn pick<'a>(
    queue: &mut Vec<Waiter<'a>>,
    meetings: &Meetings,
    may_play: impl Fn(Waiter<'_>, Waiter<'_>) -> bool,
) -> Vec<[&'a Entrant; 2]> {
    let (mut pairs, mut next) = (Vec::new(), 0);
    while let Some(&picker @ (one, _)) = queue.get(next) {
        let partners = queue.iter().enumerate().skip(next + 1).filter(|&(_, &other)| may_play(picker, other));
        let best = partners.min_by_key(|&(_, &(other, _))| {
            (
                have_just_met(one, other),
                meetings.get(&(one.player.min(other.player), one.player.max(other.player))),
                !sides_fit(one, other),
                one.points().abs_diff(other.points()),
                (one.x_surplus + other.x_surplus).abs(),
            )
        });
        match best.map(|(index, _)| index) {
            Some(index) => {
                pairs.push([one, queue.remove(index).0]);
                queue.remove(next);
            }
            None => next += 1,
        }
    }
    pairs
}

/// Two who are left over, and do not suit each other, each take one half of a pair if that suits all four.
/// Otherwise they would end up together although others had been waiting.
fn split_pairs<'a>(pairs: &mut Vec<[&'a Entrant; 2]>, left: &mut Vec<Waiter<'a>>) {
    while let Some((pair, first, second)) = find_split(pairs, left) {
        let [one, other] = pairs[pair];
        pairs[pair] = [one, left[first].0];
        pairs.push([other, left[second].0]);
        left.remove(first.max(second));
        left.remove(first.min(second));
    }
}

/// The index of a pair, and of two who are left over and suit its two halves.
fn find_split(pairs: &[[&Entrant; 2]], left: &[Waiter<'_>]) -> Option<(usize, usize, usize)> {
    pairs.iter().enumerate().rev().find_map(|(pair, &[one, other])| {
        let suiting = |half| (0..left.len()).filter(move |&index| suit(half, left[index].0));
        suiting(one).find_map(|first| Some((pair, first, suiting(other).find(|&second| second != first)?)))
    })
}

fn suit(one: &Entrant, other: &Entrant) -> bool {
    !have_just_met(one, other) && sides_fit(one, other)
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
