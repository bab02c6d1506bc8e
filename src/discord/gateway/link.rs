//! Whether the shards are connected, and why one was closed.
//!
//! serenity tells its handlers neither that a connection was lost nor, for most codes, why. It
//! does log both, so this listens to its log. Its version is pinned for that reason, and the
//! end-to-end tests try every message that is matched here.

use std::collections::{HashSet, VecDeque};
use std::fmt::Debug;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tracing::field::Field;
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

const SOURCES: [(&str, Level); 2] =
    [("serenity::gateway::shard", Level::TRACE), ("serenity::gateway::bridge::shard_runner", Level::DEBUG)];

const FATAL: [(&str, u16); 6] = [
    ("Sent invalid authentication", 4004),
    ("Sent invalid shard data", 4010),
    ("Shard has too many guilds", 4011),
    ("Unknown unclean close 4012", 4012),
    ("Invalid gateway intents", 4013),
    ("Disallowed gateway intents", 4014),
];

#[derive(Clone, Copy, Debug)]
pub(super) enum Trouble {
    /// A close code after which no reconnection can succeed.
    Fatal(u16),
    /// This shard was closed with 4003, and spins until its next heartbeat.
    Stuck(u32),
    /// This shard is about to identify afresh.
    NewSession(u32),
}

#[derive(Debug, Default)]
pub(crate) struct Link {
    state: Mutex<State>,
    troubled: Notify,
}

#[derive(Debug, Default)]
struct State {
    expected: Option<usize>,
    connected: HashSet<u32>,
    /// Those whose last heartbeat has not been acknowledged.
    silent: HashSet<u32>,
    troubles: VecDeque<Trouble>,
}

impl Link {
    /// Whether every shard of this process is connected.
    pub fn is_up(&self) -> bool {
        let state = self.state.lock();
        state.expected == Some(state.connected.len())
    }

    /// Whether clicks are getting through, as far as can be told. A connection that has died
    /// without a word counts as up until serenity gives up on it, a whole heartbeat later.
    pub fn is_listening(&self) -> bool {
        self.is_up() && self.state.lock().silent.is_empty()
    }

    pub(super) fn expect(&self, shards: u32) {
        self.state.lock().expected = Some(shards as usize);
    }

    pub(super) async fn next_trouble(&self) -> Trouble {
        loop {
            let next = self.state.lock().troubles.pop_front();
            match next {
                Some(trouble) => return trouble,
                None => self.troubled.notified().await,
            }
        }
    }

    fn hear(&self, shard: u32, message: &str) {
        let mut state = self.state.lock();
        match message {
            "Heartbeat" => drop(state.silent.insert(shard)),
            "Received heartbeat ack" => drop(state.silent.remove(&shard)),
            "Received Ready" | "Resumed" => {
                state.silent.remove(&shard);
                state.connected.insert(shard);
            }
            _ => {
                if let Some(troubles) = disconnection(shard, message) {
                    state.connected.remove(&shard);
                    state.troubles.extend(troubles);
                    self.troubled.notify_one();
                }
            }
        }
    }
}

/// If the message means that the shard is disconnected, what must be done about it.
fn disconnection(shard: u32, message: &str) -> Option<Vec<Trouble>> {
    Some(match message {
        "Attempting to resume" => vec![],
        "Requesting restart" => vec![Trouble::NewSession(shard)],
        "Sent no authentication." => vec![Trouble::NewSession(shard), Trouble::Stuck(shard)],
        _ => vec![Trouble::Fatal(FATAL.iter().find(|(start, _)| message.starts_with(start))?.1)],
    })
}

/// Lines read like `[ShardInfo { id: ShardId(0), total: 1 }] Resumed`.
fn shard_and_message(line: &str) -> Option<(u32, &str)> {
    let (source, message) = line.split_once("] ")?;
    Some((source.split_once("ShardId(")?.1.split_once(')')?.0.parse().ok()?, message))
}

struct Listener(Arc<Link>);

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |field: &Field, value: &dyn Debug| {
            if field.name() == "message"
                && let Some((shard, message)) = shard_and_message(&format!("{value:?}"))
            {
                self.0.hear(shard, message);
            }
        });
    }
}

/// The layer that keeps `link` up to date, whatever is printed.
pub(crate) fn watch<S: Subscriber + for<'span> LookupSpan<'span>>(link: Arc<Link>) -> impl Layer<S> {
    let heard = |entry: &Metadata<'_>| {
        entry.is_event()
            && SOURCES.iter().any(|(source, finest)| entry.target() == *source && entry.level() <= finest)
    };
    Listener(link).with_filter(filter_fn(heard))
}

/// serenity's spans, its finer messages and its complaints about payloads can all hold tokens,
/// so no filter lets them through.
pub(crate) fn is_safe_to_log(entry: &Metadata<'_>) -> bool {
    let target = entry.target();
    !target.starts_with("serenity")
        || (entry.is_event() && *entry.level() <= Level::WARN && target != "serenity::gateway::ws")
}
