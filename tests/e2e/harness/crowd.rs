//! People who play in an arena by what they see, and press Next game until it is over.

use std::collections::HashMap;
use std::ops::Range;
use std::time::{Duration, Instant};

use fastrand::Rng;
use futures_util::StreamExt;
use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;
use parking_lot::Mutex;

use crate::fake::{Discord, Message, Person, State};

pub struct Crowd {
    discord: Discord,
    standings: Message,
    /// How many milliseconds they take over each click.
    pace: Range<u64>,
    rng: Mutex<Rng>,
    /// When each last asked for a game.
    asked: Mutex<HashMap<u64, Instant>>,
    /// For each pair, from the second one's press to their board.
    pub waits: Mutex<Vec<Duration>>,
    /// Each finished board.
    pub results: Mutex<Vec<Message>>,
}

impl Crowd {
    pub fn new(discord: &Discord, standings: &Message, pace: Range<u64>) -> Self {
        Self {
            discord: discord.clone(),
            standings: standings.clone(),
            pace,
            rng: Mutex::new(Rng::with_seed(1)),
            asked: Mutex::default(),
            waits: Mutex::default(),
            results: Mutex::default(),
        }
    }

    /// Returns the podium.
    pub async fn play(&self, people: Range<u64>) -> Message {
        let arriving = join_all(people.map(|id| self.ask_for_a_game(id, &self.standings)));
        let playing = async {
            let (mut games, mut last_seen) = (FuturesUnordered::new(), self.standings.id);
            loop {
                let is_news =
                    |message: &&Message| message.pinged.len() == 2 || message.content.contains('🥇');
                let channel = self.standings.channel;
                let next = move |state: &State| state.newer_than(channel, last_seen).find(is_news).cloned();
                tokio::select! {
                    news = self.discord.until("a board or the podium", next) => {
                        if news.pinged.len() < 2 {
                            games.count().await;
                            return news;
                        }
                        last_seen = news.id;
                        games.push(self.play_game(news));
                    }
                    Some(()) = games.next() => {}
                }
            }
        };
        tokio::join!(arriving, playing).1
    }

    async fn play_game(&self, mut board: Message) {
        let [x, o] = [board.mentions()[0], board.mentions()[1]];
        let second_press = [x, o].map(|id| self.asked.lock()[&id]).into_iter().max().unwrap();
        self.waits.lock().push(board.written.unwrap() - second_press);
        while !board.is_over() {
            self.pause().await;
            let key = self.rng.lock().choice(board.keys()).unwrap();
            board = self.person(board.mentions()[2]).presses(&board, key).await;
            assert!(!board.private, "{board}");
        }
        self.results.lock().push(board.clone());
        self.discord.change(|_| ());
        tokio::join!(self.ask_for_a_game(x, &board), self.ask_for_a_game(o, &board));
    }

    async fn ask_for_a_game(&self, id: u64, message: &Message) {
        self.pause().await;
        self.asked.lock().insert(id, Instant::now());
        assert!(self.person(id).send_button_id(message, &message.rows[0][0].id).reply().await.private);
    }

    async fn pause(&self) {
        let time = self.rng.lock().u64(self.pace.clone());
        tokio::time::sleep(Duration::from_millis(time)).await;
    }

    fn person(&self, id: u64) -> Person {
        self.discord.person(id).in_channel(self.standings.channel)
    }
}
