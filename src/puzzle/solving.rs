//! `/ttt daily` and its buttons. A person's attempt lives in the store alone, so it is the same everywhere.

use std::sync::Arc;

use super::attempt::{Attempt, Puzzle, Streak, TryState};
use super::buttons::{Key, Press};
use super::day::Day;
use super::generator::generate;
use super::screens;
use super::screens::PuzzleBoard;
use crate::base::UserId;
use crate::computer;
use crate::computer::Thinker;
use crate::game::{Cell, Finish, SmallBoard};
use crate::messages::Notices;
use crate::request::{
    Answer, Audience, Caller, Command, Parent, Placement, Plan, Post, PostLimits, Refusal, Result, Typist,
    play_move,
};
use crate::screen::{KeypadKey, Reply};
use crate::settings::ServerSettings;
use crate::store::{Session, Store};

/// The command does the same as the button that opens the puzzle.
pub(crate) fn commands() -> Vec<Command<Press>> {
    vec![Parent::Ttt.command("daily", &[], |_| Ok(Press::Open)).typed_by(Typist::FirstPlayer)]
}

impl Press {
    pub fn plan(self) -> Plan {
        Plan::writing(match self {
            Self::Open => Placement::Private,
            Self::Attempt { key: Key::Share, .. } => Placement::Post,
            Self::Attempt { .. } => Placement::Rewrite,
        })
    }
}

pub(crate) struct Puzzles {
    pub(super) store: Arc<Store>,
    pub(super) settings: Arc<ServerSettings>,
    pub(super) notices: Notices,
    limits: Arc<PostLimits>,
    thinker: Arc<Thinker>,
    /// Held while a puzzle is made, so that everyone who comes at midnight waits for one search.
    generating: tokio::sync::Mutex<()>,
}

impl Puzzles {
    pub fn new(
        store: Arc<Store>,
        settings: Arc<ServerSettings>,
        limits: Arc<PostLimits>,
        thinker: Arc<Thinker>,
        notices: Notices,
    ) -> Self {
        Self { store, settings, notices, limits, thinker, generating: tokio::sync::Mutex::default() }
    }

    pub async fn handle(&self, db: Session<'_>, caller: &Caller, press: Press) -> Result<Answer> {
        // A search can outlast a session, so each step below opens its own. Those sessions do not carry the
        // claim, so the request is claimed here first.
        db.claim().await?;
        match press {
            Press::Open => self.open(caller).await.map(Answer::from),
            Press::Attempt { day, version, key } => {
                self.press(caller, day, version, key).await.map(Answer::from)
            }
        }
    }

    /// A day's puzzle is the first that was stored for it, whichever version of the bot made that.
    pub(super) async fn of(&self, day: Day) -> Result<Puzzle> {
        if let Some(stored) = self.store.session().puzzle(day).await? {
            return Ok(stored);
        }
        let _generating = self.store.long_session().queue_for(self.generating.lock()).await?;
        if let Some(stored) = self.store.session().puzzle(day).await? {
            return Ok(stored);
        }
        let puzzle = self.thinker.deep_moves.run(None, move |_| generate(day)).await?;
        self.store.session().add_puzzle(&puzzle).await?;
        self.store.session().puzzle(day).await?.ok_or(Refusal::INTERNAL)
    }

    /// Today's puzzle, where the caller left it. After a wrong move, that is their next try.
    async fn open(&self, caller: &Caller) -> Result<Reply> {
        let puzzle = self.of(Day::today()).await?;
        let attempt = match self.store.session().attempt(caller.user, &puzzle).await? {
            None => self.save(caller, &puzzle, Attempt::first(&puzzle)).await?,
            Some(stored) => match stored.retried(&puzzle) {
                Some(next) => self.save(caller, &puzzle, next).await?,
                None => stored,
            },
        };
        self.show(caller, puzzle, attempt, None).await
    }

    /// A button from another version of the attempt changes nothing, and shows it as it stands.
    async fn press(&self, caller: &Caller, day: Day, version: u32, key: Key) -> Result<Reply> {
        let puzzle = self.store.session().puzzle(day).await?.ok_or(Refusal::new("puzzle-closed"))?;
        let stored =
            self.store.session().attempt(caller.user, &puzzle).await?.ok_or(Refusal::new("puzzle-closed"))?;
        // A puzzle that was opened before midnight can be finished the next day, but not kept for later.
        if !stored.is_over() && day < Day::today().before(1) {
            return Err(Refusal::new("puzzle-closed"));
        }
        let is_playing = stored.state == TryState::Playing;
        let (next, zoom) = match key {
            Key::Share => {
                return self.limits.within(caller, Post::Share, self.share(caller, &puzzle, &stored)).await;
            }
            _ if stored.version != version => (None, None),
            Key::Keypad(KeypadKey::Cell(cell)) if is_playing => {
                (Some(self.play(caller.user, &puzzle, &stored, cell).await?), None)
            }
            Key::Keypad(KeypadKey::Zoom(board)) if is_playing => (None, board),
            Key::Keypad(_) => (None, None),
            Key::TryAgain => (stored.retried(&puzzle), None),
        };
        let attempt = match next {
            Some(next) => self.save(caller, &puzzle, next).await?,
            None => stored,
        };
        self.show(caller, puzzle, attempt, zoom).await
    }

    /// Plays the solver's move, and the best defence against it.
    async fn play(&self, solver: UserId, puzzle: &Puzzle, attempt: &Attempt, cell: Cell) -> Result<Attempt> {
        let mut game = attempt.game.clone();
        play_move(&mut game, cell)?;
        let state = match game.finish() {
            Some(Finish::Won(_)) => TryState::Solved,
            Some(Finish::Drawn) => TryState::Refuted,
            None => {
                let (position, moves) = (game.clone(), puzzle.moves_left(&game));
                let (answer, holds) = self
                    .thinker
                    .deep_moves
                    .run(solver, move |_| computer::defend(&position, moves))
                    .await?
                    .ok_or(Refusal::GAME_OVER)?;
                play_move(&mut game, answer)?;
                if holds { TryState::Refuted } else { TryState::Playing }
            }
        };
        Ok(Attempt { version: attempt.version + 1, tries: attempt.tries, game, state })
    }

    async fn show(
        &self,
        caller: &Caller,
        puzzle: Puzzle,
        attempt: Attempt,
        zoom: Option<SmallBoard>,
    ) -> Result<Reply> {
        let streak = if attempt.is_over() {
            self.store.session().streak(caller.user, Day::today()).await.map_err(Refusal::after_saving)?
        } else {
            Streak::default()
        };
        let board = PuzzleBoard { is_todays: puzzle.day >= Day::today(), puzzle, attempt, streak, zoom };
        Ok(screens::board(self.settings.words_for(caller), &board, &self.settings.marks(caller.place.guild)))
    }

    /// Returns what is then stored: `next`, or the work of a click that came first.
    async fn save(&self, caller: &Caller, puzzle: &Puzzle, next: Attempt) -> Result<Attempt> {
        if self.store.session().save_attempt(caller.user, caller.place.guild, puzzle, &next).await? {
            return Ok(next);
        }
        self.store
            .session()
            .attempt(caller.user, puzzle)
            .await
            .map_err(Refusal::after_saving)?
            .ok_or(Refusal::new("puzzle-closed"))
    }

    async fn share(&self, caller: &Caller, puzzle: &Puzzle, attempt: &Attempt) -> Result<Reply> {
        if !attempt.is_over() {
            // The person has been forgotten, and has begun again, since the button was made.
            return Err(Refusal::new("puzzle-closed"));
        }
        if caller.audience == Audience::CallerOnly {
            return Err(Refusal::new("result-hidden"));
        }
        let streak = self.store.session().streak(caller.user, puzzle.day).await?.current;
        if !self.store.session().add_share(caller.user, puzzle.day, caller.place).await? {
            return Err(Refusal::new("shared-here"));
        }
        Ok(screens::shared(self.settings.public_words(caller), caller.user, puzzle.title(), attempt, streak))
    }
}
