//! Keeps each shard connected, by replacing its client whenever that is unwell.

mod client;
mod closing;
mod dial;
mod health;
mod pacer;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use serenity::all::{BotGateway, SessionStartLimit};
use serenity::http::Route;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, MissedTickBehavior, sleep, timeout};
use tokio_util::sync::CancellationToken;

pub(super) use self::client::ClientSettings;
use self::client::{Exit, GOODBYE_TIME, ShardClient};
use self::closing::Close;
pub(crate) use self::closing::close_watcher;
use self::dial::Greeting;
pub(super) use self::dial::dial;
use self::health::{CHECK_EVERY, Condition, Health};
use self::pacer::{Backoff, IdentifyPermit, Pacer};
use super::login::{Account, REJECTED_TOKEN};
use super::rest::Rest;
use crate::base::Hearing;

/// With as much again at most, so that shards and bots do not dial in step.
const REDIAL_PAUSE: Duration = Duration::from_millis(750);
/// A session does not wait longer than this to hear how many are left.
const QUOTA_REPORT_TIME: Duration = Duration::from_secs(1);
const LIKELY_CAUSES: &str = "If Discord is not down, it is likely closing with 4010 (an invalid shard: check \
    TTT_SHARDS), 4011 (too many servers for so few shards: raise the total in TTT_SHARDS, or unset it and \
    restart) or 4012 (an API version that it no longer takes: upgrade ttt-bot)";

pub(super) struct Gateway {
    settings: Arc<ClientSettings>,
    rest: Arc<Rest>,
    pacer: Pacer,
    /// Returns how long a silence the shard may let pass, if any clock depends on it.
    on_hearing: Box<dyn Fn(u32, Hearing) -> Option<Duration> + Send + Sync>,
}

/// How a client ended.
enum Lost {
    Undialled,
    Session { reason: &'static str, was_ready: bool },
}

impl Gateway {
    pub fn new(
        settings: ClientSettings,
        account: &Account,
        rest: Arc<Rest>,
        on_hearing: impl Fn(u32, Hearing) -> Option<Duration> + Send + Sync + 'static,
    ) -> Self {
        let pacer = Pacer::new(&account.session_limit, account.shards);
        Self { settings: Arc::new(settings), rest, pacer, on_hearing: Box::new(on_hearing) }
    }

    /// Returns once `stop` is cancelled, or with the reason why the bot cannot go on.
    pub async fn run_shard(&self, shard: u32, stop: &CancellationToken) -> Result<()> {
        let mut client = None;
        let failed = stop.run_until_cancelled(self.supervise(shard, &mut client)).await;
        (self.on_hearing)(shard, Hearing::Deaf);
        failed.transpose()?;
        if let Some(client) = client {
            // This code tells Discord to show the bot as offline at once.
            client.close(1000);
            sleep(GOODBYE_TIME).await;
        }
        Ok(())
    }

    async fn supervise(&self, shard: u32, current: &mut Option<ShardClient>) -> Result<Infallible> {
        let mut backoff = Backoff::default();
        loop {
            let trial = self.wait_for_network(shard).await;
            let permit = self.pacer.permit(shard, || self.report_quota()).await;
            let (client, closes) =
                ShardClient::start(shard, Arc::clone(&self.settings)).context("cannot start a thread")?;
            let lost = self.watch(shard, current.insert(client), closes, trial, permit).await?;
            *current = None;
            let Lost::Session { reason, was_ready } = lost else {
                tracing::warn!("shard {shard}'s dial did not get through; trying again");
                continue;
            };

            tracing::warn!("shard {shard} is disconnected, since {reason}; its clocks stand still meanwhile");
            let pause = backoff.pause(was_ready, Instant::now());
            if backoff.unready > 1 {
                tracing::error!(
                    "shard {shard}'s sessions keep ending before READY; pausing for {pause:.0?}. {LIKELY_CAUSES}"
                );
            } else if !pause.is_zero() {
                tracing::warn!(
                    "shard {shard} keeps losing its session; pausing for {pause:.0?} to spare the day's quota"
                );
            }
            sleep(pause).await;
        }
    }

    async fn wait_for_network(&self, shard: u32) -> Greeting {
        let mut logged = String::new();
        loop {
            match dial(&self.settings.url).await.map_err(|error| error.to_string()) {
                Ok(greeting) => return greeting,
                Err(cause) if cause == logged => {}
                Err(cause) => {
                    tracing::warn!("shard {shard} cannot reach the gateway: {cause}; trying again");
                    logged = cause;
                }
            }
            sleep(REDIAL_PAUSE.mul_f64(1.0 + fastrand::f64())).await;
        }
    }

    async fn report_quota(&self) -> Option<SessionStartLimit> {
        let asking = self.rest.get::<BotGateway>(Route::GatewayBot);
        Some(timeout(QUOTA_REPORT_TIME, asking).await.ok()?.ok()?.session_start_limit)
    }

    /// Follows one session to its end, and keeps reporting what it has heard.
    async fn watch(
        &self,
        shard: u32,
        client: &ShardClient,
        mut closes: UnboundedReceiver<Close>,
        trial: Greeting,
        permit: IdentifyPermit<'_>,
    ) -> Result<Lost> {
        let mut health = Health::new(trial, Instant::now());
        let mut checks = tokio::time::interval(CHECK_EVERY);
        checks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (mut permit, mut was_listening) = (Some(permit), false);
        let reason = loop {
            tokio::select! {
                biased;
                Some(close) = closes.recv() => {
                    let close = close.to_string().replace(&self.settings.token, "[token]");
                    tracing::warn!("the gateway closed shard {shard}'s connection with {close}");
                    continue;
                }
                exit = client.exit() => match exit {
                    Exit::Fatal(code) => bail!("Discord closed the gateway with code {code}. {}", cure(code)),
                    Exit::SessionOver => break "its session is over",
                },
                _ = checks.tick() => {}
                () = client.has_news() => {}
            }
            let (Some(signs), now) = (client.signs(), Instant::now()) else { continue };
            let hearing = match health.check(signs, now) {
                Condition::Undialled => return Ok(Lost::Undialled),
                Condition::Unwell(reason) => break reason,
                Condition::Listening(heard) => Hearing::Until(heard),
                Condition::Waiting => Hearing::Deaf,
            };
            permit.take_if(|_| health.has_identified(now));
            let is_listening = hearing != Hearing::Deaf;
            let patience = (self.on_hearing)(shard, hearing).filter(|_| is_listening);
            if patience.is_some_and(|patience| health.begin_probe(patience, now)) {
                client.send_heartbeat();
            }
            if !std::mem::replace(&mut was_listening, is_listening) && is_listening {
                tracing::info!("shard {shard} is listening");
            }
        };
        (self.on_hearing)(shard, Hearing::Deaf);
        Ok(Lost::Session { reason, was_ready: client.last_event().is_some() })
    }
}

fn cure(code: u16) -> &'static str {
    match code {
        4004 => REJECTED_TOKEN,
        _ => "It refused the intents, although none were asked for. Upgrade ttt-bot",
    }
}
