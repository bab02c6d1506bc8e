//! The slash commands, as Discord lists them.

use serde_json::{Value, json};
use serenity::all::{
    ChannelType, CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use crate::app::commands;
use crate::base::Named;
use crate::request::{LONGEST_TEXT, OptionKind, Parent};
use crate::screen::{Language, Phrasebook, Words};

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
    /// In English, with every translation. The languages are unpacked one at a time, and none is kept.
    pub async fn translated(self) -> Vec<Value> {
        let mut commands = self.written_in(&Words::english(), CHALLENGE_USER);
        let undocumented = UNDOCUMENTED_LOCALES.into_iter().filter(|_| self.undocumented_locales);
        for locale in LOCALES.into_iter().chain(undocumented) {
            let Some(words) = Language::find(locale).map(Language::unpack) else { continue };
            let translation = self.written_in(&words, &words.get("command-challenge-user"));
            add_translation(&mut commands, &translation, locale);
            // Players may be clicking already, and should not wait for all of this.
            tokio::task::yield_now().await;
        }
        commands
    }

    fn written_in(self, words: &Phrasebook, challenge_user: &str) -> Vec<Value> {
        let slash_commands = Parent::ALL.iter().filter_map(|&parent| match parent {
            Parent::Ttt => Some(self.everywhere(command(words, parent))),
            Parent::Settings | Parent::Admin => self.server_installs.then(|| {
                command(words, parent)
                    .add_integration_type(InstallationContext::Guild)
                    .default_member_permissions(Permissions::MANAGE_GUILD)
            }),
        });
        let challenge =
            CreateCommand::new(challenge_user).kind(CommandType::User).add_context(InteractionContext::Guild);
        slash_commands.chain([self.everywhere(challenge)]).map(|command| json!(command)).collect()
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
}

fn command(words: &Phrasebook, parent: Parent) -> CreateCommand {
    let options = commands(parent).flat_map(|command| {
        let options = command.options.iter().map(|&(name, kind)| option(words, command.name, name, kind));
        match parent {
            Parent::Settings => options.collect(),
            Parent::Ttt | Parent::Admin => {
                vec![
                    described(words, CommandOptionType::SubCommand, "", command.name)
                        .set_sub_options(options),
                ]
            }
        }
    });
    CreateCommand::new(parent.name())
        .description(words.get(&Words::description_key("", parent.name().trim_start_matches("ttt-"))))
        .add_context(InteractionContext::Guild)
        .set_options(options.collect())
}

fn option(words: &Phrasebook, command: &str, name: &str, kind: OptionKind) -> CreateCommandOption {
    use CommandOptionType::{Boolean, Channel, Integer, String, User};
    let of_type = |kind| described(words, kind, command, name);
    let text = || of_type(String).max_length(LONGEST_TEXT);
    match kind {
        OptionKind::Person => of_type(User),
        OptionKind::RequiredPerson => of_type(User).required(true),
        OptionKind::Cell => text().required(true).set_autocomplete(true),
        OptionKind::Rules | OptionKind::Language => text().set_autocomplete(true),
        OptionKind::Text => text(),
        OptionKind::Boolean => of_type(Boolean),
        OptionKind::Channel => of_type(Channel).channel_types(vec![ChannelType::Text, ChannelType::News]),
        OptionKind::Integer(least, most) => {
            of_type(Integer).min_int_value(least.into()).max_int_value(most.into())
        }
        OptionKind::Choice(names, kind) => names().into_iter().fold(text(), |option, name| {
            option.add_string_choice(words.get(&format!("{kind}-{name}")), name)
        }),
        OptionKind::Durations(all) => all()
            .into_iter()
            .fold(text(), |option, (name, seconds)| option.add_string_choice(words.duration(seconds), name)),
    }
}

fn described(words: &Phrasebook, kind: CommandOptionType, parent: &str, name: &str) -> CreateCommandOption {
    CreateCommandOption::new(kind, name, words.get(&Words::description_key(parent, name)))
}

/// The two lists are the same commands, options or choices. Only texts that differ are added.
fn add_translation(english: &mut [Value], translation: &[Value], locale: &str) {
    for (english, translation) in english.iter_mut().zip(translation) {
        for text in ["name", "description"] {
            if english[text] != translation[text] {
                english[format!("{text}_localizations")][locale] = translation[text].clone();
            }
        }
        for list in ["options", "choices"] {
            if let (Some(Value::Array(english)), Value::Array(translation)) =
                (english.get_mut(list), &translation[list])
            {
                add_translation(english, translation, locale);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_discords_locales_has_a_language() {
        for locale in LOCALES.into_iter().chain(UNDOCUMENTED_LOCALES) {
            assert_eq!(Language::find(locale).expect(locale).code[..2], locale[..2]);
        }
    }
}
