//! The application, as it is set up in Discord's developer portal.

use serde::Deserialize;
use serde_json::{Map, Value};
use serenity::all::{ApplicationId, InstallationContext, Permissions};

pub(super) const HAS_ENDPOINT: &str = "the application has an Interactions Endpoint URL, so the bot would hear \
    nothing. Clear it in the developer portal, under General Information";

/// Commands and buttons need none of these. They let the bot reach a board after 15 minutes.
const PERMISSIONS: Permissions =
    Permissions::VIEW_CHANNEL.union(Permissions::SEND_MESSAGES).union(Permissions::SEND_MESSAGES_IN_THREADS);

#[derive(Clone, Deserialize)]
pub(super) struct Application {
    pub id: ApplicationId,
    interactions_endpoint_url: Option<String>,
    integration_types_config: Option<Map<String, Value>>,
}

impl Application {
    pub fn has_endpoint(&self) -> bool {
        self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty())
    }

    /// Where Discord does not say, it is taken to be as for a new application, which allows both.
    pub fn allows(&self, install: InstallationContext) -> bool {
        let listed = self.integration_types_config.as_ref().filter(|listed| !listed.is_empty());
        listed.is_none_or(|listed| listed.contains_key(&u8::from(install).to_string()))
    }

    pub fn server_link(&self) -> String {
        format!("{}&scope=bot+applications.commands&permissions={}", self.authorize(), PERMISSIONS.bits())
    }

    pub fn user_link(&self) -> String {
        format!("{}&scope=applications.commands&integration_type=1", self.authorize())
    }

    fn authorize(&self) -> String {
        format!("https://discord.com/oauth2/authorize?client_id={}", self.id)
    }
}
