//! The threads that own the connections, and the queue in front of them.

use std::sync::{Arc, mpsc};

use parking_lot::{Mutex, RwLock};
use rusqlite::Connection;
use tokio::sync::oneshot;
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::connection;
use super::file::FileIdentity;
use crate::store::error::{Result, StoreError};
use crate::store::statement::{Deadlines, Executed, Statement};

/// The first of a group is answered only once the last is done.
const LARGEST_GROUP: usize = 128;

#[derive(Debug)]
pub(super) struct Threads {
    /// `None` once stopped.
    queue: RwLock<Option<mpsc::Sender<Job>>>,
    running: TaskTracker,
    /// Cancelled when one of them panics.
    pub died: CancellationToken,
}

struct Job {
    statements: Vec<Statement>,
    begin_by: Instant,
    answer: oneshot::Sender<Result<Executed>>,
}

impl Threads {
    pub fn writer(db: Connection, file: Option<FileIdentity>) -> Result<Self> {
        let (threads, jobs) = Self::new();
        threads.spawn("sqlite-writer", move || write_in_groups(&db, file.as_ref(), &jobs))?;
        Ok(threads)
    }

    pub fn readers(connections: Vec<Connection>, file: &FileIdentity) -> Result<Self> {
        let (threads, jobs) = Self::new();
        let jobs = Arc::new(Mutex::new(jobs));
        for db in connections {
            let (jobs, file) = (Arc::clone(&jobs), file.clone());
            threads.spawn("sqlite-reader", move || {
                for job in std::iter::from_fn(|| jobs.lock().recv().ok()) {
                    let outcome = file.check().and_then(|()| connection::run(&db, &job.statements));
                    job.finish(outcome);
                }
            })?;
        }
        Ok(threads)
    }

    pub async fn run(&self, statements: Vec<Statement>, deadlines: Deadlines) -> Result<Executed> {
        let (answer, answered) = oneshot::channel();
        let job = Job { statements, begin_by: deadlines.begin_by, answer };
        if self.queue.read().as_ref().is_none_or(|queue| queue.send(job).is_err()) {
            return Err(StoreError::Refused("it has been closed".to_owned()));
        }
        // Only a disk that hangs leaves a job with no answer.
        let answer = timeout_at(deadlines.begin_by + deadlines.answer_time, answered).await;
        answer.ok().and_then(std::result::Result::ok).unwrap_or_else(|| Err(StoreError::Slow.unconfirmed()))
    }

    /// Waits until what is queued is done, and the connections are closed.
    pub async fn stop(&self) {
        *self.queue.write() = None;
        self.running.close();
        self.running.wait().await;
    }

    fn new() -> (Self, mpsc::Receiver<Job>) {
        let (queue, jobs) = mpsc::channel();
        (
            Self {
                queue: RwLock::new(Some(queue)),
                running: TaskTracker::new(),
                died: CancellationToken::new(),
            },
            jobs,
        )
    }

    fn spawn(&self, name: &str, work: impl FnOnce() + Send + 'static) -> Result<()> {
        let (running, dying) = (self.running.token(), self.died.clone().drop_guard());
        let spawned = std::thread::Builder::new().name(name.to_owned()).spawn(move || {
            // Dropped last, so that whoever waits for the thread then knows how it ended.
            let (_running, dying) = (running, dying);
            work();
            dying.disarm();
        });
        spawned.map(drop).map_err(|error| StoreError::Refused(format!("its thread cannot start: {error}")))
    }
}

impl Job {
    fn finish(self, outcome: Result<Executed>) {
        // Whoever asked may have stopped waiting.
        self.answer.send(outcome).ok();
    }
}

/// A group is whatever has queued up during the last commit, so a lone write waits for nothing.
fn write_in_groups(db: &Connection, file: Option<&FileIdentity>, jobs: &mpsc::Receiver<Job>) {
    let mut group: Vec<Job> = Vec::new();
    loop {
        if group.is_empty() {
            let Ok(first) = jobs.recv() else { return };
            group.push(first);
        }
        group.extend(jobs.try_iter().take(LARGEST_GROUP - group.len()));
        let now = Instant::now();
        for late in group.extract_if(.., |job| job.begin_by < now) {
            late.finish(Err(StoreError::Slow));
        }
        let transactions: Vec<_> = group.iter().map(|job| job.statements.as_slice()).collect();
        match file
            .map_or(Ok(()), FileIdentity::check)
            .and_then(|()| connection::commit_together(db, &transactions))
        {
            Ok(outcomes) => group.drain(..).zip(outcomes).for_each(|(job, outcome)| job.finish(outcome)),
            // Another process holds the lock, so try again.
            Err(StoreError::Slow) => {}
            Err(error) => group.drain(..).for_each(|job| job.finish(Err(error.clone()))),
        }
    }
}
