//! The two ways to a message: an interaction's token for 15 minutes, and the channel wherever the
//! bot is present.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serenity::http::{LightMethod, Request, Route};
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::base::{ChannelId, Held, Locks, MessageId, Place};
use crate::discord::payload;
use crate::discord::rest::{Body, Rest, RestError, code};
use crate::discord::token::Token;
use crate::view::Reply;

/// Each takes a connection, and thousands can fall due together.
const TOKEN_REQUESTS_AT_ONCE: usize = 128;

/// A message of ours, and the token that reaches it.
#[derive(Clone)]
pub(super) struct SentMessage {
    pub id: MessageId,
    pub token: Option<Token>,
    /// The token's own response or clicked message, rather than a follow-up.
    pub is_original: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Via {
    Token,
    Channel,
}

/// The right to send one request, which was queued for.
pub(super) enum Slot<'a> {
    Token { _permit: SemaphorePermit<'a> },
    Channel { id: ChannelId, _head_of_queue: Held<'a, ChannelId> },
}

/// How a request went, short of an error that is temporary.
pub(super) enum Tried {
    Done(SentMessage),
    MessageGone,
    /// It was deleted, or the bot can no longer see it.
    ChannelGone,
    TokenDead(Token),
    /// Discord would not take the message as it was written.
    Rejected,
    Closed,
}

/// The tries at one post by one route, any of which may have been carried out unseen.
pub(super) struct PostTries {
    via: Via,
    may_have_posted: AtomicBool,
}

pub(super) struct Routes {
    rest: Arc<Rest>,
    token_requests: Semaphore,
    /// A channel's requests go one at a time, so that each knows the limit that the last one left.
    channel_queues: Locks<ChannelId>,
}

impl SentMessage {
    pub fn without_token(id: MessageId) -> Self {
        Self { id, token: None, is_original: false }
    }
}

impl Via {
    pub fn is_open(self, place: Place, token: Option<&Token>) -> bool {
        match self {
            Self::Token => token.is_some_and(Token::is_fresh),
            Self::Channel => place.bot_present,
        }
    }
}

impl PostTries {
    pub fn new(via: Via) -> Self {
        Self { via, may_have_posted: AtomicBool::new(false) }
    }

    /// After such a try, a channel post is repeated even if no longer wanted, since its nonce then
    /// gives the message's id. A follow-up takes no nonce, so it is not repeated at all.
    pub fn may_go_on(&self, is_wanted: bool) -> bool {
        if self.may_have_posted() { self.via == Via::Channel } else { is_wanted }
    }

    pub fn may_have_posted(&self) -> bool {
        self.may_have_posted.load(Ordering::Relaxed)
    }

    pub fn note(&self, tried: Result<Tried, RestError>) -> Result<Tried, RestError> {
        self.may_have_posted.fetch_or(matches!(tried, Err(RestError::Uncertain(_))), Ordering::Relaxed);
        tried
    }
}

impl Routes {
    pub fn new(rest: Arc<Rest>) -> Self {
        Self {
            rest,
            token_requests: Semaphore::new(TOKEN_REQUESTS_AT_ONCE),
            channel_queues: Locks::default(),
        }
    }

    pub async fn queue(&self, via: Via, channel: ChannelId) -> Slot<'_> {
        match via {
            Via::Token => {
                Slot::Token { _permit: self.token_requests.acquire().await.expect("it is never closed") }
            }
            Via::Channel => {
                let head_of_queue = self.channel_queues.lock(channel).await;
                self.rest.wait_for_channel(channel).await;
                Slot::Channel { id: channel, _head_of_queue: head_of_queue }
            }
        }
    }

    /// Edits a message to `reply` or, without one, deletes it.
    pub async fn change(
        &self,
        slot: &Slot<'_>,
        message: &SentMessage,
        reply: Option<&Reply>,
    ) -> Result<Tried, RestError> {
        let (route, token) = match (slot, &message.token) {
            (Slot::Token { .. }, None) => return Ok(Tried::Closed),
            (Slot::Token { .. }, Some(token)) if message.is_original => (token.original(), Some(token)),
            (Slot::Token { .. }, Some(token)) => (token.follow_up(message.id), Some(token)),
            (Slot::Channel { id, .. }, _) => {
                (Route::ChannelMessage { channel_id: id.0.into(), message_id: message.id.0.into() }, None)
            }
        };
        let method = if reply.is_some() { LightMethod::Patch } else { LightMethod::Delete };
        self.send(Request::new(route, method), reply.map(payload::edit), token, |_| Ok(message.clone())).await
    }

    pub async fn post(
        &self,
        slot: &Slot<'_>,
        token: Option<&Token>,
        reply: &Reply,
        nonce: &str,
    ) -> Result<Tried, RestError> {
        let (route, token, nonce) = match (slot, token) {
            (Slot::Token { .. }, None) => return Ok(Tried::Closed),
            (Slot::Token { .. }, Some(token)) => (token.follow_ups(), Some(token), None),
            (Slot::Channel { id, .. }, _) => {
                (Route::ChannelMessages { channel_id: id.0.into() }, None, Some(nonce))
            }
        };
        let request = Request::new(route, LightMethod::Post);
        let posted = |body: &[u8]| {
            Ok(SentMessage { id: payload::created(body)?, token: token.cloned(), is_original: false })
        };
        self.send(request, Some(payload::post(reply, nonce)), token, posted).await
    }

    /// Finds an interaction's original message, and puts `reply` on it. Someone is waiting, so it
    /// does not queue.
    pub async fn original(&self, token: &Token, reply: Option<&Reply>) -> Result<Tried, RestError> {
        if !token.is_fresh() {
            return Ok(Tried::Closed);
        }
        let method = if reply.is_some() { LightMethod::Patch } else { LightMethod::Get };
        let request = Request::new(token.original(), method);
        let found = |body: &[u8]| {
            Ok(SentMessage { id: payload::created(body)?, token: Some(token.clone()), is_original: true })
        };
        self.send(request, reply.map(payload::edit), Some(token), found).await
    }

    async fn send(
        &self,
        request: Request<'_>,
        body: Option<Body>,
        token: Option<&Token>,
        message: impl FnOnce(&[u8]) -> Result<SentMessage, RestError>,
    ) -> Result<Tried, RestError> {
        let way = match *request.route_ref() {
            Route::ChannelMessage { channel_id, .. } | Route::ChannelMessages { channel_id } => {
                format!("channel {channel_id}")
            }
            _ => "an interaction's token".to_owned(),
        };
        let error = match self.rest.send_with(request, body.as_ref()).await {
            Ok(body) => return message(&body).map(Tried::Done),
            Err(error) if error.is_temporary() => return Err(error),
            Err(error) if error.has_code(code::UNKNOWN_MESSAGE) => return Ok(Tried::MessageGone),
            Err(error) => error,
        };
        let is_dead = error.has_code(code::UNKNOWN_WEBHOOK) || error.has_code(code::INVALID_WEBHOOK_TOKEN);
        if let Some(token) = token.filter(|_| is_dead) {
            return Ok(Tried::TokenDead(token.clone()));
        }
        tracing::warn!("cannot write through {way}: {error}");
        Ok(if error.is_about_the_body() {
            Tried::Rejected
        } else if error.has_code(code::UNKNOWN_CHANNEL) || error.has_code(code::MISSING_ACCESS) {
            Tried::ChannelGone
        } else {
            Tried::Closed
        })
    }
}
