//! The two ways to a message: an interaction's token for 15 minutes, and the channel wherever the
//! bot is present.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serenity::http::{LightMethod, Request, Route};
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;

use crate::base::{ChannelId, Locks, MessageId};
use crate::discord::payload;
use crate::discord::rest::{Body, RestError, Transport, code};
use crate::discord::token::Token;
use crate::messages::Update;
use crate::screen::Reply;

/// Each takes a connection, and thousands can fall due together.
const TOKEN_REQUESTS_AT_ONCE: usize = 128;

/// A message of ours, and the token that reaches it.
#[derive(Clone)]
pub(super) struct Sent {
    pub id: MessageId,
    pub token: Option<Token>,
    /// It is the token's own response or clicked message, rather than a follow-up.
    pub is_original: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Via {
    Token,
    Channel,
}

/// A route that is open.
pub(super) enum Way {
    Token(Token),
    Channel(ChannelId),
}

pub(super) struct Routes {
    transport: Arc<dyn Transport>,
    token_requests: Semaphore,
    /// A channel's requests go one at a time, so that each knows the limit that the last one left.
    channel_queues: Locks<ChannelId>,
}

impl Sent {
    pub fn original(id: MessageId, token: &Token) -> Self {
        Self { id, token: Some(token.clone()), is_original: true }
    }

    pub fn without_token(id: MessageId) -> Self {
        Self { id, token: None, is_original: false }
    }
}

impl Via {
    /// A channel post that may have been carried out is repeated even if it is no longer wanted,
    /// since its nonce then gives the message's id. A follow-up takes no nonce, so it is not repeated at all.
    pub fn may_post(self, is_wanted: bool, may_have_posted: &AtomicBool) -> bool {
        if may_have_posted.load(Ordering::Relaxed) { self == Self::Channel } else { is_wanted }
    }
}

impl Routes {
    pub fn new(transport: Arc<dyn Transport>) -> Self {
        Self {
            transport,
            token_requests: Semaphore::new(TOKEN_REQUESTS_AT_ONCE),
            channel_queues: Locks::default(),
        }
    }

    /// Waits for the right to send one request, which lasts until the result is dropped.
    pub async fn queue(&self, way: &Way) -> impl Send + use<'_> {
        match *way {
            Way::Token(_) => (self.token_requests.acquire().await.ok(), None),
            Way::Channel(channel) => {
                let head_of_queue = self.channel_queues.lock(channel).await;
                self.transport.wait_for_channel(channel).await;
                (None, Some(head_of_queue))
            }
        }
    }

    /// Edits a message to `reply` or, without one, deletes it.
    pub async fn change(&self, way: &Way, message: &Sent, reply: Option<&Reply>) -> Result<(), RestError> {
        let route = match way {
            Way::Token(token) if message.is_original => token.original(),
            Way::Token(token) => token.follow_up(message.id),
            Way::Channel(id) => {
                Route::ChannelMessage { channel_id: id.0.into(), message_id: message.id.0.into() }
            }
        };
        let method = if reply.is_some() { LightMethod::Patch } else { LightMethod::Delete };
        self.send(Request::new(route, method), reply.map(payload::edit)).await.map(drop)
    }

    /// `name` tells apart the posts for one version. If the outcome is unknown, `may_have_posted` is set.
    pub async fn post(
        &self,
        way: &Way,
        update: &Update,
        name: &str,
        may_have_posted: &AtomicBool,
    ) -> Result<Sent, RestError> {
        let reply = (update.draw)();
        let (route, body, token) = match way {
            Way::Token(token) => (token.follow_ups(), payload::post(&reply, None), Some(token)),
            Way::Channel(id) => (
                Route::ChannelMessages { channel_id: id.0.into() },
                payload::post(&reply, Some(&nonce(update, name))),
                None,
            ),
        };
        let request = self.send(Request::new(route, LightMethod::Post), Some(body));
        let sent = match way {
            Way::Token(_) => self.transport.follow_ups().send(update.message.place, false, request).await,
            Way::Channel(_) => request.await,
        };
        let posted = sent.and_then(|body| payload::created(&body));
        may_have_posted.fetch_or(matches!(posted, Err(RestError::Uncertain(_))), Ordering::Relaxed);
        Ok(Sent { id: posted?, token: token.cloned(), is_original: false })
    }

    /// Finds an interaction's original message, and puts `reply` on it. Someone is waiting, so it
    /// does not queue.
    pub async fn original(&self, token: &Token, reply: Option<&Reply>) -> Result<Sent, RestError> {
        if !token.is_fresh() {
            return Err(RestError::expired_token());
        }
        let method = if reply.is_some() { LightMethod::Patch } else { LightMethod::Get };
        let body = self.send(Request::new(token.original(), method), reply.map(payload::edit)).await?;
        Ok(Sent::original(payload::created(&body)?, token))
    }

    async fn send(&self, request: Request<'_>, body: Option<Body>) -> Result<Vec<u8>, RestError> {
        let way = match *request.route_ref() {
            Route::ChannelMessage { channel_id, .. } | Route::ChannelMessages { channel_id } => {
                format!("channel {channel_id}")
            }
            _ => "an interaction's token".to_owned(),
        };
        self.transport.send(request, body.as_ref()).await.inspect_err(|error| {
            if !error.is_temporary() && !error.has_code(code::UNKNOWN_MESSAGE) && !error.is_token_dead() {
                tracing::warn!("cannot write through {way}: {error}");
            }
        })
    }
}

/// Makes Discord ignore a repeat of a channel post, even one by a restarted process. It may have 25 characters.
fn nonce(update: &Update, name: &str) -> String {
    let hash = Sha256::digest(format!("{} {} {name}", update.message.key, update.version()));
    format!("{:x}", hash[..12].iter().fold(0, |number, &byte| number << 8 | u128::from(byte)))
}
