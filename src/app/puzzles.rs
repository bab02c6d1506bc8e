//! `/ttt daily` and its buttons. A person's attempt lives in the store alone, so it is the same everywhere.

use std::sync::Arc;

use super::settings::ServerSettings;
use super::thinker::Thinker;
use super::{Result, failed_after_saving};
use crate::game::{Cell, Finish, SmallBoard};
use crate::model::{
    Attempt, Audience, Caller, Day, KeypadKey, Outcome, Puzzle, PuzzleBoard, PuzzleKey, Refusal,
    SharedResult, Streak, TryState, play_move,
};
use crate::store::Store;

#[derive(Debug)]
pub(super) struct Puzzles {
    settings: Arc<ServerSettings>,
    thinker: Arc<Thinker>,
    /// So that everyone who comes at midnight waits for one search.
    generating: tokio::sync::Mutex<()>,
}

impl Puzzles {
    pub fn new(settings: Arc<ServerSettings>, thinker: Arc<Thinker>) -> Self {
        Self { settings, thinker, generating: tokio::sync::Mutex::default() }
    }

    /// The first to be stored for a day stands, whichever version of the bot made it.
    pub async fn of(&self, store: &Store, day: Day) -> Result<Puzzle> {
        if let Some(stored) = store.session().puzzle(day).await? {
            return Ok(stored);
        }
        let _generating = store.long_session().queue_for(self.generating.lock()).await?;
        if let Some(stored) = store.session().puzzle(day).await? {
            return Ok(stored);
        }
        let puzzle = self.thinker.puzzle(day).await?;
        store.session().add_puzzle(&puzzle).await?;
        store.session().puzzle(day).await?.ok_or(Refusal::Internal)
    }

    /// Today's, where the caller left it. After a wrong move, that is their next try.
    pub async fn open(&self, store: &Store, caller: &Caller) -> Result<Outcome> {
        let puzzle = self.of(store, Day::today()).await?;
        let attempt = match store.session().attempt(caller.user, &puzzle).await? {
            None => save(store, caller, &puzzle, Attempt::first(&puzzle)).await?,
            Some(stored) => match stored.retried(&puzzle) {
                Some(next) => save(store, caller, &puzzle, next).await?,
                None => stored,
            },
        };
        self.show(store, caller, puzzle, attempt, None).await
    }

    /// A button from another version of the attempt changes nothing, and shows it as it stands.
    pub async fn press(
        &self,
        store: &Store,
        caller: &Caller,
        day: Day,
        version: u32,
        key: PuzzleKey,
    ) -> Result<Outcome> {
        let puzzle = store.session().puzzle(day).await?.ok_or(Refusal::PuzzleClosed)?;
        let stored = store.session().attempt(caller.user, &puzzle).await?.ok_or(Refusal::PuzzleClosed)?;
        // One that was opened before midnight can be finished the next day, but not kept for later.
        if !stored.is_over() && day < Day::today().before(1) {
            return Err(Refusal::PuzzleClosed);
        }
        let is_playing = stored.state == TryState::Playing;
        let (next, zoom) = match key {
            PuzzleKey::Share => return share(store, caller, &puzzle, &stored).await,
            _ if stored.version != version => (None, None),
            PuzzleKey::Keypad(KeypadKey::Cell(cell)) if is_playing => {
                (Some(self.play(&puzzle, &stored, cell).await?), None)
            }
            PuzzleKey::Keypad(KeypadKey::Zoom(board)) if is_playing => (None, board),
            PuzzleKey::Keypad(_) => (None, None),
            PuzzleKey::TryAgain => (stored.retried(&puzzle), None),
        };
        let attempt = match next {
            Some(next) => save(store, caller, &puzzle, next).await?,
            None => stored,
        };
        self.show(store, caller, puzzle, attempt, zoom).await
    }

    /// With the defence's answer.
    async fn play(&self, puzzle: &Puzzle, attempt: &Attempt, cell: Cell) -> Result<Attempt> {
        let mut game = attempt.game.clone();
        play_move(&mut game, cell)?;
        let state = match game.finish() {
            Some(Finish::Won(_)) => TryState::Solved,
            Some(Finish::Drawn) => TryState::Refuted,
            None => {
                let (answer, holds) = self.thinker.defend(game.clone(), puzzle.moves_left(&game)).await?;
                play_move(&mut game, answer)?;
                if holds { TryState::Refuted } else { TryState::Playing }
            }
        };
        Ok(Attempt { version: attempt.version + 1, tries: attempt.tries, game, state })
    }

    async fn show(
        &self,
        store: &Store,
        caller: &Caller,
        puzzle: Puzzle,
        attempt: Attempt,
        zoom: Option<SmallBoard>,
    ) -> Result<Outcome> {
        let streak = if attempt.is_over() {
            store.session().streak(caller.user, Day::today()).await.map_err(failed_after_saving)?
        } else {
            Streak::default()
        };
        let marks = self.settings.marks(caller.place.guild);
        Ok(Outcome::Puzzle(Box::new(PuzzleBoard {
            is_todays: puzzle.day >= Day::today(),
            puzzle,
            attempt,
            streak,
            marks,
            zoom,
        })))
    }
}

/// Returns what is then stored: `next`, or the work of a click that came first.
async fn save(store: &Store, caller: &Caller, puzzle: &Puzzle, next: Attempt) -> Result<Attempt> {
    if store.session().save_attempt(caller.user, caller.place.guild, puzzle, &next).await? {
        return Ok(next);
    }
    store
        .session()
        .attempt(caller.user, puzzle)
        .await
        .map_err(failed_after_saving)?
        .ok_or(Refusal::PuzzleClosed)
}

async fn share(store: &Store, caller: &Caller, puzzle: &Puzzle, attempt: &Attempt) -> Result<Outcome> {
    if !attempt.is_over() {
        // It was forgotten and begun again since the button was made.
        return Err(Refusal::PuzzleClosed);
    }
    if caller.audience == Audience::CallerOnly {
        return Err(Refusal::ResultWouldBeHidden);
    }
    Ok(Outcome::SharedResult(SharedResult {
        player: caller.user,
        title: puzzle.title(),
        tries: attempt.tries,
        is_solved: attempt.state == TryState::Solved,
        streak: store.session().streak(caller.user, puzzle.day).await?.current,
    }))
}
