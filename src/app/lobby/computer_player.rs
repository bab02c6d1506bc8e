//! The computer's side of a game.

use std::sync::Arc;

use super::address::Address;
use super::matches::Matches;
use super::rules::{self, assistance};
use crate::app::Result;
use crate::app::thinker::Thinker;
use crate::base::{Locks, UserId};
use crate::game::{Cell, Rules};
use crate::model::{Level, Match, MatchId, OfferKind, Refusal};
use crate::store::{Session, Store};

#[derive(Debug)]
pub(in crate::app) struct ComputerPlayer {
    matches: Arc<Matches>,
    thinker: Arc<Thinker>,
    /// Held while it thinks, so that it thinks once.
    searches: Locks<MatchId>,
}

impl ComputerPlayer {
    pub(super) fn new(matches: Arc<Matches>, thinker: Arc<Thinker>) -> Self {
        Self { matches, thinker, searches: Locks::default() }
    }

    /// Plays its move if it still owes one. Should that fail, the match comes back as it was,
    /// and its alarm tries again.
    pub async fn play(&self, store: &Store, asked: Match) -> Match {
        let at = Address::of(&asked);
        let _search = self.searches.lock(asked.id).await;
        let attempt = async {
            let mut cell = None;
            if let (Some(play), Some(level)) = (asked.live(), asked.computer_to_move())
                && self.matches.open.get(at).is_some_and(|cached| cached.turn == asked.turn)
            {
                cell = Some(self.thinker.choose(play.game.clone(), level).await?);
            }
            let rule = |now: &Match| match (now.live(), cell) {
                (Some(play), Some(cell)) if now.turn == asked.turn => rules::play_cell(play, cell).map(Some),
                _ => Ok(None),
            };
            self.matches.change(store.session(), at, rule).await
        };
        attempt.await.unwrap_or(asked)
    }

    /// It accepts unless it stands better. The match comes back drawn, or else still open.
    pub(super) async fn consider_draw(&self, db: Session<'_>, at: Address, user: UserId) -> Result<Match> {
        let asked = self.matches.read(db, at).await?;
        let play = asked.live().ok_or(Refusal::GameOver)?;
        rules::check_turn(play, user)?;
        let by = play.game.turn();
        assistance::check_may_ask(play, by, OfferKind::Draw)?;
        let declines = self.thinker.stands_worse(play.game.clone()).await?;
        let rule = |now: &Match| match now.live_at(play.stamp()) {
            Some(play) if declines => Ok(Some(assistance::decline(play, by))),
            Some(play) => assistance::grant(play, by, OfferKind::Draw).map(Some),
            None => Err(Refusal::PositionChanged),
        };
        self.matches.change(db, at, rule).await
    }

    /// The game is stored as assisted before the search, so that no crash leaves a hint unrecorded.
    pub async fn hint(&self, db: Session<'_>, asked: &Match, user: UserId) -> Result<Cell> {
        let rule = |now: &Match| assistance::take_hint(now.live().ok_or(Refusal::GameOver)?, user);
        let hinted = self.matches.change(db, Address::of(asked), rule).await?;
        let game = hinted.live().ok_or(Refusal::GameOver)?.game.clone();
        // On a free choice, drawing the board again would lose the small one that was picked.
        let is_free_choice = matches!(game.rules(), Rules::Ultimate(_)) && game.board_in_play().is_none();
        if !is_free_choice && asked.live().is_some_and(|play| !play.is_assisted()) {
            self.matches.boards.announce(hinted);
        }
        self.thinker.choose(game, Level::Expert).await
    }
}
