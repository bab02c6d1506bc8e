//! A slash command. It is described once, for registration, help and the terminal alike.

use strum::{IntoStaticStr, VariantArray};

use super::options::{Argument, LONGEST_TEXT, OptionKind, Options, is_too_long};
use super::refusal::Refusal;
use crate::base::Named;
use crate::request::Result;
use crate::screen::code;

type Reader<Action> = Box<dyn Fn(&Options<'_>) -> Result<Action> + Send + Sync>;

pub(crate) struct Command<Action> {
    pub parent: Parent,
    /// No two are alike, whatever their parents.
    pub name: &'static str,
    pub options: Vec<(&'static str, OptionKind)>,
    pub typist: Typist,
    reader: Reader<Action>,
}

/// The top-level commands. There are several because Discord can limit a top-level command to admins, but
/// not a subcommand.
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

/// Which player a command acts for, when two people share a keyboard.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Typist {
    PlayerToMove,
    PlayerWhoMoved,
    FirstPlayer,
}

impl Parent {
    pub fn command<Action: 'static>(
        self,
        name: &'static str,
        options: &[(&'static str, OptionKind)],
        reader: fn(&Options<'_>) -> Result<Action>,
    ) -> Command<Action> {
        Command {
            parent: self,
            name,
            options: options.to_vec(),
            typist: Typist::PlayerToMove,
            reader: Box::new(reader),
        }
    }
}

impl<Action: 'static> Command<Action> {
    pub fn typed_by(self, typist: Typist) -> Self {
        Self { typist, ..self }
    }

    /// The same command, with its action wrapped in another type.
    pub fn map<Wider: 'static>(self, wrap: fn(Action) -> Wider) -> Command<Wider> {
        let Self { parent, name, options, typist, reader } = self;
        Command { parent, name, options, typist, reader: Box::new(move |given| reader(given).map(wrap)) }
    }

    pub fn read(&self, given: &[(&str, Argument<'_>)]) -> Result<Action> {
        for (name, value) in given {
            let (option, _) =
                self.options.iter().find(|(known, _)| known == name).ok_or(Refusal::UNKNOWN_COMMAND)?;
            if matches!(value, Argument::Text(text) if is_too_long(text)) {
                return Err(Refusal::new("too-long")
                    .with("option", code(option))
                    .with("limit", LONGEST_TEXT));
            }
        }
        (self.reader)(&Options(given))
    }

    /// As it is typed in Discord.
    pub fn full_name(&self) -> String {
        match self.parent {
            Parent::Settings => format!("/{}", self.parent.name()),
            parent => format!("/{} {}", parent.name(), self.name),
        }
    }
}
