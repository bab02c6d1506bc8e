//! Hands each request to its feature.

use super::actions::{Action, HelpPage, Request};
use super::features::App;
use super::{forget, help};
use crate::matches::Handled;
use crate::request::{Answer, Caller, Placement, Plan, Post, Refusal, Result};
use crate::screen::{Reply, Words};
use crate::settings;
use crate::store::{Claim, Session};

impl App {
    /// Returns `None` if another process has claimed the request, since that process will answer it. A request
    /// needs no `claim` if it only reads, or if no other process could get it.
    pub async fn handle(&self, request: Request, claim: Option<&Claim>) -> Option<Result<Answer>> {
        let (db, Request { caller, action }) = (self.store.session().under(claim), request);
        let clicked = if let Ok(Action::Match(action)) = &action { action.clicked() } else { None };
        let may_make_a_seat = action.as_ref().is_ok_and(Action::may_make_a_seat);
        let answer = async { self.route(db, &caller, action?).await }.await;
        // A refused request is claimed too. Otherwise a slower process could later find it allowed, and
        // carry it out.
        if db.is_claimed_elsewhere().await {
            tracing::debug!("another process has handled an interaction");
            if may_make_a_seat {
                self.arenas.note_seat_replaced(&caller);
            }
            self.matches.note_contested(&caller, clicked).await;
            return None;
        }
        Some(answer)
    }

    pub fn plan(&self, request: &Request) -> Plan {
        let plan = request.plan(self.settings.is_quiet(request.caller.place.guild));
        match &request.action {
            Ok(Action::Match(action))
                if action.posts_a_board() && self.matches.has_only_a_private_game(&request.caller) =>
            {
                Plan::writing(Placement::Private)
            }
            _ => plan,
        }
    }

    /// The language of a reply that only the caller sees.
    pub fn words_for(&self, caller: &Caller) -> Words {
        self.settings.words_for(caller)
    }

    async fn route(&self, db: Session<'_>, caller: &Caller, action: Action) -> Result<Answer> {
        let help = |page| Ok(help::help(self.words_for(caller), page, &self.command_ids.read()).into());
        let say = |key| Ok(Reply::saying(self.words_for(caller), key).into());
        match action {
            Action::Match(action) => match self.matches.handle(db, caller, action).await {
                Ok(Handled::Answered(answer)) => Ok(answer),
                Ok(Handled::OnPrivateBoards(game, focus)) => {
                    self.arenas.answer_in_game(db, caller, &game, focus).await
                }
                Err(refusal) if refusal == Refusal::NO_GAME => {
                    Err(self.puzzles.way_to_keypad(db, caller.user).await?.unwrap_or(refusal))
                }
                Err(refusal) => Err(refusal),
            },
            Action::Arena(action) => self.arenas.handle(db, caller, action).await,
            Action::Puzzle(action) => self.puzzles.handle(db, caller, action).await,
            Action::Records(action) => self.records.handle(db, caller, action).await,
            Action::Settings(action) => self.change_settings(db, caller, action).await,
            Action::Stats(player) => {
                let post = (!self.settings.is_quiet(caller.place.guild)).then_some(Post::Records);
                self.limits.within(caller, post, self.stats(db, caller, player)).await
            }
            Action::AskToForget => Ok(forget::question(self.words_for(caller)).into()),
            Action::Forget if db.is_claimed_elsewhere().await => Err(Refusal::UNAVAILABLE),
            Action::Forget => self.forget(caller.user).await.and_then(|()| say("done-forgotten")),
            Action::Help => help(HelpPage::Commands),
            Action::TurnHelpTo(page) => help(page),
            Action::Dismiss => say("done-nothing"),
        }
    }

    /// If the change names a daily channel, the puzzle is first posted there to prove that the bot can
    /// post.
    async fn change_settings(
        &self,
        db: Session<'_>,
        caller: &Caller,
        action: settings::Action,
    ) -> Result<Answer> {
        let Some((channel, words)) = self.settings.daily_channel_after(caller, &action)? else {
            return self.settings.handle(db, caller, action).await;
        };
        db.claim().await?;
        self.puzzles.try_channel(caller, channel, words).await?;
        // The request's own session may have run out of time by now.
        self.settings.handle(self.store.session(), caller, action).await
    }
}
