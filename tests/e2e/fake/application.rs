//! The application's settings and its commands.

use serde_json::{Value, json};

use super::BOT;
use super::message::items;

const ENTRY_POINT: u64 = 4;

#[derive(Default)]
pub struct Application {
    pub user_installs_disabled: bool,
    pub interactions_endpoint: Option<&'static str>,
    /// A locale that registration does not know.
    pub unknown_locale: Option<&'static str>,
    pub commands: Vec<Value>,
}

impl Application {
    pub(super) fn to_json(&self) -> Value {
        let installs =
            if self.user_installs_disabled { json!({ "0": {} }) } else { json!({ "0": {}, "1": {} }) };
        json!({ "id": BOT.to_string(), "interactions_endpoint_url": self.interactions_endpoint, "integration_types_config": installs })
    }

    /// Fails with Discord's error code, and the field at fault.
    pub(super) fn register(&mut self, commands: &[Value]) -> Result<(), (u32, &'static str)> {
        let has_entry_point =
            |commands: &[Value]| commands.iter().any(|command| command["type"] == ENTRY_POINT);
        if has_entry_point(&self.commands) && !has_entry_point(commands) {
            return Err((50240, "type"));
        }
        for command in commands {
            if self.user_installs_disabled && items(&command["integration_types"]).contains(&json!(1)) {
                return Err((50035, "integration_types"));
            }
            if self
                .unknown_locale
                .is_some_and(|locale| command["description_localizations"][locale].is_string())
            {
                return Err((50035, "description_localizations"));
            }
        }
        self.commands = commands.to_vec();
        for (command, id) in self.commands.iter_mut().zip(600..) {
            command["id"] = command["id"].as_str().map_or(id.to_string(), str::to_owned).into();
        }
        Ok(())
    }
}
