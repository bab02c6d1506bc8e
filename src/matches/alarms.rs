//! What happens when a match's alarm rings: a reminder, a time-out, or work that was left undone.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::changes::Matches;
use super::clocks::{Duty, Reminder};
use super::rules;
use super::state::{Address, Match, Pace};
use crate::request::Result;

/// With this many alarms being seen to, the rest wait, so that they cannot crowd out the players.
const MOST_ALARMS: usize = 128;
const WAIT_FOR_ROOM: Duration = Duration::from_millis(20);

impl Matches {
    pub(super) async fn ring_alarms(self: Arc<Self>) -> anyhow::Result<()> {
        loop {
            for at in self.clocks.due(MOST_ALARMS.saturating_sub(self.ringing.len())) {
                self.ringing.spawn(Arc::clone(&self).ring(at));
            }
            if self.ringing.len() < MOST_ALARMS {
                self.clocks.heard.notified().await;
            } else {
                sleep(WAIT_FOR_ROOM).await;
            }
        }
    }

    /// Waits until the alarms that have rung are handled. No new one rings once the shards stop listening.
    pub async fn finish_alarms(&self) {
        self.ringing.close();
        self.ringing.wait().await;
    }

    async fn ring(self: Arc<Self>, at: Address) {
        // After an error, which has been logged, the alarm rings again.
        if let Ok(Some(asked)) = self.do_duty(at).await {
            self.boards.announce(self.play_for_computer(asked).await);
        }
    }

    fn is_slow_and_watched(&self, game: &Match) -> bool {
        game.pace() == Pace::Slow
            && game.concerns().is_some_and(|player| self.boards.presence.is_looking(player, game.id))
    }

    /// Does what is due. If that is the computer's move, it returns the match instead, so that the caller
    /// can search without holding the match's lock.
    async fn do_duty(&self, at: Address) -> Result<Option<Match>> {
        let (db, rang_for) = (self.store.session(), self.clocks.duty(at));
        let lock = self.lock(db, at).await?;
        if !self.clocks.has(at) {
            return Ok(None);
        }
        let current = self.reload(db, &lock).await?;
        if !current.is_open() {
            // Another process has ended it, and may have had no way to update the board.
            self.boards.announce(current);
            return Ok(None);
        }
        // The clock may have run out during that read, while a move that came in time waits for the lock.
        // So if the duty has changed since the alarm rang, it is left for the next alarm.
        let duty = self.clocks.duty(at).filter(|&duty| Some(duty) == rang_for);
        match duty {
            None => {}
            Some(Duty::Think) => return Ok(Some(current)),
            Some(Duty::Announce) => self.boards.announce(current),
            // The alarm soon rings again, by when they may have moved or left.
            Some(Duty::Remind(Reminder::First)) if self.is_slow_and_watched(&current) => return Ok(None),
            Some(Duty::Remind(which)) => {
                let is_ours_to_send = db.claim_reminder(&current, which).await?;
                if is_ours_to_send && (which == Reminder::Last || !self.clocks.was_pinged(at)) {
                    self.boards.remind(current, which);
                }
            }
            Some(duty @ (Duty::TimeOut | Duty::GiveUp)) => {
                let could_win = match current.live() {
                    Some(play) if duty == Duty::TimeOut => self.opponent_could_win(&play.game).await?,
                    _ => false,
                };
                let change = if duty == Duty::TimeOut {
                    rules::time_out(&current, could_win)
                } else {
                    rules::give_up(&current)
                };
                if let Some(change) = change
                    && let Some(ended) = self.save(self.store.session(), &lock, &current, &change).await?
                {
                    self.boards.announce(ended);
                }
            }
        }
        self.clocks.rearm(at, duty);
        Ok(None)
    }
}
