//! The work that keeps delivery going with no request: finding what is owed, saving receipts, keeping a
//! connection open, and tidying.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};

use super::handler::Handler;
use super::outbox::Outbox;
use super::rest::Rest;
use crate::app::App;
use crate::base::{Shards, Tasks};

/// After the first time, it finds what another process has ended, or a write that went through
/// despite its error.
const FIND_OWED_EVERY: Duration = Duration::from_secs(10);
/// While two processes overlap, each starts games and turns that the other must carry on.
const TAKE_UP_EVERY: Duration = Duration::from_secs(15);
/// Well within the 90 s after which an idle connection is dropped.
const PING_EVERY: Duration = Duration::from_secs(30);
/// Few enough to leave connections to the database for the players.
const RESENDS_READ_AT_ONCE: usize = 4;
const TIDY_EVERY: Duration = Duration::from_secs(5);

pub(super) fn start(
    app: &Arc<App>,
    outbox: &Arc<Outbox>,
    handler: &Arc<Handler>,
    rest: &Arc<Rest>,
    shards: Shards,
    tasks: &mut Tasks,
) {
    tasks.repeat("the search for what is owed", FIND_OWED_EVERY, app, move |app| async move {
        if let Err(error) = app.announce_owed(shards).await {
            tracing::warn!("could not list what is owed to Discord: {error}");
        }
    });
    let both = Arc::new((Arc::clone(app), Arc::clone(outbox)));
    tasks.repeat("the outbox's tidying", TIDY_EVERY, &both, async |both| {
        let (app, outbox) = &*both;
        let resends =
            stream::iter(outbox.tidy()).for_each_concurrent(RESENDS_READ_AT_ONCE, async |subject| {
                if app.announce(subject).await.is_err() {
                    outbox.resend_later(subject);
                }
            });
        resends.await;
    });
    tasks.repeat("the tidying of tokens", TIDY_EVERY, handler, async |handler| handler.spare_tokens.tidy());
    tasks.repeat("the pinging of Discord", PING_EVERY, rest, async |rest| rest.ping().await);
    let owner = Arc::clone(app);
    tasks.spawn("the taking up of games", async move {
        loop {
            tokio::time::sleep(TAKE_UP_EVERY).await;
            if let Err(error) = owner.take_up(shards).await {
                tracing::warn!("could not look for another process's games: {error}");
            }
        }
    });
    let (app, outbox) = (Arc::clone(app), Arc::clone(outbox));
    tasks.spawn("the saving of receipts", async move {
        loop {
            outbox.receipts().due().await;
            save_receipts(&app, &outbox).await;
        }
    });
}

pub(super) async fn save_receipts(app: &App, outbox: &Outbox) {
    let mut receipts = outbox.receipts().unsaved();
    match app.note_receipts(&mut receipts).await {
        Ok(()) => outbox.receipts().note_saved(&receipts),
        Err(error) => {
            tracing::warn!("could not save what has been delivered: {error}");
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }
}
