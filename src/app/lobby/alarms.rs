//! What happens when a match's alarm rings: a reminder, a time-out, or work that was left undone.

use std::sync::Arc;

use super::address::Address;
use super::clocks::{Clocks, Duty};
use super::computer_player::ComputerPlayer;
use super::matches::Matches;
use super::rules;
use crate::app::Result;
use crate::app::thinker::Thinker;
use crate::model::{Match, Reminder};
use crate::store::Store;

#[derive(Debug)]
pub(in crate::app) struct Alarms {
    pub(super) matches: Arc<Matches>,
    pub(super) clocks: Arc<Clocks>,
    pub(super) computer: Arc<ComputerPlayer>,
    pub(super) thinker: Arc<Thinker>,
}

impl Alarms {
    pub async fn ring(&self, store: &Store, at: Address) {
        // After an error, which the store has logged, the snoozed alarm rings again.
        if let Ok(Some(asked)) = self.do_duty(store, at).await {
            self.matches.boards.announce(self.computer.play(store, asked).await);
        }
    }

    /// Returns the match if the duty is the computer's, which is done outside the lock.
    async fn do_duty(&self, store: &Store, at: Address) -> Result<Option<Match>> {
        let (db, rang_for) = (store.session(), self.clocks.duty(at));
        let lock = self.matches.lock(db, at).await?;
        if !self.clocks.has(at) {
            return Ok(None);
        }
        let current = self.matches.reload(db, &lock).await?;
        if !current.is_open() {
            // Ended by another process, which may have had no way to say so.
            self.matches.boards.announce(current);
            return Ok(None);
        }
        // If time ran out only while the store was being waited for, a move may be queued that was in time.
        let duty = self.clocks.duty(at).filter(|&duty| Some(duty) == rang_for);
        match duty {
            None => {}
            Some(Duty::Think) => return Ok(Some(current)),
            Some(Duty::Announce) => self.matches.boards.announce(current),
            Some(Duty::Remind(which)) => {
                let is_ours_to_send = db.claim_reminder(&current, which).await?;
                if is_ours_to_send && (which == Reminder::Last || !self.clocks.was_pinged(at)) {
                    self.matches.boards.remind(current, which);
                }
            }
            Some(Duty::TimeOut(board)) => {
                let opponent_could_win = match current.live() {
                    Some(play) => self.thinker.opponent_could_win(&play.game).await?,
                    None => false,
                };
                if let Some(stage) = rules::time_out(&current, board, opponent_could_win)
                    && let Some(ended) = self.matches.save(store.session(), &lock, &current, stage).await?
                {
                    self.matches.boards.announce(ended);
                }
            }
        }
        self.clocks.rearm(at, duty);
        Ok(None)
    }
}
