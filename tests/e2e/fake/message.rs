//! A message, and what a reader can tell from it.

use std::fmt;
use std::time::Instant;

use serde_json::{Value, json};

use super::{BOT, user};

#[derive(Clone, Debug, Default, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each can hold with any of the others")]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub content: String,
    pub rows: Vec<Vec<Button>>,
    /// Each is a row below the buttons.
    pub menus: Vec<Menu>,
    pub private: bool,
    /// Its one viewer has closed it, or reloaded Discord. The bot is not told.
    pub is_dismissed: bool,
    /// Who was notified when it was posted. Edits notify nobody.
    pub pinged: Vec<u64>,
    /// Those whose data came with its last post or edit.
    pub resolved: Vec<u64>,
    /// Whose interaction made it. Their data comes with it too.
    pub caller: Option<u64>,
    /// When it was last posted or edited.
    pub written: Option<Instant>,
    pub edits: u32,
    /// Last written by a request that was still on its way when its sender was killed.
    pub posthumous: bool,
    /// Last written while two bots were running.
    pub in_overlap: bool,
    /// Last written by a request whose sender never heard back.
    pub reply_was_lost: bool,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Button {
    pub id: String,
    pub label: String,
    pub emoji: String,
    pub style: u64,
    pub disabled: bool,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Menu {
    pub id: String,
    pub placeholder: String,
    /// Each with its value, and then its label.
    pub choices: Vec<(String, String)>,
}

impl Message {
    pub(super) fn new(id: u64, channel: u64, private: bool, caller: Option<u64>) -> Self {
        Self { id, channel, private, caller, ..Self::default() }
    }

    /// Takes the fields that a request's body has, and keeps the others.
    pub(super) fn apply(&mut self, body: &Value) {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let button = |button: &Value| Button {
            id: text(&button["custom_id"]),
            label: text(&button["label"]),
            emoji: text(&button["emoji"]["name"]),
            style: button["style"].as_u64().unwrap_or_default(),
            disabled: button["disabled"] == true,
        };
        if body["content"].is_string() {
            self.content = text(&body["content"]);
        }
        let menu = |menu: &Value| Menu {
            id: text(&menu["custom_id"]),
            placeholder: text(&menu["placeholder"]),
            choices: items(&menu["options"])
                .iter()
                .map(|choice| (text(&choice["value"]), text(&choice["label"])))
                .collect(),
        };
        if let Some(rows) = body["components"].as_array() {
            let (menus, rows): (Vec<_>, Vec<_>) =
                rows.iter().map(|row| &row["components"]).partition(|row| is_menu(&row[0]));
            self.rows = rows.iter().map(|row| items(row).iter().map(button).collect()).collect();
            self.menus = menus.iter().map(|row| menu(&row[0])).collect();
        }
        let allowed = &body["allowed_mentions"];
        let is_allowed = |user: &u64| {
            allowed.is_null()
                || items(&allowed["parse"]).contains(&json!("users"))
                || items(&allowed["users"]).contains(&json!(user.to_string()))
        };
        self.resolved = self.mentions().into_iter().filter(is_allowed).collect();
        self.resolved.sort_unstable();
        self.resolved.dedup();
    }

    pub(super) fn to_json(&self) -> Value {
        let button = |button: &Button| json!({ "type": 2, "style": button.style, "custom_id": button.id, "label": button.label, "disabled": button.disabled });
        let row = |row: &Vec<Button>| json!({ "type": 1, "components": row.iter().map(button).collect::<Vec<_>>() });
        let menu = |menu: &Menu| {
            let options: Value =
                menu.choices.iter().map(|(value, label)| json!({ "value": value, "label": label })).collect();
            json!({ "type": 1, "components": [{ "type": 3, "custom_id": menu.id, "options": options }] })
        };
        // EPHEMERAL and LOADING.
        let flags = u8::from(self.private) << 6 | u8::from(self.is_placeholder()) << 7;
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "author": user(BOT), "content": self.content,
            "timestamp": "2026-01-01T00:00:00Z", "edited_timestamp": null, "tts": false, "mention_everyone": false,
            "interaction_metadata": self.caller.map(|caller| json!({ "id": "900", "type": 2, "user": user(caller), "authorizing_integration_owners": {} })),
            "mentions": self.resolved.iter().copied().map(user).collect::<Value>(), "mention_roles": [], "attachments": [], "embeds": [], "pinned": false, "type": 20,
            "flags": flags, "components": self.rows.iter().map(row).chain(self.menus.iter().map(menu)).collect::<Vec<_>>(),
        })
    }

    /// What a deferral leaves until it is filled in.
    pub(super) fn is_placeholder(&self) -> bool {
        self.content.is_empty() && self.edits == 0
    }

    pub fn is_seen_by(&self, person: u64) -> bool {
        !self.private || self.caller == Some(person) && !self.is_dismissed
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flatten()
    }

    /// The enabled button with this label or emoji.
    pub fn button(&self, name: &str) -> Option<&Button> {
        self.buttons().find(|button| !button.disabled && (button.label == name || button.emoji == name))
    }

    /// The menu that offers this value.
    pub fn menu(&self, value: &str) -> Option<&Menu> {
        self.menus.iter().find(|menu| menu.choices.iter().any(|(offered, _)| offered == value))
    }

    /// The label, or else the emoji, of each key that can be pressed on the keypad.
    pub fn keys(&self) -> Vec<&str> {
        let is_key = |button: &&Button| matches!(button.id.as_bytes(), [.., b'a'..=b'i', b'1'..=b'9']);
        let keys = self.buttons().filter(|button| !button.disabled).filter(is_key);
        keys.map(|button| if button.label.is_empty() { &*button.emoji } else { &*button.label }).collect()
    }

    /// The emoji grid as `X`, `O`, `.` and `#` for a closed cell, with a lit line or last move in lower case.
    pub fn grid(&self) -> String {
        let cell = |symbol| {
            "❌X⭕O🔵O⬜.▫.🔒#❎x🅾o🟢o🟥x🟦o"
                .chars()
                .skip_while(|&known| known != symbol)
                .nth(1)
                .filter(char::is_ascii)
        };
        self.content
            .lines()
            .filter(|line| line.contains('\u{20e3}'))
            .flat_map(str::chars)
            .filter_map(cell)
            .collect()
    }

    /// Everyone mentioned, in order.
    pub fn mentions(&self) -> Vec<u64> {
        self.content.split("<@").skip(1).filter_map(|rest| rest.split_once('>')?.0.parse().ok()).collect()
    }

    /// Those whom a client that had not met them would show as a raw id.
    pub fn nameless(&self) -> Vec<u64> {
        let is_known = |id: &u64| *id == BOT || self.caller == Some(*id) || self.resolved.contains(id);
        self.mentions().into_iter().filter(|id| !is_known(id)).collect()
    }

    /// How many seconds from now its first relative time is.
    pub fn seconds_left(&self) -> i64 {
        self.deadline() - jiff::Timestamp::now().as_second()
    }

    /// The first time in it, in Unix seconds.
    pub fn deadline(&self) -> i64 {
        self.content.split_once("<t:").unwrap().1.split_once(':').unwrap().0.parse().unwrap()
    }

    /// In the server that people are in by default.
    pub fn link(&self) -> String {
        format!("https://discord.com/channels/300/{}/{}", self.channel, self.id)
    }

    pub fn winner(&self) -> Option<u64> {
        self.content.split_once("🏆 <@")?.1.split_once('>')?.0.parse().ok()
    }

    pub fn is_over(&self) -> bool {
        self.button("🔍").is_some()
    }

    /// Whether it is a board on which this person can move.
    pub fn awaits(&self, person: u64) -> bool {
        !self.keys().is_empty() && self.mentions().get(2) == Some(&person)
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.content.contains(text), "expected {text:?} in:\n{self}");
        self
    }

    #[track_caller]
    pub fn privately_says(&self, text: &str) -> &Self {
        assert!(self.private, "everyone can see:\n{self}");
        self.says(text)
    }
}

pub(super) fn is_menu(component: &Value) -> bool {
    component["type"] == 3
}

pub(super) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// As snapshots show it: `[enabled]` and `(disabled)` buttons, with any colour, and `{menus}`.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.content)?;
        for row in &self.rows {
            writeln!(f)?;
            for Button { label, emoji, style, disabled, .. } in row {
                let colour = ["", " blue", "", " green", " red"][usize::try_from(*style).unwrap()];
                let (open, close) = if *disabled { ('(', ')') } else { ('[', ']') };
                write!(f, "{open}{emoji}{label}{colour}{close}")?;
            }
        }
        for Menu { placeholder, choices, .. } in &self.menus {
            let labels: Vec<_> = choices.iter().map(|(_, label)| label.as_str()).collect();
            write!(f, "\n{{{placeholder}: {}}}", labels.join(" | "))?;
        }
        Ok(())
    }
}
