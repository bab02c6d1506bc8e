//! What the store has not heard of yet. It is saved in batches, so that a click waits for only its move to be written.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::model::{Receipt, Subject};

const BATCH_TIME: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(in crate::discord) struct Receipts {
    unsaved: Mutex<HashMap<Subject, Receipt>>,
    added: Notify,
    urgent: Notify,
}

impl Receipts {
    /// A lost version costs one needless edit after a restart. A lost id costs a stray message, so
    /// a receipt that names a new message does not wait for others.
    pub(super) fn add(&self, before: &Receipt, mut receipt: Receipt) {
        let (old, new) = (&before.delivery, &receipt.delivery);
        let names_a_new_message = (new.message, new.reminder) != (old.message, old.reminder)
            || new.outdated.len() > old.outdated.len();
        let mut unsaved = self.unsaved.lock();
        receipt.has_moved = new.message != old.message
            || unsaved.get(&receipt.subject).is_some_and(|earlier| earlier.has_moved);
        unsaved.insert(receipt.subject, receipt);
        self.added.notify_one();
        if names_a_new_message {
            self.urgent.notify_one();
        }
    }

    pub(super) fn has_unsaved(&self, subject: Subject) -> bool {
        self.unsaved.lock().contains_key(&subject)
    }

    /// Waits until a batch is worth saving.
    pub async fn due(&self) {
        while self.unsaved.lock().is_empty() {
            self.added.notified().await;
        }
        tokio::time::timeout(BATCH_TIME, self.urgent.notified()).await.ok();
    }

    pub fn unsaved(&self) -> Vec<Receipt> {
        self.unsaved.lock().values().cloned().collect()
    }

    pub fn note_saved(&self, saved: &[Receipt]) {
        let mut unsaved = self.unsaved.lock();
        for receipt in saved {
            if unsaved.get(&receipt.subject) == Some(receipt) {
                unsaved.remove(&receipt.subject);
            }
        }
        unsaved.shrink_to(saved.len());
    }
}
