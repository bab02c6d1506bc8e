//! Posts a reminder, at most once.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::courier::Courier;
use super::routes::{Via, Way};
use crate::discord::rest::retry;
use crate::messages::Update;

impl Courier {
    /// It takes no lock, so that a slow reminder cannot hold up the move that it asks for.
    pub async fn remind(self: Arc<Self>, update: Update, name: &'static str) {
        let (routes, may_have_posted) = (&self.shared.routes, AtomicBool::new(false));
        for via in [Via::Token, Via::Channel] {
            let attempt = || async {
                let token = self.entry.lock().copies.token();
                let Some(way) = self.way(via, token) else { return Ok(None) };
                let _turn = routes.queue(&way).await;
                if !via.may_post(self.entry.lock().newest_turn == update.turn, &may_have_posted) {
                    return Ok(None);
                }
                let posted = routes.post(&way, &update, name, &may_have_posted).await;
                if let (Err(error), Way::Token(token)) = (&posted, &way)
                    && error.is_token_dead()
                {
                    self.entry.lock().copies.note_dead(token);
                }
                posted.map(Some)
            };
            if let Ok(Some(reminder)) = retry("send a reminder", attempt).await {
                return self.change_entry(|entry| entry.note_reminder(reminder, update.turn));
            }
            if may_have_posted.load(Ordering::Relaxed) {
                return;
            }
        }
    }
}
