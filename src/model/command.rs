//! The slash commands. Every front end lists, offers and reads them by this one table.

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use super::options::Options;
use super::{
    Argument, Clock, DailyChange, First, LONGEST_ARENA_MINUTES, Level, Opponent, OptionKind, Placement,
    Refusal, SettingsChange, is_too_long,
};
use crate::base::Named;
use crate::game::{ByMark, Mode};

const LONGEST_TURN: u32 = 7 * 24 * 60 * 60;
pub(crate) const TURN_SECONDS: RangeInclusive<u32> = 1..=LONGEST_TURN;
pub(crate) const MARK_OPTIONS: ByMark<&str> = ByMark { x: "x_mark", o: "o_mark" };

/// In the order in which they are listed.
pub(crate) const COMMANDS: &[CommandSpec] = {
    use OptionKind::{Boolean, Cell, Channel, Choice, Integer, Language, Person, RequiredPerson, Text};
    use Parent::{Admin, Settings, Ttt};
    &[
        Ttt.command(
            "start",
            &[
                ("opponent", Person),
                ("mode", Choice(Mode::names, "summary")),
                ("level", Choice(Level::names, "level")),
                ("first", Choice(First::names, "first")),
                ("clock", OptionKind::Clock),
                ("rated", Boolean),
            ],
            |given| {
                Ok(Command::Start(Start {
                    opponent: given.user("opponent")?,
                    mode: given.choice("mode")?.unwrap_or_default(),
                    level: given.choice("level")?,
                    first: given.choice("first")?.unwrap_or_default(),
                    clock: given.choice("clock")?,
                    rated: given.boolean("rated")?,
                }))
            },
        ),
        Ttt.command("move", &[("cell", Cell)], |given| {
            Ok(Command::Move(given.text("cell")?.unwrap_or_default()))
        }),
        Ttt.command("board", &[], |_| Ok(Command::Board)),
        Ttt.command("draw", &[], |_| Ok(Command::Draw)),
        Ttt.command("undo", &[], |_| Ok(Command::Undo)),
        Ttt.command("hint", &[], |_| Ok(Command::Hint)),
        Ttt.command("resign", &[], |_| Ok(Command::Resign)),
        Ttt.command("games", &[], |_| Ok(Command::Games)),
        Ttt.command(
            "arena",
            &[("mode", Choice(Mode::names, "summary")), ("minutes", Integer(1, LONGEST_ARENA_MINUTES))],
            |given| {
                Ok(Command::Arena {
                    mode: given.choice("mode")?.unwrap_or_default(),
                    minutes: given.integer("minutes")?,
                })
            },
        ),
        Ttt.command("daily", &[], |_| Ok(Command::Daily)),
        Ttt.command("stats", &[("player", Person)], |given| Ok(Command::Stats(given.user("player")?))),
        Ttt.command(
            "leaderboard",
            &[("mode", Choice(Mode::names, "mode")), ("season", Integer(1, u32::MAX))],
            |given| {
                Ok(Command::Leaderboard {
                    mode: given.choice("mode")?.unwrap_or_default(),
                    season: given.integer("season")?,
                })
            },
        ),
        Ttt.command("forget", &[], |_| Ok(Command::Forget)),
        Ttt.command("help", &[], |_| Ok(Command::Help)),
        Settings.command(
            "settings",
            &[
                ("language", Language),
                ("turn_seconds", Integer(0, LONGEST_TURN)),
                (MARK_OPTIONS.x, Text),
                (MARK_OPTIONS.o, Text),
                ("daily_channel", Channel),
                ("daily_off", Boolean),
            ],
            |given| {
                Ok(Command::Settings(SettingsChange {
                    language: given.text("language")?,
                    turn_seconds: given.integer("turn_seconds")?,
                    marks: ByMark { x: given.text(MARK_OPTIONS.x)?, o: given.text(MARK_OPTIONS.o)? },
                    daily: match (given.channel("daily_channel")?, given.boolean("daily_off")?) {
                        (Some(_), Some(true)) => return Err(Refusal::DailyOnAndOff),
                        (Some(channel), _) => Some(DailyChange::To(channel)),
                        (None, Some(true)) => Some(DailyChange::Off),
                        (None, _) => None,
                    },
                }))
            },
        ),
        Admin.command("exclude", &[("player", RequiredPerson)], |given| {
            Ok(Command::Exclude(given.required_user("player")?))
        }),
        Admin.command("include", &[("player", RequiredPerson)], |given| {
            Ok(Command::Include(given.required_user("player")?))
        }),
        Admin.command("new-season", &[], |_| Ok(Command::NewSeason)),
    ]
};

pub(crate) struct CommandSpec {
    pub parent: Parent,
    /// No two are alike, whatever their parents.
    pub name: &'static str,
    pub options: &'static [(&'static str, OptionKind)],
    read: Reader,
}

type Reader = fn(&Options<'_>) -> Result<Command, Refusal>;

/// What Discord knows as a command. Only these can be limited to admins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub(crate) enum Parent {
    #[strum(serialize = "ttt")]
    Ttt,
    /// It has no subcommands.
    #[strum(serialize = "ttt-settings")]
    Settings,
    #[strum(serialize = "ttt-admin")]
    Admin,
}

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
    Arena {
        mode: Mode,
        minutes: Option<i64>,
    },
    Daily,
    Stats(Option<Opponent>),
    Leaderboard {
        mode: Mode,
        season: Option<i64>,
    },
    Forget,
    Help,
    Settings(SettingsChange),
    Exclude(Opponent),
    Include(Opponent),
    NewSeason,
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

impl Command {
    /// Where its answer goes, unless that is a refusal or a mere acknowledgement.
    pub fn likely_placement(&self) -> Placement {
        match self {
            Self::Start(_)
            | Self::Move(_)
            | Self::Board
            | Self::Draw
            | Self::Undo
            | Self::Resign
            | Self::Arena { .. }
            | Self::Stats(_)
            | Self::Leaderboard { .. } => Placement::Post,
            Self::Hint
            | Self::Games
            | Self::Daily
            | Self::Forget
            | Self::Help
            | Self::Settings(_)
            | Self::Exclude(_)
            | Self::Include(_)
            | Self::NewSeason => Placement::Private,
        }
    }
}

impl CommandSpec {
    pub fn find(name: &str) -> Option<&'static Self> {
        COMMANDS.iter().find(|spec| spec.name == name)
    }

    pub fn parse(&self, options: &[(&str, Argument<'_>)]) -> Result<Command, Refusal> {
        for (given, value) in options {
            let known = self.options.iter().find(|(known, _)| known == given);
            let (option, _) = known.ok_or(Refusal::UnknownCommand)?;
            if matches!(value, Argument::Text(text) if is_too_long(text)) {
                return Err(Refusal::TooLong(option));
            }
        }
        (self.read)(&Options(options))
    }

    /// As it is typed in Discord.
    pub fn full_name(&self) -> String {
        match self.parent {
            Parent::Settings => format!("/{}", self.parent.name()),
            parent => format!("/{} {}", parent.name(), self.name),
        }
    }
}

impl Parent {
    const fn command(
        self,
        name: &'static str,
        options: &'static [(&'static str, OptionKind)],
        read: Reader,
    ) -> CommandSpec {
        CommandSpec { parent: self, name, options, read }
    }

    pub fn commands(self) -> impl Iterator<Item = &'static CommandSpec> {
        COMMANDS.iter().filter(move |spec| spec.parent == self)
    }
}
