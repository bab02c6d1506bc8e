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

    /// It takes no lock, so that a slow reminder cannot hold up the move that it asks for.
    async fn try_reminder(
        &self,
        via: Via,
        update: &Update,
        name: &str,
        may_have_posted: &AtomicBool,
    ) -> Result<Option<Sent>, RestError> {
        let (routes, token) = (&self.shared.routes, self.entry.lock().copies.token());
        let Some(way) = self.way(via, token) else { return Ok(None) };
        let _turn = routes.queue(&way).await;
        if !via.may_post(self.entry.lock().newest_turn == update.turn, may_have_posted) {
            return Ok(None);
        }
        let posted = routes.post(&way, update, name, may_have_posted).await;
        if let (Err(error), Way::Token(token)) = (&posted, &way)
            && error.is_token_dead()
        {
            self.entry.lock().copies.note_dead(token);
        }
        posted.map(Some)
    }
}
