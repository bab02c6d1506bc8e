//! Clicks on a live board, and leaving every match at once.

use super::changes::Matches;
use super::rules;
use super::rules::Change;
use super::state::{Address, Match, Play, Stamp};
use crate::base::UserId;
use crate::request::Result;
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
            Some(_) if !now.is_public() && now.concerns() != Some(user) => rules::outdated(now, user),
            Some(play) => rule(play).map(Some),
            None => rules::outdated(now, user),
        };
        self.change(db, at, rule).await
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
            None if !now.is_public() => rules::outdated(now, user),
            Some(play)
                if now.terms.tournament.is_none() && play.is_under_way() && !play.was_under_way(ply) =>
            {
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
}
