//! The store's promises, on PostgreSQL if `TTT_TEST_POSTGRES` is set and otherwise on SQLite.

use futures_util::TryStreamExt;
use futures_util::future::join_all;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use super::*;
use crate::base::Shards;
use crate::game::{ByMark, Mark, Mode};
use crate::model::{
    Arena, ArenaPhase, Delivery, Ending, MOST_ENTRANTS, Match, Play, Player, Post, Receipt, Refusal,
    Reminder, Settings, Stage, StopwatchId, Subject, Topic, Verdict,
};
use crate::testing::{challenge, id, played};

async fn store() -> Store {
    Store::open(&postgres().await.unwrap_or(Location::Memory)).await.unwrap()
}

async fn two_processes() -> (tempfile::TempDir, [Store; 2]) {
    let folder = tempfile::tempdir().unwrap();
    let location = postgres().await.unwrap_or(Location::File(folder.path().join("ttt.db")));
    (folder, [Store::open(&location).await.unwrap(), Store::open(&location).await.unwrap()])
}

async fn postgres() -> Option<Location> {
    let server = std::env::var("TTT_TEST_POSTGRES").ok()?;
    sqlx::any::install_default_drivers();
    let name = format!("ttt_test_{}", fastrand::u64(..));
    let mut admin = AnyConnection::connect(&server).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&mut admin).await.unwrap();
    let mut url = reqwest::Url::parse(&server).unwrap();
    url.set_path(&name);
    Some(url.as_str().parse().unwrap())
}

fn position(x: u64, o: u64, moves: &str) -> Play {
    let players = ByMark { x: Player::Person(id(x)), o: Player::Person(id(o)) };
    Play::new(players, played(Mode::Classic, moves))
}

async fn new_game(store: &Store, channel: u64, x: u64, o: u64) -> (Match, Written) {
    let mut match_ = Match { stage: Stage::Playing(position(x, o, "")), ..challenge(x, o) };
    match_.place.channel = id(channel);
    let written = store.session().insert(&match_).await.unwrap();
    (match_, written)
}

async fn x_wins(store: &Store, match_: &Match) -> (Match, Written) {
    let play = Play { game: played(Mode::Classic, "1 4 2 5 3"), ..match_.play().unwrap().clone() };
    let ending = Ending::new(Verdict::Line { winner: Mark::X }, 1);
    let mut over = match_.advanced_to(Stage::Over(play, Box::new(ending)));
    let written = store.session().update(&match_.stage, &mut over).await.unwrap();
    (over, written)
}

#[tokio::test]
async fn every_stage_reads_back_as_written_even_with_the_largest_ids() {
    let (store, big) = (store().await, u64::MAX);
    let mut match_ = challenge(big, 2);
    store.session().insert(&match_).await.unwrap();
    for moves in ["", "5"] {
        assert_eq!(store.session().load(match_.id).await.unwrap().as_ref(), Some(&match_));
        let mut next = match_.advanced_to(Stage::Playing(position(2, big, moves)));
        assert_eq!(store.session().update(&match_.stage, &mut next).await.unwrap(), Written::Done);
        match_ = next;
    }
    let (over, _) = x_wins(&store, &match_).await;
    assert_eq!(store.session().load(match_.id).await.unwrap(), Some(over));
}

#[tokio::test]
async fn a_stale_write_changes_nothing() {
    let store = store().await;
    let (match_, _) = new_game(&store, 400, 1, 2).await;
    for (moves, expected) in [("5", Written::Done), ("1", Written::Stale)] {
        let mut next = match_.advanced_to(Stage::Playing(position(1, 2, moves)));
        assert_eq!(store.session().update(&match_.stage, &mut next).await.unwrap(), expected);
    }
    assert_eq!(x_wins(&store, &match_).await.1, Written::Stale);
    assert_eq!(store.session().load(match_.id).await.unwrap().unwrap().play(), Some(&position(1, 2, "5")));
    assert!(store.session().records(match_.place.guild, id(1)).await.unwrap().is_empty());
}

#[tokio::test]
async fn a_person_has_one_seat_in_a_channel() {
    let store = store().await;
    let (first, _) = new_game(&store, 400, 1, 2).await;
    assert_eq!(
        new_game(&store, 400, 2, 3).await.1,
        Written::Refused(Refusal::AlreadyPlaying(id(2), first.link()))
    );
    assert_eq!(new_game(&store, 401, 2, 3).await.1, Written::Done);
}

#[tokio::test]
async fn two_processes_that_seat_one_person_at_once_seat_them_once() {
    let (_folder, [first, second]) = two_processes().await;
    for channel in 400..450 {
        let (here, there) = tokio::join!(new_game(&first, channel, 1, 2), new_game(&second, channel, 3, 1));
        let (won, lost) = if here.1 == Written::Done { (here, there) } else { (there, here) };
        assert_eq!(
            (won.1, lost.1),
            (Written::Done, Written::Refused(Refusal::AlreadyPlaying(id(1), won.0.link())))
        );
    }
}

#[tokio::test]
async fn a_move_is_not_made_under_a_claim_that_another_process_has() {
    let (_folder, [first, second]) = two_processes().await;
    let (match_, _) = new_game(&first, 400, 1, 2).await;
    let claims = [Claim::new(id(7)), Claim::new(id(7))];
    first.session().under(Some(&claims[0])).claim().await.unwrap();

    let mut next = match_.advanced_to(Stage::Playing(position(1, 2, "5")));
    let written = second.session().under(Some(&claims[1])).update(&match_.stage, &mut next).await;
    assert!(matches!(written, Err(StoreError::Claimed)));
    assert_eq!(first.session().load(match_.id).await.unwrap(), Some(match_));
}

#[tokio::test]
async fn an_arena_takes_no_more_than_its_limit_from_two_processes() {
    let (_folder, stores) = two_processes().await;
    let (mode, place) = (Mode::Classic, challenge(1, 2).place);
    let arena = Arena { id: id(9), mode, starter: None, ends_at: i64::MAX, phase: ArenaPhase::Open };
    let standings = Post::new(Topic::Standings(arena.id), place, "en-US");
    assert!(stores[0].session().start_arena(arena, &standings).await.unwrap());

    let people = (1..=u64::from(MOST_ENTRANTS) + 20).zip(stores.iter().cycle());
    let joins = people.map(|(person, store)| store.long_session().join_queue(arena.id, place, id(person)));
    let joined = join_all(joins).await.into_iter().filter(|joined| *joined.as_ref().unwrap());
    assert_eq!(joined.count(), usize::from(MOST_ENTRANTS));
}

#[tokio::test]
async fn results_that_race_each_count_once_and_build_on_one_another() {
    let store = store().await;
    race_results([&store, &store]).await;
}

async fn race_results([store, other]: [&Store; 2]) {
    let mut games = Vec::new();
    for (channel, (x, o)) in (400..).zip([(1, 2), (2, 1)].repeat(3)) {
        games.push(new_game(store, channel, x, o).await.0);
    }

    let tries = games.iter().zip([store; 6]).chain(games.iter().rev().zip([other; 6]));
    let ends = join_all(tries.map(|(match_, store)| x_wins(store, match_))).await;
    let gain = |(match_, _): &(Match, Written)| match &match_.stage {
        Stage::Over(play, ending) => ending.ratings.unwrap()[play.mark_of(id(1)).unwrap()].gain,
        _ => unreachable!(),
    };
    let gained: i64 = ends.iter().filter(|(_, written)| *written == Written::Done).map(gain).sum();
    let record = store.session().records(games[0].place.guild, id(1)).await.unwrap()[0];
    assert_eq!(
        (record.tally.wins, record.tally.losses, record.rating.unwrap().points()),
        (3, 3, 1500 + gained)
    );
}

#[tokio::test]
async fn a_reminder_is_claimed_once() {
    let store = store().await;
    let (match_, _) = new_game(&store, 400, 1, 2).await;
    for which in [Reminder::First, Reminder::Last] {
        let claims = join_all([(); 3].map(|()| store.session().claim_reminder(&match_, which))).await;
        assert_eq!(claims.into_iter().filter(|claim| *claim.as_ref().unwrap()).count(), 1);
    }
}

#[tokio::test]
async fn a_late_receipt_does_not_undo_the_move_of_a_board() {
    let store = store().await;
    let (match_, _) = new_game(&store, 400, 1, 2).await;
    for (shown, message, has_moved, expected) in
        [(1, 70, true, 70), (1, 71, true, 71), (1, 70, false, 71), (2, 72, false, 72), (1, 73, true, 72)]
    {
        let delivery = Delivery { message: Some(id(message)), shown, ..Delivery::default() };
        let receipt = Receipt { subject: Subject::Match(match_.id), delivery, settled: shown, has_moved };
        store.note_receipts(&mut [receipt]).await.unwrap();
        let stored = store.session().load(match_.id).await.unwrap().unwrap();
        assert_eq!(stored.delivery.message, Some(id(expected)));
    }
}

#[tokio::test]
async fn any_text_stays_text() {
    let store = store().await;
    for text in ["'; DROP TABLE settings; --", "\\'); $guild \\U0041 \"", "$$ /* \n", "עברית 🏆", ""] {
        let settings = Settings { language: Some(text.to_owned()), ..Settings::default() };
        store.session().save_settings(id(1 << 63), &settings).await.unwrap();
        assert_eq!(store.session().all_settings().await.unwrap(), [(id(1 << 63), settings)]);
    }
}

#[tokio::test]
async fn a_write_that_fails_takes_nothing_else_in_its_group_with_it() {
    let store = store().await;
    let write = |guild: i64| {
        let insert = Statement::new("INSERT INTO settings (guild) VALUES ($guild)").with("guild", guild);
        let last = match guild % 3 {
            0 => Statement::new("DELETE FROM seasons"),
            1 => Statement::required("DELETE FROM seasons"),
            _ => Statement::new("DELETE FROM nowhere"),
        };
        store.session().write(vec![insert, last])
    };
    let outcomes: Vec<_> = join_all((3..303).map(write)).await.into_iter().map(Result::ok).collect();
    assert_eq!(outcomes, [Some(true), Some(false), None].repeat(100));
    let stored = store.session().all_settings().await.unwrap();
    assert!(stored.len() == 100 && stored.iter().all(|(guild, _)| guild.0.get() % 3 == 0));
}

#[tokio::test]
async fn pages_leave_out_no_open_match() {
    let store = store().await;
    let mut ids = Vec::new();
    for number in 1..=2001 {
        let mut open = challenge(number, 1);
        open.place.channel = id(u64::MAX / (1 + number % 3));
        store.session().insert(&open).await.unwrap();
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

#[tokio::test]
async fn two_processes_that_rate_the_same_players_build_on_one_another() {
    let (_folder, [first, second]) = two_processes().await;
    race_results([&first, &second]).await;
}

#[tokio::test]
async fn sqlites_writer_waits_for_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Location::File(folder.path().join("ttt.db"))).await.unwrap();
    let rows = store.session().read_before_writing(Statement::new("PRAGMA synchronous")).await.unwrap();
    assert_eq!(rows[0].get::<i64>("synchronous").unwrap(), 2, "FULL");
}

#[tokio::test]
async fn a_thread_that_panics_is_named_and_one_that_is_stopped_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let open = async || Store::open(&Location::File(folder.path().join("ttt.db"))).await.unwrap();
    let faulty = || Statement::new("SELECT $a_parameter_with_no_value");

    let store = open().await;
    store.session().read(faulty()).await.unwrap_err();
    assert_eq!(store.dead_thread().await, "one of SQLite's readers");
    store.session().write(vec![faulty()]).await.unwrap_err();
    store.close().await;
    assert_eq!(store.dead_thread().await, "SQLite's writer");

    let store = open().await;
    store.close().await;
    assert_eq!(futures_util::FutureExt::now_or_never(store.dead_thread()), None);
}

#[tokio::test]
async fn an_interaction_belongs_to_one_process_until_it_is_old() {
    let (_folder, [first, second]) = two_processes().await;
    let write = async |store: &Store, millis: u64| {
        let claim = Claim::new(id(millis << 22));
        store.session().under(Some(&claim)).insert(&challenge(millis, 2)).await
    };

    for millis in [1, 1, 3, 900_003] {
        assert_eq!(write(&first, millis).await.unwrap(), Written::Done);
    }
    first.prune_claims().await.unwrap();
    assert!(matches!(write(&second, 3).await, Err(StoreError::Claimed)));
    assert_eq!(second.session().open_with(id(3)).await.unwrap().len(), 1);
    assert_eq!(write(&second, 1).await.unwrap(), Written::Done);
}
