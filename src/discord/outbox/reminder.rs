//! Posts a reminder, at most once.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::courier::Courier;
use super::routes::{Sent, Via, Way};
use crate::discord::rest::{RestError, retry};
use crate::messages::Update;

impl Courier {
    /// A follow-up is tried first, since it need not queue. If follow-ups are limited, the channel is tried
    /// before waiting for them.
    pub async fn remind(self: Arc<Self>, update: Arc<Update>, name: &'static str) {
        let may_have_posted = AtomicBool::new(false);
        let attempt = |via| self.try_reminder(via, &update, name, &may_have_posted);
        let mut sent = attempt(Via::Token).await;
        let is_worth_waiting = sent.as_ref().is_err_and(RestError::is_temporary);
        for via in [Via::Channel].into_iter().chain(is_worth_waiting.then_some(Via::Token)) {
            if matches!(sent, Ok(Some(_))) || may_have_posted.load(Ordering::Relaxed) {
                break;
            }
            sent = retry("send a reminder", || attempt(via)).await;
        }
        if let Ok(Some(reminder)) = sent {
            self.change_entry(|entry| entry.note_reminder(reminder, update.turn));
        }
    }

    /// It leaves the message's own lock alone, so that a slow reminder cannot hold up the move that it asks for.
    async fn try_reminder(
        &self,
        via: Via,
        update: &Update,
        name: &str,
        may_have_posted: &AtomicBool,
    ) -> Result<Option<Sent>, RestError> {
        let (routes, token) = (&self.shared.routes, self.entry.lock().copies.token());
        let Some(way) = self.way(via, token) else { return Ok(None) };
        let is_wanted = || via.may_post(self.entry.lock().newest_turn == update.turn, may_have_posted);
        let servers_turn = match via {
            Via::Channel => Some(self.shared.reminder_queues.lock(self.place.server_or_channel()).await),
            Via::Token => None,
        };
        if !is_wanted() {
            return Ok(None);
        }
        // These two are boxed, so that the many reminders that may be waiting above take little memory.
        let _turn = Box::pin(routes.queue(&way)).await;
        drop(servers_turn);
        if !is_wanted() {
            return Ok(None);
        }
        let posted = Box::pin(routes.post(&way, update, name, may_have_posted)).await;
        if let (Err(error), Way::Token(token)) = (&posted, &way)
            && error.is_token_dead()
        {
            self.entry.lock().copies.note_dead(token);
        }
        posted.map(Some)
    }
}
