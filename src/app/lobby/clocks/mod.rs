//! A clock for each open match. It starts when the turn is shown, and runs while its shard listens.

mod shard;
mod turn;
mod uptime;

use std::sync::OnceLock;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use tokio::time::Instant;

use self::shard::ShardClocks;
pub(super) use self::turn::Duty;
use self::turn::{CHECK_AFTER, TurnClock, TurnKind};
use self::uptime::{LONGEST_SLEEP, PlayTime};
use super::address::Address;
use crate::model::{Arrival, GuildId, Hearing, Match, Shards, Span, TurnStart};
use crate::store::{Store, StoreError};

/// Alarms that are close together ring together.
const SHORTEST_SLEEP: PlayTime = 20;

#[derive(Debug)]
pub(in crate::app) struct Clocks {
    /// Unset in a process that serves no shard, such as `ttt-bot forget`, where nothing is timed.
    shards: OnceLock<(Shards, Vec<Mutex<ShardClocks>>)>,
    /// Unix time is counted on from here, so that setting the system's clock moves no game's.
    started: (Instant, jiff::Timestamp),
}

impl Clocks {
    pub fn new() -> Self {
        Self { shards: OnceLock::new(), started: (Instant::now(), jiff::Timestamp::now()) }
    }

    pub(super) fn serve(&self, shards: Shards) {
        let clocks = |shard| Mutex::new(ShardClocks::new(Shards::one(shard, shards.total)));
        self.shards.get_or_init(|| (shards, shards.ids().map(clocks).collect()));
    }

    /// Takes up a turn with the time that it has used. Nothing is on its way to it, so whatever it
    /// lacks is due at once.
    pub(super) fn restore(&self, open: &Match, began_at: Option<i64>, spans: &[Span]) {
        let Some(mut shard) = self.of(open.place.guild) else { return };
        let mut clock = TurnClock::new(open, -CHECK_AFTER);
        if let Some(began_at) = began_at {
            clock.note_arrival(Arrival::Shown, -uptime::time_used(spans, open.place.guild, began_at));
        }
        shard.insert(clock);
        drop(shard);
        self.note_arrival(Address::of(open), open.delivery.shown, Arrival::Shown);
    }

    /// Takes in what the store holds. A new turn gets a new clock, and a closed match none.
    pub(super) fn follow(&self, stored: &Match) {
        let (Some(mut shard), at) = (self.of(stored.place.guild), Address::of(stored)) else { return };
        if !stored.is_open() {
            shard.remove(at);
        } else if shard.get(at).is_some_and(|clock| clock.turn == stored.turn) {
            shard.update(at, |clock, _| clock.in_doubt = false);
        } else {
            let clock = TurnClock::new(stored, shard.uptime.now());
            shard.insert(clock);
        }
    }

    pub(super) fn remove(&self, at: Address) {
        if let Some(mut shard) = self.of(at.guild) {
            shard.remove(at);
        }
    }

    /// The front end is done with this version, one way or the other.
    pub fn note_arrival(&self, at: Address, version: u32, arrival: Arrival) {
        self.change(at, |clock, now| version >= clock.turn && clock.note_arrival(arrival, now));
    }

    pub fn note_ping(&self, open: &Match) {
        if let Some(mut shard) = self.of(open.place.guild) {
            shard.update(Address::of(open), |clock, _| clock.was_pinged |= clock.turn == open.turn);
        }
    }

    pub(super) fn was_pinged(&self, at: Address) -> bool {
        self.of(at.guild).is_some_and(|shard| shard.get(at).is_some_and(|clock| clock.was_pinged))
    }

    pub fn restart(&self, open: &Match) {
        self.change(Address::of(open), |clock, now| clock.turn == open.turn && clock.restart(now));
    }

    /// After the store has failed. Nobody loses on time because of that, so the turn starts over,
    /// and its match is soon read again.
    pub(super) fn invalidate(&self, at: Address) {
        self.change(at, |clock, now| {
            clock.in_doubt = true;
            clock.snooze(now);
            clock.restart(now)
        });
    }

    pub fn set_hearing(&self, shard: u32, hearing: Hearing) {
        let Some((shards, clocks)) = self.shards.get() else { return };
        let mut clocks = self.up_to_date(&clocks[(shard - shards.first) as usize]);
        clocks.uptime.set_listening(hearing == Hearing::Listening, self.unix_time(Instant::now()));
        if let Hearing::DeafSince(since) = hearing {
            clocks.give_back_since(self.unix_time(since));
        }
    }

    pub fn is_listening(&self) -> bool {
        self.shards.get().is_some() && self.all().all(|shard| shard.uptime.is_listening())
    }

    pub fn is_listening_to(&self, guild: Option<GuildId>) -> bool {
        self.of(guild).is_some_and(|shard| shard.uptime.is_listening())
    }

    /// Up to `most` matches whose alarms have rung.
    pub fn due(&self, most: usize) -> Vec<Address> {
        let mut due = Vec::new();
        for mut shard in self.all() {
            due.extend(shard.due(most - due.len()));
        }
        due
    }

    /// How long to sleep before asking again.
    pub fn time_to_next_alarm(&self) -> Duration {
        let soonest = self.all().filter_map(|shard| shard.time_to_next_alarm()).fold(LONGEST_SLEEP, i64::min);
        Duration::from_millis(soonest.max(SHORTEST_SLEEP).unsigned_abs())
    }

    pub(super) fn has(&self, at: Address) -> bool {
        self.of(at.guild).is_some_and(|shard| shard.get(at).is_some())
    }

    pub(super) fn duty(&self, at: Address) -> Option<Duty> {
        let shard = self.of(at.guild).filter(|shard| shard.uptime.is_listening())?;
        shard.get(at)?.duty_at(shard.uptime.now())
    }

    /// Sets the alarm for whatever comes after the duty that was `done`.
    pub(super) fn rearm(&self, at: Address, done: Option<Duty>) {
        let Some(mut shard) = self.of(at.guild) else { return };
        shard.update(at, |clock, now| {
            match done {
                Some(Duty::Announce) => clock.note_announcement(now),
                Some(Duty::Remind(reminder)) => clock.note_reminder(reminder),
                Some(Duty::Think | Duty::TimeOut(_)) | None => {}
            }
            clock.wake();
        });
    }

    /// Unix time in seconds at which the match's clock would run out, if it ran from now on.
    pub fn deadline(&self, open: &Match) -> i64 {
        self.known_deadline(open).unwrap_or_else(|| jiff::Timestamp::now().as_second())
    }

    /// `None` if this process has no clock for the match's turn.
    pub fn known_deadline(&self, open: &Match) -> Option<i64> {
        let shard = self.of(open.place.guild)?;
        let left = shard
            .get(Address::of(open))
            .filter(|clock| clock.turn >= open.turn)?
            .time_left(shard.uptime.now());
        Some((jiff::Timestamp::now() + Duration::from_millis(left.unsigned_abs())).as_second())
    }

    /// Challenges, and games in progress.
    pub fn open_counts(&self) -> (usize, usize) {
        self.all().fold((0, 0), |(challenges, games), shard| {
            let waiting = shard.turns().filter(|clock| clock.kind == TurnKind::Challenge).count();
            (challenges + waiting, games + shard.turns().len() - waiting)
        })
    }

    /// Writes down what a restart needs. With no match open, that is nothing.
    pub async fn save(&self, store: &Store) -> Result<(), StoreError> {
        let (mut starts, mut spans) = (Vec::new(), Vec::new());
        for shard in self.all().filter(|shard| shard.turns().len() > 0) {
            starts.extend(shard.starts.values());
            spans.extend(shard.uptime.spans());
        }
        store.note_clocks(&mut starts, &spans).await?;
        for mut shard in self.all() {
            for start in &starts {
                if shard.starts.get(&start.id) == Some(start) {
                    shard.starts.remove(&start.id);
                }
            }
        }
        Ok(())
    }

    pub fn shrink(&self) {
        self.all().for_each(|mut shard| shard.shrink());
    }

    /// `change` returns whether it has set the turn running from now, which must then be saved.
    fn change(&self, at: Address, change: impl FnOnce(&mut TurnClock, i64) -> bool) {
        let Some(mut shard) = self.of(at.guild) else { return };
        if let Some(Some(turn)) = shard.update(at, |clock, now| change(clock, now).then_some(clock.turn)) {
            shard.starts.insert(at.id, TurnStart { id: at.id, turn, at: self.unix_time(Instant::now()) });
        }
    }

    /// Under a user install, a click can come from a server of another process's shard. Its match
    /// then goes by our first.
    fn of(&self, guild: Option<GuildId>) -> Option<MutexGuard<'_, ShardClocks>> {
        let (shards, clocks) = self.shards.get()?;
        let index = if shards.serve(guild) { shards.shard_of(guild) - shards.first } else { 0 };
        Some(self.up_to_date(&clocks[index as usize]))
    }

    fn all(&self) -> impl Iterator<Item = MutexGuard<'_, ShardClocks>> {
        self.shards.get().into_iter().flat_map(|(_, clocks)| clocks).map(|shard| self.up_to_date(shard))
    }

    fn up_to_date<'a>(&self, shard: &'a Mutex<ShardClocks>) -> MutexGuard<'a, ShardClocks> {
        let mut shard = shard.lock();
        shard.uptime.tick(self.unix_time(Instant::now()));
        shard
    }

    fn unix_time(&self, instant: Instant) -> i64 {
        (self.started.1 + instant.duration_since(self.started.0)).as_millisecond()
    }
}
