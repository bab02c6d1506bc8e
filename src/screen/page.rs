//! Builds a message line by line, and keeps each line's direction right.

use std::fmt::Display;

use super::button::Button;
use super::reply::Reply;
use super::words::Words;
use crate::base::{ChannelId, Link, UserId};

const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';
const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
const POP_ISOLATE: char = '\u{2069}';

pub(crate) struct Page {
    right_to_left: bool,
    lines: Vec<String>,
}

impl Page {
    pub fn new(words: Words) -> Self {
        Self { right_to_left: words.is_right_to_left(), lines: Vec::new() }
    }

    pub fn line(&mut self, text: &str) {
        self.lines.push(self.directed(text));
    }

    pub fn small_print(&mut self, text: &str) {
        self.lines.push(format!("-# {}", self.directed(text)));
    }

    /// Puts whatever `write` adds in small print, except a code block, which has none.
    pub fn in_small_print(&mut self, write: impl FnOnce(&mut Self)) {
        let first = self.lines.len();
        write(self);
        let can_shrink =
            |line: &str| !(line.is_empty() || line.starts_with("-# ") || line.starts_with("```"));
        for line in self.lines[first..].iter_mut().filter(|line| can_shrink(line)) {
            line.insert_str(0, "-# ");
        }
    }

    pub fn gap(&mut self) {
        self.lines.push(String::new());
    }

    pub fn code_block(&mut self, code: &str) {
        self.lines.push(format!("```\n{code}\n```"));
    }

    /// Emoji have no direction of their own, so among right-to-left text a row would mirror
    /// unless it stood between two left-to-right marks.
    pub fn grid(&mut self, rows: Vec<String>) {
        let pinned = |row| {
            if self.right_to_left { format!("{LEFT_TO_RIGHT_MARK}{row}{LEFT_TO_RIGHT_MARK}") } else { row }
        };
        self.lines.extend(rows.into_iter().map(pinned));
    }

    pub fn reply(self, rows: Vec<Vec<Button>>) -> Reply {
        Reply { content: self.lines.join("\n"), rows, ..Reply::default() }
    }

    /// A right-to-left line may begin with a Latin name, and its code spans still read from the left.
    fn directed(&self, text: &str) -> String {
        if !self.right_to_left {
            return text.to_owned();
        }
        let mut line = String::from(RIGHT_TO_LEFT_MARK);
        for (index, part) in text.split('`').enumerate() {
            if index % 2 == 0 {
                line.push_str(part);
            } else {
                line.push(LEFT_TO_RIGHT_ISOLATE);
                line.push_str(&code(part));
                line.push(POP_ISOLATE);
            }
        }
        line
    }
}

pub(crate) fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

pub(crate) fn channel_mention(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// A tap on it starts typing the command, whose `full_name` begins with its slash.
pub(crate) fn command_mention(full_name: &str, id: impl Display) -> String {
    format!("<{full_name}:{id}>")
}

/// Discord shows it as the channel's name.
pub(crate) fn link(Link { place, message }: Link) -> String {
    let guild = place.guild.map_or_else(|| "@me".to_owned(), |guild| guild.to_string());
    let message = message.map(|message| format!("/{message}")).unwrap_or_default();
    format!("https://discord.com/channels/{guild}/{}{message}", place.channel)
}

pub(crate) fn relative_time(unix_seconds: i64) -> String {
    format!("<t:{unix_seconds}:R>")
}

/// Discord shows it in each reader's own time zone.
pub(crate) fn date_and_time(unix_seconds: i64) -> String {
    format!("<t:{unix_seconds}:f>")
}

pub(crate) fn code(text: impl Display) -> String {
    format!("`{text}`")
}

pub(crate) fn bold(text: impl Display) -> String {
    format!("**{text}**")
}

pub(crate) fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}

/// Short facts on one line.
pub(crate) fn facts(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(" · ")
}

/// Makes a phrase read in the language's own direction where it stands alone or inside another,
/// even if it begins with a number or a Latin name, or ends with a question mark.
pub(crate) fn phrase(words: Words, text: String) -> String {
    if words.is_right_to_left() { format!("{RIGHT_TO_LEFT_MARK}{text}{RIGHT_TO_LEFT_MARK}") } else { text }
}

/// Keeps a run of Latin text and signs in its own order, in a right-to-left line.
pub(crate) fn isolated(words: Words, text: String) -> String {
    if words.is_right_to_left() { format!("{LEFT_TO_RIGHT_ISOLATE}{text}{POP_ISOLATE}") } else { text }
}
