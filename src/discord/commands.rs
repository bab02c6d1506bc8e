//! The slash commands, as Discord lists them.

use std::collections::HashMap;

use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use crate::game::Mode;
use crate::model::{Clock, First, Level, MARK_OPTIONS, Named, TURN_SECONDS};
use crate::view::Words;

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
        use CommandOptionType::{Boolean, Integer, String, SubCommand, User};
        let subcommand = |name, options: Vec<_>| self.option(SubCommand, "", name).set_sub_options(options);
        let start = vec![
            self.option(User, "start", "opponent"),
            self.choices::<Mode>("start", "mode", "summary"),
            self.choices::<Level>("start", "level", "level"),
            self.choices::<First>("start", "first", "first"),
            Clock::ALL.iter().fold(self.option(String, "start", "clock"), |option, clock| {
                self.with_choice(option, |words| words.duration(clock.seconds()), clock.name())
            }),
            self.option(Boolean, "start", "rated"),
        ];
        let ttt = self.command("ttt", "describe-ttt").set_options(vec![
            subcommand("start", start),
            subcommand(
                "move",
                vec![self.option(String, "move", "cell").required(true).set_autocomplete(true)],
            ),
            subcommand("board", vec![]),
            subcommand("draw", vec![]),
            subcommand("undo", vec![]),
            subcommand("hint", vec![]),
            subcommand("resign", vec![]),
            subcommand("games", vec![]),
            subcommand("stats", vec![self.option(User, "stats", "player")]),
            subcommand("leaderboard", vec![self.choices::<Mode>("leaderboard", "mode", "mode")]),
            subcommand("forget", vec![]),
            subcommand("help", vec![]),
        ]);
        let challenge = self.translations(|words| words.get("command-challenge-user")).into_iter().fold(
            CreateCommand::new(CHALLENGE_USER).kind(CommandType::User).add_context(InteractionContext::Guild),
            |command, (locale, name)| command.name_localized(locale, name),
        );

        let language = self.with_choice(
            self.option(String, "settings", "language"),
            |words| words.get("settings-auto"),
            "auto",
        );
        let language = Words::all().fold(language, |option, words| {
            option.add_string_choice(words.get("language-name"), words.code())
        });
        let turn_seconds = self
            .option(Integer, "settings", "turn_seconds")
            .min_int_value(0)
            .max_int_value((*TURN_SECONDS.end()).into());
        let settings = self
            .command("ttt-settings", "describe-settings")
            .add_integration_type(InstallationContext::Guild)
            .default_member_permissions(Permissions::MANAGE_GUILD)
            .set_options(vec![
                language,
                turn_seconds,
                self.option(String, "settings", MARK_OPTIONS.x),
                self.option(String, "settings", MARK_OPTIONS.o),
            ]);
        let mut commands = vec![self.everywhere(ttt)];
        commands.extend(self.server_installs.then_some(settings));
        commands.push(self.everywhere(challenge));
        commands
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

    fn command(self, name: &str, key: &str) -> CreateCommand {
        let command = CreateCommand::new(name)
            .description(Words::english().get(key))
            .add_context(InteractionContext::Guild);
        self.translations(|words| words.get(key))
            .into_iter()
            .fold(command, |command, (locale, text)| command.description_localized(locale, text))
    }

    fn option(self, kind: CommandOptionType, parent: &str, name: &str) -> CreateCommandOption {
        let key = Words::description_key(parent, name);
        let option = CreateCommandOption::new(kind, name, Words::english().get(&key));
        self.translations(|words| words.get(&key))
            .into_iter()
            .fold(option, |option, (locale, text)| option.description_localized(locale, text))
    }

    /// Each is shown by its message of this `kind`.
    fn choices<T: Named>(self, parent: &str, name: &str, kind: &str) -> CreateCommandOption {
        T::ALL.iter().fold(self.option(CommandOptionType::String, parent, name), |option, value| {
            self.with_choice(option, |words| words.of(kind, *value), value.name())
        })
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
