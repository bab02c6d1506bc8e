//! The gateway: sessions, shards, resuming and its ways of failing.

use std::collections::{HashMap, VecDeque};
use std::time::Instant;

use axum::extract::State as Shared;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::http::Uri;
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{BOT, Discord, TOKEN, user};

/// Events kept for a resume.
const BACKLOG: usize = 500;

const HEARTBEAT_MS: u64 = 41_250;
/// Half of the 120 in a minute for which Discord closes a connection.
const MOST_MESSAGES_A_MINUTE: usize = 60;

#[derive(Default)]
pub struct Gateway {
    sessions: Vec<Session>,
    /// Each IDENTIFY that was received.
    pub identifies: Vec<Value>,
    /// When each of them came.
    pub identify_times: Vec<Instant>,
    pub max_concurrency: Option<u64>,
    /// The sessions that are left, and when there will be 1,000 again.
    pub quota: Option<(u64, Instant)>,
    pub resumes: usize,
    /// In place of Discord's usual interval.
    pub heartbeat_ms: Option<u64>,
    pub heartbeats: usize,
    /// In place of HELLO, every new connection is closed with this code.
    pub turned_away: Option<u16>,
    /// Given with every close code.
    pub close_reason: String,
    /// Shards whose every IDENTIFY is answered with this close code or, with none, not at all.
    pub refused_shards: HashMap<u64, Option<u16>>,
    /// Sent after READY, for clients that need their servers announced.
    pub greeting: Vec<(&'static str, Value)>,
}

struct Session {
    shard: (u64, u64),
    sequence: u64,
    backlog: VecDeque<(u64, String)>,
    socket: mpsc::UnboundedSender<Order>,
    valid: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Upset {
    /// The connection breaks without a word.
    Drop,
    Close(u16),
    CloseWithNoCode,
    /// The connection stays open, and carries nothing more.
    Silence,
    /// Opcode 7.
    Reconnect,
    /// Opcode 9: the session cannot be resumed.
    Invalidate,
}

enum Order {
    Send(String),
    Upset(Upset),
}

impl Gateway {
    pub fn connected(&self) -> usize {
        self.sessions.iter().filter(|session| session.valid && !session.socket.is_closed()).count()
    }

    pub fn session_count(&self) -> usize {
        self.sessions.len()
    }

    pub(super) fn session_start_limit(&self) -> Value {
        let quota = self
            .quota
            .and_then(|(left, resets)| Some((left, resets.checked_duration_since(Instant::now())?)));
        let (remaining, reset_after) = quota.map_or((1000, 0), |(left, wait)| (left, wait.as_millis() + 1));
        json!({ "total": 1000, "remaining": remaining, "reset_after": reset_after, "max_concurrency": self.max_concurrency.unwrap_or(1) })
    }

    pub fn upset(&mut self, upset: Upset) {
        for session in &mut self.sessions {
            session.socket.send(Order::Upset(upset)).ok();
            // Whatever happens from now on can arrive only by a resume.
            session.socket = mpsc::unbounded_channel().0;
            session.valid &= !matches!(upset, Upset::Invalidate | Upset::Close(4003 | 4007 | 4009));
        }
    }

    /// To every connected session of the server's shard, and to its newest, which may yet resume.
    pub fn dispatch(&mut self, guild: Option<u64>, event: &Value) {
        let serves = |session: &&mut Session| (guild.unwrap_or(0) >> 22) % session.shard.1 == session.shard.0;
        for (age, session) in self.sessions.iter_mut().rev().filter(serves).enumerate() {
            if age == 0 || !session.socket.is_closed() {
                session.dispatch("INTERACTION_CREATE", event);
            }
        }
    }

    fn heartbeat(&mut self, sequence: &Value, socket: &mpsc::UnboundedSender<Order>) -> Result<(), String> {
        self.heartbeats += 1;
        socket.send(Order::Send(json!({ "op": 11 }).to_string())).ok();
        match self.sessions.iter().find(|session| session.socket.same_channel(socket)) {
            Some(session) if sequence.as_u64().is_none_or(|sequence| sequence > session.sequence) => {
                Err(format!("a heartbeat named event {sequence} of {}", session.sequence))
            }
            _ => Ok(()),
        }
    }

    fn identify(
        &mut self,
        data: &Value,
        socket: &mpsc::UnboundedSender<Order>,
        url: &str,
    ) -> Result<(), String> {
        self.identifies.push(data.clone());
        self.identify_times.push(Instant::now());
        if let Some((left, _)) = self.quota.as_mut().filter(|(_, resets)| Instant::now() < *resets) {
            *left = left.checked_sub(1).ok_or("an IDENTIFY went over the quota")?;
        }
        let shard = (data["shard"][0].as_u64().unwrap_or(0), data["shard"][1].as_u64().unwrap_or(1));
        let rejected = data["token"].as_str().is_none_or(|token| token.trim_start_matches("Bot ") != TOKEN);
        if let Some(code) = self.refused_shards.get(&shard.0).copied().or(rejected.then_some(Some(4004))) {
            code.map(|code| socket.send(Order::Upset(Upset::Close(code))));
            return Ok(());
        }
        let mut session =
            Session { shard, sequence: 0, backlog: VecDeque::new(), socket: socket.clone(), valid: true };
        let ready = json!({
            "v": 10, "user": user(BOT), "guilds": [], "session_id": self.sessions.len().to_string(), "resume_gateway_url": url,
            "shard": [shard.0, shard.1], "application": { "id": BOT.to_string(), "flags": 0 },
        });
        session.dispatch("READY", &ready);
        self.greeting.iter().for_each(|(name, event)| session.dispatch(name, event));
        self.sessions.push(session);
        Ok(())
    }

    fn resume(&mut self, data: &Value, socket: &mpsc::UnboundedSender<Order>) {
        let session =
            data["session_id"].as_str().and_then(|id| self.sessions.get_mut(id.parse::<usize>().ok()?));
        let Some(session) = session.filter(|session| session.valid) else {
            socket.send(Order::Upset(Upset::Invalidate)).ok();
            return;
        };
        session.socket = socket.clone();
        for (_, missed) in
            session.backlog.iter().filter(|(sequence, _)| Some(*sequence) > data["seq"].as_u64())
        {
            socket.send(Order::Send(missed.clone())).ok();
        }
        session.dispatch("RESUMED", &json!({}));
        self.resumes += 1;
    }
}

impl Session {
    fn dispatch(&mut self, name: &str, event: &Value) {
        self.sequence += 1;
        let text = format!(r#"{{"op":0,"s":{},"t":"{name}","d":{event}}}"#, self.sequence);
        self.socket.send(Order::Send(text.clone())).ok();
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back((self.sequence, text));
    }
}

pub(super) async fn connect(
    Shared(discord): Shared<Discord>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade.on_upgrade(|socket| async move {
        converse(&discord, socket, uri.path() == "/resume").await;
        discord.change(|_| ());
    })
}

async fn converse(discord: &Discord, mut socket: WebSocket, is_for_resuming: bool) -> Option<()> {
    let (sender, mut orders) = mpsc::unbounded_channel();
    let text = |value: Value| Frame::text(value.to_string());
    let interval = discord.read(|state| state.gateway.heartbeat_ms).unwrap_or(HEARTBEAT_MS);
    let close = |code| {
        let reason = discord.read(|state| state.gateway.close_reason.clone()).into();
        Frame::Close(Some(CloseFrame { code, reason }))
    };
    if let Some(code) = discord.read(|state| state.gateway.turned_away) {
        return socket.send(close(code)).await.ok();
    }
    socket.send(text(json!({ "op": 10, "d": { "heartbeat_interval": interval } }))).await.ok()?;
    let mut last_minute = Vec::new();
    let mut hear = |payload: &Value, gateway: &mut Gateway| {
        last_minute.retain(|heard: &Instant| heard.elapsed().as_secs() < 60);
        last_minute.push(Instant::now());
        if last_minute.len() > MOST_MESSAGES_A_MINUTE {
            return Err("too many messages to the gateway".to_owned());
        }
        match (payload["op"].as_u64(), is_for_resuming) {
            (Some(1), _) => gateway.heartbeat(&payload["d"], &sender)?,
            (Some(2), false) => {
                gateway.identify(&payload["d"], &sender, &format!("{}/resume", discord.socket_origin))?;
            }
            (Some(6), true) => gateway.resume(&payload["d"], &sender),
            (op, _) => {
                return Err(format!("opcode {op:?} on a socket that is for resuming: {is_for_resuming}"));
            }
        }
        Ok(())
    };
    loop {
        let order = tokio::select! {
            order = orders.recv() => order?,
            frame = socket.recv() => {
                if let Frame::Text(payload) = frame?.ok()? {
                    let payload = serde_json::from_str(&payload).unwrap();
                    discord.change(|state| state.offences.extend(hear(&payload, &mut state.gateway).err()));
                }
                continue;
            }
        };
        let frame = match order {
            Order::Send(event) => Frame::text(event),
            Order::Upset(Upset::Drop) => return None,
            Order::Upset(Upset::Close(code)) => close(code),
            Order::Upset(Upset::Silence) => return std::future::pending().await,
            Order::Upset(Upset::CloseWithNoCode) => Frame::Close(None),
            Order::Upset(Upset::Reconnect) => text(json!({ "op": 7, "d": null })),
            Order::Upset(Upset::Invalidate) => text(json!({ "op": 9, "d": false })),
        };
        socket.send(frame).await.ok()?;
    }
}
