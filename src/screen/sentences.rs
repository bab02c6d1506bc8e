//! The replies that are a single sentence or question.

use std::fmt::Display;

use super::button::{Button, DISMISS, Style};
use super::page::Page;
use super::reply::Reply;
use super::words::Words;

impl Reply {
    pub fn sentence(words: Words, text: &str) -> Self {
        let mut page = Page::new(words);
        page.line(text);
        page.reply(Vec::new())
    }

    /// The sentence with this key in the locale files.
    pub fn saying(words: Words, key: &str) -> Self {
        Self::sentence(words, &words.get(key))
    }

    /// `yes` and `no` are the keys of the two labels.
    pub fn confirmation(words: Words, question: &str, confirm: impl Display, yes: &str, no: &str) -> Self {
        let row = vec![
            Button::new(confirm).label(words.get(yes)).style(Style::Danger),
            Button::new(DISMISS).label(words.get(no)),
        ];
        Self { rows: vec![row], ..Self::sentence(words, question) }
    }
}
