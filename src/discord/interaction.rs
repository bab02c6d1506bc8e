//! Reads a gateway event as a request.

use std::num::NonZeroU64;

use serde_json::Value;
use serenity::all::{
    AuthorizingIntegrationOwner, ChannelType, CommandData, CommandDataOption, CommandDataOptionValue,
    ComponentInteractionData, ComponentInteractionDataKind, Event, Interaction, InteractionContext,
    InteractionId, InteractionType, Permissions, UnknownEvent,
};

use super::commands::CHALLENGE_USER;
use super::token::Token;
use super::unparsed;
use crate::app::{Action, Request, find_command};
use crate::base::{MessageId, Named, Place, UserId};
use crate::request::{Argument, Audience, Caller, Manages, Refusal, Someone};
use crate::screen::Menu;

pub(super) struct Incoming {
    pub id: InteractionId,
    pub token: Token,
    pub clicked: Option<MessageId>,
    /// For the metrics.
    pub kind: &'static str,
    pub request: Result<Request, Unreadable>,
}

/// There is only enough of it to send an answer.
pub(super) enum Unreadable {
    /// Discord takes nothing but suggestions for it.
    Autocomplete,
    Other,
}

/// Commands and clicks are unrelated types with the same fields.
macro_rules! caller {
    ($interaction:expr) => {{
        let permissions =
            $interaction.member.as_ref().and_then(|member| member.permissions).unwrap_or_default();
        let owners = &$interaction.authorizing_integration_owners.0;
        let in_bot_dm = $interaction.context == Some(InteractionContext::BotDm);
        let bot_present = in_bot_dm || !is_user_install(owners);
        let in_thread = $interaction.channel.as_ref().is_some_and(|channel| {
            matches!(
                channel.kind,
                ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
            )
        });
        let to_post =
            if in_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES };
        let is_allowed_to_post = $interaction
            .app_permissions
            .is_none_or(|held| allows(held, Permissions::VIEW_CHANNEL) && allows(held, to_post));
        Caller {
            user: ours($interaction.user.id),
            locale: $interaction.locale,
            manages: if allows(permissions, Permissions::MANAGE_GUILD) {
                Manages::Server
            } else if allows(permissions, Permissions::MANAGE_EVENTS) {
                Manages::Events
            } else {
                Manages::Nothing
            },
            place: Place {
                guild: $interaction.guild_id.map(ours),
                channel: ours($interaction.channel_id),
                bot_present,
            },
            is_read_only: allows(permissions, Permissions::VIEW_CHANNEL) && !allows(permissions, to_post),
            bot_can_post: bot_present && is_allowed_to_post,
            server_locale: $interaction.guild_locale,
            audience: if in_bot_dm {
                Audience::BotOnly
            } else if bot_present
                || $interaction.guild_id.is_none()
                || allows(permissions, Permissions::USE_EXTERNAL_APPS)
            {
                Audience::Channel
            } else {
                Audience::CallerOnly
            },
        }
    }};
}

/// `None` for an event that needs no answer.
pub(super) fn read(event: Event, bot: UserId) -> Option<Incoming> {
    let interaction = match event {
        Event::InteractionCreate(event) => event.interaction,
        Event::Unknown(UnknownEvent { kind, value, .. }) if kind == "INTERACTION_CREATE" => {
            match unparsed::parse_what_is_used(&value) {
                Ok(interaction) => interaction,
                Err(error) => return unreadable(&value, &error),
            }
        }
        _ => return None,
    };
    let (id, token) = (interaction.id(), Token::new(interaction.application_id(), interaction.token()));
    let mut clicked = None;
    let (kind, action, caller) = match interaction {
        Interaction::Command(command) => ("command", read_command(&command.data, bot), caller!(command)),
        Interaction::Autocomplete(command) => {
            let (option, typed) =
                command.data.autocomplete().map(|option| (option.name, option.value)).unwrap_or_default();
            ("autocomplete", Ok(Action::of_autocomplete(option, typed)), caller!(command))
        }
        Interaction::Component(click) => {
            clicked = Some(ours(click.message.id));
            ("button", read_click(&click.data), caller!(click))
        }
        other => {
            tracing::warn!(
                "an interaction could not be read: the bot has no use for one of type {:?}",
                other.kind()
            );
            return Some(Incoming {
                id,
                token,
                clicked,
                kind: "unreadable",
                request: Err(Unreadable::Other),
            });
        }
    };
    Some(Incoming { id, token, clicked, kind, request: Ok(Request { caller, action }) })
}

fn ours<T: From<NonZeroU64>>(id: impl Into<NonZeroU64>) -> T {
    id.into().into()
}

fn unreadable(interaction: &Value, error: &serde_json::Error) -> Option<Incoming> {
    tracing::warn!("an interaction could not be read: {}", without_quotations(&error.to_string()));
    let field = |name| interaction.get(name)?.as_str();
    let id = |name| field(name)?.parse::<NonZeroU64>().ok();
    let token = Token::new(id("application_id")?.into(), field("token")?);
    let is_autocomplete = interaction["type"] == u8::from(InteractionType::Autocomplete);
    let request = Err(if is_autocomplete { Unreadable::Autocomplete } else { Unreadable::Other });
    Some(Incoming { id: id("id")?.into(), token, clicked: None, kind: "unreadable", request })
}

/// serde quotes the text that it did not expect, which may be a token, an id or what someone typed.
fn without_quotations(error: &str) -> String {
    let plain = match (error.split_once('"'), error.rsplit_once('"')) {
        (Some((before, _)), Some((_, after))) => format!("{before}\"…\"{after}"),
        _ => error.to_owned(),
    };
    plain.replace(char::is_control, " ")
}

fn is_user_install(owners: &[AuthorizingIntegrationOwner]) -> bool {
    !owners.is_empty()
        && !owners.iter().any(|owner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_)))
}

fn allows(held: Permissions, needed: Permissions) -> bool {
    held.intersects(needed | Permissions::ADMINISTRATOR)
}

fn read_click(data: &ComponentInteractionData) -> Result<Action, Refusal> {
    match &data.kind {
        ComponentInteractionDataKind::StringSelect { values } => match &values[..] {
            [value] => Action::of_button(&Menu::button_id(&data.custom_id, value)),
            _ => Err(Refusal::UNKNOWN_BUTTON),
        },
        _ => Action::of_button(&data.custom_id),
    }
}

fn read_command(data: &CommandData, bot: UserId) -> Result<Action, Refusal> {
    let user = |id: serenity::all::UserId| match data.resolved.users.get(&id) {
        _ if ours::<UserId>(id) == bot => Someone::ThisBot,
        Some(user) if user.bot => Someone::OtherBot,
        _ => Someone::Person(ours(id)),
    };
    if let (CHALLENGE_USER, Some(target)) = (data.name.as_str(), data.target_id) {
        return Action::of_user_command(user(target.to_user_id()));
    }
    let (name, options) = match &data.options[..] {
        [CommandDataOption { name, value: CommandDataOptionValue::SubCommand(options), .. }] => {
            (name.as_str(), options)
        }
        _ => (data.name.trim_start_matches("ttt-"), &data.options),
    };
    let command = find_command(name)
        .filter(|command| command.parent.name() == data.name)
        .ok_or(Refusal::UNKNOWN_COMMAND)?;
    let arguments = options.iter().map(|option| {
        let argument = match &option.value {
            CommandDataOptionValue::String(text) => Argument::Text(text),
            CommandDataOptionValue::Integer(number) => Argument::Integer(*number),
            CommandDataOptionValue::Boolean(value) => Argument::Boolean(*value),
            CommandDataOptionValue::User(id) => Argument::User(user(*id)),
            CommandDataOptionValue::Channel(id) => Argument::Channel(ours(*id)),
            _ => return Err(Refusal::UNKNOWN_COMMAND),
        };
        Ok((option.name.as_str(), argument))
    });
    command.read(&arguments.collect::<Result<Vec<_>, _>>()?)
}
