//! `/ttt daily` and its buttons. A person's attempt lives in the store alone, so it is the same everywhere.

use std::collections::BTreeSet;

use super::attempt::{Attempt, Daily, TRIES};
use super::screens::{self, DailyBoard};
use super::streak::Streak;
use crate::base::UserId;
use crate::game::SmallBoard;
use crate::puzzle::buttons::Key;
use crate::puzzle::day::Day;
use crate::puzzle::generator;
use crate::puzzle::puzzles::Puzzles;
use crate::puzzle::task::TryState;
use crate::request::{Audience, Caller, Post, Refusal, Result};
use crate::screen::{KeypadKey, Reply};
use crate::store::{Session, StoreError};

const CLOSED: Refusal = Refusal::new("puzzle-closed");

impl Puzzles {
    /// A day's puzzle is the first that was stored for it, whichever version of the bot made that.
    pub(super) async fn todays(&self) -> Result<Daily> {
        let day = Day::today();
        if let Some(stored) = self.store.session().daily(day).await? {
            return Ok(stored);
        }
        let _generating = self.store.long_session().queue_for(self.generating.lock()).await?;
        if let Some(stored) = self.store.session().daily(day).await? {
            return Ok(stored);
        }
        let puzzle = self.thinker.deep_moves.run(None, move |_| generator::daily(day)).await?;
        self.store.session().add_daily(&Daily { day, puzzle }).await?;
        self.store.session().daily(day).await?.ok_or(Refusal::INTERNAL)
    }

    /// Today's puzzle, where the caller left it. After a wrong move, that is their next try.
    pub(in crate::puzzle) async fn open_daily(&self, caller: &Caller) -> Result<Reply> {
        let daily = self.todays().await?;
        let attempt = match self.store.session().attempt(caller.user, &daily).await? {
            None => {
                // Otherwise they could see the solution, be forgotten, and pass for a first-try solver.
                let tries = if self.forgotten.has(caller.user, daily.day) { TRIES } else { 1 };
                self.save(caller, &daily, Attempt { tries, ..Attempt::first(&daily.puzzle) }).await?
            }
            Some(stored) => match stored.retried(&daily.puzzle) {
                Some(next) => self.save(caller, &daily, next).await?,
                None => stored,
            },
        };
        self.show(caller, daily, attempt, None).await
    }

    /// A button from another version of the attempt changes nothing, and shows it as it stands.
    pub(in crate::puzzle) async fn press_daily(
        &self,
        caller: &Caller,
        day: Day,
        version: u32,
        key: Key,
    ) -> Result<Reply> {
        let daily = self.store.session().daily(day).await?.ok_or(CLOSED)?;
        let stored = self.store.session().attempt(caller.user, &daily).await?.ok_or(CLOSED)?;
        // A puzzle that was opened before midnight can be finished the next day, but not kept for later.
        if !stored.is_over() && day < Day::today().before(1) {
            return Err(CLOSED);
        }
        let is_playing = stored.latest.state == TryState::Playing;
        let (next, zoom) = match key {
            Key::Share => {
                return self.limits.within(caller, Post::Share, self.share(caller, &daily, &stored)).await;
            }
            _ if stored.version != version => (None, None),
            Key::Keypad(KeypadKey::Cell(cell)) if is_playing => {
                let (puzzle, game) = (daily.puzzle.clone(), stored.latest.game.clone());
                let latest =
                    self.thinker.deep_moves.run(caller.user, move |_| puzzle.play(game, cell)).await??;
                (Some(Attempt { version: version + 1, latest, ..stored.clone() }), None)
            }
            Key::Keypad(KeypadKey::Zoom(board)) if is_playing => (None, board),
            Key::Keypad(_) => (None, None),
            Key::TryAgain => (stored.retried(&daily.puzzle), None),
        };
        let attempt = match next {
            Some(next) => self.save(caller, &daily, next).await?,
            None => stored,
        };
        self.show(caller, daily, attempt, zoom).await
    }

    /// To be called before a person's data is deleted.
    pub async fn note_forgetting(&self, db: Session<'_>, user: UserId) -> Result<(), StoreError> {
        let day = Day::today();
        if db.has_played(user, day).await? {
            self.forgotten.add(user, day);
        }
        Ok(())
    }

    async fn show(
        &self,
        caller: &Caller,
        daily: Daily,
        attempt: Attempt,
        zoom: Option<SmallBoard>,
    ) -> Result<Reply> {
        let streak = if attempt.is_over() {
            self.store.session().streak(caller.user, Day::today()).await.map_err(Refusal::after_saving)?
        } else {
            Streak::default()
        };
        let board = DailyBoard { is_todays: daily.day >= Day::today(), daily, attempt, streak, zoom };
        Ok(screens::board(self.settings.words_for(caller), &board, &self.settings.marks(caller.place.guild)))
    }

    /// Returns what is then stored: `next`, or the work of a click that came first.
    async fn save(&self, caller: &Caller, daily: &Daily, next: Attempt) -> Result<Attempt> {
        let mut posts = BTreeSet::new();
        if next.is_over() {
            let servers = self.store.session().servers_of_streak(caller.user).await?;
            let todays = servers.into_iter().chain([caller.place.guild]).map(|guild| (guild, Day::today()));
            let days = todays.chain([(caller.place.guild, daily.day)]);
            posts.extend(days.filter_map(|(guild, day)| self.post_key(guild, day)));
        }
        if self.store.session().save_attempt(caller, daily, &next, &posts).await? {
            self.stale_posts.lock().extend(posts);
            return Ok(next);
        }
        self.store.session().attempt(caller.user, daily).await.map_err(Refusal::after_saving)?.ok_or(CLOSED)
    }

    async fn share(&self, caller: &Caller, daily: &Daily, attempt: &Attempt) -> Result<Reply> {
        if !attempt.is_over() {
            // The person has been forgotten, and has begun again, since the button was made.
            return Err(CLOSED);
        }
        if caller.audience == Audience::CallerOnly {
            return Err(Refusal::new("result-hidden"));
        }
        let streak = self.store.session().streak(caller.user, daily.day).await?.current;
        if !self.store.session().add_share(caller.user, daily.day, caller.place).await? {
            return Err(Refusal::new("shared-here"));
        }
        Ok(screens::shared(self.settings.public_words(caller), caller.user, daily, attempt, streak))
    }
}
