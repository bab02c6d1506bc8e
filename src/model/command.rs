//! The slash commands, read from names and options in the same way for every front end.

use std::ops::RangeInclusive;

use super::{Clock, First, Level, Named, Refusal, UserId};
use crate::game::{ByMark, Mode};

/// One second to seven days.
pub(crate) const TURN_SECONDS: RangeInclusive<u32> = 1..=7 * 24 * 60 * 60;
pub(crate) const MARK_OPTIONS: ByMark<&str> = ByMark { x: "x_mark", o: "o_mark" };

/// Each command with its options, as help lists them. All but `settings` are subcommands of `/ttt`.
pub(crate) const COMMANDS: [(&str, &[&str]); 13] = [
    ("start", &["opponent", "mode", "level", "first", "clock", "rated"]),
    ("move", &["cell"]),
    ("board", &[]),
    ("draw", &[]),
    ("undo", &[]),
    ("hint", &[]),
    ("resign", &[]),
    ("games", &[]),
    ("stats", &["player"]),
    ("leaderboard", &["mode"]),
    ("forget", &[]),
    ("help", &[]),
    ("settings", &["language", "turn_seconds", MARK_OPTIONS.x, MARK_OPTIONS.o]),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Start(Start),
    /// What was typed: it takes the game's mode to read it.
    Move(String),
    Board,
    Draw,
    Undo,
    Hint,
    Resign,
    Games,
    Stats(Option<Opponent>),
    Leaderboard(Mode),
    Forget,
    Help,
    Settings(SettingsChange),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Start {
    pub opponent: Option<Opponent>,
    pub mode: Mode,
    pub level: Option<Level>,
    pub first: First,
    pub clock: Option<Clock>,
    pub rated: Option<bool>,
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
    pub marks: ByMark<Option<String>>,
}

/// The value of an option.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Argument<'a> {
    Text(&'a str),
    Integer(i64),
    Boolean(bool),
    User(Opponent),
}

impl Command {
    /// `name` is one of [`COMMANDS`].
    pub fn parse(name: &str, options: &[(&str, Argument<'_>)]) -> Result<Self, Refusal> {
        if !options.iter().all(|(option, _)| Self::options(name).is_some_and(|known| known.contains(option)))
        {
            return Err(Refusal::UnknownCommand);
        }
        let options = Options(options);
        Ok(match name {
            "start" => Self::Start(Start {
                opponent: options.user("opponent")?,
                mode: options.choice("mode")?.unwrap_or_default(),
                level: options.choice("level")?,
                first: options.choice("first")?.unwrap_or_default(),
                clock: options.choice("clock")?,
                rated: options.boolean("rated")?,
            }),
            "move" => Self::Move(options.text("cell")?.unwrap_or_default()),
            "board" => Self::Board,
            "draw" => Self::Draw,
            "undo" => Self::Undo,
            "hint" => Self::Hint,
            "resign" => Self::Resign,
            "games" => Self::Games,
            "stats" => Self::Stats(options.user("player")?),
            "leaderboard" => Self::Leaderboard(options.choice("mode")?.unwrap_or_default()),
            "forget" => Self::Forget,
            "help" => Self::Help,
            "settings" => Self::Settings(SettingsChange {
                language: options.text("language")?,
                turn_seconds: options.integer("turn_seconds")?,
                marks: ByMark { x: options.text(MARK_OPTIONS.x)?, o: options.text(MARK_OPTIONS.o)? },
            }),
            _ => return Err(Refusal::UnknownCommand),
        })
    }

    /// The names of a command's options, if there is such a command.
    pub fn options(name: &str) -> Option<&'static [&'static str]> {
        COMMANDS.iter().find(|(known, _)| *known == name).map(|&(_, options)| options)
    }

    /// As it is typed in Discord.
    pub fn full_name(name: &str) -> String {
        format!("/ttt{}{name}", if name == "settings" { '-' } else { ' ' })
    }
}

/// Without its case and accents, so that `Misère` is `misere`.
pub(crate) fn plain(word: &str) -> String {
    any_ascii::any_ascii(word).to_lowercase()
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
            Argument::Boolean(_) | Argument::User(_) => None,
        })
    }

    fn boolean(&self, option: &'static str) -> Result<Option<bool>, Refusal> {
        let read = self.read(option, |value| match value {
            Argument::Boolean(value) => Some(value),
            Argument::Text(text) => match plain(text).as_str() {
                "true" | "yes" => Some(true),
                "false" | "no" => Some(false),
                _ => None,
            },
            Argument::Integer(_) | Argument::User(_) => None,
        });
        read.map_err(|_| Refusal::UnknownChoice { option, choices: vec!["true", "false"] })
    }

    fn user(&self, name: &str) -> Result<Option<Opponent>, Refusal> {
        self.read(name, |value| if let Argument::User(user) = value { Some(user) } else { None })
    }

    fn choice<T: Named>(&self, option: &'static str) -> Result<Option<T>, Refusal> {
        let refusal = || Refusal::UnknownChoice { option, choices: T::names() };
        self.text(option)?.map(|name| T::from_name(&plain(&name)).ok_or_else(refusal)).transpose()
    }
}
