//! Owns all that is owed to Discord, until it arrives or no route is left.
//!
//! Each subject has one message. Only its newest version is sent, and never over a newer one.

mod doubt;
mod entry;
mod receipts;
mod reminder;
mod response;
mod routes;
mod sending;
mod update;

use std::sync::Arc;

use dashmap::DashMap;
use parking_lot::Mutex;
use tokio_util::task::TaskTracker;

use self::entry::Entry;
pub(super) use self::receipts::Receipts;
pub(super) use self::response::Response;
use self::routes::Routes;
use self::sending::{Sending, Shared};
pub(super) use self::update::{Content, Status, Update};
use super::pending::PendingInteraction;
use super::rest::Rest;
use crate::base::{Locks, shrink};
use crate::model::{Placement, Reminder, Subject};

pub(super) struct Outbox {
    entries: DashMap<Subject, Arc<Mutex<Entry>>>,
    shared: Arc<Shared>,
}

impl Outbox {
    pub fn new(rest: Arc<Rest>) -> Self {
        let shared = Shared {
            routes: Routes::new(rest),
            locks: Locks::default(),
            receipts: Receipts::default(),
            tasks: TaskTracker::new(),
        };
        Self { entries: DashMap::new(), shared: Arc::new(shared) }
    }

    /// Shows the update as the interaction's response: in one request, unless something goes wrong.
    /// What that leaves owed is then sent like any other.
    pub async fn respond(
        &self,
        interaction: &mut PendingInteraction,
        placement: Placement,
        update: Update,
    ) -> Response {
        let sending = self.begin(update);
        let response = response::respond(&sending, interaction, placement).await;
        if !matches!(response, Response::Shown | Response::Posted) {
            sending.deliver();
        }
        response
    }

    /// Brings the subject's message up to date, however long that takes.
    pub fn send(&self, update: Update) {
        let is_first = !self.entries.contains_key(&update.subject);
        let sending = self.begin(update);
        let Update { status, version, stored, .. } = &*sending.update;
        if is_first && *status == Status::Open && stored.message.is_some() && stored.shown < *version {
            // The process that left it unshown may have been killed with an edit on its way.
            sending.doubt(*version);
        }
        if !self.receipts().has_unsaved(sending.update.subject) {
            sending.entry.lock().follow_move(stored);
        }
        sending.deliver();
    }

    /// For a subject that [`tidy`](Self::tidy) returned, but that could not be read.
    pub fn resend_later(&self, subject: Subject) {
        if let Some(entry) = self.entries.get(&subject) {
            entry.lock().doubt.raise(None);
        }
    }

    /// Posts a message that stands until the subject's next turn is shown.
    pub fn remind(&self, update: Update, which: Reminder) {
        self.shared.tasks.spawn(reminder::remind(self.begin(update), which));
    }

    pub fn receipts(&self) -> &Receipts {
        &self.shared.receipts
    }

    /// Forgets the closed subjects that nothing is being sent or saved for. Returns the subjects that
    /// must now be sent once more.
    pub fn tidy(&self) -> Vec<Subject> {
        let mut due = Vec::new();
        self.entries.retain(|&subject, entry| {
            let mut known = entry.lock();
            let is_due = known.doubt.fall_due();
            due.extend(is_due.then_some(subject));
            is_due || known.tidy() || Arc::strong_count(entry) > 1 || self.receipts().has_unsaved(subject)
        });
        shrink(&self.entries);
        due
    }

    /// Waits until nothing is being sent.
    pub async fn finish(&self) {
        self.shared.tasks.close();
        self.shared.tasks.wait().await;
    }

    fn begin(&self, update: Update) -> Sending {
        let new = || Arc::new(Mutex::new(Entry::new(&update.stored)));
        let entry = Arc::clone(&self.entries.entry(update.subject).or_insert_with(new));
        entry.lock().expect(&update);
        Sending { shared: Arc::clone(&self.shared), entry, update: Arc::new(update) }
    }
}
