//! An arena in the chaos, and what must hold of it afterwards.

use std::collections::HashMap;
use std::time::Duration;

use fastrand::Rng;
use futures_util::future::join_all;

use super::stored::{Store, StoredMatch, shown};
use crate::fake::{DEADLINE, Discord, Message, Pending, Person};

/// Between rounds of clicks.
const PACE: Duration = Duration::from_millis(150);
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Arena {
    people: Vec<Person>,
    mode: &'static str,
    rng: Rng,
    pub dismissals: usize,
}

impl Arena {
    /// Its people play in other channels too.
    pub fn new(discord: &Discord, channel: u64, mode: &'static str, seed: u64) -> Self {
        let people = (1000..1009).map(|id| discord.person(id).in_channel(channel)).collect();
        Self { people, mode, rng: Rng::with_seed(seed ^ channel), dismissals: 0 }
    }

    pub fn channel(&self) -> u64 {
        self.people[0].channel
    }

    /// Everyone plays by what their seat shows, until it `is_time_to_end` and the last game is over.
    pub async fn play(&mut self, store: &Store, is_time_to_end: impl Fn() -> bool) {
        let (discord, channel) = (self.people[0].discord.clone(), self.channel());
        loop {
            discord.until_true("a bot", |state| state.gateway.connected() > 0).await;
            let mut sent = Vec::new();
            match store.arena_in(channel).await {
                None => sent
                    .push(self.people[0].send_command(&format!("/ttt arena mode:{} minutes:180", self.mode))),
                Some((_, true)) => return,
                Some((id, false)) => {
                    sent.extend(is_time_to_end().then(|| self.press(0, id, "confirm")));
                    for person in 0..self.people.len() {
                        sent.extend(self.act(person, id));
                    }
                }
            }
            let answers =
                join_all(sent.into_iter().map(|pending| tokio::time::timeout(DEADLINE, pending.answer)));
            tokio::join!(answers, tokio::time::sleep(PACE));
        }
    }

    /// Now and then they dismiss their seat, which Discord may or may not tell the bot, or press Play again.
    /// They refresh a seat only after a long wait, so that most moves must reach it by themselves.
    fn act(&mut self, index: usize, arena: i64) -> Vec<Pending> {
        let person = &self.people[index];
        let Some(seat) = person.discord.read(|state| state.seat_of(person)) else {
            return Vec::from_iter(self.rng.bool().then(|| self.press(index, arena, "play")));
        };
        match self.rng.u8(..60) {
            0 => person.discord.change(|state| state.dismiss(&seat)),
            1 => person.discord.change(|state| state.delete(&seat)),
            2 => return vec![self.press(index, arena, "play")],
            3 => return vec![person.send_command("/ttt resign")],
            _ if seat.awaits(person.id) => {
                let tries = 0..self.rng.usize(1..=2);
                return tries
                    .map(|_| person.send_press(&seat, self.rng.choice(seat.keys()).unwrap()))
                    .collect();
            }
            roll => {
                let is_stuck = seat.written.unwrap().elapsed() > PATIENCE;
                let wanted =
                    [("Next game", true), ("Play", true), ("Leave the queue", roll < 8), ("🔄", is_stuck)];
                let button =
                    wanted.into_iter().find(|&(label, is_wanted)| is_wanted && seat.button(label).is_some());
                return Vec::from_iter(button.map(|(label, _)| person.send_press(&seat, label)));
            }
        }
        self.dismissals += 1;
        Vec::new()
    }

    /// On a message of their own, since a kill can leave the standings without their buttons for a while.
    fn press(&self, person: usize, arena: i64, key: &str) -> Pending {
        let person = &self.people[person];
        let message = Message {
            id: person.id,
            channel: person.channel,
            private: true,
            caller: Some(person.id),
            ..Message::default()
        };
        person.discord.change(|state| state.keep(message.clone()));
        person.send_button_id(&message, &format!("1:arena:{arena}:{key}"))
    }

    /// Nobody was in two games at once, each result scored once, no game was public or given up, and one podium names the winner.
    pub async fn check(&self, store: &Store, matches: &[StoredMatch]) {
        let (mut tallies, mut free_since) = (HashMap::<u64, [i64; 3]>::new(), HashMap::new());
        for stored in matches {
            for (player, side) in stored.players.into_iter().flatten().zip(["x", "o"]) {
                // An id begins with its time.
                let earlier = free_since.insert(player, stored.ended_at.unwrap());
                assert!(earlier <= Some(stored.id >> 20), "{player} was still playing before {stored:?}");
                let column = stored.winner.as_deref().map_or(2, |winner| usize::from(winner != side));
                tallies.entry(player).or_default()[column] +=
                    i64::from(stored.winner.is_some() || stored.has_result());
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

        let public = self.people[0].discord.read(|state| state.public(self.channel()));
        assert!(
            public.iter().all(|message| shown(message).is_none() && !message.content.contains('⏰')),
            "{public:#?}"
        );
        assert!(matches.iter().all(|stored| stored.state != "undelivered"), "a game was lost: {matches:?}");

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
