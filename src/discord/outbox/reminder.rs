//! Posts a reminder, at most once.

use super::routes::{PostTries, Tried, Via};
use super::sending::Sending;
use crate::discord::rest::retry;
use crate::model::Reminder;

/// It takes no lock, so that a slow reminder cannot hold up the move that it asks for.
pub(super) async fn remind(sending: Sending, which: Reminder) {
    let (update, routes) = (&sending.update, &sending.shared.routes);
    let nonce = update.nonce(if which == Reminder::First { 'r' } else { 'w' });
    for via in [Via::Token, Via::Channel] {
        let tries = PostTries::new(via);
        let attempt = || async {
            let token = sending.entry.lock().token();
            if !via.is_open(update.place, token.as_ref()) {
                return Ok(Tried::Closed);
            }
            let slot = routes.queue(via, update.place.channel).await;
            if !tries.may_go_on(sending.entry.lock().newest_turn == update.turn) {
                return Ok(Tried::Closed);
            }
            tries.note(routes.post(&slot, token.as_ref(), &update.content.draw(), &nonce).await)
        };
        match retry("send a reminder", attempt).await {
            Ok(Tried::Done(reminder)) => {
                return sending.change_entry(|entry| entry.note_reminder(reminder, update.turn));
            }
            _ if tries.may_have_posted() => return,
            Ok(Tried::TokenDead(token)) => sending.entry.lock().note_dead(&token),
            _ => {}
        }
    }
}
