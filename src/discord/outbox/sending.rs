//! Gets one update onto its subject's message, by each route in turn, and deletes what that outdates.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio_util::task::TaskTracker;

use super::entry::Entry;
use super::receipts::Receipts;
use super::routes::{PostTries, Routes, SentMessage, Tried, Via};
use super::update::Update;
use crate::discord::rest::retry;
use crate::locks::{Held, Locks};
use crate::model::{Arrival, Placement, Subject};

pub(super) struct Shared {
    pub routes: Routes,
    /// Held while a request may change a subject's message, so that versions arrive in order.
    pub locks: Locks<Subject>,
    pub receipts: Receipts,
    pub tasks: TaskTracker,
}

#[derive(Clone)]
pub(super) struct Sending {
    pub shared: Arc<Shared>,
    pub entry: Arc<Mutex<Entry>>,
    pub update: Arc<Update>,
}

/// Marks a version as being delivered, until it is dropped: by a panic too, so that it can be tried again.
struct InDelivery(Sending);

impl Drop for InDelivery {
    fn drop(&mut self) {
        self.0.entry.lock().in_delivery.take_if(|version| *version == self.0.update.version);
    }
}

impl Sending {
    /// Sets about whatever is still owed, unless that is being done.
    pub fn deliver(self) {
        let version = self.update.version;
        if !self.is_overtaken() && self.entry.lock().in_delivery.replace(version) != Some(version) {
            let (tasks, marked) = (self.shared.tasks.clone(), InDelivery(self));
            tasks.spawn(async move { marked.0.try_every_route().await });
        }
    }

    async fn try_every_route(&self) {
        // An older version that is in flight may be about to give the subject its message.
        drop(self.lock().await);
        self.edit(|entry| entry.is_owed(&self.update)).await;
        if let Some(token) = &self.update.spare_token {
            let (_lock, mut entry) = (self.lock().await, self.entry.lock());
            if entry.is_owed(&self.update) {
                entry.note_gone();
                entry.offer_token(token);
            }
        }
        if self.post().await && self.update.content.draw().names_anyone_unpinged() {
            // A post can name only whom it pings.
            self.edit(|entry| !entry.is_overtaken(&self.update)).await;
        }
        if self.is_overtaken() {
            return;
        }
        let arrival = if self.entry.lock().is_owed(&self.update) { Arrival::NoRoute } else { Arrival::Shown };
        if arrival == Arrival::NoRoute {
            tracing::info!("{} cannot be shown until someone clicks: no route is left", self.update.subject);
        }
        self.change_entry(|entry| entry.note_settled(&self.update));
        self.update.content.settle(arrival);
    }

    /// Puts the update on the subject's message, for as long as that `is_wanted`.
    async fn edit(&self, is_wanted: impl Fn(&Entry) -> bool) {
        for via in [Via::Token, Via::Channel] {
            let target = || {
                let entry = self.entry.lock();
                entry.message().filter(|message| {
                    is_wanted(&entry) && via.is_open(self.update.place, message.token.as_ref())
                })
            };
            let attempt = || async {
                if target().is_none() {
                    return Ok(false);
                }
                // The lock is taken last, so that a click need not wait for the queue.
                let slot = self.shared.routes.queue(via, self.update.place.channel).await;
                let lock = self.lock().await;
                let Some(message) = target() else { return Ok(false) };
                match self.shared.routes.change(&slot, &message, Some(&self.update.content.draw())).await? {
                    Tried::Done(message) => {
                        self.note_shown(&lock, message, Placement::Rewrite);
                        return Ok(true);
                    }
                    Tried::MessageGone => self.entry.lock().note_gone(),
                    Tried::TokenDead(token) => self.entry.lock().note_dead(&token),
                    Tried::Rejected | Tried::Closed => {}
                }
                Ok(false)
            };
            if retry("update a message", attempt).await.unwrap_or(false) {
                return;
            }
        }
    }

    /// Posts the update, if the subject has no message, and returns whether it did. The channel
    /// usually comes first, for its nonce.
    async fn post(&self) -> bool {
        let is_wanted = || {
            let entry = self.entry.lock();
            self.update.content.is_worth_posting() && entry.is_owed(&self.update) && entry.message().is_none()
        };
        for via in if self.update.is_urgent { [Via::Token, Via::Channel] } else { [Via::Channel, Via::Token] }
        {
            let tries = PostTries::new(via);
            let attempt = || async {
                let token = self.entry.lock().token();
                if !tries.may_go_on(is_wanted()) || !via.is_open(self.update.place, token.as_ref()) {
                    return Ok(false);
                }
                let slot = self.shared.routes.queue(via, self.update.place.channel).await;
                let lock = self.lock().await;
                if !tries.may_go_on(is_wanted()) {
                    return Ok(false);
                }
                let (reply, nonce) = (self.update.content.draw(), self.update.nonce('v'));
                // Asked first, since a newer version that comes meanwhile can use the message.
                let is_wanted = is_wanted();
                match tries.note(self.shared.routes.post(&slot, token.as_ref(), &reply, &nonce).await)? {
                    Tried::Done(message) if is_wanted => {
                        self.note_shown(&lock, message, Placement::Post);
                        return Ok(true);
                    }
                    Tried::Done(spare) => self.change_entry(|entry| entry.discard(spare)),
                    _ => {}
                }
                Ok(false)
            };
            if retry("post a message", attempt).await.unwrap_or(false) {
                return true;
            }
        }
        false
    }

    async fn delete(self, message: SentMessage) {
        let mut is_gone = false;
        for via in [Via::Token, Via::Channel] {
            let attempt = || async {
                if is_gone || !via.is_open(self.update.place, message.token.as_ref()) {
                    return Ok(Tried::Closed);
                }
                let slot = self.shared.routes.queue(via, self.update.place.channel).await;
                self.shared.routes.change(&slot, &message, None).await
            };
            is_gone |=
                matches!(retry("delete a message", attempt).await, Ok(Tried::Done(_) | Tried::MessageGone));
        }
        self.change_entry(|entry| entry.note_deletion(message.id, is_gone));
        if !is_gone {
            tracing::debug!("message {} of {} could not be removed", message.id, self.update.subject);
        }
    }

    pub fn note_shown(&self, _lock: &Held<'_, Subject>, message: SentMessage, placement: Placement) {
        self.change_entry(|entry| entry.note_shown(&self.update, message, placement));
        self.update.content.settle(Arrival::Shown);
    }

    /// Changes the entry, has that saved, and sets about any deletion that it now owes.
    pub fn change_entry(&self, change: impl FnOnce(&mut Entry)) {
        let mut entry = self.entry.lock();
        let before = entry.receipt(self.update.subject);
        change(&mut entry);
        self.shared.receipts.add(&before, entry.receipt(self.update.subject));
        for message in entry.take_deletions() {
            self.shared.tasks.spawn(self.clone().delete(message));
        }
    }

    pub async fn lock(&self) -> Held<'_, Subject> {
        self.shared.locks.lock(self.update.subject).await
    }

    pub fn is_overtaken(&self) -> bool {
        self.entry.lock().is_overtaken(&self.update)
    }
}
