//! What befalls the process and its gateway while the games go on.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use super::stored::{Store, StoredMatch};
use super::strays::Strays;
use crate::fake::{State, Upset};
use crate::harness::World;

/// In milliseconds, for a time-out that was proved just before a silence to be written.
const TIME_TO_WRITE: u64 = 1500;

#[derive(Default)]
pub struct Saboteur {
    pub strays: Strays,
    /// In Unix milliseconds.
    pub silences: Vec<Range<u64>>,
    pub deploys: u64,
}

impl Saboteur {
    /// Spreads the kills over the games. Before each comes a deploy, a silent socket or a dropped one.
    pub async fn run(
        &mut self,
        world: &mut World,
        store: &Store,
        kills: u64,
        games: u64,
        finished: &AtomicU64,
    ) {
        let discord = world.discord.clone();
        let until_step = async |step: u64| {
            let due = step * games / (2 * kills + 2);
            discord.until_true("more games to end", |_| finished.load(Ordering::Relaxed) >= due).await;
        };
        for kill in 0..kills {
            if kill % 3 == 0 {
                discord.change(|state| state.faults.is_overlapping = true);
                let next = world.start_another().await;
                until_step(2 * kill + 1).await;
                world.hand_over(next).await;
                self.note_death(world, store).await;
                discord.change(|state| state.faults.is_overlapping = false);
                self.deploys += 1;
            } else {
                until_step(2 * kill + 1).await;
                self.upset(world, if kill % 3 == 1 { Upset::Silence } else { Upset::Drop }).await;
            }
            until_step(2 * kill + 2).await;
            world.bot().kill().await;
            self.note_death(world, store).await;
            world.start().await;
        }
    }

    /// Nobody lost on time, and no game was given up, while the bot could not have heard a move.
    pub fn check_time_outs(&self, all: &[StoredMatch]) {
        for stored in
            all.iter().filter(|stored| matches!(&*stored.state, "timeout" | "abandoned" | "no-show"))
        {
            let ended_at = stored.ended_at.unwrap();
            assert!(!self.silences.iter().any(|silence| silence.contains(&ended_at)), "{stored:?}");
        }
    }

    async fn upset(&mut self, world: &World, upset: Upset) {
        let now = || jiff::Timestamp::now().as_millisecond().unsigned_abs();
        let sessions = world.discord.change(|state: &mut State| {
            state.gateway.upset(upset);
            state.gateway.session_count()
        });
        if matches!(upset, Upset::Silence) {
            let began = now();
            world.discord.until_sessions(sessions + 1).await;
            self.silences.push(began + TIME_TO_WRITE..now() - TIME_TO_WRITE);
        }
    }

    async fn note_death(&mut self, world: &World, store: &Store) {
        world.discord.change(|state| state.faults.kills += 1);
        self.strays.note_kill(world, store).await;
    }
}
