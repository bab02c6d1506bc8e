//! Rate limits. A request that a bot was told not to send is an offence.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

type Headers = Vec<(&'static str, String)>;

#[derive(Default)]
pub struct RateLimits {
    channels: HashMap<u64, Window>,
    /// For the edits of messages that are over an hour old, by channel.
    old_edits: HashMap<u64, Window>,
    /// By interaction.
    tokens: HashMap<u64, Window>,
    /// By server, or outside one by channel.
    follow_ups: HashMap<u64, Window>,
    /// When each path that got a 429 may be tried again.
    pub(super) paths: HashMap<String, Instant>,
    pub(super) global: Option<Instant>,
}

struct Window {
    limit: u32,
    length: Duration,
    used: u32,
    ends: Instant,
}

impl RateLimits {
    /// Allows the channel's own routes this many requests in each such time.
    pub fn limit_channel(&mut self, channel: u64, limit: u32, length: Duration) {
        self.channels.insert(channel, Window::new(limit, length));
    }

    /// From now on, the channel's messages count as over an hour old.
    pub fn age_messages(&mut self, channel: u64) {
        self.old_edits.insert(channel, Window::new(3, Duration::from_secs(6)));
    }

    /// This limit has no headers.
    pub(super) fn spend_edit(&mut self, channel: u64) -> Result<(), Duration> {
        self.old_edits.get_mut(&channel).map_or(Ok(()), |window| window.spend().map(drop))
    }

    /// Counts a request. Returns its headers or, if it is one too many, the time to wait.
    pub(super) fn spend(&mut self, channel: u64) -> Result<Headers, Duration> {
        self.channels.get_mut(&channel).map_or(Ok(Vec::new()), Window::spend)
    }

    pub(super) fn spend_token(&mut self, interaction: u64) -> Result<Headers, Duration> {
        self.tokens.entry(interaction).or_insert_with(|| Window::new(5, Duration::from_secs(2))).spend()
    }

    /// This limit has no headers. Private follow-ups count too.
    pub fn spend_follow_up(&mut self, server: u64) -> Result<(), Duration> {
        let window = self.follow_ups.entry(server).or_insert_with(|| Window::new(30, Duration::from_mins(1)));
        window.spend().map(drop)
    }
}

impl Window {
    fn new(limit: u32, length: Duration) -> Self {
        Self { limit, length, used: 0, ends: Instant::now() }
    }

    fn spend(&mut self) -> Result<Headers, Duration> {
        let now = Instant::now();
        if now >= self.ends {
            (self.used, self.ends) = (0, now + self.length);
        }
        if self.used == self.limit {
            return Err(self.ends - now);
        }
        self.used += 1;
        Ok(vec![
            ("x-ratelimit-limit", self.limit.to_string()),
            ("x-ratelimit-remaining", (self.limit - self.used).to_string()),
            ("x-ratelimit-reset-after", (self.ends - now).as_secs_f64().to_string()),
            ("x-ratelimit-bucket", "abcd".to_owned()),
        ])
    }
}

/// The `scope` is `user`, `shared` or `global`.
pub(super) fn too_many_requests(wait: Duration, scope: &str) -> Response {
    let headers =
        [("retry-after", wait.as_secs_f64().ceil().to_string()), ("x-ratelimit-scope", scope.to_owned())];
    let body = json!({ "message": "You are being rate limited.", "retry_after": wait.as_secs_f64(), "global": scope == "global" });
    (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
}
