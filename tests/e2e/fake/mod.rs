//! A fake Discord on loopback: gateway and REST, with each channel's messages.
//!
//! It refuses what Discord would refuse, and records as an offence whatever a correct bot would
//! never send.

mod application;
mod faults;
mod gateway;
mod limits;
mod message;
mod network;
mod person;
mod rate_limits;
mod rest;
mod spec;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::routing::get;
use axum::serve::ListenerExt;
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::sync::{oneshot, watch};

pub use self::faults::{Channel, Fault, Route};
pub use self::gateway::Upset;
pub use self::message::Message;
pub use self::network::{Network, certify};
pub use self::person::{Install, Pending, Person};

pub const TOKEN: &str = "MTAw.fake.bot-secret";
/// How every interaction's token begins.
pub const INTERACTION_SECRET: &str = "aW50ZXJhY3Rpb24";
/// The bot's user id and its application's.
pub const BOT: u64 = 100;
pub const OTHER_BOT: u64 = 101;
pub const DEADLINE: Duration = Duration::from_secs(3);
/// Only a failing test waits this long.
pub const GIVE_UP: Duration = Duration::from_mins(1);

#[derive(Clone)]
pub struct Discord {
    pub url: String,
    /// The same server without TLS, and with no network in the way.
    pub plain_url: String,
    /// With no path, like Discord's own.
    socket_origin: String,
    /// To REST and to the gateway, if it was started [`Discord::over_tls`].
    pub networks: Option<[Arc<Network>; 2]>,
    state: Arc<Mutex<State>>,
    changes: watch::Sender<()>,
}

#[derive(Default)]
pub struct State {
    pub shards: u32,
    pub application: application::Application,
    /// Fields to add to a person wherever an interaction describes them.
    pub profiles: HashMap<u64, Value>,
    /// Changes every interaction before it is sent.
    pub mangle: Option<fn(&mut Value)>,
    pub rate_limits: rate_limits::RateLimits,
    pub channels: HashMap<u64, Channel>,
    /// The ids of servers' emoji that no button may use.
    pub deleted_emoji: Vec<u64>,
    /// Each request's route and the status that it got.
    pub requests: Vec<(Route, u16)>,
    pub offences: Vec<String>,
    /// Answers that came after the deadline.
    pub late: usize,
    pub gateway: gateway::Gateway,
    pub faults: faults::Faults,
    /// When set, every message as it stood after each post and edit, by channel.
    pub history: Option<HashMap<u64, Vec<Message>>>,
    /// By channel and id.
    messages: BTreeMap<(u64, u64), Message>,
    interactions: HashMap<u64, Interaction>,
    nonces: HashMap<String, u64>,
    pub last_id: u64,
    serving_the_dead: bool,
    losing_the_reply: bool,
}

struct Interaction {
    kind: u64,
    caller: u64,
    guild: Option<u64>,
    channel: u64,
    install: Install,
    /// Discord makes every reply private.
    hidden: bool,
    sent: Instant,
    /// The clicked message, until an answer makes a new one.
    original: Option<u64>,
    answered: bool,
    expired: bool,
    follow_ups: Vec<u64>,
    waiter: Option<oneshot::Sender<Answer>>,
}

/// An interaction's first answer.
pub struct Answer {
    pub callback: u64,
    pub message: Option<Message>,
    /// Each with its name, and then its value.
    pub suggestions: Vec<[String; 2]>,
    #[allow(dead_code, reason = "read by the benchmarks")]
    pub latency: Duration,
}

impl Discord {
    pub async fn start() -> Self {
        Self::serve(false).await
    }

    pub async fn over_tls() -> Self {
        Self::serve(true).await
    }

    async fn serve(tls: bool) -> Self {
        spec::load();
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let networks = tls.then(|| ["REST", "gateway"].map(|name| Network::start(name, address)));
        let (url, socket_origin) = match &networks {
            Some([rest, gateway]) => {
                (format!("https://{}", rest.address), format!("wss://{}", gateway.address))
            }
            None => (format!("http://{address}"), format!("ws://{address}")),
        };
        let discord = Self {
            url,
            plain_url: format!("http://{address}"),
            socket_origin,
            networks,
            state: Arc::new(Mutex::new(State { shards: 1, last_id: 1_000_000, ..State::default() })),
            changes: watch::Sender::new(()),
        };
        let routes = Router::new()
            .route("/", get(gateway::connect))
            .route("/resume", get(gateway::connect))
            .fallback(rest::serve)
            .with_state(discord.clone());
        let listener = listener.tap_io(|socket| socket.set_nodelay(true).unwrap());
        tokio::spawn(axum::serve(listener, routes).into_future());
        discord
    }

    pub fn read<T>(&self, look: impl FnOnce(&State) -> T) -> T {
        look(&self.state.lock())
    }

    pub fn change<T>(&self, act: impl FnOnce(&mut State) -> T) -> T {
        let result = act(&mut self.state.lock());
        self.changes.send_replace(());
        result
    }

    /// Waits until `look` finds something, checking after each change.
    pub async fn until<T>(&self, what: &str, look: impl Fn(&State) -> Option<T>) -> T {
        let mut changes = self.changes.subscribe();
        let found = async {
            loop {
                match self.read(&look) {
                    Some(found) => return found,
                    None => changes.changed().await.unwrap(),
                }
            }
        };
        tokio::time::timeout(GIVE_UP, found).await.unwrap_or_else(|_| panic!("waited in vain for {what}"))
    }

    pub async fn until_true(&self, what: &str, holds: impl Fn(&State) -> bool) {
        self.until(what, |state| holds(state).then_some(())).await;
    }

    /// Waits for a message to say something, and returns it as it then stands.
    pub async fn shows(&self, message: &Message, text: &str) -> Message {
        self.until(text, |state| state.current(message).filter(|now| now.content.contains(text))).await
    }

    pub fn count(&self, route: Route) -> usize {
        self.read(|state| state.count(route))
    }

    pub fn rest_network(&self) -> &Arc<Network> {
        &self.networks.as_ref().unwrap()[0]
    }

    pub fn gateway_network(&self) -> &Arc<Network> {
        &self.networks.as_ref().unwrap()[1]
    }

    /// Waits until the gateway has granted this many sessions in all.
    pub async fn until_sessions(&self, count: usize) {
        self.until_true("a new session", |state| state.gateway.session_count() >= count).await;
    }
}

impl State {
    /// What everyone in a channel can see, oldest first.
    pub fn public(&self, channel: u64) -> Vec<Message> {
        self.in_channel(channel).filter(|message| !message.private).cloned().collect()
    }

    /// What one person can see in their channel, oldest first.
    pub fn seen_by(&self, person: &Person) -> impl Iterator<Item = &Message> {
        self.in_channel(person.channel).filter(|message| message.is_seen_by(person.id))
    }

    /// The lowest arena seat that the person can see.
    pub fn seat_of(&self, person: &Person) -> Option<Message> {
        self.seen_by(person)
            .filter(|message| message.private && message.content.contains("🏟️"))
            .last()
            .cloned()
    }

    /// The message as it stands, if that is not as it was.
    pub fn edited(&self, was: &Message) -> Option<Message> {
        self.messages.get(&(was.channel, was.id)).filter(|now| now.edits > was.edits).cloned()
    }

    /// As its viewer would. Edits to it then still succeed.
    pub fn dismiss(&mut self, private: &Message) {
        self.messages.entry((private.channel, private.id)).and_modify(|message| message.is_dismissed = true);
    }

    pub fn in_channel(&self, channel: u64) -> impl Iterator<Item = &Message> {
        self.newer_than(channel, 0)
    }

    pub fn newer_than(&self, channel: u64, id: u64) -> impl Iterator<Item = &Message> {
        self.messages.range((channel, id + 1)..(channel + 1, 0)).map(|(_, message)| message)
    }

    pub fn all_messages(&self) -> impl Iterator<Item = &Message> {
        self.messages.values()
    }

    pub fn current(&self, message: &Message) -> Option<Message> {
        self.messages.get(&(message.channel, message.id)).cloned()
    }

    /// As a moderator would.
    pub fn delete(&mut self, message: &Message) {
        self.messages.remove(&(message.channel, message.id));
    }

    /// As if 15 minutes had passed.
    pub fn expire_tokens(&mut self) {
        self.interactions.values_mut().for_each(|interaction| interaction.expired = true);
    }

    /// The shortest time between two writes of a message. It needs the history.
    pub fn closest_edits(&self, message: &Message) -> Duration {
        let versions = self.history.as_ref().unwrap()[&message.channel]
            .iter()
            .filter(|version| version.id == message.id);
        let times: Vec<_> = versions.map(|version| version.written.unwrap()).collect();
        times.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap()
    }

    pub fn count(&self, route: Route) -> usize {
        self.requests.iter().filter(|(seen, _)| *seen == route).count()
    }

    pub fn limited_requests(&self) -> usize {
        self.requests.iter().filter(|(_, status)| *status == 429).count()
    }

    pub fn forbidden_requests(&self) -> usize {
        self.requests.iter().filter(|(_, status)| *status == 403).count()
    }

    fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    pub fn keep(&mut self, mut message: Message) -> Message {
        (message.written, message.posthumous) = (Some(Instant::now()), self.serving_the_dead);
        (message.reply_was_lost, message.in_overlap) = (self.losing_the_reply, self.faults.is_overlapping);
        if let Some(history) = &mut self.history {
            history.entry(message.channel).or_default().push(message.clone());
        }
        self.messages.insert((message.channel, message.id), message.clone());
        message
    }
}

/// Every person has a name that would break a layout or ping a whole server if it were repeated.
fn user(id: u64) -> Value {
    let is_bot = id == BOT || id == OTHER_BOT;
    let name = if is_bot { "ttt" } else { "a`b @everyone" };
    json!({ "id": id.to_string(), "username": name, "discriminator": "0", "global_name": null, "avatar": null, "bot": is_bot })
}

fn member(id: u64, permissions: u64) -> Value {
    json!({
        "user": user(id), "roles": [], "joined_at": "2026-01-01T00:00:00Z", "deaf": false, "mute": false, "flags": 0,
        "permissions": permissions.to_string(),
    })
}
