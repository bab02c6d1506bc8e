//! Tells Discord which commands the application has.

use anyhow::{Context, Result, bail};
use reqwest::StatusCode;
use serde_json::Value;
use serenity::all::{CommandType, InstallationContext};
use serenity::http::{LightMethod, Request, Route};

use super::application::Application;
use super::commands::CommandSet;
use super::payload;
use super::rest::{Rest, RestError, decode, retry};
use crate::app::{App, CommandIds};

/// Replaces the application's commands, except for an Activity's Entry Point.
pub(super) async fn register(rest: &Rest, application: &Application, app: &App) -> Result<()> {
    let mut set = CommandSet {
        server_installs: application.allows(InstallationContext::Guild),
        user_installs: application.allows(InstallationContext::User),
        undocumented_locales: true,
    };
    let mut kept = retry("list the commands", || registered(rest, application))
        .await
        .context("Discord did not list the commands")?;
    *app.command_ids.write() = ids(&kept);
    kept.retain(|command| command["type"] == u8::from(CommandType::PrimaryEntryPoint));
    loop {
        let body = payload::encode(
            &[set.translated().await, kept.clone()].into_iter().flatten().collect::<Vec<_>>(),
        );
        let route = Route::Commands { application_id: application.id };
        let request = Request::new(route, LightMethod::Put).body(Some(body));
        let error = match retry("register the commands", || rest.send(request.clone())).await {
            Ok(body) => {
                app.command_ids.write().extend(ids(&decode::<Vec<_>>(&body).unwrap_or_default()));
                break;
            }
            Err(error) => error,
        };
        if set.undocumented_locales && error.blames("_localizations") {
            set.undocumented_locales = false;
        } else if set.user_installs && set.server_installs && error.blames("integration_types") {
            set.user_installs = false;
        } else if error.has_status(StatusCode::BAD_REQUEST) {
            // Games are under way, so this is no reason to stop.
            tracing::error!(
                "Discord did not register the commands: {error}. Any from an earlier run still work"
            );
            return Ok(());
        } else {
            bail!("Discord did not register the commands: {error}. Check that DISCORD_TOKEN is a bot's");
        }
        tracing::info!("registering the commands without what Discord objected to: {error}");
    }
    if set.user_installs {
        tracing::info!("add it to your account: {}", application.user_link());
    } else {
        tracing::info!(
            "User Install is off in the developer portal, so the bot works only where it is added"
        );
    }
    tracing::info!("commands registered");
    Ok(())
}

/// For a process that leaves registering to another. Without the ids, help names the commands in plain text.
pub(super) async fn learn_ids(rest: &Rest, application: &Application, app: &App) {
    match retry("list the commands", || registered(rest, application)).await {
        Ok(commands) => *app.command_ids.write() = ids(&commands),
        Err(error) => tracing::warn!("Discord did not list the commands: {error}"),
    }
}

fn ids(commands: &[Value]) -> CommandIds {
    let id =
        |command: &Value| Some((command["name"].as_str()?.to_owned(), command["id"].as_str()?.parse().ok()?));
    commands.iter().filter_map(id).collect()
}

/// The application's commands, in a form in which they can be sent back.
pub(super) async fn registered(rest: &Rest, application: &Application) -> Result<Vec<Value>, RestError> {
    let request = Request::new(Route::Commands { application_id: application.id }, LightMethod::Get)
        .params(Some(vec![("with_localizations", "true".to_owned())]));
    decode(&rest.send(request).await?)
}
