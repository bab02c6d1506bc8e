//! What players do once a match exists: moving and resigning.

use std::sync::Arc;

use super::address::Address;
use super::matches::Matches;
use super::rules;
use crate::app::Result;
use crate::base::UserId;
use crate::game::Cell;
use crate::model::{Board, Caller, Match, Play, Refusal, Stage, Stamp, read_move};
use crate::store::{Session, Store};

#[derive(Debug)]
pub(in crate::app) struct Playing {
    matches: Arc<Matches>,
}

impl Playing {
    pub(super) fn new(matches: Arc<Matches>) -> Self {
        Self { matches }
    }

    /// Applies `rule` only if the board that was clicked shows the game as it stands.
    pub(super) async fn click(
        &self,
        db: Session<'_>,
        at: Address,
        user: UserId,
        stamp: Stamp,
        rule: impl Fn(&Play) -> Result<Stage>,
    ) -> Result<Match> {
        let rule = |now: &Match| match now.live_at(stamp) {
            Some(play) => rule(play).map(Some),
            None => rules::outdated(now, user),
        };
        self.matches.change(db, at, rule).await
    }

    pub async fn typed_move(&self, db: Session<'_>, caller: &Caller, typed: &str) -> Result<Board> {
        let rule = |now: &Match| {
            let play = now.live().ok_or(Refusal::GameOver)?;
            rules::check_turn(play, caller.user)?;
            rules::play_cell(play, read_move(&play.game, typed)?).map(Some)
        };
        // The cache saves a round trip, unless another process has ended the game that it holds.
        let tried = match self.matches.cached_game(caller) {
            Some(at) => self.matches.change(db, at, rule).await,
            None => Err(Refusal::GameGone),
        };
        let played = match tried {
            Err(Refusal::GameOver | Refusal::GameGone) => {
                self.matches.change(db, Address::of(&self.matches.own_game(db, caller).await?), rule).await?
            }
            tried => tried?,
        };
        Ok(self.matches.boards.board_for(caller.user, played))
    }

    /// The legal cells that fit what has been typed so far, the one that it names first.
    pub async fn suggest(&self, db: Session<'_>, caller: &Caller, typed: &str) -> Result<Vec<Cell>> {
        let own = self.matches.own_game(db, caller).await?;
        let game = &own.live().ok_or(Refusal::NoGame)?.game;
        let named = game.read_move(typed).ok();
        let typed = typed.trim().to_lowercase();
        let mut cells = game.legal_moves();
        cells.retain(|&cell| Some(cell) == named || cell.to_string().contains(&typed));
        cells.sort_by_key(|&cell| Some(cell) != named);
        Ok(cells)
    }

    /// It pings nobody, or repeating it would pester the opponent.
    pub async fn repost(&self, db: Session<'_>, caller: &Caller) -> Result<Board> {
        let at = Address::of(&self.matches.own_game(db, caller).await?);
        Ok(self.matches.boards.board(self.matches.read(db, at).await?))
    }

    /// The final board or, where there was only a challenge to withdraw, `None`.
    pub async fn resign(&self, db: Session<'_>, caller: &Caller) -> Result<Option<Board>> {
        if let Some(own) = self.matches.find(db, caller, Match::is_played_by).await? {
            let ended = self.leave(db, Address::of(&own), caller.user).await?;
            return Ok(Some(self.matches.boards.board_for(caller.user, ended)));
        }
        let challenge =
            self.matches.find(db, caller, Match::is_challenge_from).await?.ok_or(Refusal::NoGame)?;
        self.matches.boards.announce(self.leave(db, Address::of(&challenge), caller.user).await?);
        Ok(None)
    }

    /// Someone who agreed to abort has not agreed to lose. If they must be asked again, this
    /// returns the number of moves now played.
    pub(super) async fn confirm_resign(
        &self,
        db: Session<'_>,
        at: Address,
        user: UserId,
        ply: usize,
    ) -> Result<Option<usize>> {
        let rule = |now: &Match| match now.live() {
            Some(play) if play.is_under_way() && ply < Play::UNDER_WAY => Ok(None),
            _ => rules::leave(now, user).map(Some),
        };
        let current = self.matches.change(db, at, rule).await?;
        if let Some(play) = current.live() {
            return Ok(Some(play.game.moves().len()));
        }
        self.matches.boards.announce(current);
        Ok(None)
    }

    /// Takes a person out of every open match, in every channel.
    pub async fn dismiss(&self, store: &Store, user: UserId) -> Result<()> {
        for open in store.session().open_with(user).await? {
            let rule = |now: &Match| Ok(rules::leave(now, user).ok());
            self.matches
                .boards
                .announce(self.matches.change(store.session(), Address::of(&open), rule).await?);
        }
        Ok(())
    }

    async fn leave(&self, db: Session<'_>, at: Address, user: UserId) -> Result<Match> {
        self.matches.change(db, at, |now| rules::leave(now, user).map(Some)).await
    }
}
