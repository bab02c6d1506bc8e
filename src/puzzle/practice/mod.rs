//! `/ttt puzzle`: one puzzle after another, each with one try. A person's practice is one row in the store.

mod screen;
mod sql;

pub(super) use self::sql::FORGET_USER;
use super::buttons::{PracticeStamp, Wish};
use super::generator::{self, DAILY_MODES, LONGEST_WIN};
use super::puzzles::Puzzles;
use super::task::{Puzzle, Try, TryState};
use crate::base::new_id;
use crate::game::SmallBoard;
use crate::request::{Caller, Refusal, Result};
use crate::screen::{KeypadKey, Reply, code};

const FIRST_LEVEL: u8 = 2;

#[derive(Clone, Debug)]
pub(super) struct Practice {
    stamp: PracticeStamp,
    /// The `win_in` of their next puzzle, unless they ask for another.
    level: u8,
    wish: Wish,
    puzzle: Puzzle,
    latest: Try,
}

impl Puzzles {
    /// The new puzzle takes the place of any that is unfinished.
    pub(super) async fn begin_practice(&self, caller: &Caller, wish: Wish) -> Result<Reply> {
        let mode = wish.mode.or(self.settings.default_mode(caller.place.guild));
        let mode = mode.unwrap_or_else(|| DAILY_MODES[fastrand::usize(..DAILY_MODES.len())]);
        let longest = generator::longest_win(mode);
        if wish.win_in.is_some_and(|win_in| !(1..=longest).contains(&win_in)) {
            return Err(Refusal::new("no-such-puzzle")
                .with("mode", code(mode.name()))
                .with("limit", longest));
        }
        let last = self.store.session().practice(caller.user).await?;
        let level = last.as_ref().map_or(FIRST_LEVEL, |last| last.level);
        let (win_in, last) =
            (wish.win_in.unwrap_or(level.clamp(1, longest)), last.map(|last| last.puzzle.start));
        let generate = move |_| generator::practice(mode, win_in, fastrand::u64(..), last.as_ref());
        let puzzle = self.thinker.advice.run(caller.user, generate).await?;
        let practice = Practice { stamp: new_id(), level, wish, latest: puzzle.new_try(), puzzle };
        self.store.session().begin_practice(caller.user, &practice).await?;
        Ok(self.show_practice(caller, &practice, None))
    }

    /// A key with another stamp changes nothing, and shows their practice as it stands.
    pub(super) async fn press_practice(
        &self,
        caller: &Caller,
        stamp: PracticeStamp,
        key: KeypadKey,
    ) -> Result<Reply> {
        let load =
            async || self.store.session().practice(caller.user).await?.ok_or(Refusal::new("practice-closed"));
        let stored = load().await?;
        let cell = match key {
            _ if stored.stamp != stamp => return Ok(self.show_practice(caller, &stored, None)),
            KeypadKey::Zoom(zoom) => return Ok(self.show_practice(caller, &stored, zoom)),
            KeypadKey::Cell(_) if stored.latest.state != TryState::Playing => {
                return Ok(self.show_practice(caller, &stored, None));
            }
            KeypadKey::Cell(cell) => cell,
        };
        let (puzzle, game) = (stored.puzzle.clone(), stored.latest.game.clone());
        let next =
            stored.after(self.thinker.advice.run(caller.user, move |_| puzzle.play(game, cell)).await??);
        let is_saved = self.store.session().save_practice(caller.user, stamp, &next).await?;
        Ok(self.show_practice(caller, &if is_saved { next } else { load().await? }, None))
    }

    fn show_practice(&self, caller: &Caller, practice: &Practice, zoom: Option<SmallBoard>) -> Reply {
        screen::board(
            self.settings.words_for(caller),
            practice,
            zoom,
            &self.settings.marks(caller.place.guild),
        )
    }
}

impl Practice {
    fn after(self, latest: Try) -> Self {
        let level = match (latest.state, self.wish.win_in) {
            (TryState::Solved, None) => (self.puzzle.win_in + 1).min(LONGEST_WIN),
            (TryState::Refuted, None) => self.puzzle.win_in.saturating_sub(1).max(1),
            (TryState::Playing, _) | (_, Some(_)) => self.level,
        };
        Self { stamp: new_id(), level, latest, ..self }
    }
}
