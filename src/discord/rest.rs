//! The one path by which requests go to Discord.
//!
//! serenity's own rate limiter keeps a bucket per interaction for ever, lets one game's edits
//! stall another's, and ignores a custom base URL. So its requests are sent from here instead.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use reqwest::{Response, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::http::{LightMethod, Request, Route};
use tokio::time::Instant;

use super::Login;
use crate::status::Metrics;

/// Discord allows 50 a second on the routes that use the bot's token. Any second holds at most
/// this rate plus this burst.
const GLOBAL_RATE: Quota =
    Quota::per_second(NonZeroU32::new(40).unwrap()).allow_burst(NonZeroU32::new(8).unwrap());
/// Short enough to leave time for a second try before the interaction's deadline.
const CALLBACK_TIMEOUT: Duration = Duration::from_millis(1200);
const TIMEOUT: Duration = Duration::from_secs(5);
const MAX_RETRIES: usize = 6;

/// Discord's error codes, from <https://discord.com/developers/docs/topics/opcodes-and-status-codes>.
pub(super) mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const ALREADY_ANSWERED: u32 = 40060;
    pub const MISSING_ACCESS: u32 = 50001;
}

/// Why a request failed. It holds no URL, since URLs hold tokens.
#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Fault {
    /// Not carried out.
    #[error("rate limited for {0:?}")]
    Limited(Duration),
    /// Not carried out.
    #[error("could not connect")]
    Unreached,
    /// A timeout, a lost reply or a server error: it may or may not have been carried out.
    #[error("{0}")]
    Uncertain(String),
    /// Asking again would not help.
    #[error("refused with {status}, code {code}")]
    Refused { status: StatusCode, code: u32 },
}

impl Fault {
    pub fn is_passing(&self) -> bool {
        !matches!(self, Self::Refused { .. })
    }

    pub fn has_code(&self, wanted: u32) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }

    pub fn has_status(&self, wanted: StatusCode) -> bool {
        matches!(self, Self::Refused { status, .. } if *status == wanted)
    }

    fn kind(&self) -> &'static str {
        match self {
            Self::Limited(_) => "rate_limited",
            Self::Unreached => "unreached",
            Self::Uncertain(_) => "uncertain",
            Self::Refused { .. } => "refused",
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    retry_after: Option<f64>,
    global: bool,
}

pub(super) struct Rest {
    pub client: reqwest::Client,
    authorization: String,
    api_url: Option<String>,
    global_rate: DefaultDirectRateLimiter,
    globally_limited_until: Mutex<Instant>,
    metrics: Arc<Metrics>,
}

impl Rest {
    pub fn new(login: &Login, metrics: Arc<Metrics>) -> reqwest::Result<Self> {
        Ok(Self {
            // A redirect could lead away from DISCORD_API_URL.
            client: reqwest::Client::builder()
                .timeout(TIMEOUT)
                .redirect(reqwest::redirect::Policy::none())
                .build()?,
            authorization: format!("Bot {}", login.token),
            api_url: login.api_url.clone(),
            global_rate: RateLimiter::direct(GLOBAL_RATE),
            globally_limited_until: Mutex::new(Instant::now()),
            metrics,
        })
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Fault> {
        decode(&self.send(Request::new(route, LightMethod::Get)).await?)
    }

    /// Tries once, and returns the body of the reply.
    pub async fn send(&self, request: Request<'_>) -> Result<Vec<u8>, Fault> {
        self.attempt(request).await.inspect_err(|fault| {
            tracing::debug!("a request to Discord failed: {fault}");
            self.metrics.count_discord_error(fault.kind());
        })
    }

    async fn attempt(&self, request: Request<'_>) -> Result<Vec<u8>, Fault> {
        let timeout = match request.route_ref() {
            Route::InteractionResponse { .. } => CALLBACK_TIMEOUT,
            Route::WebhookOriginalInteractionResponse { .. }
            | Route::WebhookFollowupMessage { .. }
            | Route::WebhookFollowupMessages { .. } => TIMEOUT,
            _ => self.global_turn().await.map(|()| TIMEOUT)?,
        };
        let built = request.build(&self.client, &self.authorization, self.api_url.as_deref());
        let built = built.map_err(|_| Fault::Refused { status: StatusCode::BAD_REQUEST, code: 0 })?;
        let response = built.timeout(timeout).send().await.map_err(transport_fault)?;
        if response.status().is_success() {
            return Ok(response.bytes().await.map_err(transport_fault)?.into());
        }
        Err(self.rejection(response).await)
    }

    async fn global_turn(&self) -> Result<(), Fault> {
        let wait = self.globally_limited_until.lock().duration_since(Instant::now());
        if !wait.is_zero() {
            return Err(Fault::Limited(wait));
        }
        self.global_rate.until_ready().await;
        Ok(())
    }

    async fn rejection(&self, response: Response) -> Fault {
        let status = response.status();
        let header =
            response.headers().get("retry-after").and_then(|value| value.to_str().ok()?.parse().ok());
        let body: ErrorBody =
            response.bytes().await.ok().and_then(|body| decode(&body).ok()).unwrap_or_default();
        if status.is_server_error() {
            return Fault::Uncertain(format!("Discord answered {status}"));
        }
        if status != StatusCode::TOO_MANY_REQUESTS {
            return Fault::Refused { status, code: body.code };
        }
        // The body has fractions of a second, and the header is there even when a proxy answers.
        let wait = body.retry_after.or(header).and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let wait = wait.unwrap_or(Duration::from_secs(1)).min(Duration::from_hours(1));
        if body.global {
            *self.globally_limited_until.lock() = Instant::now() + wait;
        }
        Fault::Limited(wait)
    }
}

pub(super) fn decode<T: DeserializeOwned>(body: &[u8]) -> Result<T, Fault> {
    serde_json::from_slice(body).map_err(|_| Fault::Uncertain("the reply could not be read".to_owned()))
}

fn transport_fault(error: reqwest::Error) -> Fault {
    if error.is_connect() { Fault::Unreached } else { Fault::Uncertain(error.without_url().to_string()) }
}

/// Repeats something that is safe to repeat, a few times, while its fault may pass and a new
/// try could begin before `deadline`.
pub(super) async fn retry<T, F>(deadline: Instant, attempt: impl FnMut() -> F) -> Result<T, Fault>
where
    F: Future<Output = Result<T, Fault>>,
{
    let backoff =
        ExponentialBuilder::new().with_min_delay(Duration::from_millis(50)).with_factor(3.0).with_jitter();
    attempt
        .retry(backoff.with_max_times(MAX_RETRIES))
        .when(Fault::is_passing)
        .adjust(|fault, delay| {
            delay.map(|delay| pause(fault, delay)).filter(|&pause| Instant::now() + pause < deadline)
        })
        .await
}

/// Repeats for as long as the fault may pass, at last once a minute.
pub(super) async fn persist<T, F>(task: &str, attempt: impl FnMut() -> F) -> Result<T, Fault>
where
    F: Future<Output = Result<T, Fault>>,
{
    attempt
        .retry(
            ExponentialBuilder::new()
                .with_min_delay(Duration::from_millis(500))
                .with_jitter()
                .without_max_times(),
        )
        .when(Fault::is_passing)
        .adjust(|fault, delay| delay.map(|delay| pause(fault, delay)))
        .notify(|fault, pause| tracing::warn!("cannot {task}: {fault}; trying again in {pause:.1?}"))
        .await
}

fn pause(fault: &Fault, backoff: Duration) -> Duration {
    if let Fault::Limited(wait) = fault { backoff.max(*wait) } else { backoff }
}
