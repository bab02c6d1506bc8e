//! Does for a terminal what Discord's client does: names for mentions, and no markup.

use std::io::IsTerminal;
use std::sync::LazyLock;

use fancy_regex::{Captures, Regex};

use super::{COMPUTER, input};
use crate::view::{Reply, Words, say};

static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)<@([0-9]+)>|<t:([0-9]+):R>|\*\*|^-# |^```\n").expect("the pattern is valid")
});

pub(super) struct Screen(Words);

impl Screen {
    pub fn new(locale: &str) -> Self {
        Self(Words::for_locale(locale))
    }

    pub fn welcome(&self) -> String {
        self.0.get("terminal-welcome")
    }

    pub fn draw(&self, reply: &Reply) -> String {
        let mut text =
            MARKUP.replace_all(&reply.content, |found: &Captures<'_, str>| self.unmarked(found)).into_owned();
        if std::io::stdout().is_terminal() {
            text = with_wide_labels(&text);
        }
        let words: Vec<_> =
            reply.rows.iter().flatten().filter_map(input::word).map(|word| format!("[{word}]")).collect();
        if words.is_empty() { text } else { format!("{text}\n{}", words.join(" ")) }
    }

    fn unmarked(&self, found: &Captures<'_, str>) -> String {
        let number = |group| found.get(group).and_then(|digits| digits.as_str().parse::<u64>().ok());
        match (number(1), number(2)) {
            (Some(user), _) if user == COMPUTER.0.get() => self.0.get("terminal-computer"),
            (Some(user), _) => say!(self.0, "terminal-player", number = user),
            (_, Some(deadline)) => {
                let left = deadline.saturating_sub(jiff::Timestamp::now().as_second().unsigned_abs());
                say!(self.0, "terminal-deadline", time = format!("{}:{:02}", left / 60, left % 60))
            }
            (None, None) => String::new(),
        }
    }
}

/// Terminals disagree on the width of letter and keycap emoji, but not of full-width forms.
fn with_wide_labels(text: &str) -> String {
    let letters = ('🇦'..='🇮').map(String::from).zip('ａ'..='ｉ');
    let digits = ('1'..='9').map(|digit| format!("{digit}\u{fe0f}\u{20e3}")).zip('１'..='９');
    letters
        .chain(digits)
        .fold(text.replace('\u{200b}', ""), |text, (emoji, wide)| text.replace(&emoji, &wide.to_string()))
}
