//! The receipts that the store has not heard of yet. They are saved in batches, in the background.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::messages::{MessageKey, Receipt};

const BATCH_TIME: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(in crate::discord) struct Receipts {
    unsaved: Mutex<HashMap<MessageKey, Receipt>>,
    added: Notify,
    urgent: Notify,
}

impl Receipts {
    /// If a crash loses a receipt's version, that costs one needless edit. If it loses an id, a stray
    /// message is left behind. So a receipt that names a new message is saved at once.
    pub(super) fn add(&self, before: &Receipt, mut receipt: Receipt) {
        let (old, new) = (&before.delivery, &receipt.delivery);
        let names_a_new_message = (new.message, new.reminder) != (old.message, old.reminder)
            || new.outdated.len() > old.outdated.len();
        let mut unsaved = self.unsaved.lock();
        receipt.has_moved =
            new.message != old.message || unsaved.get(&receipt.key).is_some_and(|earlier| earlier.has_moved);
        unsaved.insert(receipt.key, receipt);
        self.added.notify_one();
        if names_a_new_message {
            self.urgent.notify_one();
        }
    }

    pub(super) fn has_unsaved(&self, key: MessageKey) -> bool {
        self.unsaved.lock().contains_key(&key)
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
            match unsaved.get_mut(&receipt.key) {
                Some(newest) if newest == receipt => drop(unsaved.remove(&receipt.key)),
                // The store now has this id. If the next receipt said again that it had moved, it could
                // overwrite a later move by another process.
                Some(newest) if newest.delivery.message == receipt.delivery.message => {
                    newest.has_moved = false;
                }
                _ => {}
            }
        }
        unsaved.shrink_to(saved.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Delivery;
    use crate::testing::id;

    fn receipt(message: Option<u64>, shown: u32) -> Receipt {
        let delivery = Delivery { message: message.map(id), shown, ..Delivery::default() };
        Receipt { key: MessageKey::public("board", id(1), 0), delivery, settled: shown, has_moved: false }
    }

    #[test]
    fn a_move_to_a_new_message_is_claimed_only_until_it_is_saved() {
        for (next_message, has_moved) in [(70, false), (71, true)] {
            let receipts = Receipts::default();
            receipts.add(&receipt(None, 0), receipt(Some(70), 1));
            let saving = receipts.unsaved();
            receipts.add(&receipt(Some(70), 1), receipt(Some(next_message), 2));
            assert!(receipts.unsaved()[0].has_moved);

            receipts.note_saved(&saving);
            assert_eq!(receipts.unsaved(), [Receipt { has_moved, ..receipt(Some(next_message), 2) }]);
        }
    }
}
