//! A clock for each open match. It starts when the turn is shown, and runs while its shard listens.

mod shard;
mod stopwatch;
mod turn;

use std::sync::OnceLock;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use tokio::sync::Notify;

use self::shard::ShardClocks;
pub(crate) use self::shard::TurnStart;
pub(crate) use self::stopwatch::{PlayTime, StopwatchId};
use self::turn::{CHECK_AFTER, TurnClock, TurnKind};
pub(crate) use self::turn::{Duty, Reminder};
use super::state::{Address, LONG_CLOCK, Match, Venue};
use crate::base::{GuildId, Hearing, Shards, clock};

#[derive(Debug, Default)]
pub(crate) struct Clocks {
    /// Unset in a process that serves no shard, such as `ttt-bot forget`, where nothing is timed.
    shards: OnceLock<(Shards, Vec<Mutex<ShardClocks>>)>,
    /// Woken by each report, after which alarms may have rung.
    pub heard: Notify,
}

impl Clocks {
    /// Returns the first shard's stopwatch. Those of the others follow it in order.
    pub(super) fn serve(&self, shards: Shards) -> StopwatchId {
        let (_, clocks) = self.shards.get_or_init(|| {
            let ids = (fastrand::i64(1..1 << 62)..).map(StopwatchId);
            (shards, shards.ids().zip(ids).map(|(_, id)| Mutex::new(ShardClocks::new(id))).collect())
        });
        clocks[0].lock().id
    }

    /// Starts timing a stored turn, counting any time that it has used in another process. Returns whether
    /// this process had no clock for that turn.
    pub(super) fn take_up(&self, open: &Match, time_used: Option<PlayTime>, is_start_up: bool) -> bool {
        let (Some(mut shard), at) = (self.of(open.place.guild), Address::of(open)) else { return false };
        // Only the process that has shown a seat knows that its player can still be reached.
        let time_used = time_used.filter(|_| open.terms.venue != Venue::Seats);
        let is_new = shard.get(at).is_none_or(|clock| clock.turn < open.turn);
        if is_new {
            // At start-up no request is about to show the board or move for the computer, so that is due at once.
            let since = shard.stopwatch.now() - if is_start_up { CHECK_AFTER } else { 0 };
            shard.insert(TurnClock::new(open, since));
        }
        shard.update(at, |clock, now| {
            if clock.turn == open.turn && (time_used.is_some() || open.delivery.shown >= open.turn) {
                clock.note_arrival(true, now - time_used.unwrap_or(0).max(0));
            }
        });
        if time_used.is_some() {
            shard.note_start(at, false);
        }
        is_new
    }

    /// Takes in what the store holds. A new turn gets a new clock, and a closed match none.
    pub(super) fn follow(&self, stored: &Match) {
        let (Some(mut shard), at) = (self.of(stored.place.guild), Address::of(stored)) else { return };
        if !stored.is_open() {
            shard.remove(at);
        } else if shard.get(at).is_some_and(|clock| clock.turn == stored.turn) {
            shard.update(at, |clock, _| clock.in_doubt = false);
        } else {
            let clock = TurnClock::new(stored, shard.stopwatch.now());
            shard.insert(clock);
        }
    }

    pub(super) fn remove(&self, at: Address) {
        if let Some(mut shard) = self.of(at.guild) {
            shard.remove(at);
        }
    }

    /// The front end has shown this version, or has found no way to.
    pub fn note_arrival(&self, at: Address, version: u32, is_shown: bool) {
        self.update(at, |clock, now| {
            if version >= clock.turn {
                clock.note_arrival(is_shown, now);
            }
        });
    }

    /// The player to move has been pinged. On a long clock, that takes the place of the first reminder.
    pub fn note_ping(&self, open: &Match) {
        let is_long = open.seconds >= LONG_CLOCK;
        self.update(Address::of(open), |clock, _| clock.was_pinged |= is_long && clock.turn == open.turn);
    }

    pub(super) fn was_pinged(&self, at: Address) -> bool {
        self.of(at.guild).is_some_and(|shard| shard.get(at).is_some_and(|clock| clock.was_pinged))
    }

    pub fn restart(&self, open: &Match) {
        self.update(Address::of(open), |clock, now| {
            if clock.turn == open.turn {
                clock.restart(now);
            }
        });
    }

    /// For when the store has failed. The turn starts over, so that nobody loses on time because of
    /// that, and its match is soon read again.
    pub(super) fn invalidate(&self, at: Address) {
        self.update(at, |clock, now| {
            clock.in_doubt = true;
            clock.snooze(now);
            clock.restart(now);
        });
    }

    /// Returns how long the shard may go without hearing from Discord, or `None` if no clock depends on it.
    pub fn report(&self, shard: u32, hearing: Hearing) -> Option<Duration> {
        let (shards, clocks) = self.shards.get()?;
        self.heard.notify_one();
        clocks[(shard - shards.first) as usize].lock().report(hearing)
    }

    pub fn is_listening(&self) -> bool {
        self.shards.get().is_some() && self.all().all(|shard| shard.stopwatch.is_running())
    }

    pub fn is_listening_to(&self, guild: Option<GuildId>) -> bool {
        self.of(guild).is_some_and(|shard| shard.stopwatch.is_running())
    }

    /// Up to `most` matches whose alarms have rung.
    pub fn due(&self, most: usize) -> Vec<Address> {
        let mut due = Vec::new();
        for mut shard in self.all() {
            due.extend(shard.due(most - due.len()));
        }
        due
    }

    pub(super) fn has(&self, at: Address) -> bool {
        self.of(at.guild).is_some_and(|shard| shard.get(at).is_some())
    }

    pub(super) fn duty(&self, at: Address) -> Option<Duty> {
        let shard = self.of(at.guild)?;
        shard.get(at)?.duty_at(shard.stopwatch.proven)
    }

    /// Sets the alarm for whatever comes after the duty that was `done`.
    pub(super) fn rearm(&self, at: Address, done: Option<Duty>) {
        self.update(at, |clock, now| clock.note_done(done, now));
    }

    /// The Unix second at which the match's time would run out, if it ran from now on. `None` if this
    /// process has no clock for its turn.
    pub(super) fn deadline(&self, open: &Match) -> Option<i64> {
        let shard = self.of(open.place.guild)?;
        let clock = shard.get(Address::of(open)).filter(|clock| clock.turn >= open.turn)?;
        let left = Duration::from_millis(clock.time_left(shard.stopwatch.now()).unsigned_abs());
        Some((clock::now() + left).as_second())
    }

    /// Challenges, and games in progress.
    pub fn open_counts(&self) -> (usize, usize) {
        self.all().fold((0, 0), |(challenges, games), shard| {
            let waiting = shard.turns().filter(|clock| clock.kind == TurnKind::Challenge).count();
            (challenges + waiting, games + shard.turns().len() - waiting)
        })
    }

    /// What a restart needs: the starts that are not yet saved, and each stopwatch that is in use.
    pub(super) fn unsaved(&self) -> (Vec<TurnStart>, Vec<(StopwatchId, PlayTime)>) {
        let (mut starts, mut readings) = (Vec::new(), Vec::new());
        for shard in self.all().filter(|shard| shard.turns().len() > 0) {
            starts.extend(shard.starts.values());
            readings.push((shard.id, shard.stopwatch.proven));
        }
        (starts, readings)
    }

    pub(super) fn note_saved(&self, starts: &[TurnStart]) {
        for mut shard in self.all() {
            for start in starts {
                if shard.starts.get(&start.id) == Some(start) {
                    shard.starts.remove(&start.id);
                }
            }
        }
    }

    pub fn shrink(&self) {
        self.all().for_each(|mut shard| shard.shrink());
    }

    fn update(&self, at: Address, change: impl FnOnce(&mut TurnClock, PlayTime)) {
        if let Some(mut shard) = self.of(at.guild) {
            shard.update(at, change);
        }
    }

    /// Under a user install, a click can come from a server of another process's shard. Its match
    /// is then timed by our first shard.
    fn of(&self, guild: Option<GuildId>) -> Option<MutexGuard<'_, ShardClocks>> {
        let (shards, clocks) = self.shards.get()?;
        let index = if shards.serve(guild) { shards.shard_of(guild) - shards.first } else { 0 };
        Some(clocks[index as usize].lock())
    }

    fn all(&self) -> impl Iterator<Item = MutexGuard<'_, ShardClocks>> {
        self.shards.get().into_iter().flat_map(|(_, clocks)| clocks).map(Mutex::lock)
    }
}

#[cfg(test)]
mod tests;
