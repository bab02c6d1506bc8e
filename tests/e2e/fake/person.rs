//! Someone in a channel, who types commands and presses buttons.

use std::time::Instant;

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::{
    Answer, BOT, Channel, Discord, GIVE_UP, INTERACTION_SECRET, Interaction, Message, State, member, user,
};

const MANAGE_SERVER: u64 = 1 << 5;
const VIEW_CHANNEL: u64 = 1 << 10;
const SEND_MESSAGES: u64 = 1 << 11;
const MANAGE_EVENTS: u64 = 1 << 33;
const SEND_MESSAGES_IN_THREADS: u64 = 1 << 38;
const USE_EXTERNAL_APPS: u64 = 1 << 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Install {
    Server,
    User,
    BotDm,
}

#[derive(Clone)]
#[expect(clippy::struct_excessive_bools, reason = "each can hold with any of the others")]
pub struct Person {
    pub id: u64,
    pub guild: Option<u64>,
    pub channel: u64,
    pub install: Install,
    pub locale: &'static str,
    pub server_locale: &'static str,
    pub is_admin: bool,
    pub manages_events: bool,
    pub may_send: bool,
    pub may_use_external_apps: bool,
    pub bots_permissions: u64,
    pub in_thread: bool,
    pub discord: Discord,
}

/// An interaction that has been sent.
pub struct Pending {
    pub event: Value,
    pub answer: oneshot::Receiver<Answer>,
    sender: Person,
}

/// As long as Discord's own, which matters to the memory benchmark.
pub(super) fn token_of(interaction: u64) -> String {
    format!("{INTERACTION_SECRET}{}.{interaction}", "x".repeat(190))
}

impl Discord {
    pub fn person(&self, id: u64) -> Person {
        Person {
            id,
            guild: Some(300),
            channel: 400,
            install: Install::Server,
            locale: "en-US",
            server_locale: "en-US",
            is_admin: false,
            manages_events: false,
            may_send: true,
            may_use_external_apps: true,
            bots_permissions: VIEW_CHANNEL | SEND_MESSAGES,
            in_thread: false,
            discord: self.clone(),
        }
    }
}

impl Person {
    pub fn in_channel(&self, channel: u64) -> Self {
        Self { channel, ..self.clone() }
    }

    /// Types a command such as `/ttt start mode:big`, and returns the reply.
    pub async fn types(&self, command: &str) -> Message {
        self.send_command(command).reply().await
    }

    /// Presses the button with this label or emoji, and returns the reply: a new message, or
    /// the same one rewritten.
    pub async fn presses(&self, message: &Message, button: &str) -> Message {
        self.send_press(message, button).reply().await
    }

    /// Chooses a value in the menu that offers it, and returns the reply.
    pub async fn chooses(&self, message: &Message, value: &str) -> Message {
        self.send_choice(message, value).reply().await
    }

    /// Waits for their arena seat to say something.
    pub async fn seat(&self, text: &str) -> Message {
        self.discord.until(text, |state| state.seat_of(self).filter(|seat| seat.content.contains(text))).await
    }

    /// Picks a command from another person's menu.
    pub async fn picks(&self, command: &str, target: u64) -> Message {
        let resolved = json!({ "users": { target.to_string(): user(target) } });
        let data = json!({ "id": "601", "name": command, "type": 2, "target_id": target.to_string(), "resolved": resolved });
        self.send(2, &data, None).reply().await
    }

    pub async fn suggestions(&self, typed: &str) -> Vec<String> {
        self.completes("move", "cell", typed).await.into_iter().map(|[_, value]| value).collect()
    }

    /// Each suggestion's name and value.
    pub async fn completes(&self, command: &str, option: &str, typed: &str) -> Vec<[String; 2]> {
        let focused = json!({ "name": option, "type": 3, "value": typed, "focused": true });
        let data = match command {
            "settings" => json!({ "id": "601", "name": "ttt-settings", "type": 1, "options": [focused] }),
            _ => {
                json!({ "id": "600", "name": "ttt", "type": 1, "options": [{ "name": command, "type": 1, "options": [focused] }] })
            }
        };
        self.send(4, &data, None).first_answer().await.suggestions
    }

    pub fn send_command(&self, command: &str) -> Pending {
        let mut words = command.trim_start_matches('/').split(' ').peekable();
        let name = words.next().unwrap();
        let subcommand = words.next_if(|word| !word.contains(':'));
        // A word with no colon continues the value before it.
        let mut pairs: Vec<(&str, String)> = Vec::new();
        for word in words {
            match word.split_once(':') {
                Some((name, value)) => pairs.push((name, value.to_owned())),
                None => pairs.last_mut().unwrap().1.extend([" ", word]),
            }
        }
        let mut resolved = json!({ "users": {}, "members": {} });
        let mut option = |(name, value): (&str, String)| match name {
            "opponent" | "player" => {
                resolved["users"][&value] = user(value.parse().unwrap());
                resolved["members"][&value] =
                    json!({ "roles": [], "joined_at": "2026-01-01T00:00:00Z", "permissions": "0" });
                json!({ "name": name, "type": 6, "value": value })
            }
            "turn_seconds" | "season" | "minutes" | "starts_in" | "win_in" => {
                json!({ "name": name, "type": 4, "value": value.parse::<i64>().unwrap() })
            }
            "daily_channel" => {
                resolved["channels"][&value] =
                    json!({ "id": value, "name": "puzzles", "type": 0, "permissions": "0" });
                json!({ "name": name, "type": 7, "value": value })
            }
            "rated" | "daily_off" | "private" | "quiet" => {
                json!({ "name": name, "type": 5, "value": value.parse::<bool>().unwrap() })
            }
            _ => json!({ "name": name, "type": 3, "value": value }),
        };
        let mut options: Value = pairs.into_iter().map(&mut option).collect();
        if let Some(subcommand) = subcommand {
            options = json!([{ "name": subcommand, "type": 1, "options": options }]);
        }
        self.send(
            2,
            &json!({ "id": "600", "name": name, "type": 1, "options": options, "resolved": resolved }),
            None,
        )
    }

    pub fn send_press(&self, message: &Message, button: &str) -> Pending {
        let button = message.button(button).unwrap_or_else(|| panic!("no button {button:?} on:\n{message}"));
        self.send_button_id(message, &button.id)
    }

    pub fn send_choice(&self, message: &Message, value: &str) -> Pending {
        assert!(message.is_seen_by(self.id), "{} cannot see:\n{message}", self.id);
        let menu = message.menu(value).unwrap_or_else(|| panic!("no menu offers {value:?} on:\n{message}"));
        self.send(3, &json!({ "component_type": 3, "custom_id": menu.id, "values": [value] }), Some(message))
    }

    pub fn send_button_id(&self, message: &Message, id: &str) -> Pending {
        assert!(message.is_seen_by(self.id), "{} cannot see:\n{message}", self.id);
        self.send(3, &json!({ "component_type": 2, "custom_id": id }), Some(message))
    }

    pub fn send(&self, kind: u64, data: &Value, clicked: Option<&Message>) -> Pending {
        let id = self.discord.change(State::next_id);
        let (context, owners) = match (self.install, self.guild) {
            (Install::Server, guild) => (0, json!({ "0": guild.unwrap().to_string() })),
            (Install::BotDm, _) => (1, json!({ "0": "0" })),
            (Install::User, guild) => {
                (if guild.is_some() { 0 } else { 2 }, json!({ "1": self.id.to_string() }))
            }
        };
        let mut event = json!({
            "id": id.to_string(), "application_id": BOT.to_string(), "type": kind, "token": token_of(id), "version": 1,
            "channel_id": self.channel.to_string(), "channel": { "id": self.channel.to_string(), "type": if self.in_thread { 11 } else { 0 } }, "data": data,
            "app_permissions": self.bots_permissions.to_string(), "locale": self.locale, "entitlements": [], "attachment_size_limit": 10_485_760,
            "context": context, "authorizing_integration_owners": owners,
        });
        if let Some(guild) = self.guild {
            let extras = (u64::from(self.is_admin) * MANAGE_SERVER)
                | (u64::from(self.manages_events) * MANAGE_EVENTS)
                | (u64::from(self.may_send) * (SEND_MESSAGES | SEND_MESSAGES_IN_THREADS))
                | (u64::from(self.may_use_external_apps) * USE_EXTERNAL_APPS);
            event["guild_id"] = guild.to_string().into();
            event["guild_locale"] = self.server_locale.into();
            event["member"] = member(self.id, VIEW_CHANNEL | extras);
        } else {
            event["user"] = user(self.id);
        }
        if let Some(message) = clicked {
            event["message"] = message.to_json();
        }

        let (waiter, answer) = oneshot::channel();
        let interaction = Interaction {
            kind,
            caller: self.id,
            guild: self.guild,
            channel: self.channel,
            install: self.install,
            hidden: self.install == Install::User && !self.may_use_external_apps,
            sent: Instant::now(),
            original: clicked.map(|message| message.id),
            answered: false,
            expired: false,
            follow_ups: Vec::new(),
            waiter: Some(waiter),
        };
        self.discord.change(|state| {
            if self.install == Install::User {
                state.channels.insert(self.channel, Channel::NoAccess);
            }
            for (id, fields) in &state.profiles {
                describe(&mut event, &id.to_string(), fields);
            }
            state.mangle.inspect(|mangle| mangle(&mut event));
            state.interactions.insert(id, interaction);
            state.gateway.dispatch(self.guild, &event);
        });
        Pending { event, answer, sender: self.clone() }
    }
}

/// Adds fields to every user object of this person's, and to every member object.
fn describe(node: &mut Value, person: &str, fields: &Value) {
    if (node["id"] == person && node["username"].is_string()) || node["joined_at"].is_string() {
        node.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    }
    match node {
        Value::Object(children) => children.values_mut().for_each(|child| describe(child, person, fields)),
        Value::Array(children) => children.iter_mut().for_each(|child| describe(child, person, fields)),
        _ => {}
    }
}

impl Pending {
    /// Has the gateway deliver the same event again.
    pub fn repeat(&self) {
        self.sender.discord.change(|state| state.gateway.dispatch(self.sender.guild, &self.event));
    }

    pub async fn first_answer(self) -> Answer {
        let answer = tokio::time::timeout(GIVE_UP, self.answer).await;
        answer.unwrap_or_else(|_| panic!("no answer to {}", self.event["data"])).unwrap()
    }

    /// The reply, waiting for it if at first it was only promised.
    pub async fn reply(self) -> Message {
        let discord = self.sender.discord.clone();
        let id: u64 = self.event["id"].as_str().unwrap().parse().unwrap();
        let answer = self.first_answer().await;
        let message = answer.message.unwrap();
        if matches!(answer.callback, 4 | 7) {
            return message;
        }
        let promised = |state: &State| {
            let follow_up = state.interactions[&id].follow_ups.first();
            let follow_up = follow_up.and_then(|&id| state.messages.get(&(message.channel, id)).cloned());
            follow_up
                .or(state.current(&message).filter(|now| now.edits > message.edits && now.content != "…"))
        };
        discord.until("a promised reply", promised).await
    }
}
