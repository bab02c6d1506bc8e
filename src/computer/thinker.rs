//! Runs the computer's searches off the async threads, and shares those threads between people.

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::task::JoinError;
use tokio::time::Instant;

use crate::base::{Locks, UserId};

/// In each lane. Each search may hold an 8 MB tree.
const MAX_THREADS: usize = 4;
const FOR_A_MOVE: Times = Times {
    answer: Duration::from_millis(800),
    shortest: Duration::from_millis(10),
    longest: Duration::from_millis(400),
};
/// It is ready before its answer would have to be deferred.
const FOR_A_REVIEW: Times = Times {
    answer: Duration::from_millis(1500),
    shortest: Duration::from_millis(100),
    longest: Duration::from_millis(1300),
};

#[derive(Debug)]
struct Times {
    /// From the request to the result, waiting included.
    answer: Duration,
    /// These two bound the search itself.
    shortest: Duration,
    longest: Duration,
}

#[derive(Debug)]
pub(crate) struct Thinker {
    /// For the moves of the lower levels, which take next to no time.
    pub quick_moves: Lane,
    /// For the moves of `expert` and of the puzzle, and for the proofs that decide a result.
    pub deep_moves: Lane,
    /// For hints, practice puzzles, offers of a draw and whether a game is fair, which one person can ask for
    /// without end.
    pub advice: Lane,
    pub reviews: Lane,
}

/// Threads and a queue of its own, so that no search waits for one in another lane.
#[derive(Debug)]
pub(crate) struct Lane {
    threads: Arc<Semaphore>,
    /// Each person has one place in the queue, however many searches they have asked for.
    places: Locks<Option<UserId>>,
    /// Each search that waits for a thread holds a copy.
    waiting: Arc<()>,
    times: Times,
}

impl Thinker {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        // Moves leave one core for everything else, and advice takes only what they leave.
        let for_moves = (cores - 1).clamp(1, MAX_THREADS);
        let for_advice = cores.saturating_sub(for_moves + 1).clamp(1, MAX_THREADS);
        Self {
            quick_moves: Lane::new(for_moves, FOR_A_MOVE),
            deep_moves: Lane::new(for_moves, FOR_A_MOVE),
            advice: Lane::new(for_advice, FOR_A_MOVE),
            reviews: Lane::new(for_advice, FOR_A_REVIEW),
        }
    }
}

impl Lane {
    fn new(threads: usize, times: Times) -> Self {
        Self {
            threads: Semaphore::new(threads).into(),
            places: Locks::default(),
            waiting: Arc::default(),
            times,
        }
    }

    /// What a search gets when nobody else wants the lane.
    pub fn full_time(&self) -> Duration {
        self.times.longest
    }

    /// `search` is told how long it may take, which is less when it has waited, or other people are
    /// waiting. `person` is `None` for the bot's own work.
    pub async fn run<T: Send + 'static>(
        &self,
        person: impl Into<Option<UserId>>,
        search: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let asked = Instant::now();
        let _place = self.places.lock(person.into()).await;
        let waiting = Arc::clone(&self.waiting);
        let thread = Arc::clone(&self.threads).acquire_owned().await;
        let sharers = u32::try_from(Arc::strong_count(&waiting) - 1).unwrap_or(u32::MAX);
        drop(waiting);
        let Times { answer, shortest, longest } = self.times;
        let time = (answer.saturating_sub(asked.elapsed()) / sharers).clamp(shortest, longest);
        // The thread stays taken until the search ends, even if nobody waits for it any more.
        tokio::task::spawn_blocking(move || (search(time), thread).0).await
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use parking_lot::Mutex;
    use tokio::sync::oneshot;

    use super::*;
    use crate::testing::id;

    #[tokio::test(start_paused = true)]
    async fn a_person_with_many_searches_takes_one_turn_and_one_share_of_the_time() {
        let (lane, done) = (Lane::new(1, FOR_A_MOVE), Arc::new(Mutex::new(Vec::new())));
        let search = |person: u64| {
            let done = Arc::clone(&done);
            lane.run(id::<UserId>(person), move |time| done.lock().push((person, time)))
        };
        let busy = lane.threads.acquire().await;
        tokio::join!(join_all([1; 20].into_iter().chain([2]).map(search)), async { drop(busy) });
        assert_eq!(done.lock()[..2], [(1, FOR_A_MOVE.longest), (2, FOR_A_MOVE.longest)]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_search_that_was_given_up_takes_no_share_of_the_time() {
        let lane = Lane::new(1, FOR_A_MOVE);
        let busy = lane.threads.acquire().await;
        for _ in 0..10 {
            assert!(tokio::time::timeout(Duration::from_secs(1), lane.run(None, |_| ())).await.is_err());
        }
        drop(busy);
        assert_eq!(lane.run(None, |time| time).await.unwrap(), FOR_A_MOVE.longest);
    }

    #[tokio::test(start_paused = true)]
    async fn a_move_has_its_full_time_while_advice_is_still_being_searched() {
        let (thinker, (moved, has_moved)) = (Thinker::new(), oneshot::channel());
        let hint = thinker.advice.run(id::<UserId>(1), move |_| has_moved.blocking_recv());
        let reply = thinker.deep_moves.run(id::<UserId>(2), move |time| moved.send(time));
        assert_eq!(tokio::join!(hint, reply).0.unwrap(), Ok(FOR_A_MOVE.longest));
    }
}
