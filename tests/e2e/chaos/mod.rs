//! Many games at once, with racing and repeated clicks, a failing Discord and `kill -9`.
//!
//! `TTT_CHAOS_GAMES`, `TTT_CHAOS_KILLS` and `TTT_CHAOS_SEED` scale it up. The seed fixes what the
//! players try and the stream of faults; how they interleave is up to the machine.

mod arena;
mod checks;
mod players;
mod stored;

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use fastrand::Rng;
use futures_util::StreamExt;
use futures_util::future::join_all;

use self::arena::Arena;
use self::checks::{check_boards, check_history, check_offers, is_right};
use self::players::{HASTY_SECONDS, HASTY_SERVER, MODES, Players};
use self::stored::{Store, StoredMatch};
use crate::fake::{Discord, Message, Route, State, Upset};
use crate::harness::World;

const AT_ONCE: usize = 200;
/// A bot learns and saves a new message's id within this time, even through a hung request.
const TIME_TO_SAVE_AN_ID: Duration = Duration::from_secs(12);

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect(name))
}

/// Messages to which no route exists, each with its number of edits at the time: the bot was killed
/// after Discord had posted them, and before their ids were saved.
#[derive(Default)]
struct Strays(HashSet<(u64, u32)>);

impl Strays {
    async fn note_kill(&mut self, world: &World, store: &Store) {
        let (killed, known) = (Instant::now(), store.known_messages().await);
        let is_stray = |message: &&Message| {
            !known.contains(&message.id) && message.written.is_some_and(|at| killed - at < TIME_TO_SAVE_AN_ID)
        };
        world.discord.read(|state| {
            self.0.extend(state.all_messages().filter(is_stray).map(|stray| (stray.id, stray.edits)));
        });
    }

    fn excuses(&self, message: &Message) -> bool {
        // An arena's board is a follow-up, whose id is in its reply alone.
        let was_posted_again = message.reply_was_lost && message.edits == 0 && message.pinged.len() == 2;
        message.posthumous || was_posted_again || self.0.contains(&(message.id, message.edits))
    }

    /// Returns how many of the channel's messages had to be excused, and its history.
    async fn wait_until_right(
        &self,
        discord: &Discord,
        channel: u64,
        matches: &[StoredMatch],
    ) -> (usize, Vec<Message>) {
        let wrong = |state: &State| -> Vec<Message> {
            state.public(channel).into_iter().filter(|message| !is_right(message, matches)).collect()
        };
        let what = format!("{:#?} to come right: {matches:?}", discord.read(wrong));
        let only_strays =
            |state: &State| Some(wrong(state)).filter(|wrong| wrong.iter().all(|one| self.excuses(one)));
        let left = discord.until(&what, only_strays).await.len();
        (left, discord.read(|state| state.history.as_ref().unwrap()[&channel].clone()))
    }
}

#[tokio::test]
async fn no_game_is_lost_in_chaos_and_every_board_comes_right_with_no_click() {
    let (games, kills, seed) =
        (setting("TTT_CHAOS_GAMES", 60), setting("TTT_CHAOS_KILLS", 3), setting("TTT_CHAOS_SEED", 1));
    let mut world = World::new().await;
    assert!(world.run(&["check"]).await.status.success());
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

    let (finished, mut strays) = (AtomicU64::new(0), Strays::default());
    let playing = futures_util::stream::iter(0..games).map(async |number| {
        let mut players = Players::new(&discord, number, seed);
        players.play(&store).await;
        discord.change(|_| finished.fetch_add(1, Ordering::Relaxed));
        players
    });
    let sabotage = async {
        for blow in 1..=2 * kills {
            let due = blow * games / (2 * kills + 2);
            discord.until_true("more games to end", |_| finished.load(Ordering::Relaxed) >= due).await;
            if blow % 2 == 0 {
                world.bot().kill().await;
                discord.change(|state| state.faults.kills += 1);
                strays.note_kill(&world, &store).await;
                world.start().await;
            } else {
                discord.change(|state| state.gateway.upset(Upset::Drop));
            }
        }
    };
    let mut arenas =
        [(400, "classic"), (401, "vanish")].map(|(channel, mode)| Arena::new(&discord, channel, mode, seed));
    let in_arenas = join_all(
        arenas.iter_mut().map(|arena| arena.play(&store, || finished.load(Ordering::Relaxed) == games)),
    );
    let (everyone, _, ()) =
        tokio::join!(playing.buffer_unordered(AT_ONCE).collect::<Vec<_>>(), in_arenas, sabotage);

    let (mut all, mut out_of_reach) = (Vec::new(), 0);
    for players in &everyone {
        let matches = players.matches(&store).await;
        let (left, history) = strays.wait_until_right(&discord, players.channel(), &matches).await;
        out_of_reach += left;
        for stored in &matches {
            check_history(players, stored, &history);
            check_offers(players, stored, &store.offers_in(stored).await, &history);
        }
        all.extend(matches);
    }
    let mut arena_games = 0;
    for arena in &arenas {
        let matches = store.matches_in(arena.channel(), false).await;
        let (left, history) = strays.wait_until_right(&discord, arena.channel(), &matches).await;
        for stored in &matches {
            check_boards(stored, &history);
        }
        arena.check(&store, &matches).await;
        (out_of_reach, arena_games) = (out_of_reach + left, arena_games + matches.len());
        all.extend(matches);
    }
    check_records(&world, &all).await;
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
    assert!(computer > 0 && rematches > 0 && time_outs > 0 && faults > 0);
    println!(
        "{} games ({computer} against the computer, {arena_games} in arenas, {rematches} rematches, {time_outs} time-outs), {} moves, \
         {offers:?} offers accepted, declined and lapsed, {callbacks} callbacks, {faults} faults, {kills} kills, {out_of_reach} messages left with no route",
        all.len(),
        all.iter().map(|stored| stored.moves.len()).sum::<usize>(),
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
