//! One message's task: it shows the newest version, then deletes what is outdated, and then ends.

use std::num::NonZeroU64;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio_util::task::TaskTracker;

use super::entry::Entry;
use super::receipts::Receipts;
use super::routes::Routes;
use crate::base::{Locks, Place};
use crate::discord::token::Token;
use crate::messages::{Message, MessageKey, Update};

/// What all couriers have in common.
pub(super) struct Shared {
    pub routes: Routes,
    pub receipts: Receipts,
    pub tasks: TaskTracker,
    /// A server's reminders join the queue for channel requests one at a time. However many it has, other
    /// messages then wait behind one of them at most.
    pub reminder_queues: Locks<NonZeroU64>,
}

pub(super) struct Courier {
    pub shared: Arc<Shared>,
    pub key: MessageKey,
    pub place: Place,
    pub entry: Mutex<Entry>,
    /// Held while a request may change the message, so that versions arrive in order.
    pub request: tokio::sync::Mutex<()>,
    work: Mutex<Work>,
    /// Tells the task that the entry has changed, or that there is more to do.
    news: Notify,
}

#[derive(Default)]
struct Work {
    has_task: bool,
    /// The version that the task is sending, and the one that it will send next.
    current: Option<u32>,
    next: Option<Box<Job>>,
}

pub(super) struct Job {
    pub update: Arc<Update>,
    pub spare_token: Option<Token>,
    /// A channel post may have been carried out unseen, and is being repeated to find out.
    pub may_have_posted: AtomicBool,
}

/// Lets a later update start a new task, should this one panic.
struct Running(Arc<Courier>);

impl Drop for Running {
    fn drop(&mut self) {
        if std::thread::panicking() {
            *self.0.work.lock() = Work::default();
        }
    }
}

impl Courier {
    pub fn new(shared: Arc<Shared>, message: &Message) -> Self {
        let (request, work, news) = Default::default();
        Self {
            shared,
            key: message.key,
            place: message.place,
            entry: Entry::new(&message.delivery).into(),
            request,
            work,
            news,
        }
    }

    /// Notes that this version is about to be shown, so that no older one is sent from now on.
    pub fn expect(&self, update: &Arc<Update>) {
        self.entry.lock().expect(update);
        self.news.notify_one();
    }

    pub fn is_overtaken(&self, update: &Update) -> bool {
        self.entry.lock().is_overtaken(update)
    }

    /// Gives the task an update, unless it has that one or a newer one.
    pub fn deliver(self: &Arc<Self>, update: Arc<Update>, spare_token: Option<Token>) {
        let mut work = self.work.lock();
        let newest = work.next.as_ref().map(|next| next.update.version()).or(work.current);
        if !self.is_overtaken(&update) && newest != Some(update.version()) {
            self.entry.lock().doubt.fall_due();
            work.next = Some(Box::new(Job { update, spare_token, may_have_posted: false.into() }));
            self.wake(&mut work);
        }
    }

    /// Changes the entry, has that saved, and has the task delete any message that is now outdated.
    pub fn change_entry(self: &Arc<Self>, change: impl FnOnce(&mut Entry)) {
        let mut entry = self.entry.lock();
        let before = entry.receipt(self.key);
        change(&mut entry);
        if self.key.viewer.is_none() {
            self.shared.receipts.add(&before, entry.receipt(self.key));
        }
        let has_deletions = entry.copies.next_to_delete().is_some();
        drop(entry);
        if has_deletions {
            self.wake(&mut self.work.lock());
        } else {
            self.news.notify_one();
        }
    }

    fn wake(self: &Arc<Self>, work: &mut Work) {
        if std::mem::replace(&mut work.has_task, true) {
            self.news.notify_one();
        } else {
            let running = Running(Arc::clone(self));
            self.shared.tasks.spawn(async move { while running.0.do_next().await {} });
        }
    }

    /// Returns false when nothing is left to do. A wait for a queue or a retry is cut short by newer work.
    async fn do_next(self: &Arc<Self>) -> bool {
        let (job, outdated) = {
            let mut work = self.work.lock();
            let (job, outdated) = (work.next.take(), self.entry.lock().copies.next_to_delete());
            work.current = job.as_ref().map(|job| job.update.version());
            work.has_task = job.is_some() || outdated.is_some();
            (job, outdated)
        };
        match (job, outdated) {
            (Some(job), _) => {
                first_of(self.show(&job), self.until_abandoned(&job)).await;
                if job.may_have_posted.load(Ordering::Relaxed) {
                    self.shared.tasks.spawn(Arc::clone(self).withdraw_post(job));
                }
            }
            (None, Some(outdated)) => {
                let is_first =
                    || self.entry.lock().copies.next_to_delete().is_none_or(|next| next.id == outdated.id);
                first_of(
                    self.delete(&outdated),
                    self.until(|| !is_first() || self.work.lock().next.is_some()),
                )
                .await;
            }
            (None, None) => return false,
        }
        true
    }

    /// Waits until the job is overtaken, and has no request in flight. If the message has no id yet, a
    /// post that may have been carried out is seen through, since the newer version can then edit it.
    async fn until_abandoned(&self, job: &Job) {
        let is_abandoned = || {
            let entry = self.entry.lock();
            entry.is_overtaken(&job.update)
                && (entry.copies.current().is_some() || !job.may_have_posted.load(Ordering::Relaxed))
        };
        loop {
            self.until(is_abandoned).await;
            let _nothing_in_flight = self.request.lock().await;
            if is_abandoned() {
                return;
            }
        }
    }

    async fn until(&self, condition: impl Fn() -> bool) {
        while !condition() {
            self.news.notified().await;
        }
    }
}

async fn first_of(work: impl Future<Output = ()>, interruption: impl Future<Output = ()>) {
    tokio::select! {
        biased;
        () = work => {}
        () = interruption => {}
    }
}
