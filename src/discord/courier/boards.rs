//! Keeps one up-to-date message for each game, and never puts an older board over a newer.

use serenity::http::LightMethod;
use tokio::time::Instant;

use super::routes::{Created, Handle, Reached, Token};
use super::ticket::State;
use super::trail::{Errand, Trail};
use super::{Courier, PATIENCE, Ticket};
use crate::discord::payload;
use crate::discord::rest::{Fault, code, decode, retry};
use crate::model::{Delivery, Match, Placement, Stage};
use crate::view::Reply;

/// A board or a reminder that has arrived.
pub(in crate::discord) struct Sent {
    pub delivery: Delivery,
    /// To be removed, which need not hold up the game's next board.
    pub outdated: Vec<Handle>,
}

impl Courier {
    /// Answers with the board: in one request, unless something goes wrong.
    pub async fn answer_with_board(
        &self,
        ticket: &mut Ticket,
        mut placement: Placement,
        game: &Match,
        reply: &Reply,
        overtaken: impl Fn() -> Reply,
    ) -> Option<Sent> {
        let errand = self.trails.begin(game);
        let lane = self.stall(ticket, placement, self.lanes.lock(game.id)).await;
        if errand.is_overtaken() {
            drop(lane);
            self.stand_down(ticket, placement, game, &overtaken()).await;
            return None;
        }
        let clicked_is_gone = self.trails.with(game, |trail| {
            // Someone is using the channel, so what it refused before may work again.
            (trail.edits_refused, trail.posts_refused) = (false, false);
            ticket.clicked.is_some_and(|clicked| trail.has_removed(clicked))
        });
        if clicked_is_gone {
            placement = Placement::Post;
        }
        while ticket.state == State::Unanswered {
            let is_post = placement == Placement::Post;
            match self.answer(ticket, payload::answer(reply, placement), is_post).await {
                Ok(created) => {
                    if let Some(id) = if is_post { created } else { ticket.clicked } {
                        let board = Handle { id, token: Some(ticket.token.clone()), is_original: true };
                        return Some(self.land(game, board, is_post));
                    }
                }
                Err(fault) if fault.has_code(code::UNKNOWN_MESSAGE) && !is_post => {
                    placement = Placement::Post;
                }
                Err(_) => break,
            }
        }
        drop(lane);
        let own = (ticket.state == State::Acknowledged).then_some(&ticket.token);
        let sent = self.insist(&errand, game, reply, own.map(|token| (token, placement))).await;
        if sent.is_none() && errand.is_overtaken() {
            self.stand_down(ticket, placement, game, &overtaken()).await;
        }
        sent
    }

    /// Brings the game's message up to date, with no interaction to answer.
    pub async fn refresh(&self, game: &Match, reply: &Reply) -> Option<Sent> {
        self.insist(&self.trails.begin(game), game, reply, None).await
    }

    pub async fn remind(&self, game: &Match, reply: &Reply) -> Option<Sent> {
        let (errand, nonce) = (self.trails.begin(game), nonce());
        // Outside the lane, so that a slow reminder cannot hold up the move that it asks for.
        let attempt =
            || async { if errand.is_overtaken() { Ok(None) } else { self.post(game, reply, &nonce).await } };
        let reminder = retry(Instant::now() + PATIENCE, attempt).await.ok()??;
        let _lane = self.lanes.lock(game.id).await;
        let overtaken = errand.is_overtaken();
        Some(self.trails.with(game, |trail| {
            let outdated =
                if overtaken { vec![reminder] } else { trail.land_reminder(reminder, game.version) };
            Sent { delivery: trail.delivery(), outdated }
        }))
    }

    pub async fn remove(&self, game: &Match, messages: Vec<Handle>) {
        for message in messages {
            let removal = retry(Instant::now() + PATIENCE, || self.reach(game, &message, None)).await;
            if !matches!(removal, Ok(Reached::Done | Reached::Gone)) {
                // It is still there, so a click on it can rewrite it after all.
                self.trails.with(game, |trail| trail.pardon(message.id));
                tracing::debug!("message {} of match {} could not be removed", message.id, game.id);
            }
        }
    }

    /// Tries every route until the board arrives, a newer one takes over, or patience runs out.
    /// The lane is free between tries.
    async fn insist(
        &self,
        errand: &Errand<'_>,
        game: &Match,
        reply: &Reply,
        own: Option<(&Token, Placement)>,
    ) -> Option<Sent> {
        let nonce = nonce();
        let attempt = || async {
            let _lane = self.lanes.lock(game.id).await;
            if errand.is_overtaken() {
                return Ok(None);
            }
            if let Some((token, placement)) = own
                && let Some(board) = self.original(token, Some(reply)).await?
                && !self.trails.with(game, |trail| trail.has_removed(board.id))
            {
                return Ok(Some(self.land(game, board, placement == Placement::Post)));
            }
            self.edit_or_post(game, reply, &nonce).await
        };
        let result = retry(Instant::now() + PATIENCE, attempt).await;
        result.inspect_err(|fault| tracing::warn!("could not show game {}: {fault}", game.id)).ok()?
    }

    /// Finds an interaction's own message, if it turns out to have one, and puts `reply` on it.
    async fn original(&self, token: &Token, reply: Option<&Reply>) -> Result<Option<Handle>, Fault> {
        let method = if reply.is_some() { LightMethod::Patch } else { LightMethod::Get };
        let request = token.original(method).body(reply.map(payload::message));
        match self.rest.send(request).await.and_then(|body| decode::<Created>(&body)) {
            Ok(found) => Ok(Some(Handle { id: found.id(), token: Some(token.clone()), is_original: true })),
            Err(fault) if fault.is_passing() => Err(fault),
            Err(_) => Ok(None),
        }
    }

    async fn edit_or_post(&self, game: &Match, reply: &Reply, nonce: &str) -> Result<Option<Sent>, Fault> {
        if let Some(board) = self.trails.with(game, |trail| trail.board()) {
            match self.reach(game, &board, Some(reply)).await? {
                // Read again, since its token may have been dropped on the way.
                Reached::Done => {
                    return Ok(self
                        .trails
                        .with(game, |trail| trail.board())
                        .map(|board| self.land(game, board, false)));
                }
                Reached::NoRoute => return Ok(None),
                Reached::Gone => self.trails.with(game, Trail::lose_board),
            }
        }
        if matches!(game.stage, Stage::Lapsed(..)) {
            return Ok(None);
        }
        Ok(self.post(game, reply, nonce).await?.map(|board| self.land(game, board, true)))
    }

    /// A game has one live board. A finished one's result may stand on any that is clicked.
    fn land(&self, game: &Match, board: Handle, is_new: bool) -> Sent {
        self.trails.with(game, |trail| {
            let outdated = trail.land(board, game.version, is_new || game.is_open());
            Sent { delivery: trail.delivery(), outdated }
        })
    }

    /// Settles an interaction whose board a newer one has overtaken.
    async fn stand_down(&self, ticket: &mut Ticket, placement: Placement, game: &Match, note: &Reply) {
        match (ticket.state, placement) {
            (_, Placement::Rewrite) => self.promise(ticket, placement).await,
            (State::Unanswered, _) => self.reply(ticket, Placement::Private, note).await,
            (State::Acknowledged, _) => {
                // At worst a placeholder or an old board stays, and a click on that heals it.
                let posted = retry(Instant::now() + PATIENCE, || self.original(&ticket.token, None)).await;
                let Ok(Some(posted)) = posted else { return };
                let lane = self.lanes.lock(game.id).await;
                // Its reply was lost, yet someone may have played on it since.
                let is_spare = self.trails.with(game, |trail| trail.condemn(posted.id));
                drop(lane);
                self.remove(game, is_spare.then_some(posted).into_iter().collect()).await;
            }
            (State::Dead, _) => {}
        }
    }
}

fn nonce() -> String {
    fastrand::u64(..).to_string()
}
