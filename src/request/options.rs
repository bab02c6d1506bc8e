//! The options of commands, and the reading of their values.

use std::fmt::Display;

use super::refusal::Refusal;
use crate::base::{ChannelId, Named, UserId};
use crate::request::Result;
use crate::screen::code;

/// The most characters in any text option. A server's emoji, the longest that makes sense, has up to 57.
pub(crate) const LONGEST_TEXT: u16 = 100;

/// What a front end offers for an option.
#[derive(Clone, Copy, Debug)]
pub(crate) enum OptionKind {
    Person,
    RequiredPerson,
    /// It is required, and has suggestions.
    Cell,
    /// It has suggestions.
    Rules,
    Text,
    Boolean,
    Channel,
    /// From the first to the second, inclusive.
    Integer(u32, u32),
    /// The names to choose from, and the prefix of their labels' keys in the locale files.
    Choice(fn() -> Vec<&'static str>, &'static str),
    /// Lengths of time to choose from, each with its name and its seconds.
    Durations(fn() -> Vec<(&'static str, u32)>),
    Language,
}

/// A user who is named in an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Someone {
    Person(UserId),
    ThisBot,
    OtherBot,
}

/// The value of an option.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Argument<'a> {
    Text(&'a str),
    Integer(i64),
    Boolean(bool),
    User(Someone),
    Channel(ChannelId),
}

/// Without its case and accents, so that `Misère` is `misere`.
pub(crate) fn plain(word: &str) -> String {
    any_ascii::any_ascii(word).to_lowercase()
}

pub(crate) fn is_too_long(text: &str) -> bool {
    text.chars().nth(LONGEST_TEXT.into()).is_some()
}

pub(crate) struct Options<'a>(pub &'a [(&'a str, Argument<'a>)]);

impl Options<'_> {
    fn read<T>(&self, name: &str, convert: impl Fn(Argument<'_>) -> Option<T>) -> Result<Option<T>> {
        let given = self.0.iter().find(|(option, _)| *option == name);
        given.map(|&(_, value)| convert(value).ok_or(Refusal::UNKNOWN_COMMAND)).transpose()
    }

    pub fn text(&self, name: &str) -> Result<Option<String>> {
        self.read(name, |value| if let Argument::Text(text) = value { Some(text.to_owned()) } else { None })
    }

    pub fn integer(&self, name: &str) -> Result<Option<i64>> {
        self.read(name, |value| match value {
            Argument::Integer(number) => Some(number),
            Argument::Text(text) => text.parse().ok(),
            Argument::Boolean(_) | Argument::User(_) | Argument::Channel(_) => None,
        })
    }

    /// A whole number from 1 to `most`.
    pub fn count<T: Copy + Display + Into<i64> + TryFrom<i64>>(
        &self,
        option: &str,
        most: T,
    ) -> Result<Option<T>> {
        let refusal = || Refusal::new("out-of-range").with("option", code(option)).with("limit", most);
        let checked = |number| T::try_from(number).ok().filter(|_| (1..=most.into()).contains(&number));
        let number = self.integer(option).map_err(|_| refusal())?;
        number.map(|number| checked(number).ok_or_else(refusal)).transpose()
    }

    pub fn boolean(&self, option: &'static str) -> Result<Option<bool>> {
        let read = self.read(option, |value| match value {
            Argument::Boolean(value) => Some(value),
            Argument::Text(text) => match plain(text).as_str() {
                "true" | "yes" => Some(true),
                "false" | "no" => Some(false),
                _ => None,
            },
            Argument::Integer(_) | Argument::User(_) | Argument::Channel(_) => None,
        });
        read.map_err(|_| Refusal::unknown_choice(option, ["true", "false"]))
    }

    pub fn required_user(&self, option: &'static str) -> Result<Someone> {
        self.user(option)?.ok_or_else(|| Refusal::new("missing-option").with("option", code(option)))
    }

    pub fn user(&self, name: &str) -> Result<Option<Someone>> {
        self.read(name, |value| if let Argument::User(user) = value { Some(user) } else { None })
    }

    pub fn channel(&self, name: &str) -> Result<Option<ChannelId>> {
        self.read(name, |value| if let Argument::Channel(channel) = value { Some(channel) } else { None })
    }

    pub fn choice<T: Named>(&self, option: &'static str) -> Result<Option<T>> {
        self.choice_among(option, T::ALL)
    }

    pub fn choice_among<T: Named>(&self, option: &'static str, choices: &[T]) -> Result<Option<T>> {
        let refusal = || Refusal::unknown_choice(option, choices.iter().map(|choice| choice.name()));
        let find = |name: String| choices.iter().copied().find(|choice| choice.name() == name);
        self.text(option)?.map(|name| find(plain(&name)).ok_or_else(refusal)).transpose()
    }
}
