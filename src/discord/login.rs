//! The first requests: is the token good, who are we, and where is the gateway?

use std::sync::Arc;

use anyhow::{Result, anyhow, bail};
use reqwest::{StatusCode, Url};
use serde::Deserialize;
use serenity::all::{BotGateway, SessionStartLimit};
use serenity::http::Route;

use super::application::Application;
use super::metrics::Metrics;
use super::rest::{Rest, RestError, retry};
use crate::base::{Shards, UserId};

pub(super) const REJECTED_TOKEN: &str = "Discord rejected DISCORD_TOKEN. Reset it at \
    https://discord.com/developers/applications (your application, Bot, Reset Token), and set the new one";

/// Not `Debug`, so that the token cannot be logged.
pub(crate) struct Login {
    pub token: String,
    pub api_url: Option<String>,
    pub shards: Option<Shards>,
}

pub(super) struct Account {
    pub user: UserId,
    pub name: String,
    pub application: Application,
    pub gateway_url: String,
    pub session_limit: SessionStartLimit,
    pub advised_shards: u32,
    /// Those that this process serves.
    pub shards: Shards,
}

impl Login {
    pub(super) fn rest(&self, metrics: Arc<Metrics>) -> reqwest::Result<Rest> {
        Rest::new(&self.token, self.api_url.as_deref(), metrics)
    }

    /// `None` if Discord rejects the token.
    pub async fn bot_name(&self) -> Result<Option<String>> {
        match self.fetch_account(&self.rest(Arc::default())?).await {
            Ok(account) => Ok(Some(account.name)),
            Err(error) if error.has_status(StatusCode::UNAUTHORIZED) => Ok(None),
            Err(error) => bail!("{error}"),
        }
    }

    /// Waits out a network that is down.
    pub(super) async fn log_in(&self, rest: &Rest) -> Result<Account> {
        checked(retry("reach Discord", || self.fetch_account(rest)).await)
    }

    pub(super) async fn log_in_once(&self, rest: &Rest) -> Result<Account> {
        checked(self.fetch_account(rest).await)
    }

    async fn fetch_account(&self, rest: &Rest) -> Result<Account, RestError> {
        #[derive(Deserialize)]
        struct User {
            id: serenity::all::UserId,
            username: String,
        }

        let gateway: BotGateway = rest.get(Route::GatewayBot).await?;
        let user: User = rest.get(Route::UserMe).await?;
        Ok(Account {
            user: UserId(user.id.into()),
            name: user.username,
            application: rest.get(Route::Oauth2ApplicationCurrent).await?,
            gateway_url: gateway.url,
            session_limit: gateway.session_start_limit,
            advised_shards: gateway.shards,
            shards: self.shards.unwrap_or(Shards::all(gateway.shards)),
        })
    }
}

fn checked(fetched: Result<Account, RestError>) -> Result<Account> {
    let account = fetched.map_err(|error| {
        if error.has_status(StatusCode::UNAUTHORIZED) {
            anyhow!(REJECTED_TOKEN)
        } else {
            anyhow!(
                "cannot log in to Discord: {error}. Check the network, DISCORD_TOKEN and, if it is set, DISCORD_API_URL"
            )
        }
    })?;
    if !Url::parse(&account.gateway_url).is_ok_and(|url| ["ws", "wss"].contains(&url.scheme())) {
        bail!("the gateway's address is not a WebSocket URL. Check DISCORD_API_URL");
    }
    Ok(account)
}
