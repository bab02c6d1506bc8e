//! Moving a bot's clocks, so that no test has to beat one.

use std::time::{Duration, Instant};

use super::{World, play};
use crate::fake::{Message, Person, State};

impl World {
    /// Gives the channel's open games this clock from their next move on. The new version makes a
    /// running bot read them again.
    pub async fn shorten_turns(&self, channel: u64, seconds: u32) {
        let sql = format!(
            "UPDATE matches SET seconds = {seconds}, version = version + 1 WHERE channel = {channel} AND ended_at IS NULL"
        );
        self.database.execute(&sql).await;
    }

    /// A classic game in which only the turn after the last of these moves is short.
    pub async fn play_and_idle(&self, x: &Person, o: &Person, cells: &str, seconds: u32) -> Message {
        let (before, last) = cells.rsplit_once(' ').unwrap_or(("", cells));
        let board = play(x, o, before).await;
        self.shorten_turns(x.channel, seconds).await;
        [x, o][before.split_whitespace().count() % 2].presses(&board, last).await
    }

    /// Restarts the bot as if the open turns had begun this many seconds ago, with it listening since.
    pub async fn restart_later(&mut self, seconds: i64) {
        self.stop().await;
        let sql = format!(
            "UPDATE matches SET stopwatch = 1, turn_began_at = 0; DELETE FROM stopwatches; \
             INSERT INTO stopwatches VALUES (1, {seconds} * 1000)"
        );
        self.database.execute(&sql).await;
        self.discord.change(State::expire_tokens);
        self.start().await;
    }
}

/// The most time that a turn can fairly have been charged, however slow the machine is.
pub struct FairTime {
    /// What the turn had left when the count began.
    seconds: i64,
    began: Instant,
    excused: Duration,
}

impl FairTime {
    pub fn from_now(seconds: i64) -> Self {
        Self { seconds, began: Instant::now(), excused: Duration::ZERO }
    }

    /// Waits for something during which the turn's clock must stand still.
    pub async fn excuse(&mut self, outage: impl Future) {
        let began = Instant::now();
        outage.await;
        self.excused += began.elapsed();
    }

    /// Checks the time on a board that is posted now, and returns it.
    pub async fn check(&self, player: &Person) -> i64 {
        let asked = jiff::Timestamp::now().as_second();
        let left = player.types("/ttt board").await.deadline() - asked;
        let fair = self.began.elapsed().saturating_sub(self.excused);
        assert!(
            left >= self.seconds - fair.as_secs().cast_signed() - 1,
            "{left} s of {} are left after {fair:?}",
            self.seconds
        );
        left
    }
}
