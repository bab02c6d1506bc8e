//! Whole arenas, played out by chance, with the pairing's promises checked at every round.

use std::collections::HashSet;

use fastrand::Rng;
use proptest::prelude::*;

use super::*;
use crate::arena::standings::Activity;
use crate::records::Tally;
use crate::testing::{id, seeded};

fn waiting(player: u64, wins: i64) -> Entrant {
    let tally = Tally { wins, ..Tally::default() };
    Entrant {
        player: id(player),
        tally,
        activity: Activity::Waiting(0),
        x_surplus: 0,
        last_side: None,
        last_opponent: None,
    }
}

fn numbers(pairs: &[ByMark<UserId>]) -> Vec<[u64; 2]> {
    pairs.iter().map(|pair| [pair.x.0.get(), pair.o.0.get()]).collect()
}

/// As the store does it.
fn seat(entrants: &mut [Entrant], pair: ByMark<UserId>) -> [usize; 2] {
    Mark::BOTH.map(|mark| {
        let index = entrants.iter().position(|entrant| entrant.player == pair[mark]).unwrap();
        let entrant = &mut entrants[index];
        entrant.x_surplus += if mark == Mark::X { 1 } else { -1 };
        (entrant.activity, entrant.last_side, entrant.last_opponent) =
            (Activity::Idle, Some(mark), Some(pair[mark.other()]));
        index
    })
}

/// Written out plainly, from the rules as players are told them.
fn suit(one: &Entrant, other: &Entrant) -> bool {
    let is_rematch = [one.last_opponent, other.last_opponent]
        .iter()
        .flatten()
        .any(|&last| last == one.player || last == other.player);
    let can_be_x_and_o = |x: &Entrant, o: &Entrant| x.x_surplus < 2 && o.x_surplus > -2;
    !is_rematch && (can_be_x_and_o(one, other) || can_be_x_and_o(other, one))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_round_keeps_the_promises(size in 2..40_u64, seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let mut entrants: Vec<_> = (1..=size).map(|player| Entrant { activity: Activity::Idle, ..waiting(player, 0) }).collect();
        let (mut free_at, mut was_forced) = (vec![0; entrants.len()], HashSet::new());
        for now in (0..300_000).step_by(1000) {
            for (entrant, _) in entrants.iter_mut().zip(&free_at).filter(|(_, free_at)| **free_at <= now) {
                match rng.u8(..100) {
                    0 => entrant.activity = Activity::Idle,
                    1..30 => entrant.activity = Activity::Waiting(entrant.waiting_since().unwrap_or(now - rng.i64(0..1000))),
                    _ => {}
                }
            }
            let (before, pairs) = (entrants.clone(), pair(&entrants, &Meetings::new(), now));
            let is_overdue = |entrant: &Entrant| entrant.waiting_since().is_some_and(|since| now - since >= 15_000);
            let mut last_resorts = Vec::new();
            for &pair in &pairs {
                let [x, o] = seat(&mut entrants, pair);
                for index in [x, o] {
                    prop_assert!(before[index].waiting_since().is_some() && free_at[index] <= now, "paired twice, or while away");
                    free_at[index] = now + 1;
                }
                if !suit(&before[x], &before[o]) {
                    prop_assert!(is_overdue(&before[x]) || is_overdue(&before[o]));
                    last_resorts.extend([before[x], before[o]]);
                }
                if before[x].x_surplus >= 2 || before[o].x_surplus <= -2 {
                    prop_assert!(!suit(&before[x], &before[o]), "the sides were the wrong way round");
                    was_forced.extend([x, o]);
                }
                entrants[if rng.bool() { x } else { o }].tally.wins += 1;
                let end = now + rng.i64(5000..40_000);
                (free_at[x], free_at[o]) = (end, end);
            }

            let left: Vec<_> = entrants.iter().filter(|entrant| entrant.waiting_since().is_some()).collect();
            for (one, other) in left.iter().flat_map(|one| left.iter().map(move |other| (one, other))).filter(|(one, other)| one != other) {
                prop_assert!(!suit(one, other) && !is_overdue(one), "{one:?} and {other:?} were left waiting");
            }
            prop_assert!(!last_resorts.iter().any(|one| left.iter().any(|other| suit(one, other))), "there was somebody else");
            for (index, entrant) in entrants.iter().enumerate() {
                prop_assert!(entrant.x_surplus.abs() <= 2 || was_forced.contains(&index));
            }
        }
    }
}

#[test]
fn neighbours_in_score_meet() {
    let entrants: Vec<_> =
        [3, 9, 0, 4, 1, 7].into_iter().zip(1..).map(|(wins, player)| waiting(player, wins)).collect();
    assert_eq!(numbers(&pair(&entrants, &Meetings::new(), 0)), [[2, 6], [4, 1], [5, 3]]);
}

#[test]
fn whoever_was_passed_over_is_not_again() {
    let newcomer = |player| Entrant { activity: Activity::Waiting(2000), ..waiting(player, 5) };
    assert_eq!(numbers(&pair(&[newcomer(1), newcomer(2), waiting(3, 0)], &Meetings::new(), 2000)), [[3, 1]]);
}

#[test]
fn two_alone_meet_again_after_15_seconds_on_alternate_sides() {
    let mut entrants = [waiting(1, 0), waiting(2, 0)];
    for (round, expected) in [[1, 2], [2, 1], [1, 2], [2, 1]].into_iter().enumerate() {
        assert_eq!(pair(&entrants, &Meetings::new(), 14_999).is_empty(), round > 0);
        let pairs = pair(&entrants, &Meetings::new(), 15_000);
        assert_eq!(numbers(&pairs), [expected]);
        seat(&mut entrants, pairs[0]);
        entrants = entrants.map(|entrant| Entrant { activity: Activity::Waiting(0), ..entrant });
    }
}

#[test]
fn someone_new_comes_before_a_close_score() {
    let entrants = [waiting(1, 9), waiting(2, 9), waiting(3, 5), waiting(4, 0)];
    let meetings = [((id(1), id(2)), 2), ((id(1), id(3)), 1)].into();
    assert_eq!(numbers(&pair(&entrants, &meetings, 0)), [[1, 4], [2, 3]]);
}

#[test]
fn two_who_have_just_met_are_not_left_to_each_other_while_others_wait() {
    let after_meeting = |player, last| Entrant { last_opponent: Some(id(last)), ..waiting(player, 0) };
    let entrants = [waiting(1, 9), waiting(2, 9), after_meeting(3, 4), after_meeting(4, 3)];
    for now in [0, 15_000] {
        assert_eq!(numbers(&pair(&entrants, &Meetings::new(), now)), [[1, 3], [2, 4]]);
    }
}
