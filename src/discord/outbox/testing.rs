//! An outbox in front of a scripted Discord, for its tests.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use reqwest::StatusCode;
use serde_json::{Value, json};
use serenity::http::{LightMethod, Request, Route};
use tokio::time::sleep;

use super::Outbox;
use super::routes::Sent;
use crate::base::ChannelId;
use crate::discord::rest::{Body, FollowUps, RestError, Transport};
use crate::discord::token::Token;
use crate::messages::{Arrival, Delivery, Message, MessageKey, Receipt, Status, Update};
use crate::screen::Reply;
use crate::testing::{PLACE, id};

pub(super) const SECOND: Duration = Duration::from_secs(1);

/// Each request takes a second. A post makes message 100, then 101, and so on.
#[derive(Default)]
pub(super) struct Script {
    /// Such as `edit v2 on 70 by channel`.
    requests: Mutex<Vec<String>>,
    pub bodies: Mutex<Vec<Value>>,
    /// For the next requests, in order.
    failures: Mutex<VecDeque<RestError>>,
    pub channel_wait: Mutex<Duration>,
    posts: AtomicU64,
    follow_ups: FollowUps,
}

impl Transport for Script {
    fn wait_for_channel(&self, _: ChannelId) -> BoxFuture<'_, ()> {
        Box::pin(sleep(*self.channel_wait.lock()))
    }

    fn follow_ups(&self) -> &FollowUps {
        &self.follow_ups
    }

    fn send<'a>(
        &'a self,
        request: Request<'a>,
        body: Option<&'a Body>,
    ) -> BoxFuture<'a, Result<Vec<u8>, RestError>> {
        let body: Value = body.map(|body| serde_json::from_slice(&body.json).unwrap()).unwrap_or_default();
        let target = match request.route_ref() {
            Route::ChannelMessage { message_id, .. } => format!("on {message_id} by channel"),
            Route::WebhookFollowupMessage { message_id, .. } => format!("on {message_id} by token"),
            Route::ChannelMessages { .. } => "by channel".to_owned(),
            _ => "by token".to_owned(),
        };
        let (method, text) = (*request.method_ref(), body["content"].as_str().unwrap_or_default());
        self.requests.lock().push(match method {
            LightMethod::Post => format!("post {text} {target}"),
            LightMethod::Patch => format!("edit {text} {target}"),
            _ => format!("delete {target}"),
        });
        self.bodies.lock().push(body);
        Box::pin(async move {
            sleep(SECOND).await;
            self.failures.lock().pop_front().map_or(Ok(()), Err)?;
            let id = 100 + self.posts.fetch_add((method == LightMethod::Post).into(), Ordering::Relaxed);
            Ok(json!({ "id": id.to_string() }).to_string().into())
        })
    }
}

pub(super) struct Bench {
    pub discord: Arc<Script>,
    pub outbox: Outbox,
    arrivals: Arc<Mutex<Vec<(u32, Arrival)>>>,
    /// As the store has it.
    pub stored: Message,
}

impl Bench {
    /// Version 1 is shown on message 70.
    pub fn new() -> Self {
        let mut bench = Self::with_no_message();
        bench.stored.delivery = Delivery { message: Some(id(70)), shown: 1, ..Delivery::default() };
        bench.outbox.expect(&Arc::new(bench.update(1)));
        bench
    }

    pub fn private() -> Self {
        let mut bench = Self::with_no_message();
        bench.stored.key.viewer = Some(id(201));
        bench
    }

    pub fn with_no_message() -> Self {
        let (discord, stored) =
            (Arc::new(Script::default()), Message::new(MessageKey::public("board", id(1), 0), PLACE, ""));
        Self { outbox: Outbox::new(discord.clone()), discord, arrivals: Arc::default(), stored }
    }

    pub fn update(&self, version: u32) -> Update {
        let (arrivals, reply) =
            (Arc::clone(&self.arrivals), Reply { content: format!("v{version}"), ..Reply::default() });
        Update {
            status: Status::Open,
            on_arrival: Box::new(move |arrival| arrivals.lock().push((version, arrival))),
            ..Update::new(Message { wanted: version, ..self.stored.clone() }, reply)
        }
    }

    pub fn send(&self, version: u32) {
        self.outbox.send(self.update(version), None);
    }

    /// A click on `message` is answered with this version.
    pub fn click(&self, version: u32, message: u64) {
        let clicked = Arc::new(self.update(version));
        let courier = self.outbox.expect(&clicked);
        courier.note_shown(&clicked, Sent::original(id(message), &token()), true, Arrival::Edited);
    }

    pub fn fail(&self, errors: impl IntoIterator<Item = RestError>) {
        self.discord.failures.lock().extend(errors);
    }

    /// Waits until nothing is being sent, and takes the requests so far.
    pub async fn requests(&self) -> Vec<String> {
        self.outbox.finish().await;
        std::mem::take(&mut self.discord.requests.lock())
    }

    pub fn last_arrival(&self) -> (u32, Arrival) {
        *self.arrivals.lock().last().unwrap()
    }

    /// Takes the message's receipt, as if it had been saved.
    pub fn receipt(&self) -> Receipt {
        let receipts = self.outbox.receipts().unsaved();
        self.outbox.receipts().note_saved(&receipts);
        receipts.into_iter().find(|receipt| receipt.key == self.stored.key).unwrap()
    }
}

pub(super) fn refused(code: u32) -> RestError {
    RestError::Refused { status: StatusCode::NOT_FOUND, code, reason: String::new() }
}

pub(super) fn lost() -> RestError {
    RestError::Uncertain(String::new())
}

fn token() -> Token {
    Token::new(1.into(), "secret")
}
