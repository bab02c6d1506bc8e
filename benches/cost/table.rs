//! The same five-move game by button, in a form that all three bots accept.

use std::time::Duration;

use futures_util::StreamExt;

use crate::fake::{Discord, Message, Pending, Person};

pub const FIRST_CHANNEL: u64 = 10_000;
/// The challenge, its acceptance and five moves.
pub const STEPS: usize = 7;

/// The first player takes the top row.
const MOVES: [(usize, usize); 5] = [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)];

pub struct Table {
    players: [Person; 2],
    pub board: Message,
    step: usize,
}

impl Table {
    pub fn new(discord: &Discord, number: u64) -> Self {
        let players =
            [1, 2].map(|seat| discord.person(10_000_000 * seat + number).in_channel(FIRST_CHANNEL + number));
        Self { players, board: Message::default(), step: 0 }
    }

    pub fn on_server(self, server: u64) -> Self {
        Self { players: self.players.map(|player| Person { guild: Some(server), ..player }), ..self }
    }

    pub async fn step(&mut self) {
        self.board = self.send_next().reply().await;
        assert!(!self.board.private, "{}", self.board);
    }

    /// Plays the whole game, with this pause after each click. Returns the wait for each answer.
    pub async fn play_timed(mut self, pause: Duration) -> Vec<Duration> {
        let mut waits = Vec::new();
        for _ in 0..STEPS {
            let answer = self.send_next().first_answer().await;
            waits.push(answer.latency);
            self.board = answer.message.unwrap();
            tokio::time::sleep(pause).await;
        }
        waits
    }

    pub fn send_next(&mut self) -> Pending {
        let [challenger, opponent] = &self.players;
        self.step += 1;
        let (player, (row, column)) = match self.step {
            1 => return challenger.send_command(&format!("/ttt start opponent:{}", opponent.id)),
            2 => (opponent, (0, 0)),
            // Whoever is to move is mentioned last.
            step if self.board.mentions().last() == Some(&opponent.id) => (opponent, MOVES[step - 3]),
            step => (challenger, MOVES[step - 3]),
        };
        player.send_button_id(&self.board, &self.board.rows[row][column].id)
    }
}

/// Takes each game one step further, eight at a time unless `TTT_BENCH_IN_FLIGHT` says otherwise.
pub async fn advance(tables: &mut [Table]) {
    let in_flight = std::env::var("TTT_BENCH_IN_FLIGHT").map_or(8, |number| number.parse().unwrap());
    futures_util::stream::iter(tables).for_each_concurrent(in_flight, Table::step).await;
}
