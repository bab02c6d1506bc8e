//! A serenity `Client` for one session of one shard, on a thread and a runtime of its own.
//!
//! Its runner can spin without yielding, which here stalls nothing else.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parking_lot::Mutex;
use serde_json::json;
use serenity::all::{
    ClientBuilder, Context, Event, GatewayError, GatewayIntents, HttpBuilder, RawEventHandler, ShardId,
    ShardManager, ShardMessenger, ShardRunnerMessage,
};
use serenity::constants::Opcode;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::sync::{Notify, TryLockError};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::closing::{Close, listen_on_this_thread};
use super::health::{CHECK_EVERY, Runner, Signs};

/// A runner reads its messages twice a second.
pub(super) const GOODBYE_TIME: Duration = Duration::from_millis(550);

/// What all of a process's clients are started with.
pub(in crate::discord) struct ClientSettings {
    pub token: String,
    pub url: String,
    pub total_shards: u32,
    /// Only so that serenity need not build one.
    pub http: reqwest::Client,
    /// Called on the client's thread, so it must hand the event on and return.
    pub on_event: Box<dyn Fn(Event) + Send + Sync>,
}

/// Dropping it ends the client and its thread.
pub(super) struct ShardClient(Arc<ClientState>);

/// How a client ended by itself.
pub(super) enum Exit {
    /// With a close code after which no session can succeed.
    Fatal(u16),
    SessionOver,
}

struct ClientState {
    shard: ShardId,
    settings: Arc<ClientSettings>,
    manager: OnceLock<Arc<ShardManager>>,
    ws_url: OnceLock<Arc<tokio::sync::Mutex<String>>>,
    /// To the first runner, which is the only one that is allowed to run.
    messenger: OnceLock<ShardMessenger>,
    ticks: AtomicU64,
    last_event: Mutex<Option<Instant>>,
    last_handshake: Mutex<Option<Instant>>,
    /// Discord numbers a session's events from 1, and serenity keeps the last number to itself.
    events: AtomicU64,
    latency: Mutex<Option<Duration>>,
    news: Notify,
    fatal_code: OnceLock<u16>,
    ended: CancellationToken,
}

impl ShardClient {
    /// It comes with each close of its connection by the gateway.
    pub fn start(
        shard: u32,
        settings: Arc<ClientSettings>,
    ) -> std::io::Result<(Self, UnboundedReceiver<Close>)> {
        let (listener, closes) = unbounded_channel();
        let state = Arc::new(ClientState {
            shard: ShardId(shard),
            settings,
            manager: OnceLock::new(),
            ws_url: OnceLock::new(),
            messenger: OnceLock::new(),
            ticks: AtomicU64::new(0),
            last_event: Mutex::new(None),
            last_handshake: Mutex::new(None),
            events: AtomicU64::new(0),
            latency: Mutex::new(None),
            news: Notify::new(),
            fatal_code: OnceLock::new(),
            ended: CancellationToken::new(),
        });
        let (on_idle, on_thread) = (Arc::clone(&state), Arc::clone(&state));
        std::thread::Builder::new().name(format!("shard-{shard}")).spawn(move || {
            let _ended = on_thread.ended.clone().drop_guard();
            listen_on_this_thread(listener);
            let mut builder = tokio::runtime::Builder::new_current_thread();
            match builder.enable_all().on_thread_park(move || drop(on_idle.follow_runner())).build() {
                Ok(runtime) => {
                    runtime.block_on(on_thread.ended.run_until_cancelled(on_thread.run()));
                    // A name lookup may still be waiting for its answer.
                    runtime.shutdown_background();
                }
                Err(error) => tracing::error!("shard {shard} cannot start: {error}"),
            }
        })?;
        Ok((Self(state), closes))
    }

    pub async fn exit(&self) -> Exit {
        self.0.ended.cancelled().await;
        self.0.fatal_code.get().map_or(Exit::SessionOver, |&code| Exit::Fatal(code))
    }

    /// Waits for a READY, a RESUMED or the answer to a heartbeat.
    pub async fn has_news(&self) {
        self.0.news.notified().await;
    }

    /// One more than serenity sends by itself. Its answer changes the runner's latency.
    pub fn send_heartbeat(&self) {
        if let Some(messenger) = self.0.messenger.get() {
            let heartbeat = json!({ "op": Opcode::Heartbeat, "d": self.0.events.load(Ordering::Relaxed) });
            messenger.websocket_message(heartbeat.to_string().into());
        }
    }

    pub fn last_event(&self) -> Option<Instant> {
        *self.0.last_event.lock()
    }

    /// `None` if serenity is writing them just now, or the client has ended.
    pub fn signs(&self) -> Option<Signs> {
        let runner = self.0.follow_runner().ok().filter(|_| !self.0.ended.is_cancelled())?;
        Some(Signs {
            ticks: self.0.ticks.load(Ordering::Relaxed),
            last_event: self.last_event(),
            last_handshake: *self.0.last_handshake.lock(),
            runner,
        })
    }

    /// Closes the socket. The second message always fails, and that stops even a runner that spins.
    pub fn close(&self, code: u16) {
        if let Some(messenger) = self.0.messenger.get() {
            for _ in 0..2 {
                messenger.send_to_shard(ShardRunnerMessage::Close(code, None));
            }
        }
    }
}

impl Drop for ShardClient {
    fn drop(&mut self) {
        self.0.ended.cancel();
        self.close(4000);
    }
}

impl ClientState {
    async fn run(self: &Arc<Self>) {
        let ticking = async {
            loop {
                tokio::time::sleep(CHECK_EVERY).await;
                self.ticks.fetch_add(1, Ordering::Relaxed);
            }
        };
        let Err(error) = (tokio::select! { ended = self.run_client() => ended, never = ticking => never })
        else {
            return;
        };
        let code = match *error {
            serenity::Error::Gateway(GatewayError::InvalidAuthentication) => 4004,
            serenity::Error::Gateway(GatewayError::InvalidGatewayIntents) => 4013,
            serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents) => 4014,
            _ => return tracing::warn!("shard {} failed: {error}", self.shard),
        };
        self.fatal_code.get_or_init(|| code);
    }

    async fn run_client(self: &Arc<Self>) -> Result<(), Box<serenity::Error>> {
        // The builder asks REST for the gateway's address, heedless of limits and outages, and falls
        // back to Discord's own. With no origin its request fails unsent, and ours is put in below.
        let http = HttpBuilder::new(&self.settings.token)
            .client(self.settings.http.clone())
            .ratelimiter_disabled(true)
            .proxy("");
        let mut client = ClientBuilder::new_with_http(http.build(), GatewayIntents::empty())
            .raw_event_handler(EventRelay(Arc::clone(self)))
            .await?;
        client.ws_url.lock().await.clone_from(&self.settings.url);
        self.ws_url.get_or_init(|| Arc::clone(&client.ws_url));
        self.manager.get_or_init(|| Arc::clone(&client.shard_manager));
        // A runner that loses its session would otherwise wait five seconds for itself to finish,
        // deaf but listed as connected.
        client.shard_manager.shutdown_finished(self.shard);
        Ok(client.start_shard(self.shard.0, self.settings.total_shards).await?)
    }

    /// serenity drops a runner whose session is over and dials for a new one, past the pacer. This
    /// also runs whenever the thread is about to wait, as that dial must, and so ends the client first.
    fn follow_runner(&self) -> Result<Option<Runner>, TryLockError> {
        let Some(manager) = self.manager.get() else { return Ok(None) };
        let runners = manager.runners.try_lock()?;
        let Some(info) = runners.get(&self.shard) else {
            if self.messenger.get().is_some() {
                self.ended.cancel();
            }
            return Ok(None);
        };
        self.messenger.get_or_init(|| info.runner_tx.clone());
        if std::mem::replace(&mut *self.latency.lock(), info.latency) != info.latency {
            self.tell_news();
        }
        Ok(Some(Runner { stage: info.stage, latency: info.latency }))
    }

    fn tell_news(&self) {
        // This causes an early health check, which would take a timer with no tick for a stall.
        self.ticks.fetch_add(1, Ordering::Relaxed);
        self.news.notify_one();
    }
}

/// Raw, because only there does an interaction arrive that serenity could not parse.
struct EventRelay(Arc<ClientState>);

#[serenity::async_trait]
impl RawEventHandler for EventRelay {
    async fn raw_event(&self, _: Context, event: Event) {
        *self.0.last_event.lock() = Some(Instant::now());
        self.0.events.fetch_add(1, Ordering::Relaxed);
        if let (Event::Ready(event), Some(url)) = (&event, self.0.ws_url.get()) {
            // From now on this client dials only to resume.
            url.lock().await.clone_from(&event.ready.resume_gateway_url);
        }
        match event {
            Event::Ready(_) | Event::Resumed(_) => {
                *self.0.last_handshake.lock() = Some(Instant::now());
                self.0.tell_news();
            }
            _ => (self.0.settings.on_event)(event),
        }
    }
}
