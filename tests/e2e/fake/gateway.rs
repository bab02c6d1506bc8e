//! The gateway: sessions, shards, resuming and its ways of failing.

use std::collections::VecDeque;

use axum::extract::State as Shared;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{BOT, Discord, TOKEN, user};

/// Events kept for a resume.
const BACKLOG: usize = 500;

const HEARTBEAT_MS: u64 = 41_250;

#[derive(Default)]
pub struct Gateway {
    sessions: Vec<Session>,
    /// Each IDENTIFY that was received.
    pub identifies: Vec<Value>,
    pub resumes: usize,
    /// In place of Discord's usual interval.
    pub heartbeat_ms: Option<u64>,
    /// Heartbeats go unacknowledged.
    pub deaf: bool,
    pub ignored_heartbeats: usize,
    /// Answers the next IDENTIFY with this close code.
    pub refuse_identify: Option<u16>,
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

    pub fn upset(&mut self, upset: Upset) {
        for session in &mut self.sessions {
            session.socket.send(Order::Upset(upset)).ok();
            // Whatever happens from now on can arrive only by a resume.
            session.socket = mpsc::unbounded_channel().0;
            session.valid &= !matches!(upset, Upset::Invalidate | Upset::Close(4003 | 4007 | 4009));
        }
    }

    /// To the newest session of the server's shard. With none, the event is lost.
    pub(super) fn dispatch(&mut self, guild: Option<u64>, event: &Value) {
        let serves = |session: &&mut Session| (guild.unwrap_or(0) >> 22) % session.shard.1 == session.shard.0;
        if let Some(session) = self.sessions.iter_mut().rev().find(serves) {
            session.dispatch("INTERACTION_CREATE", event);
        }
    }

    fn identify(&mut self, data: &Value, socket: &mpsc::UnboundedSender<Order>, url: &str) {
        self.identifies.push(data.clone());
        let rejected = data["token"].as_str().is_none_or(|token| token.trim_start_matches("Bot ") != TOKEN);
        if let Some(code) = self.refuse_identify.take().or(rejected.then_some(4004)) {
            socket.send(Order::Upset(Upset::Close(code))).ok();
            return;
        }
        let shard = (data["shard"][0].as_u64().unwrap_or(0), data["shard"][1].as_u64().unwrap_or(1));
        let mut session =
            Session { shard, sequence: 0, backlog: VecDeque::new(), socket: socket.clone(), valid: true };
        let ready = json!({
            "v": 10, "user": user(BOT), "guilds": [], "session_id": self.sessions.len().to_string(), "resume_gateway_url": url,
            "shard": [shard.0, shard.1], "application": { "id": BOT.to_string(), "flags": 0 },
        });
        session.dispatch("READY", &ready);
        self.greeting.iter().for_each(|(name, event)| session.dispatch(name, event));
        self.sessions.push(session);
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

pub(super) async fn connect(Shared(discord): Shared<Discord>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(|socket| async move {
        converse(&discord, socket).await;
        discord.change(|_| ());
    })
}

async fn converse(discord: &Discord, mut socket: WebSocket) -> Option<()> {
    let (sender, mut orders) = mpsc::unbounded_channel();
    let text = |value: Value| Frame::text(value.to_string());
    let interval = discord.read(|state| state.gateway.heartbeat_ms).unwrap_or(HEARTBEAT_MS);
    socket.send(text(json!({ "op": 10, "d": { "heartbeat_interval": interval } }))).await.ok()?;
    loop {
        let frame = tokio::select! {
                    order = orders.recv() => match order? {
                        Order::Send(event) => Frame::text(event),
                        Order::Upset(Upset::Drop) => return None,
                        Order::Upset(Upset::Close(code)) => Frame::Close(Some(CloseFrame { code, reason: "".into() })),
                        Order::Upset(Upset::Reconnect) => text(json!({ "op": 7, "d": null })),
                        Order::Upset(Upset::Invalidate) => text(json!({ "op": 9, "d": false })),
                    },
                    frame = socket.recv() => {
                        let Frame::Text(payload) = frame?.ok()? else { continue };
                        let payload: Value = serde_json::from_str(&payload).unwrap();
                        match payload["op"].as_u64() {
                            Some(1) if !discord.read(|state| state.gateway.deaf) => text(json!({ "op": 11 })),
                            op => {
                                discord.change(|state| match op {
                                    Some(1) => state.gateway.ignored_heartbeats += 1,
        Some(2) => state.gateway.identify(&payload["d"], &sender, &discord.socket_url()),
                                    Some(6) => state.gateway.resume(&payload["d"], &sender),
                                    _ => state.offences.push(format!("unexpected gateway opcode {op:?}")),
                                });
                                continue;
                            }
                        }
                    }
                };
        socket.send(frame).await.ok()?;
    }
}
