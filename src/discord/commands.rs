//! The slash commands, as Discord lists them.

use std::collections::HashMap;

use anyhow::{Result, bail};
use reqwest::StatusCode;
use serenity::all::{
    ApplicationId, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};
use serenity::http::{LightMethod, Request, Route};

use super::rest::{Rest, persist};
use super::{login, payload};
use crate::game::Mode;
use crate::model::{First, Level, Named, TURN_SECONDS};
use crate::view::Words;

/// The locales in Discord's documentation.
const LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id",
    "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN",
    "zh-TW",
];
/// Those that only its API specification names.
const UNDOCUMENTED_LOCALES: [&str; 2] = ["ar", "he"];

/// What a registration asks for that an application may be refused.
#[derive(Clone, Copy)]
struct Offer {
    user_installs: bool,
    undocumented_locales: bool,
}

/// Replaces the application's commands, asking for less each time that Discord objects.
pub(super) async fn register(rest: &Rest, application_id: ApplicationId) -> Result<()> {
    for (user_installs, undocumented_locales) in [(true, true), (false, true), (true, false), (false, false)]
    {
        let body = payload::encode(&Offer { user_installs, undocumented_locales }.commands());
        let request = Request::new(Route::Commands { application_id }, LightMethod::Put).body(Some(body));
        match persist("register the commands", || rest.send(request.clone())).await {
            Err(fault) if fault.has_status(StatusCode::BAD_REQUEST) => continue,
            Err(fault) => {
                bail!("Discord did not register the commands: {fault}. Check that DISCORD_TOKEN is a bot's")
            }
            Ok(_) if user_installs => {
                tracing::info!("add it to your account: {}", login::user_link(application_id));
            }
            Ok(_) => tracing::info!(
                "User Install is off in the developer portal, so the bot works only where it is added"
            ),
        }
        tracing::info!("commands registered");
        return Ok(());
    }
    // Those of an earlier run may well be there still, and games are under way.
    tracing::error!("Discord refused the commands in every form; any that were registered before still work");
    Ok(())
}

impl Offer {
    fn commands(self) -> [CreateCommand; 2] {
        use CommandOptionType::{Integer, String, SubCommand, User};
        let subcommand = |name, options: Vec<_>| self.option(SubCommand, "", name).set_sub_options(options);
        let start = vec![
            self.option(User, "start", "opponent"),
            self.choices::<Mode>("start", "mode"),
            self.choices::<Level>("start", "level"),
            self.choices::<First>("start", "first"),
        ];
        let mut ttt = self.command("ttt", "describe-ttt").set_options(vec![
            subcommand("start", start),
            subcommand(
                "move",
                vec![self.option(String, "move", "cell").required(true).set_autocomplete(true)],
            ),
            subcommand("board", vec![]),
            subcommand("resign", vec![]),
            subcommand("stats", vec![self.option(User, "stats", "player")]),
            subcommand("leaderboard", vec![self.choices::<Mode>("leaderboard", "mode")]),
            subcommand("forget", vec![]),
            subcommand("help", vec![]),
        ]);
        if self.user_installs {
            ttt = ttt
                .add_integration_type(InstallationContext::User)
                .add_context(InteractionContext::PrivateChannel);
        }

        let language = self.with_choice(self.option(String, "settings", "language"), "settings-auto", "auto");
        let language = Words::all().fold(language, |option, words| {
            option.add_string_choice(words.get("language-name"), words.code())
        });
        let turn_seconds = self
            .option(Integer, "settings", "turn_seconds")
            .min_int_value(0)
            .max_int_value((*TURN_SECONDS.end()).into());
        let settings = self
            .command("ttt-settings", "describe-settings")
            .default_member_permissions(Permissions::MANAGE_GUILD)
            .set_options(vec![language, turn_seconds]);
        [ttt.add_context(InteractionContext::BotDm), settings]
    }

    fn command(self, name: &str, key: &str) -> CreateCommand {
        let command = CreateCommand::new(name)
            .description(Words::english().get(key))
            .add_integration_type(InstallationContext::Guild)
            .add_context(InteractionContext::Guild);
        self.translations(key)
            .into_iter()
            .fold(command, |command, (locale, text)| command.description_localized(locale, text))
    }

    fn option(self, kind: CommandOptionType, parent: &str, name: &str) -> CreateCommandOption {
        let key = format!("describe-{parent}-{name}").replace("--", "-").replace('_', "-");
        let option = CreateCommandOption::new(kind, name, Words::english().get(&key));
        self.translations(&key)
            .into_iter()
            .fold(option, |option, (locale, text)| option.description_localized(locale, text))
    }

    fn choices<T: Named>(self, parent: &str, name: &str) -> CreateCommandOption {
        T::ALL.iter().fold(self.option(CommandOptionType::String, parent, name), |option, value| {
            self.with_choice(option, &format!("{name}-{}", value.name()), value.name())
        })
    }

    fn with_choice(self, option: CreateCommandOption, key: &str, value: &str) -> CreateCommandOption {
        option.add_string_choice_localized(Words::english().get(key), value, self.translations(key))
    }

    fn translations(self, key: &str) -> HashMap<&'static str, String> {
        let undocumented = UNDOCUMENTED_LOCALES.into_iter().filter(|_| self.undocumented_locales);
        let translation = |locale| {
            let words = Words::find(locale).filter(|words| words.code() != Words::english().code())?;
            Some((locale, words.get(key)))
        };
        LOCALES.into_iter().chain(undocumented).filter_map(translation).collect()
    }
}
