//! People who play in an arena by what their seats show, and press Next game until it is over.

use std::collections::HashMap;
use std::ops::Range;
use std::time::{Duration, Instant, SystemTime};

use fastrand::Rng;
use futures_util::future::join_all;
use parking_lot::Mutex;

use crate::fake::{Discord, Message, Person};

pub struct Crowd {
    discord: Discord,
    standings: Message,
    /// How many milliseconds they take over each click.
    pace: Range<u64>,
    rng: Mutex<Rng>,
    /// When each last clicked.
    clicked: Mutex<HashMap<u64, Instant>>,
    /// For each player, from the making of their game to their board.
    pub board_waits: Mutex<Vec<Duration>>,
    /// From a click to the opponent's seat.
    pub move_waits: Mutex<Vec<Duration>>,
    /// Each finished board, by its game's id.
    pub results: Mutex<HashMap<u64, Message>>,
}

impl Crowd {
    pub fn new(discord: &Discord, standings: &Message, pace: Range<u64>) -> Self {
        let (clicked, board_waits, move_waits, results) = Default::default();
        let (discord, standings, rng) = (discord.clone(), standings.clone(), Rng::with_seed(1).into());
        Self { discord, standings, pace, rng, clicked, board_waits, move_waits, results }
    }

    /// Returns once every seat says that the arena is over.
    pub async fn play(&self, people: Range<u64>) {
        join_all(people.map(|id| self.take_part(self.discord.person(id).in_channel(self.standings.channel))))
            .await;
    }

    async fn take_part(&self, person: Person) {
        let mut seat = self.press(&person, &self.standings, "Play").await;
        loop {
            if let Some((id, _)) = game_on(&seat).filter(|_| seat.is_over()) {
                self.discord.change(|_| self.results.lock().insert(id, seat.clone()));
            }
            seat = if seat.button("Next game").is_some() {
                self.press(&person, &seat, "Next game").await
            } else if seat.awaits(person.id) {
                let key = self.rng.lock().choice(seat.keys()).unwrap();
                self.press(&person, &seat, key).await
            } else if ["arena is over", "final standings"].iter().any(|end| seat.content.contains(end)) {
                return;
            } else {
                let edited = self.discord.until("an edit of a seat", |state| state.edited(&seat)).await;
                self.note_wait(person.id, &seat, &edited);
                edited
            };
        }
    }

    fn note_wait(&self, viewer: u64, before: &Message, after: &Message) {
        let (Some((id, ply)), written) = (game_on(after), after.written.unwrap()) else { return };
        match game_on(before).filter(|&(earlier, _)| earlier == id) {
            None => {
                // An id begins with its time.
                let paired = SystemTime::UNIX_EPOCH + Duration::from_millis(id >> 20);
                self.board_waits.lock().push(paired.elapsed().unwrap().saturating_sub(written.elapsed()));
            }
            Some((_, earlier)) if earlier < ply => {
                let opponent = after.mentions().into_iter().find(|&player| player != viewer).unwrap();
                // After the last move, the opponent may have clicked again already.
                self.move_waits.lock().extend(written.checked_duration_since(self.clicked.lock()[&opponent]));
            }
            Some(_) => {}
        }
    }

    async fn press(&self, person: &Person, message: &Message, button: &str) -> Message {
        let time = self.rng.lock().u64(self.pace.clone());
        tokio::time::sleep(Duration::from_millis(time)).await;
        self.clicked.lock().insert(person.id, Instant::now());
        let seat = person.presses(message, button).await;
        seat.privately_says("🏟️");
        assert!(!message.private || seat.id == message.id, "a second seat: {seat}");
        seat
    }
}

/// The id of the game that a seat shows, and its number of moves.
fn game_on(seat: &Message) -> Option<(u64, usize)> {
    let mut parts = seat.buttons().find_map(|button| button.id.strip_prefix("2:"))?.split(':');
    Some((parts.next()?.parse().ok()?, parts.next()?.parse().ok()?))
}
