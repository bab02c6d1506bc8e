//! Gets one update onto its subject's message, by each route in turn, and deletes what that outdates.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio_util::task::TaskTracker;

use super::entry::Entry;
use super::receipts::Receipts;
use super::routes::{PostTries, Routes, SentMessage, Tried, Via};
use super::update::Update;
use crate::base::{Held, Locks};
use crate::discord::rest::{RestError, retry};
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
        if !self.update.is_posted_anew {
            self.edit(|entry| entry.needs_edit(&self.update)).await;
        }
        if let Some(token) = &self.update.spare_token {
            let (_lock, mut entry) = (self.lock().await, self.entry.lock());
            if entry.is_owed(&self.update) {
                entry.note_gone();
                entry.offer_token(token);
            }
        }
        let posted = self.post().await;
        if posted == Arrival::Shown && self.update.content.draw().names_anyone_unpinged() {
            // A post can name only whom it pings.
            self.edit(|entry| !entry.is_overtaken(&self.update)).await;
        }
        if self.is_overtaken() {
            return;
        }
        let arrival = if self.entry.lock().is_owed(&self.update) { posted } else { Arrival::Shown };
        if arrival != Arrival::Shown {
            tracing::info!("{} cannot be shown until someone clicks: no route is left", self.update.subject);
        }
        self.change_entry(|entry| entry.note_settled(&self.update));
        self.settle(arrival);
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
                let tried =
                    self.shared.routes.change(&slot, &message, Some(&self.update.content.draw())).await;
                match self.doubt_if_uncertain(tried)? {
                    Tried::Done(message) => {
                        self.note_shown(&lock, message, Placement::Rewrite);
                        return Ok(true);
                    }
                    Tried::MessageGone => self.entry.lock().note_gone(),
                    Tried::TokenDead(token) => self.entry.lock().note_dead(&token),
                    Tried::ChannelGone | Tried::Rejected | Tried::Closed => {}
                }
                Ok(false)
            };
            if retry("update a message", attempt).await.unwrap_or(false) {
                return;
            }
        }
    }

    /// Posts the update, if the subject has no message, or one that is left a turn behind. The channel
    /// usually comes first, for its nonce.
    async fn post(&self) -> Arrival {
        let is_wanted = || {
            let entry = self.entry.lock();
            self.update.content.is_worth_posting()
                && entry.is_owed(&self.update)
                && (entry.message().is_none() || entry.shown < self.update.turn)
        };
        let mut arrival = Arrival::NoRoute;
        for via in if self.update.is_urgent { [Via::Token, Via::Channel] } else { [Via::Channel, Via::Token] }
        {
            let tries = PostTries::new(via);
            let attempt = || async {
                let token = self.entry.lock().token();
                if !tries.may_go_on(is_wanted()) || !via.is_open(self.update.place, token.as_ref()) {
                    return Ok(Arrival::NoRoute);
                }
                let slot = self.shared.routes.queue(via, self.update.place.channel).await;
                let lock = self.lock().await;
                if !tries.may_go_on(is_wanted()) {
                    return Ok(Arrival::NoRoute);
                }
                let (reply, nonce) = (self.update.content.draw(), self.update.nonce('v'));
                // Asked first, since a newer version that comes meanwhile can use the message.
                let is_wanted = is_wanted();
                match tries.note(self.shared.routes.post(&slot, token.as_ref(), &reply, &nonce).await)? {
                    Tried::Done(message) if is_wanted => {
                        self.log_if_posted_again();
                        self.note_shown(&lock, message, Placement::Post);
                        return Ok(Arrival::Shown);
                    }
                    Tried::Done(spare) => self.change_entry(|entry| entry.discard(spare)),
                    Tried::ChannelGone => return Ok(Arrival::ChannelGone),
                    _ => {}
                }
                Ok(Arrival::NoRoute)
            };
            match retry("post a message", attempt).await {
                Ok(Arrival::Shown) => return Arrival::Shown,
                Ok(Arrival::ChannelGone) => arrival = Arrival::ChannelGone,
                Ok(Arrival::NoRoute) | Err(_) => {}
            }
        }
        arrival
    }

    fn log_if_posted_again(&self) {
        let (entry, update) = (self.entry.lock(), &self.update);
        let cause = match entry.message() {
            _ if update.is_posted_anew => return,
            Some(_) => "its message cannot be edited",
            None if entry.shown > 0 => "its message is gone",
            None if matches!(update.subject, Subject::Match(_)) && !update.is_urgent => {
                "Discord never said that its first message had arrived"
            }
            None => return,
        };
        tracing::info!("{} is posted again, since {cause}", update.subject);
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
        self.settle(Arrival::Shown);
    }

    fn settle(&self, arrival: Arrival) {
        let version = self.update.version;
        if arrival != Arrival::Shown || self.entry.lock().doubt.last_sure(version) == version {
            self.update.content.settle(arrival);
        }
    }

    /// For an edit to `version` whose fate is unknown. Only a match has a clock that must wait.
    pub fn doubt(&self, version: u32) {
        self.entry.lock().doubt.raise(matches!(self.update.subject, Subject::Match(_)).then_some(version));
    }

    /// Passes on how an edit went.
    pub fn doubt_if_uncertain(&self, tried: Result<Tried, RestError>) -> Result<Tried, RestError> {
        if let Err(RestError::Uncertain(_)) = tried {
            self.doubt(self.update.version);
        }
        tried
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
