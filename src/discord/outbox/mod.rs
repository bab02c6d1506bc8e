//! Delivers the updates of the messages that the bot keeps up, until each arrives or no route is left.
//!
//! Each message has a [`Courier`] with at most one task. It sends only the newest version, and never
//! over a newer one.

mod copies;
mod courier;
mod doubt;
mod entry;
mod receipts;
mod reminder;
mod response;
mod routes;
mod sending;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use dashmap::DashMap;
use tokio_util::task::TaskTracker;

use self::courier::{Courier, Shared};
use self::receipts::Receipts;
use self::routes::Routes;
use super::pending::{PendingInteraction, Rejected};
use super::rest::Transport;
use super::token::Token;
use crate::base::{Locks, shrink};
use crate::messages::{Arrival, Message, MessageKey, Status, Update};
use crate::request::Placement;

pub(super) struct Outbox {
    couriers: DashMap<MessageKey, Arc<Courier>>,
    shared: Arc<Shared>,
}

impl Outbox {
    pub fn new(transport: Arc<dyn Transport>) -> Self {
        let shared = Shared {
            routes: Routes::new(transport),
            receipts: Receipts::default(),
            tasks: TaskTracker::new(),
            reminder_queues: Locks::default(),
        };
        Self { couriers: DashMap::new(), shared: Arc::new(shared) }
    }

    /// Shows the update as the interaction's response: in one request, unless something goes wrong.
    /// In that case it is sent like any other update.
    pub async fn respond(
        &self,
        interaction: &mut PendingInteraction,
        placement: Placement,
        update: Update,
    ) -> Result<(), Rejected> {
        let update = Arc::new(update);
        let courier = self.expect(&update);
        let is_shown = courier.respond(&update, interaction, placement).await;
        if is_shown == Ok(false) && !courier.is_overtaken(&update) {
            (update.on_arrival)(Arrival::ResponseLost);
        }
        if is_shown != Ok(true) {
            courier.deliver(update, None);
        }
        is_shown.map(drop)
    }

    /// Brings the message up to date, however long that takes. `spare_token` is from a click on
    /// another message, and can post this one anew if it is out of reach.
    pub fn send(&self, update: Update, spare_token: Option<Token>) {
        let spare_token =
            spare_token.or_else(|| self.couriers.get(&update.beside?)?.entry.lock().copies.token());
        let update = Arc::new(update);
        let Message { key, delivery: stored, .. } = &update.message;
        let is_first = !self.couriers.contains_key(key);
        let courier = self.expect(&update);
        let mut entry = courier.entry.lock();
        if is_first
            && update.status == Status::Open
            && stored.message.is_some()
            && stored.shown < update.version()
        {
            // The process that left it unshown may have been killed with an edit on its way.
            entry.doubt.raise(update.version());
        }
        if !self.receipts().has_unsaved(*key) {
            entry.follow_move(stored);
        }
        drop(entry);
        courier.deliver(update, spare_token);
    }

    /// Posts a reminder, which stands until the message's next turn is shown.
    pub fn remind(&self, update: Update, name: &'static str) {
        let update = Arc::new(update);
        self.shared.tasks.spawn(self.expect(&update).remind(update, name));
    }

    /// Whether the outbox is already delivering a message that the store lists as owed. `None` if it does
    /// not know the message.
    pub fn has_in_hand(&self, owed: &Message) -> Option<bool> {
        let courier = self.couriers.get(&owed.key)?;
        let entry = courier.entry.lock();
        let is_busy = Arc::strong_count(&courier) > 1
            || entry.doubt.is_waiting()
            || self.receipts().has_unsaved(owed.key);
        Some(is_busy && entry.newest >= owed.wanted)
    }

    /// Stops editing a message, until it is clicked.
    pub fn forget(&self, key: MessageKey) {
        self.couriers.remove(&key);
    }

    /// Does for private messages what [`due_again`](Self::due_again) asks for public ones.
    pub fn resend_private(&self) {
        for courier in &self.couriers {
            let entry = courier.entry.lock();
            if let Some(newest) = entry.private.clone().filter(|_| entry.doubt.is_due()) {
                drop(entry);
                courier.deliver(newest, None);
            }
        }
    }

    /// The public messages to send once more, now that an edit of unknown fate has had time to land.
    pub fn due_again(&self) -> Vec<MessageKey> {
        self.couriers
            .iter()
            .filter(|courier| courier.key.viewer.is_none() && courier.entry.lock().doubt.is_due())
            .map(|courier| courier.key)
            .collect()
    }

    pub fn receipts(&self) -> &Receipts {
        &self.shared.receipts
    }

    /// Forgets the closed messages for which nothing is being sent or saved.
    pub fn tidy(&self) {
        self.couriers.retain(|&key, courier| {
            courier.entry.lock().tidy() || Arc::strong_count(courier) > 1 || self.receipts().has_unsaved(key)
        });
        shrink(&self.couriers);
    }

    /// Waits until nothing is being sent.
    pub async fn finish(&self) {
        self.shared.tasks.close();
        self.shared.tasks.wait().await;
    }

    fn expect(&self, update: &Arc<Update>) -> Arc<Courier> {
        let new = || Arc::new(Courier::new(Arc::clone(&self.shared), &update.message));
        let courier = Arc::clone(&self.couriers.entry(update.message.key).or_insert_with(new));
        courier.expect(update);
        courier
    }
}
