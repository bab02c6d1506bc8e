//! `/ttt draw` and `/ttt undo`, and the answers to the offers that they make.

use std::sync::{Arc, OnceLock};

use super::address::Address;
use super::computer_player::ComputerPlayer;
use super::matches::Matches;
use super::rules::assistance;
use crate::app::{Result, failed_after_saving};
use crate::model::{
    Caller, Delivery, Done, Match, MatchId, Notice, Offer, OfferKind, OfferMessage, OfferState, Outcome,
    Play, Refusal, Stage,
};
use crate::store::Session;

#[derive(Debug)]
pub(in crate::app) struct Offers {
    pub(super) matches: Arc<Matches>,
    pub(super) computer: Arc<ComputerPlayer>,
}

impl Offers {
    pub async fn make(&self, db: Session<'_>, caller: &Caller, kind: OfferKind) -> Result<Outcome> {
        let own = self.matches.own_game(db, caller).await?;
        let (at, user) = (Address::of(&own), caller.user);
        // The draw on offer that this one accepts, which may be newer than `own`.
        let met = OnceLock::new();
        let changed = match (own.play().and_then(Play::computer), kind) {
            (Some(_), OfferKind::Draw) => match self.computer.consider_draw(db, at, user).await? {
                goes_on if goes_on.is_open() => return Ok(Outcome::Done(Done::ComputerPlaysOn)),
                drawn => drawn,
            },
            (Some(_), OfferKind::Undo) => {
                let rule = |now: &Match| {
                    assistance::undo_at_once(now.live().ok_or(Refusal::GameOver)?, user).map(Some)
                };
                self.matches.change(db, at, rule).await?
            }
            (None, _) => {
                let rule = |now: &Match| match assistance::offer(
                    now,
                    user,
                    kind,
                    self.matches.boards.is_rated(now),
                )? {
                    Stage::Playing(_) if !caller.can_post(now) => Err(Refusal::OfferWouldBeHidden),
                    stage => {
                        if let Some((offer, OfferState::Accepted)) = Offer::changed(&now.stage, &stage) {
                            met.get_or_init(|| offer);
                        }
                        Ok(Some(stage))
                    }
                };
                self.matches.change(db, at, rule).await?
            }
        };
        Ok(match changed.live().and_then(|play| play.offer) {
            Some(offer) => Outcome::Offer(Box::new(OfferMessage {
                match_: changed,
                offer,
                state: OfferState::Open,
                delivery: Delivery::default(),
            })),
            None => {
                if let Some(met) = met.get() {
                    self.matches.boards.announce_offer(db, &changed, met.number).await;
                }
                Outcome::Board(Box::new(self.matches.boards.board_for(user, changed)))
            }
        })
    }

    /// Returns the offer, and the board if accepting it has changed that.
    pub async fn answer(
        &self,
        db: Session<'_>,
        caller: &Caller,
        id: MatchId,
        number: u32,
        accepts: bool,
    ) -> Result<(OfferMessage, Option<Notice>)> {
        let rule = |now: &Match| assistance::answer(now, caller.user, number, accepts);
        let current = self.matches.change(db, Address::new(caller.place, id), rule).await?;
        let offer =
            db.offer(&current, number).await.map_err(failed_after_saving)?.ok_or(Refusal::UnknownButton)?;
        let mut board = None;
        if offer.state == OfferState::Accepted && caller.can_post(&current) {
            board = Some(self.matches.boards.change_notice(current));
        } else if offer.state == OfferState::Accepted {
            self.matches.boards.announce(current);
        }
        Ok((offer, board))
    }
}
