//! An arena in the chaos, and what must hold of it afterwards.

use std::collections::HashMap;
use std::time::Duration;

use fastrand::Rng;
use futures_util::future::join_all;

use super::players::furthest_board;
use super::stored::{Store, StoredMatch};
use crate::fake::{DEADLINE, Discord, Message, Pending, Person};

/// Between rounds of clicks.
const PACE: Duration = Duration::from_millis(150);

pub struct Arena {
    people: Vec<Person>,
    mode: &'static str,
    rng: Rng,
}

impl Arena {
    /// Its people play in other channels too.
    pub fn new(discord: &Discord, channel: u64, mode: &'static str, seed: u64) -> Self {
        let people = (1000..1009).map(|id| discord.person(id).in_channel(channel)).collect();
        Self { people, mode, rng: Rng::with_seed(seed ^ channel) }
    }

    pub fn channel(&self) -> u64 {
        self.people[0].channel
    }

    /// Everyone presses Play and Leave whether or not they are playing, until it `is_time_to_end`.
    pub async fn play(&mut self, store: &Store, is_time_to_end: impl Fn() -> bool) {
        let (discord, channel) = (self.people[0].discord.clone(), self.channel());
        loop {
            discord.until_true("a bot", |state| state.gateway.connected() > 0).await;
            let mut sent = Vec::new();
            match store.arena_in(channel).await {
                None => sent
                    .push(self.people[0].send_command(&format!("/ttt arena mode:{} minutes:180", self.mode))),
                Some((_, true)) => return,
                Some((id, false)) if is_time_to_end() => sent.push(self.press(0, id, "confirm")),
                Some((id, false)) => {
                    for person in 0..self.people.len() {
                        let key = ["play", "play", "play", "leave"].get(self.rng.usize(..12));
                        sent.extend(key.map(|key| self.press(person, id, key)));
                    }
                }
            }
            for stored in store.matches_in(channel, true).await {
                let Some((board, _)) =
                    discord.read(|state| furthest_board(state, &stored, stored.progress()))
                else {
                    continue;
                };
                for person in self.people.iter().filter(|person| stored.players.contains(&Some(person.id))) {
                    sent.extend(self.rng.choice(board.keys()).map(|key| person.send_press(&board, key)));
                }
            }
            let answers =
                join_all(sent.into_iter().map(|pending| tokio::time::timeout(DEADLINE, pending.answer)));
            tokio::join!(answers, tokio::time::sleep(PACE));
        }
    }

    /// On a private message, as Leave and the confirmation are.
    fn press(&self, person: usize, arena: i64, key: &str) -> Pending {
        let person = &self.people[person];
        let message = Message { id: person.id, channel: person.channel, private: true, ..Message::default() };
        person.discord.change(|state| state.keep(message.clone()));
        person.send_button_id(&message, &format!("1:arena:{arena}:{key}"))
    }

    /// Nobody was in two games at once, each result scored once, and one podium names the winner.
    pub async fn check(&self, store: &Store, matches: &[StoredMatch]) {
        let (mut tallies, mut free_since) = (HashMap::<u64, [i64; 3]>::new(), HashMap::new());
        for stored in matches {
            for (player, side) in stored.players.into_iter().flatten().zip(["x", "o"]) {
                // An id begins with its time.
                let earlier = free_since.insert(player, stored.ended_at.unwrap());
                assert!(earlier <= Some(stored.id >> 20), "{player} was still playing before {stored:?}");
                let column = stored.winner.as_deref().map_or(2, |winner| usize::from(winner != side));
                tallies.entry(player).or_default()[column] += i64::from(stored.has_result());
            }
        }
        let scores = store.scores(store.arena_in(self.channel()).await.unwrap().0).await;
        let scores = scores
            .into_iter()
            .map(|(player, wins, losses, draws)| (player.cast_unsigned(), [wins, losses, draws]));
        assert_eq!(
            scores.filter(|(player, _)| tallies.contains_key(player)).collect::<HashMap<_, _>>(),
            tallies
        );

        let podiums = |state: &crate::fake::State| {
            let mut messages = state.public(self.channel());
            messages.retain(|message| message.content.contains('🥇'));
            Some(messages).filter(|messages| !messages.is_empty())
        };
        let podiums = self.people[0].discord.until("the podium", podiums).await;
        let points = |[wins, _, draws]: &[i64; 3]| 2 * wins + draws;
        assert_eq!(
            (podiums.len(), Some(points(&tallies[&podiums[0].mentions()[0]]))),
            (1, tallies.values().map(points).max())
        );
    }
}
