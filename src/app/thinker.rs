//! Runs the computer's searches off the async threads, a few at a time.

use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use tokio::sync::Semaphore;

use super::Result;
use crate::computer::{self, Effort};
use crate::game::{Cell, Game};
use crate::model::{Day, Judgement, Level, Puzzle, Refusal};

/// Each search may hold an 8 MB tree.
const MAX_THREADS: usize = 4;
/// From the request to the move, waiting included.
const ANSWER_TIME: Duration = Duration::from_millis(800);
const SHORTEST_SEARCH: Duration = Duration::from_millis(10);
const LONGEST_SEARCH: Duration = Duration::from_millis(400);

#[derive(Debug)]
pub(super) struct Thinker {
    threads: Semaphore,
    waiting: AtomicU32,
}

impl Thinker {
    pub fn new() -> Self {
        // One core is left for games between people.
        let spare_cores = std::thread::available_parallelism().map_or(1, NonZero::get) - 1;
        Self { threads: Semaphore::new(spare_cores.clamp(1, MAX_THREADS)), waiting: AtomicU32::new(0) }
    }

    pub async fn choose(&self, game: Game, level: Level) -> Result<Cell> {
        self.run(move |time| computer::choose(&game, level, time, fastrand::u64(..)))
            .await?
            .ok_or(Refusal::GameOver)
    }

    pub async fn judge(&self, game: Game, ply: usize) -> Result<Judgement> {
        self.run(move |time| computer::judge(&game, ply, time)).await
    }

    /// Of the side to move.
    pub async fn stands_worse(&self, game: Game) -> Result<bool> {
        self.run(move |time| computer::stands_worse(&game, time)).await
    }

    /// Whether a line of legal play is found by which the side that is not to move would win.
    pub async fn opponent_could_win(&self, game: &Game) -> Result<bool> {
        let search = |game: &Game, effort| computer::could_win(game, &[game.turn().other()], effort);
        // Nearly every time-out is settled here, and need not queue behind the computer's moves.
        if let Some(answer) = search(game, Effort::Quick) {
            return Ok(answer);
        }
        let game = game.clone();
        self.run(move |_| search(&game, Effort::Thorough) == Some(true)).await
    }

    pub async fn puzzle(&self, day: Day) -> Result<Puzzle> {
        self.run(move |_| computer::puzzle::generate(day)).await
    }

    /// See [`computer::defend`].
    pub async fn defend(&self, game: Game, moves: u8) -> Result<(Cell, bool)> {
        self.run(move |_| computer::defend(&game, moves)).await?.ok_or(Refusal::GameOver)
    }

    /// A search shares the time that it has left with everyone queued behind it.
    async fn run<T: Send + 'static>(&self, search: impl FnOnce(Duration) -> T + Send + 'static) -> Result<T> {
        let asked = Instant::now();
        self.waiting.fetch_add(1, Ordering::Relaxed);
        let _thread = self.threads.acquire().await;
        let sharers = self.waiting.fetch_sub(1, Ordering::Relaxed);
        let time =
            (ANSWER_TIME.saturating_sub(asked.elapsed()) / sharers).clamp(SHORTEST_SEARCH, LONGEST_SEARCH);
        tokio::task::spawn_blocking(move || search(time)).await.map_err(|_panic| Refusal::Internal)
    }
}
