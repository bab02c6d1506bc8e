//! The slash commands, as Discord lists them.

use std::collections::HashMap;

use serenity::all::{
    ChannelType, CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use crate::app::commands;
use crate::base::Named;
use crate::request::{LONGEST_TEXT, OptionKind, Parent};
use crate::screen::Words;

/// The user command. An interaction names it in English, whatever the person saw.
pub(super) const CHALLENGE_USER: &str = "Play tic-tac-toe";

/// The locales in Discord's documentation.
const LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id",
    "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN",
    "zh-TW",
];
/// Those that only its API specification names.
const UNDOCUMENTED_LOCALES: [&str; 2] = ["ar", "he"];

/// The commands, in the form that an application can take.
#[derive(Clone, Copy)]
pub(super) struct CommandSet {
    pub server_installs: bool,
    pub user_installs: bool,
    pub undocumented_locales: bool,
}

impl CommandSet {
    pub fn commands(self) -> Vec<CreateCommand> {
        let slash_commands = Parent::ALL.iter().filter_map(|&parent| match parent {
            Parent::Ttt => Some(self.everywhere(self.command(parent))),
            Parent::Settings | Parent::Admin => self.server_installs.then(|| {
                self.command(parent)
                    .add_integration_type(InstallationContext::Guild)
                    .default_member_permissions(Permissions::MANAGE_GUILD)
            }),
        });
        let challenge = self.translations(|words| words.get("command-challenge-user")).into_iter().fold(
            CreateCommand::new(CHALLENGE_USER).kind(CommandType::User).add_context(InteractionContext::Guild),
            |command, (locale, name)| command.name_localized(locale, name),
        );
        slash_commands.chain([self.everywhere(challenge)]).collect()
    }

    fn everywhere(self, mut command: CreateCommand) -> CreateCommand {
        if self.server_installs {
            command = command.add_integration_type(InstallationContext::Guild);
        }
        if self.user_installs {
            command = command
                .add_integration_type(InstallationContext::User)
                .add_context(InteractionContext::PrivateChannel);
        }
        command.add_context(InteractionContext::BotDm)
    }

    fn command(self, parent: Parent) -> CreateCommand {
        let options = commands(parent).flat_map(|command| {
            let options = command.options.iter().map(|&(name, kind)| self.option(command.name, name, kind));
            match parent {
                Parent::Settings => options.collect(),
                Parent::Ttt | Parent::Admin => vec![
                    self.described(CommandOptionType::SubCommand, "", command.name).set_sub_options(options),
                ],
            }
        });
        let key = Words::description_key("", parent.name().trim_start_matches("ttt-"));
        let command = CreateCommand::new(parent.name())
            .description(Words::english().get(&key))
            .add_context(InteractionContext::Guild)
            .set_options(options.collect());
        self.translations(|words| words.get(&key))
            .into_iter()
            .fold(command, |command, (locale, text)| command.description_localized(locale, text))
    }

    fn option(self, command: &str, name: &str, kind: OptionKind) -> CreateCommandOption {
        use CommandOptionType::{Boolean, Channel, Integer, String, User};
        let of_type = |kind| match kind {
            String => self.described(kind, command, name).max_length(LONGEST_TEXT),
            _ => self.described(kind, command, name),
        };
        match kind {
            OptionKind::Person => of_type(User),
            OptionKind::RequiredPerson => of_type(User).required(true),
            OptionKind::Cell => of_type(String).required(true).set_autocomplete(true),
            OptionKind::Rules => of_type(String).set_autocomplete(true),
            OptionKind::Text => of_type(String),
            OptionKind::Boolean => of_type(Boolean),
            OptionKind::Channel => of_type(Channel).channel_types(vec![ChannelType::Text, ChannelType::News]),
            OptionKind::Integer(least, most) => {
                of_type(Integer).min_int_value(least.into()).max_int_value(most.into())
            }
            OptionKind::Choice(names, kind) => names().into_iter().fold(of_type(String), |option, name| {
                self.with_choice(option, |words| words.get(&format!("{kind}-{name}")), name)
            }),
            OptionKind::Durations(all) => {
                all().into_iter().fold(of_type(String), |option, (name, seconds)| {
                    self.with_choice(option, |words| words.duration(seconds), name)
                })
            }
            OptionKind::Language => {
                let option = self.with_choice(of_type(String), |words| words.get("settings-auto"), "auto");
                Words::all().fold(option, |option, words| {
                    option.add_string_choice(words.get("language-name"), words.code())
                })
            }
        }
    }

    fn described(self, kind: CommandOptionType, parent: &str, name: &str) -> CreateCommandOption {
        let key = Words::description_key(parent, name);
        let option = CreateCommandOption::new(kind, name, Words::english().get(&key));
        self.translations(|words| words.get(&key))
            .into_iter()
            .fold(option, |option, (locale, text)| option.description_localized(locale, text))
    }

    fn with_choice(
        self,
        option: CreateCommandOption,
        name: impl Fn(Words) -> String,
        value: &str,
    ) -> CreateCommandOption {
        option.add_string_choice_localized(name(Words::english()), value, self.translations(name))
    }

    fn translations(self, text: impl Fn(Words) -> String) -> HashMap<&'static str, String> {
        let undocumented = UNDOCUMENTED_LOCALES.into_iter().filter(|_| self.undocumented_locales);
        let translation = |locale| {
            let words = Words::find(locale).filter(|words| words.code() != Words::english().code())?;
            Some((locale, text(words)))
        };
        LOCALES.into_iter().chain(undocumented).filter_map(translation).collect()
    }
}
