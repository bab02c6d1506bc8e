//! What the outbox knows of one message: which version is wanted, and which is shown.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::copies::Copies;
use super::doubt::Doubt;
use super::routes::Sent;
use crate::base::clock;
use crate::discord::token::TOKEN_LIFE;
use crate::messages::{Delivery, MessageKey, Posting, Receipt, Status, Update};

/// Longer than any turn. Only a message that was deleted from the store is left this long.
const KEPT_WHILE_OPEN: Duration = Duration::from_hours(60 * 24);
/// Long enough to recognise an older version that is still on its way.
const KEPT_ONCE_CLOSED: Duration = Duration::from_secs(5);

pub(super) struct Entry {
    pub copies: Copies,
    /// The newest version that anyone has set out to show, and its turn.
    pub newest: u32,
    pub newest_turn: u32,
    /// That version itself, if the message is private. It has no row from which to be drawn again.
    pub private: Option<Arc<Update>>,
    pub shown: u32,
    /// The newest version that was shown, or had no route.
    settled: u32,
    pub doubt: Doubt,
    keep_until: Instant,
}

impl Entry {
    pub fn new(stored: &Delivery) -> Self {
        let (copies, doubt) = Default::default();
        let mut entry = Self {
            copies,
            newest: 0,
            newest_turn: 0,
            private: None,
            shown: 0,
            settled: 0,
            doubt,
            keep_until: Instant::now(),
        };
        entry.adopt(stored);
        entry
    }

    /// The store's record replaces ours only where another process has shown a later version.
    pub fn expect(&mut self, update: &Arc<Update>) {
        if update.message.delivery.shown > self.shown {
            self.adopt(&update.message.delivery);
        }
        if !self.is_overtaken(update) {
            (self.newest, self.newest_turn) = (update.version(), update.turn);
            self.private = update.message.key.viewer.map(|_| Arc::clone(update));
            let kept = match update.status {
                Status::Open => KEPT_WHILE_OPEN,
                Status::Lingering => TOKEN_LIFE,
                Status::Closed | Status::Unwanted => KEPT_ONCE_CLOSED,
            };
            self.keep_until = Instant::now() + kept;
        }
    }

    /// Follows another process that has posted the same version again. `stored` must be no older than our record.
    pub fn follow_move(&mut self, stored: &Delivery) {
        let is_another =
            |id| self.copies.current().is_some_and(|ours| ours.id != id) && !self.copies.is_outdated(id);
        if stored.message.is_some_and(is_another) && stored.shown == self.shown {
            self.adopt(stored);
        }
    }

    pub fn is_overtaken(&self, update: &Update) -> bool {
        self.newest > update.version()
    }

    /// What to answer a click with, or `None` if `update` is overtaken. A click may be the only route to a
    /// private message, so that gets the newest version instead.
    pub fn answer(&self, update: &Arc<Update>) -> Option<Arc<Update>> {
        if self.is_overtaken(update) { self.private.clone() } else { Some(Arc::clone(update)) }
    }

    /// Whether a private message is gone although its token still works.
    pub fn is_dismissed(&self) -> bool {
        self.private.is_some() && self.copies.current().is_none() && self.copies.token().is_some()
    }

    pub fn is_owed(&self, update: &Update) -> bool {
        !self.is_overtaken(update) && self.shown < update.version()
    }

    /// Whether it is owed, or must be sent once more.
    pub fn needs_edit(&self, update: &Update) -> bool {
        self.is_owed(update) || (self.doubt.calls_for_resend() && !self.is_overtaken(update))
    }

    pub fn needs_post(&self, update: &Update) -> bool {
        let may_post = match update.posting {
            Posting::Never => false,
            Posting::IfNeeded => true,
            Posting::AlwaysUntil(end) => clock::system_now().as_second() < end,
        };
        // A private message is only ever a response.
        may_post
            && self.private.is_none()
            && self.is_owed(update)
            && (self.copies.current().is_none() || self.shown < update.turn)
    }

    /// Records that `message` now shows `update`, which outdates any other copy. The exception is a click
    /// that repairs an old copy of a closed message: the copy that already showed this version is then kept
    /// too.
    pub fn note_shown(&mut self, update: &Update, message: Sent, is_rewrite: bool) {
        let may_stay = is_rewrite && update.status != Status::Open && self.shown == update.version();
        self.copies.move_to(message, update.turn, may_stay);
        if update.status == Status::Unwanted {
            self.copies.discard_current();
        }
        self.shown = update.version();
        self.note_settled(update);
    }

    /// Records the clicked message that an overtaken `update` was meant for. Its id may be known from
    /// that click alone, as when it was posted just before a crash.
    pub fn note_copy(&mut self, update: &Update, copy: Sent) {
        match self.copies.current() {
            Some(current) if current.id == copy.id => {}
            Some(_) if self.shown > update.version() => self.copies.discard(copy),
            _ => self.copies.keep_spare(copy),
        }
    }

    pub fn note_settled(&mut self, update: &Update) {
        self.settled = self.settled.max(update.version());
        self.doubt.note_sent();
    }

    pub fn note_reminder(&mut self, reminder: Sent, turn: u32) {
        if turn < self.newest_turn {
            self.copies.discard(reminder);
        } else {
            self.copies.keep_reminder(reminder, turn);
        }
    }

    pub fn receipt(&self, key: MessageKey) -> Receipt {
        let delivery = self.copies.delivery(self.doubt.last_sure(self.shown));
        Receipt { key, delivery, settled: self.doubt.last_sure(self.settled), has_moved: false }
    }

    /// Lets go of an expired token, and returns whether the rest is worth keeping.
    pub fn tidy(&mut self) -> bool {
        self.copies.drop_expired_token();
        Instant::now() < self.keep_until || self.doubt.is_waiting() || self.doubt.is_due()
    }

    fn adopt(&mut self, stored: &Delivery) {
        self.copies.adopt(stored);
        (self.shown, self.newest) = (stored.shown, self.newest.max(stored.shown));
    }
}
