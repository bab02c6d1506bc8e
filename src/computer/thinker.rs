//! Runs the computer's searches off the async threads, a few at a time.

use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use tokio::sync::Semaphore;
use tokio::task::JoinError;

/// Each search may hold an 8 MB tree.
const MAX_THREADS: usize = 4;
/// From the request to the move, waiting included.
const ANSWER_TIME: Duration = Duration::from_millis(800);
const SHORTEST_SEARCH: Duration = Duration::from_millis(10);
const LONGEST_SEARCH: Duration = Duration::from_millis(400);

#[derive(Debug)]
pub(crate) struct Thinker {
    threads: Semaphore,
    waiting: AtomicU32,
}

impl Thinker {
    pub fn new() -> Self {
        // One core is left for games between people.
        let spare_cores = std::thread::available_parallelism().map_or(1, NonZero::get) - 1;
        Self { threads: Semaphore::new(spare_cores.clamp(1, MAX_THREADS)), waiting: AtomicU32::new(0) }
    }

    /// `search` is told how long it may take, which is less when others are queued behind it.
    pub async fn run<T: Send + 'static>(
        &self,
        search: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let asked = Instant::now();
        self.waiting.fetch_add(1, Ordering::Relaxed);
        let _thread = self.threads.acquire().await;
        let sharers = self.waiting.fetch_sub(1, Ordering::Relaxed);
        let time =
            (ANSWER_TIME.saturating_sub(asked.elapsed()) / sharers).clamp(SHORTEST_SEARCH, LONGEST_SEARCH);
        tokio::task::spawn_blocking(move || search(time)).await
    }
}
