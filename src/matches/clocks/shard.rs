//! The clocks of one shard's open matches.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use super::stopwatch::{PlayTime, Stopwatch, StopwatchId};
use super::turn::TurnClock;
use crate::base::Hearing;
use crate::matches::state::{Address, MatchId};

/// An alarm within this time means that a quick game is on, in which each second matters.
const SOON: PlayTime = 60_000;

/// What a stopwatch read when a turn began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TurnStart {
    pub id: MatchId,
    pub turn: u32,
    pub stopwatch: StopwatchId,
    pub at: PlayTime,
    /// The turn has all of its time, rather than what another process had left of it.
    pub is_fresh: bool,
}

#[derive(Debug)]
pub(super) struct ShardClocks {
    pub id: StopwatchId,
    pub stopwatch: Stopwatch,
    turns: HashMap<MatchId, TurnClock>,
    /// One for each turn, in order, so that the next is found at once however many matches are open.
    alarms: BTreeSet<(PlayTime, MatchId)>,
    /// The starts that are still to be saved.
    pub starts: HashMap<MatchId, TurnStart>,
}

impl ShardClocks {
    pub fn new(id: StopwatchId) -> Self {
        let (turns, alarms, starts) = Default::default();
        Self { id, stopwatch: Stopwatch::default(), turns, alarms, starts }
    }

    pub fn turns(&self) -> impl ExactSizeIterator<Item = &TurnClock> {
        self.turns.values()
    }

    /// A button can name a match of another channel, which must then be left alone.
    pub fn get(&self, at: Address) -> Option<&TurnClock> {
        self.turns.get(&at.id).filter(|clock| clock.at.channel == at.channel)
    }

    pub fn insert(&mut self, clock: TurnClock) {
        self.remove(clock.at);
        self.alarms.insert((clock.alarm(), clock.at.id));
        self.turns.insert(clock.at.id, clock);
    }

    pub fn remove(&mut self, at: Address) {
        if let Some(alarm) = self.get(at).map(TurnClock::alarm) {
            self.alarms.remove(&(alarm, at.id));
            self.turns.remove(&at.id);
            self.starts.remove(&at.id);
        }
    }

    /// Changes a turn's clock, moves its alarm to suit, and notes its start if that has changed.
    pub fn update(&mut self, at: Address, change: impl FnOnce(&mut TurnClock, PlayTime)) {
        let Some(clock) = self.turns.get_mut(&at.id).filter(|clock| clock.at.channel == at.channel) else {
            return;
        };
        let began = clock.began();
        self.alarms.remove(&(clock.alarm(), at.id));
        change(clock, self.stopwatch.now());
        self.alarms.insert((clock.alarm(), at.id));
        if clock.began() != began {
            self.note_start(at, true);
        }
    }

    pub fn note_start(&mut self, at: Address, is_fresh: bool) {
        if let Some((turn, Some(began))) = self.get(at).map(|clock| (clock.turn, clock.began())) {
            self.starts.insert(at.id, TurnStart { id: at.id, turn, stopwatch: self.id, at: began, is_fresh });
        }
    }

    /// Returns how long the shard may go without hearing from Discord before it checks the connection.
    pub fn report(&mut self, hearing: Hearing) -> Option<Duration> {
        if self.stopwatch.report(hearing) {
            // Turns that began in the time that was taken back must start over.
            let ahead = self.turns().filter(|clock| clock.since > self.stopwatch.proven);
            for at in ahead.map(|clock| clock.at).collect::<Vec<_>>() {
                self.update(at, TurnClock::restart);
            }
        }
        let (alarm, _) = self.alarms.first()?;
        Some(match alarm.saturating_sub(self.stopwatch.now()) {
            ..=0 => Hearing::REPORT_EVERY,
            1..=SOON => Duration::from_secs(2),
            _ => Duration::from_secs(5),
        })
    }

    /// Up to `most` turns whose alarms have rung. Each will ring again unless its duty is done.
    pub fn due(&mut self, most: usize) -> Vec<Address> {
        let has_rung = |alarm| self.stopwatch.is_running() && alarm <= self.stopwatch.proven;
        let rung = self.alarms.iter().take_while(|&&(alarm, _)| has_rung(alarm));
        let due: Vec<_> = rung.take(most).map(|(_, id)| self.turns[id].at).collect();
        for &at in &due {
            self.update(at, TurnClock::snooze);
        }
        due
    }

    pub fn shrink(&mut self) {
        self.turns.shrink_to(2 * self.turns.len());
        self.starts.shrink_to(2 * self.starts.len());
    }
}
