//! What the store promises of matches, on PostgreSQL if `TTT_TEST_POSTGRES` is set.

use futures_util::TryStreamExt;
use futures_util::future::join_all;

use super::*;
use crate::base::Shards;
use crate::game::{Cell, Finish, Mark, Mode};
use crate::matches::clocks::{Reminder, StopwatchId};
use crate::matches::rules;
use crate::matches::rules::Change;
use crate::matches::state::{Clock, Match, OfferKind, Rematch, Slot};
use crate::matches::testing::{TOURNAMENTS, challenge, game};
use crate::store::{Claim, Store, StoreError};
use crate::testing::{id, new_store, two_processes};

/// A store, with the locks that its process has.
struct Process {
    store: Store,
    results: Results,
}

impl Process {
    fn new(store: Store) -> Self {
        Self { store, results: Results::new(&TOURNAMENTS) }
    }

    async fn begin(&self, channel: u64, x: u64, o: u64, moves: &str) -> (Match, Written) {
        let mut match_ = game(x, o, "");
        match_.place.channel = id(channel);
        let written = self.store.session().insert_match(&match_, Vec::new()).await.unwrap();
        for cell in moves.split_whitespace() {
            match_ = self.play(&match_, cell).await.0;
        }
        (match_, written)
    }

    async fn play(&self, match_: &Match, cell: &str) -> (Match, Written) {
        self.save(match_, &moving(match_, cell)).await
    }

    async fn save(&self, match_: &Match, change: &Change) -> (Match, Written) {
        let mut next = change.apply_to(match_);
        let written = self.store.session().update_match(change, &mut next, &self.results).await.unwrap();
        (next, written)
    }

    async fn load(&self, match_: &Match) -> Match {
        self.store.session().load_match(match_.id).await.unwrap().unwrap()
    }
}

fn moving(match_: &Match, cell: &str) -> Change {
    rules::play_cell(match_.play().unwrap(), Cell::from_name(cell).unwrap()).unwrap()
}

#[tokio::test]
async fn every_stage_reads_back_as_written_even_with_the_largest_ids() {
    let (process, x, o) = (Process::new(new_store().await), id(u64::MAX), id(2));
    let mut match_ = challenge(u64::MAX, 2);
    process.store.session().insert_match(&match_, Vec::new()).await.unwrap();
    let steps: [&dyn Fn(&Match) -> Change; 10] = [
        &|now| {
            rules::amend(
                now,
                x,
                rules::Amendment::Mode("squava".parse().unwrap(), Some(Finish::Won(Mark::X))),
                60,
            )
            .unwrap()
            .unwrap()
        },
        &|now| rules::amend(now, x, rules::Amendment::Clock(Clock::Day), 60).unwrap().unwrap(),
        &|now| rules::accept_as_seen(now, o, now.stamp(), false).unwrap().unwrap(),
        &|now| moving(now, "b2"),
        &|now| moving(now, "a1"),
        &|now| rules::make_offer(now, x, OfferKind::Draw, true).unwrap(),
        &|now| rules::decline_offer(now.play().unwrap(), Mark::X),
        &|now| rules::make_offer(now, o, OfferKind::Draw, true).unwrap(),
        &|now| rules::leave(now, o).unwrap(),
        &|now| {
            Change::rematch_asked(
                now.play().unwrap(),
                now.ending().unwrap(),
                Rematch::OfferedBy(Mark::O, Mode::Big),
            )
        },
    ];
    assert_eq!(process.load(&match_).await, match_);
    for step in steps {
        match_ = process.save(&match_, &step(&match_)).await.0;
        assert_eq!(process.load(&match_).await, match_);
    }
}

#[tokio::test]
async fn a_stale_write_changes_nothing() {
    let process = Process::new(new_store().await);
    let (match_, _) = process.begin(400, 1, 2, "a1 a2 b1 b2").await;
    let (moved, written) = process.play(&match_, "c3").await;
    assert_eq!(written, Written::Done);
    // The second would have won.
    for cell in ["a3", "c1"] {
        assert_eq!(process.play(&match_, cell).await.1, Written::Stale);
    }
    assert_eq!(process.load(&match_).await, moved);
    assert!(process.store.session().records(match_.place.guild, id(1)).await.unwrap().is_empty());
}

#[tokio::test]
async fn a_person_has_one_quick_game_in_a_channel() {
    let process = Process::new(new_store().await);
    let (first, _) = process.begin(400, 1, 2, "").await;
    assert_eq!(process.begin(400, 2, 3, "").await.1, Written::SlotTaken(Slot::quick(id(2)), first.link()));
    assert_eq!(process.begin(401, 2, 3, "").await.1, Written::Done);
}

#[tokio::test]
async fn two_processes_that_seat_one_person_at_once_seat_them_once() {
    let (_folder, stores) = two_processes().await;
    let [first, second] = stores.map(Process::new);
    for channel in 400..450 {
        let (here, there) = tokio::join!(first.begin(channel, 1, 2, ""), second.begin(channel, 3, 1, ""));
        let (won, lost) = if here.1 == Written::Done { (here, there) } else { (there, here) };
        assert_eq!((won.1, lost.1), (Written::Done, Written::SlotTaken(Slot::quick(id(1)), won.0.link())));
    }
}

#[tokio::test]
async fn a_move_is_not_made_under_a_claim_that_another_process_has() {
    let (_folder, stores) = two_processes().await;
    let [first, second] = stores.map(Process::new);
    let (match_, _) = first.begin(400, 1, 2, "").await;
    let claims = [Claim::new(id(7)), Claim::new(id(7))];
    first.store.session().under(Some(&claims[0])).claim().await.unwrap();

    let (change, db) = (moving(&match_, "b2"), second.store.session().under(Some(&claims[1])));
    let written = db.update_match(&change, &mut change.apply_to(&match_), &second.results).await;
    assert!(matches!(written, Err(StoreError::Claimed)));
    assert_eq!(first.load(&match_).await, match_);
}

#[tokio::test]
async fn results_that_race_each_count_once_and_build_on_one_another() {
    let process = Process::new(new_store().await);
    race_results([&process, &process]).await;
}

#[tokio::test]
async fn two_processes_that_rate_the_same_players_build_on_one_another() {
    let (_folder, stores) = two_processes().await;
    race_results(stores.map(Process::new).each_ref()).await;
}

async fn race_results([one, other]: [&Process; 2]) {
    let mut games = Vec::new();
    for (channel, (x, o)) in (400..).zip([(1, 2), (2, 1)].repeat(3)) {
        games.push(one.begin(channel, x, o, "a1 a2 b1 b2").await.0);
    }

    let tries = games.iter().zip([one; 6]).chain(games.iter().rev().zip([other; 6]));
    let ends = join_all(tries.map(|(match_, process)| process.play(match_, "c1"))).await;
    let gain = |(match_, _): &(Match, Written)| {
        match_.ending().unwrap().ratings.unwrap()[match_.play().unwrap().mark_of(id(1)).unwrap()].gain
    };
    let gained: i64 = ends.iter().filter(|(_, written)| *written == Written::Done).map(gain).sum();
    let record = one.store.session().records(games[0].place.guild, id(1)).await.unwrap()[0];
    assert_eq!(
        (record.tally.wins, record.tally.losses, record.rating.unwrap().points()),
        (3, 3, 1500 + gained)
    );
}

#[tokio::test]
async fn a_reminder_is_claimed_once() {
    let process = Process::new(new_store().await);
    let (match_, _) = process.begin(400, 1, 2, "").await;
    for which in [Reminder::First, Reminder::Last] {
        let claims = join_all([(); 3].map(|()| process.store.session().claim_reminder(&match_, which))).await;
        assert_eq!(claims.into_iter().filter(|claim| *claim.as_ref().unwrap()).count(), 1);
    }
}

#[tokio::test]
async fn pages_leave_out_no_open_match() {
    let store = new_store().await;
    let mut ids = Vec::new();
    for number in 1..=2001 {
        let mut open = challenge(number, 1);
        open.place.channel = id(u64::MAX / (1 + number % 3));
        store.session().insert_match(&open, Vec::new()).await.unwrap();
        ids.push(open.id);
    }
    let mut found: Vec<_> = store
        .untimed_matches(Shards::all(1), StopwatchId(1))
        .map_ok(|(open, _)| open.id)
        .try_collect()
        .await
        .unwrap();
    found.sort();
    ids.sort();
    assert_eq!(found, ids);
}
