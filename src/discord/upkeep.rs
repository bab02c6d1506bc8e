//! The work that keeps delivery going with no request: finding what is owed, saving receipts, keeping a
//! connection open, and tidying.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::time::sleep;

use super::outbox::Outbox;
use super::rest::Rest;
use crate::app::App;
use crate::base::{Shards, Tasks};
use crate::messages::Message;

const FIND_OWED_EVERY: Duration = Duration::from_secs(5);
/// Well within the 90 s after which an idle connection is dropped.
const PING_EVERY: Duration = Duration::from_secs(30);
/// Few enough to leave connections to the database for the players.
const REDRAWN_AT_ONCE: usize = 4;
const TIDY_EVERY: Duration = Duration::from_secs(5);

pub(super) fn start(
    app: &Arc<App>,
    outbox: &Arc<Outbox>,
    rest: &Arc<Rest>,
    shards: Shards,
    tasks: &mut Tasks,
) {
    tasks.spawn("find what is owed", redraw_what_is_owed(Arc::clone(app), Arc::clone(outbox), shards));
    tasks.repeat(
        "send a message once more",
        TIDY_EVERY,
        &Arc::new((Arc::clone(app), Arc::clone(outbox))),
        async |both| {
            let (app, outbox) = &*both;
            outbox.tidy();
            outbox.resend_private();
            let redraw = async |key| match app.store.session().message(key).await? {
                Some(message) => app.redraw(message).await,
                None => Ok(()),
            };
            stream::iter(outbox.due_again()).map(Ok).try_for_each_concurrent(REDRAWN_AT_ONCE, redraw).await
        },
    );
    tasks.repeat("ping Discord", PING_EVERY, rest, async |rest| {
        rest.follow_ups.tidy();
        rest.ping().await;
        anyhow::Ok(())
    });
    let (app, outbox) = (Arc::clone(app), Arc::clone(outbox));
    tasks.spawn("save receipts", async move {
        loop {
            outbox.receipts().due().await;
            save_receipts(&app, &outbox).await;
        }
    });
}

/// Finds what a crash has left unsent, and what another process has changed.
async fn redraw_what_is_owed(app: Arc<App>, outbox: Arc<Outbox>, shards: Shards) -> anyhow::Result<()> {
    // A message that has only just become owed is left to the request that made it so, except at start-up.
    let mut owed_before: Option<HashSet<_>> = None;
    loop {
        match app.owed_messages().await {
            Ok(owed) => {
                let before =
                    owed_before.replace(owed.iter().map(|message| (message.key, message.wanted)).collect());
                let is_left = |message: &Message| {
                    before.as_ref().is_none_or(|before| before.contains(&(message.key, message.wanted)))
                        && outbox
                            .has_in_hand(message)
                            .map_or(shards.serve(message.place.guild), |in_hand| !in_hand)
                };
                let redrawing = stream::iter(owed).for_each_concurrent(REDRAWN_AT_ONCE, async |message| {
                    if is_left(&message)
                        && let Err(error) = app.redraw(message).await
                    {
                        tracing::warn!("could not draw a message that is owed to Discord: {error}");
                    }
                });
                redrawing.await;
            }
            Err(error) => tracing::warn!("could not list what is owed to Discord: {error}"),
        }
        sleep(FIND_OWED_EVERY).await;
    }
}

pub(super) async fn save_receipts(app: &App, outbox: &Outbox) {
    let mut receipts = outbox.receipts().unsaved();
    let saving = async {
        // A process that is starting or stopping hears no clicks, so it cannot otherwise learn that another
        // has played on, and that its own edit may have landed last.
        if !app.is_listening() {
            app.store.contest_outdated(&mut receipts).await?;
        }
        app.store.note_receipts(&mut receipts).await
    };
    match saving.await {
        Ok(()) => outbox.receipts().note_saved(&receipts),
        Err(error) => {
            tracing::warn!("could not save what has been delivered: {error}");
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }
}
