//! Moving and resigning.

use super::changes::Matches;
use super::rules;
use super::rules::Change;
use super::state::{Address, Match, Play, Stamp};
use crate::base::UserId;
use crate::game::Cell;
use crate::request::{Caller, Refusal, Result, is_too_long, read_move};
use crate::store::Session;

impl Matches {
    /// Applies `rule` only if the board that was clicked shows the game as it stands.
    pub(super) async fn click(
        &self,
        db: Session<'_>,
        at: Address,
        user: UserId,
        stamp: Stamp,
        rule: impl Fn(&Play) -> Result<Change>,
    ) -> Result<Match> {
        let rule = |now: &Match| match now.live_at(stamp) {
            // A private board is brought up to date instead, since a refusal would push it out of sight.
            Some(_) if now.terms.has_private_boards && now.concerns() != Some(user) => {
                rules::outdated(now, user)
            }
            Some(play) => rule(play).map(Some),
            None => rules::outdated(now, user),
        };
        self.change(db, at, rule).await
    }

    pub(super) async fn typed_move(&self, db: Session<'_>, caller: &Caller, typed: &str) -> Result<Match> {
        let rule = |now: &Match| {
            let play = now.live().ok_or(Refusal::GAME_OVER)?;
            rules::check_turn(play, caller.user)?;
            rules::play_cell(play, read_move(&play.game, typed)?).map(Some)
        };
        // The cache saves a round trip, unless another process has ended the game that it holds.
        let tried = match self.cached_game(caller) {
            Some(at) => self.change(db, at, rule).await,
            None => Err(Refusal::GAME_GONE),
        };
        if tried.as_ref().is_err_and(|refusal| [Refusal::GAME_OVER, Refusal::GAME_GONE].contains(refusal)) {
            return self.change(db, Address::of(&own_game(db, caller).await?), rule).await;
        }
        tried
    }

    /// The finished game or, where there was only a challenge to withdraw, `None`.
    pub(super) async fn resign(&self, db: Session<'_>, caller: &Caller) -> Result<Option<Match>> {
        let (open, user) = (db.open_in(caller.place.channel, caller.user).await?, caller.user);
        let own = open.iter().find(|open| open.is_played_by(user));
        let left = own
            .or_else(|| open.iter().find(|open| open.is_challenge_from(user)))
            .ok_or(Refusal::new("no-game"))?;
        let closed = self.change(db, Address::of(left), |now| rules::leave(now, user).map(Some)).await?;
        if own.is_some() {
            return Ok(Some(closed));
        }
        self.boards.announce(closed);
        Ok(None)
    }

    /// Carries out a confirmed resignation. A player who agreed to abort has not agreed to lose, so the game
    /// comes back still open if it has got under way since.
    pub(super) async fn confirm_resign(
        &self,
        db: Session<'_>,
        at: Address,
        user: UserId,
        ply: usize,
    ) -> Result<Match> {
        let rule = |now: &Match| match now.live() {
            None if now.terms.has_private_boards => rules::outdated(now, user),
            Some(play) if now.terms.tournament.is_none() && play.is_under_way() && ply < Play::UNDER_WAY => {
                Ok(None)
            }
            _ => rules::leave(now, user).map(Some),
        };
        self.change(db, at, rule).await
    }

    /// Takes a person out of every open match, in every channel.
    pub async fn dismiss(&self, user: UserId) -> Result<()> {
        for open in self.store.session().open_with(user).await? {
            let rule = |now: &Match| Ok(rules::leave(now, user).ok());
            self.boards.announce(self.change(self.store.session(), Address::of(&open), rule).await?);
        }
        Ok(())
    }

    /// Where the caller's game in this channel is, going by the cache alone.
    pub(super) fn cached_game(&self, caller: &Caller) -> Option<Address> {
        self.open.find(caller.place.channel, |open| open.is_played_by(caller.user)).as_ref().map(Address::of)
    }
}

/// The caller's game in this channel. The store is asked, since the cache may still hold one that
/// another process has ended.
pub(super) async fn own_game(db: Session<'_>, caller: &Caller) -> Result<Match> {
    db.game_of(caller.place.channel, caller.user).await?.ok_or(Refusal::new("no-game"))
}

/// The legal cells that contain what has been typed so far. If the text names a cell, that one comes first.
pub(super) async fn suggest(db: Session<'_>, caller: &Caller, typed: &str) -> Result<Vec<String>> {
    if is_too_long(typed) {
        return Ok(Vec::new());
    }
    let own = own_game(db, caller).await?;
    let game = &own.live().ok_or(Refusal::new("no-game"))?.game;
    let named = game.read_move(typed).ok();
    let typed = typed.trim().to_lowercase();
    let mut cells = game.legal_moves();
    cells.retain(|&cell| Some(cell) == named || cell.to_string().contains(&typed));
    cells.sort_by_key(|&cell| Some(cell) != named);
    Ok(cells.iter().map(Cell::to_string).collect())
}
