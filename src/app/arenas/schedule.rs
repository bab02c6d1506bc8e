//! Which arenas this process is running, and when each may next edit its standings.

use std::sync::Arc;
use std::time::Duration;

use dashmap::{DashMap, Entry};
use parking_lot::Mutex;
use tokio::sync::{Notify, mpsc};
use tokio::time::Instant;

use crate::model::{ArenaId, Standings};

/// Counted from when the last edit arrived, so that a slow one cannot bring two close together.
const BETWEEN_EDITS: Duration = Duration::from_secs(5);
/// In case the front end never says what became of an edit.
const LONGEST_EDIT: Duration = Duration::from_mins(1);

#[derive(Debug)]
pub(in crate::app) struct Schedule {
    running: DashMap<ArenaId, Arc<Running>>,
    to_run: mpsc::UnboundedSender<(ArenaId, Arc<Running>)>,
    not_yet_run: tokio::sync::Mutex<mpsc::UnboundedReceiver<(ArenaId, Arc<Running>)>>,
}

#[derive(Debug)]
pub(in crate::app) struct Running {
    pub(super) changed: Notify,
    /// What was last sent to be shown, and when the next may be.
    edits: Mutex<(Option<Standings>, Instant)>,
}

impl Schedule {
    pub fn new() -> Self {
        let (to_run, not_yet_run) = mpsc::unbounded_channel();
        Self { running: DashMap::new(), to_run, not_yet_run: not_yet_run.into() }
    }

    /// Has the arena looked at soon, and run if it is not being.
    pub fn wake(&self, id: ArenaId) -> Arc<Running> {
        let running = match self.running.entry(id) {
            Entry::Occupied(known) => Arc::clone(known.get()),
            Entry::Vacant(new) => {
                // An earlier process may only just have edited it.
                let edits = Mutex::new((None, Instant::now() + BETWEEN_EDITS));
                let running = Arc::clone(&new.insert(Arc::new(Running { changed: Notify::new(), edits })));
                self.to_run.send((id, Arc::clone(&running))).expect("it holds the receiver");
                running
            }
        };
        running.changed.notify_one();
        running
    }

    /// Waits for an arena that needs a task to run it.
    pub async fn next(&self) -> (ArenaId, Arc<Running>) {
        self.not_yet_run.lock().await.recv().await.expect("it holds the sender")
    }

    /// The front end is done with an edit, one way or the other.
    pub fn note_settled(&self, id: ArenaId) {
        if let Some(running) = self.running.get(&id) {
            running.edits.lock().1 = Instant::now() + BETWEEN_EDITS;
        }
    }

    pub(super) fn remove(&self, id: ArenaId) {
        self.running.remove(&id);
    }
}

impl Running {
    pub(super) fn has_sent(&self, standings: &Standings) -> bool {
        self.edits.lock().0.as_ref() == Some(standings)
    }

    pub(super) fn may_edit(&self) -> bool {
        self.edits.lock().1 <= Instant::now()
    }

    pub(super) fn note_sent(&self, standings: Standings) {
        *self.edits.lock() = (Some(standings), Instant::now() + LONGEST_EDIT);
    }
}
