//! Which arenas this process is running, and when each may next edit its standings.

use std::sync::Arc;
use std::time::Duration;

use dashmap::{DashMap, Entry};
use parking_lot::Mutex;
use tokio::sync::{Notify, mpsc};
use tokio::time::Instant;

use super::standings::{ArenaId, Standings};

/// Counted from when the last edit arrived, so that a slow one cannot bring two close together.
const BETWEEN_EDITS: Duration = Duration::from_secs(5);
/// In case the front end never says what became of an edit.
const LONGEST_EDIT: Duration = Duration::from_mins(1);

pub(crate) struct Schedule {
    running: DashMap<ArenaId, Arc<Running>>,
    to_run: mpsc::UnboundedSender<(ArenaId, Arc<Running>)>,
    not_yet_run: tokio::sync::Mutex<mpsc::UnboundedReceiver<(ArenaId, Arc<Running>)>>,
}

pub(crate) struct Running {
    pub(super) changed: Notify,
    edits: Mutex<Edits>,
}

struct Edits {
    /// What was last sent to be shown.
    sent: Option<Standings>,
    next_at: Instant,
}

impl Schedule {
    pub fn new() -> Self {
        let (to_run, not_yet_run) = mpsc::unbounded_channel();
        Self { running: DashMap::new(), to_run, not_yet_run: not_yet_run.into() }
    }

    /// Brings the arena's next round forward. If no task is running it, one is started.
    pub fn wake(&self, id: ArenaId) -> Arc<Running> {
        let running = match self.running.entry(id) {
            Entry::Occupied(known) => Arc::clone(known.get()),
            Entry::Vacant(new) => {
                // An earlier process may only just have edited it.
                let edits = Mutex::new(Edits { sent: None, next_at: Instant::now() + BETWEEN_EDITS });
                let running = Arc::clone(&new.insert(Arc::new(Running { changed: Notify::new(), edits })));
                self.to_run.send((id, Arc::clone(&running))).expect("it holds the receiver");
                running
            }
        };
        running.changed.notify_one();
        running
    }

    /// Brings the next round forward only if a task is running the arena.
    pub fn nudge(&self, id: ArenaId) {
        if let Some(running) = self.running.get(&id) {
            running.changed.notify_one();
        }
    }

    pub fn has(&self, id: ArenaId) -> bool {
        self.running.contains_key(&id)
    }

    /// Waits for an arena that needs a task to run it.
    pub async fn next(&self) -> (ArenaId, Arc<Running>) {
        self.not_yet_run.lock().await.recv().await.expect("it holds the sender")
    }

    /// The front end has shown an edit, or has found no way to.
    pub fn note_settled(&self, id: ArenaId) {
        if let Some(running) = self.running.get(&id) {
            running.edits.lock().next_at = Instant::now() + BETWEEN_EDITS;
        }
    }

    pub(super) fn remove(&self, id: ArenaId) {
        self.running.remove(&id);
    }
}

impl Running {
    pub(super) fn has_sent(&self, standings: &Standings) -> bool {
        self.edits.lock().sent.as_ref() == Some(standings)
    }

    /// While an edit is on its way, this is when to ask again.
    pub(super) fn wait_to_edit(&self) -> Duration {
        (self.edits.lock().next_at - Instant::now()).min(BETWEEN_EDITS)
    }

    /// The standings are then sent again, even if they have not changed.
    pub fn forget_sent(&self) {
        self.edits.lock().sent = None;
    }

    pub(super) fn note_sent(&self, standings: Standings) {
        *self.edits.lock() = Edits { sent: Some(standings), next_at: Instant::now() + LONGEST_EDIT };
    }
}
