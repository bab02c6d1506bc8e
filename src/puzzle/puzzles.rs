//! What the daily puzzle and practice share, and the way from a request to either.

use std::sync::Arc;

use super::actions::Action;
use super::buttons::{Press, Wish};
use super::daily::{Forgotten, StalePosts};
use super::day::Day;
use crate::base::UserId;
use crate::computer::Thinker;
use crate::messages::Notices;
use crate::request::{Answer, Caller, PostLimits, Refusal, Result};
use crate::screen::code;
use crate::settings::ServerSettings;
use crate::store::{Session, Store};

pub(crate) struct Puzzles {
    pub(super) store: Arc<Store>,
    pub(super) settings: Arc<ServerSettings>,
    pub(super) notices: Notices,
    pub(super) limits: Arc<PostLimits>,
    pub(super) thinker: Arc<Thinker>,
    /// Held while the daily puzzle is made, so that everyone who comes at midnight waits for one search.
    pub(super) generating: tokio::sync::Mutex<()>,
    pub(super) stale_posts: StalePosts,
    pub(super) forgotten: Forgotten,
}

impl Puzzles {
    pub fn new(
        store: Arc<Store>,
        settings: Arc<ServerSettings>,
        limits: Arc<PostLimits>,
        thinker: Arc<Thinker>,
        notices: Notices,
    ) -> Self {
        let (generating, stale_posts, forgotten) = Default::default();
        Self { store, settings, notices, limits, thinker, generating, stale_posts, forgotten }
    }

    pub async fn handle(&self, db: Session<'_>, caller: &Caller, action: Action) -> Result<Answer> {
        // A search can outlast a session, so each step below opens its own. Those sessions do not carry the
        // claim, so the request is claimed here first.
        db.claim().await?;
        let reply = match action {
            Action::Press(Press::Open) => self.open_daily(caller).await,
            Action::Press(Press::Attempt { day, version, key }) => {
                self.press_daily(caller, day, version, key).await
            }
            Action::Press(Press::Practise) => self.begin_practice(caller, Wish::default()).await,
            Action::Practise(wish) | Action::Press(Press::Next(wish)) => {
                self.begin_practice(caller, wish).await
            }
            Action::Press(Press::Practice { stamp, key }) => self.press_practice(caller, stamp, key).await,
        };
        reply.map(Answer::from)
    }

    /// What to tell someone who has used a game's command with no game, if they are in the middle of a puzzle.
    pub async fn way_to_keypad(&self, db: Session<'_>, user: UserId) -> Result<Option<Refusal>> {
        let (daily, practice) = tokio::try_join!(db.is_solving(user, Day::today()), db.is_practising(user))?;
        let command = if practice { Some("/ttt puzzle") } else { daily.then_some("/ttt daily") };
        Ok(command.map(|command| Refusal::new("puzzle-has-keys").with("command", code(command))))
    }
}
