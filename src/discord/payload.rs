//! Replies as Discord's JSON, and the ids of the messages that they make.

use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, MessageFlags, ReactionType,
};

use super::rest::{Body, RestError, decode};
use crate::base::{MessageId, UserId};
use crate::request::{Placement, Suggestion};
use crate::screen::{Button, Menu, Reply, Style, limits};

/// The callback types of <https://discord.com/developers/docs/interactions/receiving-and-responding>.
const NEW_MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_REWRITE: u8 = 6;
const REWRITE: u8 = 7;
const SUGGESTIONS: u8 = 8;

/// Serves every route. serenity has a builder for each, and they differ in what they leave out.
#[derive(Serialize)]
struct MessageBody<'a> {
    content: &'a str,
    components: Vec<CreateActionRow>,
    /// Only those who are allowed come with their data, without which a client may show a raw id.
    /// A new message also notifies them, where an edit does not.
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(flatten)]
    once: Option<Once<'a>>,
}

/// Makes Discord ignore a repeat of a channel post.
#[derive(Serialize)]
struct Once<'a> {
    nonce: &'a str,
    enforce_nonce: bool,
}

#[derive(Serialize)]
struct CallbackBody<T> {
    #[serde(rename = "type")]
    kind: u8,
    data: T,
}

#[derive(Deserialize)]
struct Created {
    id: serenity::all::MessageId,
    #[serde(default)]
    flags: MessageFlags,
}

pub(super) fn response(reply: &Reply, placement: Placement, caller: Option<UserId>) -> Body {
    body(reply, |reply| {
        encode(&match placement {
            Placement::Rewrite => CallbackBody { kind: REWRITE, data: MessageBody::of(reply, reply.named()) },
            Placement::Post => {
                CallbackBody { kind: NEW_MESSAGE, data: MessageBody::of(reply, reply.pings.clone()) }
            }
            Placement::Private => {
                CallbackBody { kind: NEW_MESSAGE, data: MessageBody::private(reply, caller) }
            }
        })
    })
}

pub(super) fn deferral(placement: Placement) -> Body {
    encode(&match placement {
        Placement::Post => json!({ "type": DEFERRED_MESSAGE }),
        Placement::Private => {
            json!({ "type": DEFERRED_MESSAGE, "data": { "flags": MessageFlags::EPHEMERAL } })
        }
        Placement::Rewrite => json!({ "type": DEFERRED_REWRITE }),
    })
    .into()
}

pub(super) fn suggestions(choices: &[Suggestion]) -> Body {
    let choice = |Suggestion { label, value }: &Suggestion| json!({ "name": label, "value": value });
    let choices: Vec<_> = choices.iter().take(limits::SUGGESTIONS).map(choice).collect();
    encode(&CallbackBody { kind: SUGGESTIONS, data: json!({ "choices": choices }) }).into()
}

pub(super) fn edit(reply: &Reply) -> Body {
    body(reply, |reply| encode(&MessageBody::of(reply, reply.named())))
}

/// For a placeholder that is about to be deleted.
pub(super) fn filler() -> Body {
    encode(&json!({ "content": "…" })).into()
}

/// A channel post, with its nonce, or a follow-up.
pub(super) fn post(reply: &Reply, nonce: Option<&str>) -> Body {
    body(reply, |reply| {
        encode(&MessageBody {
            once: nonce.map(|nonce| Once { nonce, enforce_nonce: true }),
            ..MessageBody::of(reply, reply.pings.clone())
        })
    })
}

pub(super) fn private_follow_up(reply: &Reply, caller: UserId) -> Body {
    body(reply, |reply| encode(&MessageBody::private(reply, Some(caller))))
}

/// The id in the reply to a post or an edit.
pub(super) fn created(body: &[u8]) -> Result<MessageId, RestError> {
    Ok(MessageId(decode::<Created>(body)?.id.into()))
}

/// The id of a message, unless it is still a deferral's placeholder.
pub(super) fn finished(body: &[u8]) -> Option<MessageId> {
    let message = decode::<Created>(body).ok()?;
    (!message.flags.contains(MessageFlags::LOADING)).then(|| MessageId(message.id.into()))
}

/// The id in the reply to a callback that asked for it.
pub(super) fn created_by_response(body: &[u8]) -> Option<MessageId> {
    #[derive(Deserialize)]
    struct Response {
        resource: Resource,
    }
    #[derive(Deserialize)]
    struct Resource {
        message: Created,
    }

    Some(MessageId(decode::<Response>(body).ok()?.resource.message.id.into()))
}

/// Every reply passes through here on its way to Discord.
fn body(reply: &Reply, json: impl Fn(&Reply) -> Vec<u8>) -> Body {
    if let Err(overflow) = reply.check_limits() {
        debug_assert!(false, "{overflow}");
        tracing::error!("a message is too large: {overflow}");
    }
    let fallback = reply.fallback.as_ref().map(|plain| (plain.instead_of.clone(), json(&plain.reply)));
    Body { json: json(reply), fallback }
}

pub(super) fn encode(body: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(body).expect("every key is a string")
}

impl<'a> MessageBody<'a> {
    /// It can notify nobody but the caller, since nobody else sees it.
    fn private(reply: &'a Reply, caller: Option<UserId>) -> Self {
        let others = reply.named().into_iter().filter(|&user| Some(user) != caller);
        Self { flags: Some(MessageFlags::EPHEMERAL), ..Self::of(reply, others) }
    }

    fn of(reply: &'a Reply, allowed: impl IntoIterator<Item = UserId>) -> Self {
        Self {
            content: &reply.content,
            components: reply
                .rows
                .iter()
                .map(|row| CreateActionRow::Buttons(row.iter().map(button).collect()))
                .chain(reply.menus.iter().map(menu))
                .collect(),
            allowed_mentions: CreateAllowedMentions::new().users(allowed.into_iter().map(|user| user.0)),
            flags: None,
            once: None,
        }
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Plain => ButtonStyle::Secondary,
        Style::Primary => ButtonStyle::Primary,
        Style::Success => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    let mut built = CreateButton::new(&button.id).style(style).disabled(!button.enabled);
    if let Some(label) = &button.label {
        built = built.label(label);
    }
    if let Some(emoji) = button.emoji.as_deref().and_then(|emoji| ReactionType::try_from(emoji).ok()) {
        built = built.emoji(emoji);
    }
    built
}

fn menu(menu: &Menu) -> CreateActionRow {
    let options =
        menu.choices.iter().map(|(value, label)| CreateSelectMenuOption::new(label, value)).collect();
    let built = CreateSelectMenu::new(&menu.id, CreateSelectMenuKind::String { options });
    CreateActionRow::SelectMenu(built.placeholder(&menu.placeholder))
}
