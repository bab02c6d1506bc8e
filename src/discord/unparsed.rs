//! Interactions that serenity could not parse.
//!
//! It fails on some valid profiles, such as a decoration with a null `sku_id`, wherever in the
//! interaction they appear, and insists on fields that are optional. So it is given the interaction again, with only what the bot uses.

use serde_json::{Map, Value, json};
use serenity::all::Interaction;

const USED: [&str; 9] = [
    "id",
    "application_id",
    "type",
    "token",
    "guild_id",
    "guild_locale",
    "app_permissions",
    "context",
    "authorizing_integration_owners",
];

pub(super) fn parse_what_is_used(whole: &Value) -> serde_json::Result<Interaction> {
    let used = USED.into_iter().filter_map(|field| Some((field.to_owned(), whole.get(field)?.clone())));
    let mut bare = Value::Object(used.collect());
    // The constants here and below stand in for fields that serenity insists on.
    (bare["entitlements"], bare["attachment_size_limit"]) = (json!([]), json!(0));
    bare["version"] = json!(1);
    bare["locale"] = whole["locale"].as_str().or(whole["guild_locale"].as_str()).unwrap_or("en-US").into();
    // Discord's documentation has both as optional.
    let channel = if whole["channel_id"].is_null() { &whole["channel"]["id"] } else { &whole["channel_id"] };
    bare["channel_id"] = channel.clone();
    bare["user"] = user(whole["member"].get("user").unwrap_or(&whole["user"]));
    if let Some(member) = whole.get("member").filter(|member| member.is_object()) {
        bare["member"] = json!({
            "user": bare["user"], "permissions": member["permissions"],
            "roles": [], "deaf": false, "mute": false, "flags": 0,
        });
    }
    if let Some(kind) = whole["channel"].get("type") {
        bare["channel"] = json!({ "id": channel, "type": kind });
    }
    if let Some(message) = whole.get("message") {
        bare["message"] = json!({
            "id": message["id"], "channel_id": channel, "author": bare["user"], "content": "", "type": 0,
            "timestamp": "2015-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "pinned": false,
            "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
        });
    }
    if let Some(mut data) = whole["data"].as_object().cloned() {
        let users = whole["data"]["resolved"]["users"].as_object().into_iter().flatten();
        let users: Map<_, _> = users.map(|(id, profile)| (id.clone(), user(profile))).collect();
        data.insert("resolved".to_owned(), json!({ "users": users }));
        bare["data"] = data.into();
    }
    serde_json::from_value(bare)
}

fn user(profile: &Value) -> Value {
    json!({ "id": profile["id"], "username": "", "bot": profile["bot"] == true })
}
