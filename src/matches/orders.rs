//! Carries out the commands that are for one of the caller's games.

use super::buttons::Order;
use super::changes::Matches;
use super::choosing::Meant;
use super::state::{Address, Match, OfferKind, Stamp};
use super::tournaments::Handled;
use super::{rules, screens};
use crate::request::{Answer, Caller, Post, Refusal, Result, Shown, read_move};
use crate::screen::Reply;
use crate::store::Session;

impl Matches {
    pub(super) async fn obey(&self, db: Session<'_>, caller: &Caller, order: &Order) -> Result<Handled> {
        // The cache saves a move a round trip, unless another process has ended the game that it holds.
        if let (Order::Move(_), Some(quick)) = (order, self.cached_quick_game(caller)) {
            match self.carry_out(db, caller, &quick, None, order).await {
                Err(refusal) if [Refusal::GAME_OVER, Refusal::GAME_GONE].contains(&refusal) => {}
                handled => return handled,
            }
        }
        match self.meant(db, caller, order).await? {
            Meant::One(game) => {
                let stamp = (!game.is_quick_game_of(caller.user)).then(|| game.stamp());
                self.carry_out(db, caller, &game, stamp, order).await
            }
            Meant::Unclear(question) => {
                let view = self.boards.view(self.settings.words_for(caller));
                Ok(Answer::aside(screens::ask_which(view, &question)).into())
            }
        }
    }

    /// Carries out an order in the game that the caller picked when asked which they meant. The reply replaces
    /// the question, so that it cannot be answered twice.
    pub(super) async fn obey_in(
        &self,
        db: Session<'_>,
        caller: &Caller,
        at: Address,
        stamp: Stamp,
        order: &Order,
    ) -> Result<Handled> {
        let game = self.read(db, at).await?;
        if !game.committed().contains(&Some(caller.user)) {
            return Err(Refusal::new("not-your-game"));
        }
        Ok(match self.carry_out(db, caller, &game, Some(stamp), order).await? {
            Handled::Answered(answer) if *order != Order::Board => match answer.shown {
                Shown::Update(update) if update.message.key.viewer.is_none() => {
                    let done = Reply::saying(self.settings.words_for(caller), "done-elsewhere");
                    Answer::from(done).followed_by(Some(*update)).into()
                }
                shown => shown.into(),
            },
            handled => handled,
        })
    }

    /// If the match was chosen among others, `chosen_at` is its stamp at the time. A move or a resignation
    /// then counts only in that position.
    pub(super) async fn carry_out(
        &self,
        db: Session<'_>,
        caller: &Caller,
        game: &Match,
        chosen_at: Option<Stamp>,
        order: &Order,
    ) -> Result<Handled> {
        let (at, user) = (Address::of(game), caller.user);
        let check_unchanged = |now: &Match| match chosen_at {
            Some(stamp) if now.is_open() && now.stamp() != stamp => Err(Refusal::new("position-changed")),
            _ => Ok(()),
        };
        let board = match order {
            Order::Move(typed) => {
                let rule = |now: &Match| {
                    check_unchanged(now)?;
                    let play = now.live().ok_or(Refusal::GAME_OVER)?;
                    rules::check_turn(play, user)?;
                    rules::play_cell(play, read_move(&play.game, typed)?).map(Some)
                };
                self.boards.board_for(user, self.change(db, at, rule).await?)
            }
            Order::Resign => {
                let rule =
                    |now: &Match| check_unchanged(now).and_then(|()| rules::leave(now, user).map(Some));
                let board = self.boards.board_for(user, self.change(db, at, rule).await?);
                if board.match_.play().is_none() {
                    self.boards.announce(board.match_);
                    return Ok(self.remark(caller, "done-withdrawn"));
                }
                board
            }
            // It pings nobody, or repeating it would pester the opponent.
            Order::Board => {
                let post = game.is_public().then_some(Post::Board);
                self.boards.seen_by(user, self.limits.within(caller, post, self.read(db, at)).await?)
            }
            Order::Draw => return self.offer(db, caller, game, OfferKind::Draw).await,
            Order::Undo => return self.offer(db, caller, game, OfferKind::Undo).await,
            Order::Hint => return self.answer_with_hint(db, caller, game).await,
        };
        Ok(self.post(db, caller, board).await)
    }
}
