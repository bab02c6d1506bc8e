//! Many games at once, with racing and repeated clicks, a failing Discord and `kill -9`.
//!
//! `TTT_CHAOS_GAMES`, `TTT_CHAOS_KILLS` and `TTT_CHAOS_SEED` scale it up. The seed fixes what the
//! players try and the stream of faults; how they interleave is up to the machine.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicU64, Ordering};

use fastrand::Rng;
use futures_util::StreamExt;
use futures_util::future::join_all;
use serde_json::Value;

use crate::fake::{DEADLINE, Discord, Message, Pending, Person, Route, Upset};
use crate::harness::World;

const AT_ONCE: usize = 200;
const FIRST_CHANNEL: u64 = 10_000;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect(name))
}

/// One game's two players, and the model of what they have done.
struct Table {
    players: [Person; 2],
    rng: Rng,
    /// Each cell that was clicked, with the number of moves on the clicked board.
    clicked: HashSet<(usize, String)>,
    /// Each cell that was typed, with the side that typed it.
    typed: HashSet<(usize, String)>,
}

impl Table {
    fn new(discord: &Discord, number: u64, seed: u64) -> Self {
        // Few people, so that their records are written from many games at once.
        let players = [1000 + number % 31, 2000 + number % 37]
            .map(|id| discord.person(id).in_channel(FIRST_CHANNEL + number));
        Self { players, rng: Rng::with_seed(seed ^ number), clicked: HashSet::new(), typed: HashSet::new() }
    }

    fn messages(&self) -> Vec<Message> {
        self.players[0].discord.read(|state| state.public(self.players[0].channel))
    }

    /// Like real players, they go by what they see, and try again when nothing happens.
    async fn play(&mut self) {
        let mode = self.rng.choice(["classic", "classic", "misere", "big"]).unwrap();
        loop {
            let discord = self.players[0].discord.clone();
            discord.until_true("a bot", |state| state.gateway.connected() > 0).await;
            let messages = self.messages();
            let board = messages
                .iter()
                .filter(|message| !message.rows.is_empty())
                .max_by_key(|message| (message.is_over(), ply(message), !message.grid().is_empty()));
            assert!(
                board.is_some() || self.clicked.is_empty(),
                "a game was left with no board: {messages:?}"
            );
            let sent = match board {
                Some(board) if board.is_over() => return,
                Some(challenge) if challenge.grid().is_empty() => {
                    (0..2).map(|_| self.players[1].send_press(challenge, "Accept")).collect()
                }
                Some(board) => self.scramble(board),
                None => vec![self.players[0].send_command(&format!(
                    "/ttt start opponent:{} mode:{mode} first:me",
                    self.players[1].id
                ))],
            };
            for interaction in sent.iter().filter(|_| self.rng.u8(..8) == 0) {
                interaction.repeat();
            }
            join_all(sent.into_iter().map(|interaction| tokio::time::timeout(DEADLINE, interaction.answer)))
                .await;
        }
    }

    /// Up to three tries at once, mostly by the player to move.
    fn scramble(&mut self, board: &Message) -> Vec<Pending> {
        let mut sent = Vec::new();
        for _ in 0..self.rng.usize(1..=3) {
            let side = (ply(board) + usize::from(self.rng.u8(..6) == 0)) % 2;
            let cell = self.rng.choice(board.keys()).unwrap();
            sent.push(if self.rng.u8(..6) == 0 {
                self.typed.insert((side, cell.to_owned()));
                self.players[side].send_command(&format!("/ttt move cell:{cell}"))
            } else {
                self.clicked.extend((side == ply(board) % 2).then(|| (ply(board), cell.to_owned())));
                self.players[side].send_press(board, cell)
            });
        }
        sent
    }

    fn check(&self, game: &Value, shown: &[Message]) {
        let moves: Vec<String> = serde_json::from_value(game["moves"].clone()).unwrap();
        for (ply, cell) in moves.iter().enumerate() {
            let meant =
                self.clicked.contains(&(ply, cell.clone())) || self.typed.contains(&(ply % 2, cell.clone()));
            assert!(meant, "nobody played {cell} as move {ply} of {game}");
        }
        let mut latest = HashMap::new();
        for board in shown.iter().filter(|message| !message.grid().is_empty()) {
            assert_eq!(
                board.grid().to_uppercase(),
                grid_after(game, &moves[..ply(board)]),
                "a shown move was lost in {game}"
            );
            // No bot can call back what a killed one had sent.
            let went_back = latest.insert(board.id, ply(board)) > Some(ply(board));
            assert!(!went_back || board.posthumous, "an older board replaced a newer in {game}: {shown:#?}");
            if board.is_over() {
                let winner = game["winner"].as_str().map(|side| self.players[usize::from(side == "o")].id);
                assert_eq!((ply(board), board.winner()), (moves.len(), winner), "a second result in {game}");
            }
        }
    }

    /// Returns how many boards needed their one click.
    async fn heal(&self) -> usize {
        let stale: Vec<_> =
            self.messages().into_iter().filter(|message| !message.keys().is_empty()).collect();
        for board in &stale {
            assert!(self.players[0].presses(board, board.keys()[0]).await.is_over());
        }
        stale.len()
    }
}

fn ply(board: &Message) -> usize {
    board.grid().replace('.', "").len()
}

fn grid_after(game: &Value, moves: &[String]) -> String {
    let side = if game["mode"] == "big" { 5 } else { 3 };
    let mut grid = vec!['.'; side * side];
    for (cell, mark) in moves.iter().map(String::as_bytes).zip(['X', 'O'].into_iter().cycle()) {
        grid[usize::from(cell[1] - b'1') * side + usize::from(cell[0] - b'a')] = mark;
    }
    grid.into_iter().collect()
}

#[tokio::test]
async fn no_game_is_lost_in_chaos() {
    let (games, kills, seed) =
        (setting("TTT_CHAOS_GAMES", 48), setting("TTT_CHAOS_KILLS", 2), setting("TTT_CHAOS_SEED", 1));
    let mut world = World::running().await;
    let discord = world.discord.clone();
    discord.change(|state| {
        (state.faults.chaos, state.history) = (Some(Rng::with_seed(seed)), Some(HashMap::new()));
    });

    let finished = AtomicU64::new(0);
    let playing = futures_util::stream::iter(0..games).map(async |number| {
        let mut table = Table::new(&discord, number, seed);
        table.play().await;
        discord.change(|_| finished.fetch_add(1, Ordering::Relaxed));
        table
    });
    let sabotage = async {
        for blow in 1..=2 * kills {
            let due = blow * games / (2 * kills + 2);
            discord.until_true("more games to end", |_| finished.load(Ordering::Relaxed) >= due).await;
            if blow % 2 == 0 {
                world.bot().kill().await;
                discord.change(|state| state.faults.kills += 1);
                world.start().await;
            } else {
                discord.change(|state| state.gateway.upset(Upset::Drop));
            }
        }
    };
    let (tables, ()) = tokio::join!(playing.buffer_unordered(AT_ONCE).collect::<Vec<_>>(), sabotage);

    discord.change(|state| state.faults.chaos = None);
    let mut healed = 0;
    for table in &tables {
        healed += table.heal().await;
    }
    let exported = world.export().await;
    let history = discord.change(|state| state.history.take().unwrap());
    let by_channel: HashMap<_, _> =
        exported.iter().map(|game| (game["channel"].as_str().unwrap(), game)).collect();
    assert_eq!((exported.len(), by_channel.len()), (tables.len(), tables.len()));
    for table in &tables {
        let channel = table.players[0].channel;
        table.check(by_channel[channel.to_string().as_str()], &history[&channel]);
    }
    let counted =
        world.database.number("SELECT CAST(SUM(wins + losses + draws) AS BIGINT) FROM records").await;
    assert_eq!(counted.unsigned_abs(), 2 * games, "each result counts once for each player");

    let moves: usize = exported.iter().map(|game| game["moves"].as_array().unwrap().len()).sum();
    let (faults, callbacks) = discord.read(|state| (state.faults.struck, state.count(Route::Callback)));
    assert!(faults > 0);
    println!(
        "{games} games, {moves} moves, {callbacks} callbacks, {faults} faults, {kills} kills, {healed} boards healed by a click"
    );
}
