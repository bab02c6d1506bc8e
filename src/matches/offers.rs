//! Asking for a draw or an undo, and the answers to such offers.

use super::changes::Matches;
use super::rules;
use super::rules::{Change, Happened};
use super::state::{Address, Match, MatchId, OfferKind, OfferState, Play};
use super::tournaments::Handled;
use crate::messages::Delivery;
use crate::request::{Answer, Caller, Post, Refusal, Result};
use crate::store::Session;

impl Matches {
    pub(super) async fn offer(
        &self,
        db: Session<'_>,
        caller: &Caller,
        own: &Match,
        kind: OfferKind,
    ) -> Result<Handled> {
        let (at, user) = (Address::of(own), caller.user);
        let granted = match (own.play().and_then(Play::computer), kind) {
            (Some(_), OfferKind::Draw) => match self.consider_draw(db, at, user).await? {
                goes_on if goes_on.is_open() => return Ok(self.remark(caller, "done-computer-plays-on")),
                drawn => drawn,
            },
            (Some(_), OfferKind::Undo) => {
                let rule =
                    |now: &Match| rules::undo_at_once(now.live().ok_or(Refusal::GAME_OVER)?, user).map(Some);
                self.limits
                    .within(caller, own.is_public().then_some(Post::Board), self.change(db, at, rule))
                    .await?
            }
            (None, _) => {
                let rule = |now: &Match| match rules::make_offer(now, user, kind, self.boards.is_rated(now))?
                {
                    Change { happened: Happened::Asked, .. } if !now.can_be_posted_for(caller) => {
                        Err(Refusal::new("offer-hidden"))
                    }
                    change => Ok(Some(change)),
                };
                // To accept an offer by making the same one pings nobody.
                let is_public = own.is_public();
                let post =
                    own.live().is_some_and(|play| is_public && play.offer.is_none()).then_some(Post::Offer);
                let (changed, change) =
                    self.limits.within(caller, post, self.change_and_tell(db, at, rule)).await?;
                let offer = change.and_then(|change| change.offer).ok_or(Refusal::INTERNAL)?;
                if is_public && offer.state == OfferState::Open {
                    self.boards.presence.note(user, &changed);
                    let update = self.boards.offer_update(&changed, offer, Delivery::default());
                    return Ok(Answer::from(update).in_a_new_message().into());
                }
                self.boards.announce_offer(db, &changed, offer.number).await;
                changed
            }
        };
        Ok(self.post(db, caller, self.boards.board_for(user, granted)).await)
    }

    /// Answers with the offer's message. If it was accepted, the board follows.
    pub(super) async fn answer_offer(
        &self,
        db: Session<'_>,
        caller: &Caller,
        id: MatchId,
        number: u32,
        accepts: bool,
    ) -> Result<Handled> {
        let rule = |now: &Match| rules::answer_offer(now, caller.user, number, accepts);
        let current = self.change(db, Address::new(caller.place, id), rule).await?;
        self.boards.presence.note(caller.user, &current);
        if !current.is_public() {
            return Ok(self.show(db, self.boards.board(current)).await);
        }
        let (offer, delivery) =
            db.offer(id, number).await.map_err(Refusal::after_saving)?.ok_or(Refusal::UNKNOWN_BUTTON)?;
        let answer = Answer::from(self.boards.offer_update(&current, offer, delivery));
        if offer.state == OfferState::Accepted && current.can_be_posted_for(caller) {
            return Ok(answer.followed_by(Some(self.boards.update(self.boards.board(current)))).into());
        } else if offer.state == OfferState::Accepted {
            self.boards.announce(current);
        }
        Ok(answer.into())
    }
}
