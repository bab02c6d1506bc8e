//! The options of commands, and the reading of their values.

use super::Refusal;
use crate::base::{ChannelId, Named, UserId};

/// Of any text option, in characters. A server's emoji, the longest that makes sense, has up to 57.
pub(crate) const LONGEST_TEXT: u16 = 100;

/// What a front end offers for an option.
#[derive(Clone, Copy, Debug)]
pub(crate) enum OptionKind {
    Person,
    RequiredPerson,
    /// It is required, and has suggestions.
    Cell,
    Text,
    Boolean,
    Channel,
    /// From the first to the second, inclusive.
    Integer(u32, u32),
    /// The names to choose from, and the kind of message that shows one.
    Choice(fn() -> Vec<&'static str>, &'static str),
    Clock,
    Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opponent {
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
    User(Opponent),
    Channel(ChannelId),
}

/// Without its case and accents, so that `Misère` is `misere`.
pub(crate) fn plain(word: &str) -> String {
    any_ascii::any_ascii(word).to_lowercase()
}

pub(crate) fn is_too_long(text: &str) -> bool {
    text.chars().nth(LONGEST_TEXT.into()).is_some()
}

pub(super) struct Options<'a>(pub &'a [(&'a str, Argument<'a>)]);

impl Options<'_> {
    fn read<T>(&self, name: &str, convert: impl Fn(Argument<'_>) -> Option<T>) -> Result<Option<T>, Refusal> {
        let given = self.0.iter().find(|(option, _)| *option == name);
        given.map(|&(_, value)| convert(value).ok_or(Refusal::UnknownCommand)).transpose()
    }

    pub fn text(&self, name: &str) -> Result<Option<String>, Refusal> {
        self.read(name, |value| if let Argument::Text(text) = value { Some(text.to_owned()) } else { None })
    }

    pub fn integer(&self, name: &str) -> Result<Option<i64>, Refusal> {
        self.read(name, |value| match value {
            Argument::Integer(number) => Some(number),
            Argument::Text(text) => text.parse().ok(),
            Argument::Boolean(_) | Argument::User(_) | Argument::Channel(_) => None,
        })
    }

    pub fn boolean(&self, option: &'static str) -> Result<Option<bool>, Refusal> {
        let read = self.read(option, |value| match value {
            Argument::Boolean(value) => Some(value),
            Argument::Text(text) => match plain(text).as_str() {
                "true" | "yes" => Some(true),
                "false" | "no" => Some(false),
                _ => None,
            },
            Argument::Integer(_) | Argument::User(_) | Argument::Channel(_) => None,
        });
        read.map_err(|_| Refusal::UnknownChoice { option, choices: vec!["true", "false"] })
    }

    pub fn required_user(&self, option: &'static str) -> Result<Opponent, Refusal> {
        self.user(option)?.ok_or(Refusal::MissingOption(option))
    }

    pub fn user(&self, name: &str) -> Result<Option<Opponent>, Refusal> {
        self.read(name, |value| if let Argument::User(user) = value { Some(user) } else { None })
    }

    pub fn channel(&self, name: &str) -> Result<Option<ChannelId>, Refusal> {
        self.read(name, |value| if let Argument::Channel(channel) = value { Some(channel) } else { None })
    }

    pub fn choice<T: Named>(&self, option: &'static str) -> Result<Option<T>, Refusal> {
        let refusal = || Refusal::UnknownChoice { option, choices: T::names() };
        self.text(option)?.map(|name| T::from_name(&plain(&name)).ok_or_else(refusal)).transpose()
    }
}
