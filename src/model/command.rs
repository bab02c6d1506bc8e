//! The slash commands, read from names and options in the same way for every front end.

use std::ops::RangeInclusive;

use super::{First, Level, Named, Refusal, UserId};
use crate::game::Mode;

/// One second to seven days.
pub(crate) const TURN_SECONDS: RangeInclusive<u32> = 1..=7 * 24 * 60 * 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Start(Start),
    /// What was typed: it takes the game's mode to read it.
    Move(String),
    Board,
    Resign,
    Stats(Option<Opponent>),
    Leaderboard(Mode),
    Forget,
    Help,
    Settings(SettingsChange),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Start {
    pub opponent: Option<Opponent>,
    pub mode: Mode,
    pub level: Option<Level>,
    pub first: First,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opponent {
    Person(UserId),
    ThisBot,
    OtherBot,
}

/// `None` leaves a setting as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SettingsChange {
    pub language: Option<String>,
    pub turn_seconds: Option<i64>,
}

/// The value of an option.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Argument<'a> {
    Text(&'a str),
    Integer(i64),
    User(Opponent),
}

impl Command {
    /// `name` is a subcommand of `/ttt`, or `settings`.
    pub fn parse(name: &str, options: &[(&str, Argument<'_>)]) -> Result<Self, Refusal> {
        let options = Options(options);
        let (command, known): (_, &[&str]) = match name {
            "start" => {
                let start = Start {
                    opponent: options.user("opponent")?,
                    mode: options.choice("mode")?.unwrap_or_default(),
                    level: options.choice("level")?,
                    first: options.choice("first")?.unwrap_or_default(),
                };
                (Self::Start(start), &["opponent", "mode", "level", "first"])
            }
            "move" => (Self::Move(options.text("cell")?.unwrap_or_default()), &["cell"]),
            "board" => (Self::Board, &[]),
            "resign" => (Self::Resign, &[]),
            "stats" => (Self::Stats(options.user("player")?), &["player"]),
            "leaderboard" => (Self::Leaderboard(options.choice("mode")?.unwrap_or_default()), &["mode"]),
            "forget" => (Self::Forget, &[]),
            "help" => (Self::Help, &[]),
            "settings" => {
                let change = SettingsChange {
                    language: options.text("language")?,
                    turn_seconds: options.integer("turn_seconds")?,
                };
                (Self::Settings(change), &["language", "turn_seconds"])
            }
            _ => return Err(Refusal::UnknownCommand),
        };
        if options.0.iter().all(|(name, _)| known.contains(name)) {
            Ok(command)
        } else {
            Err(Refusal::UnknownCommand)
        }
    }
}

struct Options<'a>(&'a [(&'a str, Argument<'a>)]);

impl Options<'_> {
    fn read<T>(&self, name: &str, convert: impl Fn(Argument<'_>) -> Option<T>) -> Result<Option<T>, Refusal> {
        let given = self.0.iter().find(|(option, _)| *option == name);
        given.map(|&(_, value)| convert(value).ok_or(Refusal::UnknownCommand)).transpose()
    }

    fn text(&self, name: &str) -> Result<Option<String>, Refusal> {
        self.read(name, |value| if let Argument::Text(text) = value { Some(text.to_owned()) } else { None })
    }

    fn integer(&self, name: &str) -> Result<Option<i64>, Refusal> {
        self.read(name, |value| match value {
            Argument::Integer(number) => Some(number),
            Argument::Text(text) => text.parse().ok(),
            Argument::User(_) => None,
        })
    }

    fn user(&self, name: &str) -> Result<Option<Opponent>, Refusal> {
        self.read(name, |value| if let Argument::User(user) = value { Some(user) } else { None })
    }

    fn choice<T: Named>(&self, option: &'static str) -> Result<Option<T>, Refusal> {
        let refusal =
            || Refusal::UnknownChoice { option, choices: T::ALL.iter().map(|value| value.name()).collect() };
        self.text(option)?.map(|name| T::from_name(&name).ok_or_else(refusal)).transpose()
    }
}
