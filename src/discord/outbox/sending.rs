//! Gets one update onto its message, by each route in turn.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::courier::{Courier, Job};
use super::entry::Entry;
use super::routes::{Sent, Via, Way};
use crate::discord::rest::{RestError, code, retry};
use crate::discord::token::Token;
use crate::messages::{Arrival, Posting, Status, Update};

impl Courier {
    pub async fn show(self: &Arc<Self>, job: &Job) {
        let update = &job.update;
        // A response that is in flight may be about to give the message its id.
        drop(self.request.lock().await);
        if !matches!(update.posting, Posting::AlwaysUntil(_)) {
            self.edit(update, |entry| entry.needs_edit(update)).await;
        }
        if let Some(token) = &job.spare_token {
            let _request = self.request.lock().await;
            if self.entry.lock().is_owed(update) {
                // A message that an edit could not reach cannot be deleted either.
                let was_out_of_reach = !matches!(update.posting, Posting::AlwaysUntil(_));
                self.change_entry(|entry| {
                    if was_out_of_reach { entry.copies.note_gone() } else { entry.copies.discard_current() }
                });
                self.entry.lock().copies.offer_token(token);
            }
        }
        let posted = self.post(job).await;
        if posted == Arrival::Posted && (update.draw)().names_anyone_unpinged() {
            // A new post shows names only for the people whom it pings, and raw ids for the rest. An edit
            // shows every name.
            self.edit(update, |entry| !entry.is_overtaken(update)).await;
        }
        if self.is_overtaken(update) {
            return;
        }
        self.change_entry(|entry| entry.note_settled(update));
        if self.entry.lock().is_dismissed() {
            (update.on_arrival)(Arrival::Dismissed);
        } else if self.entry.lock().is_owed(update) {
            tracing::info!("{} cannot be shown until someone clicks: no route is left", self.key);
            (update.on_arrival)(posted);
        } else {
            // An earlier try may have shown it, and this one found nothing to do.
            self.report(update, Arrival::Edited);
        }
    }

    /// Puts the update on the message, for as long as that `is_wanted`.
    async fn edit(self: &Arc<Self>, update: &Update, is_wanted: impl Fn(&Entry) -> bool) {
        for via in [Via::Token, Via::Channel] {
            let target = || {
                let entry = self.entry.lock();
                let message = entry.copies.current().filter(|_| is_wanted(&entry))?;
                Some((self.way(via, message.token.clone())?, message))
            };
            let attempt = || async {
                let Some((way, _)) = target() else { return Ok(false) };
                // The lock is taken after the queue, so that a click need not wait for the queue.
                let _turn = self.shared.routes.queue(&way).await;
                let _request = self.request.lock().await;
                let Some((way, message)) = target() else { return Ok(false) };
                let edited = self.shared.routes.change(&way, &message, Some(&(update.draw)())).await;
                edited.inspect_err(|error| self.note_failed_edit(update, &way, error))?;
                self.note_shown(update, message, true, Arrival::Edited);
                Ok(true)
            };
            if retry("update a message", attempt).await.unwrap_or(false) {
                return;
            }
        }
    }

    /// Posts the update, if there is no message, or one that is left a turn behind. The channel
    /// comes first, since a nonce makes a repeat harmless there.
    async fn post(self: &Arc<Self>, job: &Job) -> Arrival {
        let (update, may_have_followed_up) = (&job.update, AtomicBool::new(false));
        let mut arrival = Arrival::NoRoute;
        for via in [Via::Channel, Via::Token] {
            let may_have_posted =
                if via == Via::Channel { &job.may_have_posted } else { &may_have_followed_up };
            let target = || {
                let entry = self.entry.lock();
                self.way(via, entry.copies.token())
                    .filter(|_| via.may_post(entry.needs_post(update), may_have_posted))
            };
            let attempt = || async {
                let Some(way) = target() else { return Ok(false) };
                let _turn = self.shared.routes.queue(&way).await;
                let _request = self.request.lock().await;
                let Some(way) = target() else { return Ok(false) };
                let posted = self.shared.routes.post(&way, update, "update", may_have_posted).await?;
                if self.entry.lock().shown >= update.version() {
                    // A click has shown it meanwhile, on another message.
                    self.change_entry(|entry| entry.copies.discard(posted));
                    return Ok(false);
                }
                self.log_if_posted_again(update);
                self.note_shown(update, posted, false, Arrival::Posted);
                Ok(true)
            };
            let outcome = retry("post a message", attempt).await;
            may_have_posted.store(false, Ordering::Relaxed);
            match outcome {
                Ok(true) => return Arrival::Posted,
                Err(error) if error.is_channel_gone() => arrival = Arrival::ChannelGone,
                Ok(false) | Err(_) => {}
            }
        }
        arrival
    }

    /// Repeats a channel post that is no longer wanted, to learn its id and have it deleted.
    pub async fn withdraw_post(self: Arc<Self>, job: Box<Job>) {
        let (routes, way) = (&self.shared.routes, Way::Channel(self.place.channel));
        let attempt = || async {
            let _turn = routes.queue(&way).await;
            routes.post(&way, &job.update, "update", &job.may_have_posted).await
        };
        if let Ok(posted) = retry("post a message", attempt).await {
            // Under the lock, since a click may be making it the message's current copy.
            let _request = self.request.lock().await;
            self.change_entry(|entry| entry.copies.discard(posted));
        }
    }

    pub async fn delete(self: &Arc<Self>, message: &Sent) {
        let (routes, mut is_gone) = (&self.shared.routes, false);
        for way in
            [Via::Token, Via::Channel].into_iter().filter_map(|via| self.way(via, message.token.clone()))
        {
            let attempt = || async {
                let _turn = routes.queue(&way).await;
                routes.change(&way, message, None).await
            };
            if !is_gone {
                let failure = retry("delete a message", attempt).await.err();
                is_gone = failure.is_none_or(|error| error.has_code(code::UNKNOWN_MESSAGE));
            }
        }
        self.change_entry(|entry| entry.copies.note_deletion(message.id, is_gone));
        if !is_gone {
            tracing::debug!("message {} of {} could not be removed", message.id, self.key);
        }
    }

    /// `None` if that route is closed. Only a token reaches a private message.
    pub fn way(&self, via: Via, token: Option<Token>) -> Option<Way> {
        match via {
            Via::Token => token.filter(Token::is_fresh).map(Way::Token),
            Via::Channel => (self.place.bot_present && self.key.viewer.is_none())
                .then_some(Way::Channel(self.place.channel)),
        }
    }

    /// The caller must hold the lock for requests. `is_rewrite` is false if the message is a new one.
    pub fn note_shown(self: &Arc<Self>, update: &Update, message: Sent, is_rewrite: bool, arrival: Arrival) {
        self.change_entry(|entry| entry.note_shown(update, message, is_rewrite));
        self.report(update, arrival);
    }

    fn note_failed_edit(self: &Arc<Self>, update: &Update, way: &Way, error: &RestError) {
        match way {
            _ if matches!(error, RestError::Uncertain(_)) => self.entry.lock().doubt.raise(update.version()),
            _ if error.has_code(code::UNKNOWN_MESSAGE) => self.change_entry(|entry| entry.copies.note_gone()),
            Way::Token(token) if error.is_token_dead() => self.entry.lock().copies.note_dead(token),
            _ => {}
        }
    }

    fn report(&self, update: &Update, arrival: Arrival) {
        let is_sure = self.entry.lock().doubt.last_sure(update.version()) == update.version();
        (update.on_arrival)(if is_sure { arrival } else { Arrival::InDoubt });
    }

    fn log_if_posted_again(&self, update: &Update) {
        let entry = self.entry.lock();
        let cause = match entry.copies.current() {
            _ if matches!(update.posting, Posting::AlwaysUntil(_)) => return,
            Some(_) => "its message cannot be edited",
            None if entry.shown > 0 => "its message is gone",
            None if update.status == Status::Open || update.version() > 1 => {
                "Discord never said that its first message had arrived"
            }
            None => return,
        };
        tracing::info!("{} is posted again, since {cause}", self.key);
    }
}
