//! The Discord front end, and the only module that names serenity.

mod allowance;
mod application;
mod check;
mod commands;
mod connect_error;
mod gateway;
mod handler;
mod interaction;
mod log;
mod login;
mod metrics;
mod outbox;
mod payload;
mod pending;
mod registration;
mod rest;
mod token;
mod unparsed;
mod upkeep;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use tokio::sync::{Notify, mpsc};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use self::application::HAS_ENDPOINT;
pub(crate) use self::check::check;
pub(crate) use self::gateway::close_watcher;
use self::gateway::{ClientSettings, Gateway};
use self::handler::Handler;
pub(crate) use self::log::is_safe_to_log;
use self::login::Account;
pub(crate) use self::login::Login;
pub(crate) use self::metrics::Metrics;
use self::outbox::Outbox;
use self::rest::Rest;
use crate::app::App;
use crate::base::{Hearing, Tasks};
use crate::messages::Notice;
use crate::store::until_it_answers;

/// Together these keep a shutdown under five seconds.
const DRAIN_TIME: Duration = Duration::from_secs(4);
const CLOSE_TIME: Duration = Duration::from_millis(700);

/// Runs the bot until `stop`, until Discord refuses it for good, or until one of `tasks` fails.
pub(crate) async fn serve(
    login: Login,
    app: Arc<App>,
    mut notices: mpsc::UnboundedReceiver<Notice>,
    metrics: Arc<Metrics>,
    mut tasks: Tasks,
    stop: CancellationToken,
) -> Result<()> {
    let rest = Arc::new(login.rest(metrics)?);
    let starting = async {
        let account = login.log_in(&rest).await?;
        until_it_answers(|| app.restore(account.shards, account.user))
            .await
            .map_err(|error| anyhow!("DATABASE_URL: cannot read the database: {error}."))?;
        anyhow::Ok(account)
    };
    let Some(account) = stop.run_until_cancelled(starting).await.transpose()? else { return Ok(()) };
    let (challenges, games) = app.open_counts();
    tracing::info!(challenges, games, "logged in as {}", account.name);
    if account.application.has_endpoint() {
        tracing::warn!("{HAS_ENDPOINT}");
    }

    let outbox = Arc::new(Outbox::new(rest.clone()));
    let handler =
        Arc::new(Handler::new(Arc::clone(&app), Arc::clone(&outbox), Arc::clone(&rest), account.user));
    let connected = Arc::new(Notify::new());
    let gateway = Arc::new(gateway(login, &account, &rest, &handler, &app, Arc::clone(&connected)));
    let mut shards = Tasks::default();
    for shard in account.shards.ids() {
        let (gateway, stop) = (Arc::clone(&gateway), stop.clone());
        shards.spawn("keep a shard connected", async move { gateway.run_shard(shard, &stop).await });
    }
    app.start_upkeep(account.shards, &mut tasks);
    upkeep::start(&app, &outbox, &rest, account.shards, &mut tasks);
    tasks.spawn("register the commands", register_once_connected(account, rest, Arc::clone(&app), connected));

    let result = loop {
        tokio::select! {
            () = stop.cancelled() => break Ok(()),
            error = shards.failure() => break Err(error),
            error = tasks.failure() => break Err(error),
            Some(notice) = notices.recv() => handler.notice(notice),
        }
    };
    tracing::info!("shutting down");
    stop.cancel();
    let mut causes_of_notices = pin!(async {
        shards.finish().await;
        tokio::join!(handler.finish(), app.finish_alarms());
    });
    let draining = async {
        loop {
            tokio::select! {
                biased;
                Some(notice) = notices.recv() => handler.notice(notice),
                () = &mut causes_of_notices => break,
            }
        }
        std::iter::from_fn(|| notices.try_recv().ok()).for_each(|notice| handler.notice(notice));
        outbox.finish().await;
    };
    if timeout(DRAIN_TIME, draining).await.is_err() {
        tracing::warn!("some messages are still owed; they will be sent at the next start");
    }
    drop(tasks);
    // Every move is committed already, so this only tidies up.
    let closing = async {
        upkeep::save_receipts(&app, &outbox).await;
        app.close().await;
    };
    timeout(CLOSE_TIME, closing).await.ok();
    result
}

fn gateway(
    login: Login,
    account: &Account,
    rest: &Arc<Rest>,
    handler: &Arc<Handler>,
    app: &Arc<App>,
    connected: Arc<Notify>,
) -> Gateway {
    let (handler, app) = (Arc::clone(handler), Arc::clone(app));
    let settings = ClientSettings {
        token: login.token,
        url: account.gateway_url.clone(),
        total_shards: account.shards.total,
        http: rest.client.http.clone(),
        on_event: Box::new(move |event| handler.receive(event)),
    };
    Gateway::new(settings, account, Arc::clone(rest), move |shard, hearing| {
        if hearing != Hearing::Deaf {
            connected.notify_one();
        }
        app.report_hearing(shard, hearing)
    })
}

async fn register_once_connected(
    account: Account,
    rest: Arc<Rest>,
    app: Arc<App>,
    connected: Arc<Notify>,
) -> Result<()> {
    connected.notified().await;
    tracing::info!("connected. Add the bot to a server: {}", account.application.server_link());
    // Commands belong to the whole application, so one process sees to them.
    if account.shards.first == 0 {
        registration::register(&rest, &account.application, &app).await?;
    } else {
        registration::learn_ids(&rest, &account.application, &app).await;
    }
    Ok(())
}
