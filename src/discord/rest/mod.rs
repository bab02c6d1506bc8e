//! The one path by which requests go to Discord.
//!
//! serenity's own rate limiter keeps a bucket per interaction for ever, lets one game's edits
//! stall another's, and ignores a custom base URL. So its requests are sent from here instead.

mod body;
mod client;
mod error;
mod follow_ups;
mod invalid;
mod limits;
mod retry;

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use jiff::fmt::rfc2822::DateTimeParser;
use reqwest::StatusCode;
use reqwest::header::{DATE, HeaderMap};
use serde::de::DeserializeOwned;
use serenity::http::{LightMethod, Request, Route};
use tokio::time::Instant;

pub(super) use self::body::Body;
use self::client::Client;
use self::error::ErrorBody;
pub(super) use self::error::{RestError, code};
pub(super) use self::follow_ups::FollowUps;
use self::limits::{Bucket, Limits};
pub(super) use self::retry::{retry, retry_until};
use super::metrics::Metrics;
use crate::base::{ChannelId, Recent, clock};
use crate::screen::Marks;

/// Each 401 and 403 counts toward a ban.
const SHUT_OUT_PAUSE: Duration = Duration::from_mins(1);
/// Marks that were refused are tried again after this long: the emoji may only have been unavailable.
const MARKS_REFUSED_FOR: Duration = Duration::from_mins(10);
const LONGEST_WAIT: Duration = Duration::from_hours(1);

/// What the outbox needs of Discord. Its tests put their own in Discord's place.
pub(super) trait Transport: Send + Sync {
    /// Waits until the limits allow one request to this channel.
    fn wait_for_channel(&self, channel: ChannelId) -> BoxFuture<'_, ()>;

    fn follow_ups(&self) -> &FollowUps;

    fn send<'a>(
        &'a self,
        request: Request<'a>,
        body: Option<&'a Body>,
    ) -> BoxFuture<'a, Result<Vec<u8>, RestError>>;
}

pub(super) struct Rest {
    pub client: Client,
    token: String,
    api_url: Option<String>,
    limits: Limits,
    pub follow_ups: FollowUps,
    hasher: RandomState,
    /// Remembered, so that a deleted emoji does not cost every click a second request.
    refused_marks: Recent<Marks>,
    pub metrics: Arc<Metrics>,
}

impl Rest {
    pub fn new(token: &str, api_url: Option<&str>, metrics: Arc<Metrics>) -> reqwest::Result<Self> {
        Ok(Self {
            client: Client::new()?,
            token: token.to_owned(),
            api_url: api_url.map(str::to_owned),
            limits: Limits::new(),
            follow_ups: FollowUps::default(),
            hasher: RandomState::new(),
            refused_marks: Recent::new(10_000, MARKS_REFUSED_FOR),
            metrics,
        })
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, RestError> {
        decode(&self.send(Request::new(route, LightMethod::Get)).await?)
    }

    /// Sends the cheapest request that there is, to keep a connection open and the date right.
    pub async fn ping(&self) {
        // The next one makes up for a failure.
        self.send(Request::new(Route::Gateway, LightMethod::Get)).await.ok();
    }

    /// As [`send`](Self::send), but a message that is refused for its marks goes with the default ones.
    pub async fn send_with(&self, request: Request<'_>, body: Option<&Body>) -> Result<Vec<u8>, RestError> {
        let mut json = body.map(|body| &body.json);
        let mut refusal = None;
        if let Some((marks, plain)) = body.and_then(|body| body.fallback.as_ref()) {
            if self.refused_marks.get(marks).is_none() {
                match Box::pin(self.send(request.clone().body(json.cloned()))).await {
                    Err(error) if error.is_about_the_body() && !error.has_code(code::ALREADY_ANSWERED) => {
                        refusal = Some((marks, error));
                    }
                    sent => return sent,
                }
            }
            json = Some(plain);
        }
        let reply = self.send(request.body(json.cloned())).await?;
        // Only now is it known that the marks were at fault.
        if let Some((marks, error)) = refusal {
            tracing::warn!("a server's marks give way to the defaults: {error}");
            self.refused_marks.insert(marks.clone(), ());
        }
        Ok(reply)
    }

    /// Tries once, and returns the body of the reply. What a known limit forbids fails unsent.
    pub async fn send(&self, request: Request<'_>) -> Result<Vec<u8>, RestError> {
        let (buckets, secret): (&[Bucket], _) = match *request.route_ref() {
            Route::InteractionResponse { token, .. } => (&[], token),
            Route::WebhookOriginalInteractionResponse { token, .. }
            | Route::WebhookFollowupMessage { token, .. }
            | Route::WebhookFollowupMessages { token, .. } => {
                (&[Bucket::Webhook(self.hasher.hash_one(token))], token)
            }
            Route::ChannelMessage { channel_id, .. } | Route::ChannelMessages { channel_id } => {
                (&[Bucket::Channel(ChannelId(channel_id.into())), Bucket::Global], &*self.token)
            }
            _ => (&[Bucket::Global], &*self.token),
        };
        let _in_flight = self.client.queue().await?;
        self.limits.admit(buckets)?;
        let own_bucket = buckets.iter().copied().find(|&bucket| bucket != Bucket::Global);
        let secret = secret.to_owned();
        // Boxed, so that the many tasks that only wait for their turn stay small.
        Box::pin(self.exchange(request, own_bucket, &secret)).await.inspect_err(|error| {
            tracing::debug!("a request to Discord failed: {error}");
            self.metrics.count_discord_error(error.kind());
        })
    }

    async fn exchange(
        &self,
        request: Request<'_>,
        bucket: Option<Bucket>,
        secret: &str,
    ) -> Result<Vec<u8>, RestError> {
        // The first request of all, and the ping.
        let tells_the_date = matches!(request.route_ref(), Route::GatewayBot | Route::Gateway);
        let built = request.build(&self.client.http, &format!("Bot {}", self.token), self.api_url.as_deref());
        let built = built.map_err(|_| RestError::Refused {
            status: StatusCode::BAD_REQUEST,
            code: code::NONE,
            reason: "the request could not be built".to_owned(),
        })?;
        let sent = Instant::now();
        let response = built.send().await?;
        let (status, headers) = (response.status(), response.headers());
        let retry_after = number(headers, "retry-after");
        let scope = headers.get("x-ratelimit-scope");
        let (names_a_limit, is_shared) = (scope.is_some(), scope.is_some_and(|scope| scope == "shared"));
        if let (Some(bucket), Some(0.0), Some(wait)) = (
            bucket,
            number(headers, "x-ratelimit-remaining"),
            number(headers, "x-ratelimit-reset-after").and_then(seconds),
        ) {
            self.limits.note_spent(bucket, wait);
        }
        if status != StatusCode::TOO_MANY_REQUESTS {
            self.limits.note_no_ban(sent);
        }
        if status.is_success() {
            self.limits.note_success(bucket);
            if tells_the_date && let Some(date) = headers.get(DATE) {
                DateTimeParser::new().parse_timestamp(date).into_iter().for_each(clock::correct);
            }
            return Ok(response.bytes().await?.into());
        }

        let body: ErrorBody =
            response.bytes().await.ok().and_then(|body| decode(&body).ok()).unwrap_or_default();
        let reason = body.reason(&[secret, &self.token]);
        let is_denied = matches!(status, StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN);
        if is_denied
            || (status == StatusCode::TOO_MANY_REQUESTS && !is_shared)
            || body.code == code::UNKNOWN_WEBHOOK
        {
            self.limits.note_invalid(bucket.filter(|_| is_denied));
        }
        if status.is_server_error() {
            return Err(RestError::Uncertain(format!("Discord answered {status}: {reason}")));
        }
        if status != StatusCode::TOO_MANY_REQUESTS {
            let error = RestError::Refused { status, code: body.code, reason };
            // With no code it may be a firewall's answer, and says nothing about the message.
            let Some(bucket) = bucket.filter(|_| is_denied && body.code == code::NONE) else {
                return Err(error);
            };
            tracing::warn!("a request was {error}; its channel or token waits {SHUT_OUT_PAUSE:?}");
            self.limits.note_spent(bucket, SHUT_OUT_PAUSE);
            return Err(RestError::RateLimited(SHUT_OUT_PAUSE));
        }
        let wait = body.retry_after.or(retry_after).and_then(seconds);
        if body.retry_after.is_none() && !names_a_limit {
            self.limits.note_ban(wait);
            return Err(RestError::Banned);
        }
        self.limits.note_no_ban(sent);
        let wait = wait.unwrap_or(Duration::from_secs(1));
        if body.global {
            tracing::warn!("Discord's global rate limit was reached; channel requests wait {wait:.1?}");
            self.limits.note_spent(Bucket::Global, wait);
        } else if let Some(bucket) = bucket {
            self.limits.note_spent(bucket, wait);
        }
        Err(RestError::RateLimited(wait))
    }
}

impl Transport for Rest {
    fn wait_for_channel(&self, channel: ChannelId) -> BoxFuture<'_, ()> {
        Box::pin(self.limits.wait_for_channel(channel))
    }

    fn follow_ups(&self) -> &FollowUps {
        &self.follow_ups
    }

    fn send<'a>(
        &'a self,
        request: Request<'a>,
        body: Option<&'a Body>,
    ) -> BoxFuture<'a, Result<Vec<u8>, RestError>> {
        Box::pin(self.send_with(request, body))
    }
}

pub(super) fn decode<T: DeserializeOwned>(body: &[u8]) -> Result<T, RestError> {
    serde_json::from_slice(body).map_err(|_| RestError::Uncertain("the reply could not be read".to_owned()))
}

fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn seconds(count: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(count).ok().map(|wait| wait.min(LONGEST_WAIT))
}
