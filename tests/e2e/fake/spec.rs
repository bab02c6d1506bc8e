//! Validates request bodies against Discord's OpenAPI spec, when `DISCORD_OPENAPI` names a copy.

use std::sync::LazyLock;

use jsonschema::Validator;
use serde_json::Value;

use super::Route;

const OPERATIONS: [(Route, &str, &str); 6] = [
    (Route::Register, "put", "/applications/{application_id}/commands"),
    (Route::Callback, "post", "/interactions/{interaction_id}/{interaction_token}/callback"),
    (Route::TokenEdit, "patch", "/webhooks/{webhook_id}/{webhook_token}/messages/@original"),
    (Route::FollowUp, "post", "/webhooks/{webhook_id}/{webhook_token}"),
    (Route::ChannelEdit, "patch", "/channels/{channel_id}/messages/{message_id}"),
    (Route::ChannelPost, "post", "/channels/{channel_id}/messages"),
];

static VALIDATORS: LazyLock<Vec<(Route, Validator)>> = LazyLock::new(|| {
    let Some(path) = std::env::var_os("DISCORD_OPENAPI") else { return Vec::new() };
    let spec: Value = serde_json::from_slice(&std::fs::read(path).expect("DISCORD_OPENAPI")).unwrap();
    let validator = |(route, method, path): (Route, &str, &str)| {
        let mut schema =
            spec["paths"][path][method]["requestBody"]["content"]["application/json"]["schema"].clone();
        assert!(schema.is_object(), "the spec has no {method} {path}");
        schema["components"] = spec["components"].clone();
        (route, jsonschema::draft202012::new(&schema).unwrap())
    };
    OPERATIONS.map(validator).into()
});

/// Done up front, so that it takes nothing from an interaction's three seconds.
pub fn load() {
    LazyLock::force(&VALIDATORS);
}

pub fn check(route: Route, body: &Value) -> Result<(), String> {
    let Some((_, validator)) = VALIDATORS.iter().find(|(known, _)| *known == route) else { return Ok(()) };
    let mut body = body.clone();
    // The documentation makes this a string of digits, as serenity sends it; the spec, an integer.
    for command in body.as_array_mut().into_iter().flatten() {
        if let Some(bits) = command["default_member_permissions"].as_str() {
            command["default_member_permissions"] =
                bits.parse::<u64>().map_err(|error| error.to_string())?.into();
        }
    }
    validator
        .validate(&body)
        .map_err(|error| format!("against the spec at {}: {error}", error.instance_path()))
}
