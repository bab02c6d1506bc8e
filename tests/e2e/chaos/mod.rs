//! Many games at once, with racing and repeated clicks, a failing Discord, silent sockets, deploys
//! and `kill -9`.
//!
//! `TTT_CHAOS_GAMES`, `TTT_CHAOS_KILLS` and `TTT_CHAOS_SEED` scale it up. The seed fixes what the
//! players try and the stream of faults; how they interleave is up to the machine.

mod arena;
mod checks;
mod players;
mod saboteur;
mod stored;
mod strays;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};

use fastrand::Rng;
use futures_util::StreamExt;
use futures_util::future::join_all;

use self::arena::Arena;
use self::checks::{check_boards, check_commands_count_once, check_history, check_offers, check_terms};
use self::players::{HASTY_SECONDS, HASTY_SERVER, MODES, Players};
use self::saboteur::Saboteur;
use self::stored::{Store, StoredMatch};
use crate::fake::Route;
use crate::harness::World;

const AT_ONCE: usize = 200;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect(name))
}

#[tokio::test]
async fn no_game_is_lost_in_chaos_and_every_board_comes_right_with_no_click() {
    let (games, kills, seed) =
        (setting("TTT_CHAOS_GAMES", 60), setting("TTT_CHAOS_KILLS", 3), setting("TTT_CHAOS_SEED", 1));
    let mut world = World::new().await;
    world.succeeds(&["migrate"]).await;
    world
        .database
        .execute(&format!(
            "INSERT INTO settings (guild, turn_seconds) VALUES ({HASTY_SERVER}, {HASTY_SECONDS})"
        ))
        .await;
    world.start().await;
    let (discord, store) = (world.discord.clone(), Store::open(&world.database).await);
    discord.change(|state| {
        (state.faults.chaos, state.history) = (Some(Rng::with_seed(seed)), Some(HashMap::new()));
    });

    let (finished, mut saboteur) = (AtomicU64::new(0), Saboteur::default());
    let playing = futures_util::stream::iter(0..games).map(async |number| {
        let mut players = Players::new(&discord, number, seed);
        players.play(&store).await;
        discord.change(|_| finished.fetch_add(1, Ordering::Relaxed));
        players
    });
    let sabotage = saboteur.run(&mut world, &store, kills, games, &finished);
    let mut arenas =
        [(400, "classic"), (401, "vanish")].map(|(channel, mode)| Arena::new(&discord, channel, mode, seed));
    let in_arenas = join_all(
        arenas.iter_mut().map(|arena| arena.play(&store, || finished.load(Ordering::Relaxed) == games)),
    );
    let (everyone, _, ()) =
        tokio::join!(playing.buffer_unordered(AT_ONCE).collect::<Vec<_>>(), in_arenas, sabotage);

    let strays = &saboteur.strays;
    let (mut all, mut out_of_reach, mut amended) = (Vec::new(), 0, 0);
    for players in &everyone {
        let matches = players.matches(&store).await;
        let (left, history) = strays.wait_until_right(&discord, players.channel(), &matches).await;
        out_of_reach += left;
        check_commands_count_once(players, &matches);
        for stored in &matches {
            check_history(players, stored, &history);
            amended += usize::from(check_terms(players, stored));
            check_offers(players, stored, &store.offers_in(stored).await, &history);
        }
        all.extend(matches);
    }
    let mut arena_games = 0;
    for arena in &arenas {
        let matches = store.matches_in(arena.channel()).await;
        let (left, history) = strays.wait_until_right(&discord, arena.channel(), &matches).await;
        for stored in &matches {
            check_boards(stored, &history);
        }
        arena.check(&store, &matches).await;
        (out_of_reach, arena_games) = (out_of_reach + left, arena_games + matches.len());
        all.extend(matches);
    }
    let dismissals: usize = arenas.iter().map(|arena| arena.dismissals).sum();
    assert!(arena_games > 0 && dismissals > 0);
    check_records(&world, &all).await;
    saboteur.check_time_outs(&all);
    assert!(out_of_reach <= all.len() / 5, "{out_of_reach} messages were left, so ids are being saved late");

    let count = |wanted: fn(&StoredMatch) -> bool| all.iter().filter(|stored| wanted(stored)).count();
    let (computer, rematches, time_outs) = (
        count(|stored| stored.players.contains(&None)),
        count(|stored| stored.rematch.as_deref() == Some("started")),
        count(|stored| stored.state == "timeout"),
    );
    let mut offers = Vec::new();
    for state in ["accepted", "declined", "lapsed"] {
        offers.push(
            world.database.number(&format!("SELECT COUNT(*) FROM offers WHERE state = '{state}'")).await,
        );
    }
    assert!(!offers.contains(&0) && count(StoredMatch::is_assisted) > 0, "{offers:?}");
    let (faults, callbacks) = discord.read(|state| (state.faults.struck, state.count(Route::Callback)));
    assert!(MODES.iter().all(|mode| all.iter().any(|stored| stored.mode == *mode && stored.has_result())));
    let counts = [computer, rematches, amended, time_outs, faults];
    assert!(!counts.contains(&0), "{counts:?}");
    println!(
        "{} games ({computer} against the computer, {arena_games} in arenas, {dismissals} seats dismissed, {rematches} rematches, {amended} on changed terms, {time_outs} time-outs), {} moves, \
         {offers:?} offers accepted, declined and lapsed, {callbacks} callbacks, {faults} faults, {kills} kills, {} silences, {} deploys, \
         {out_of_reach} messages left with no route",
        all.len(),
        all.iter().map(|stored| stored.moves.len()).sum::<usize>(),
        saboteur.silences.len(),
        saboteur.deploys,
    );
}

/// Each result is exported once, and counts once for each person unless it was assisted.
async fn check_records(world: &World, all: &[StoredMatch]) {
    let results: Vec<_> = all.iter().filter(|stored| stored.has_result()).collect();
    assert_eq!(world.export().await.len(), results.len());
    let counted =
        world.database.number("SELECT CAST(SUM(wins + losses + draws) AS BIGINT) FROM records").await;
    assert_eq!(
        usize::try_from(counted),
        Ok(results
            .iter()
            .filter(|stored| !stored.is_assisted())
            .flat_map(|stored| stored.players)
            .flatten()
            .count())
    );
}
