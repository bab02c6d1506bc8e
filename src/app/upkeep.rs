//! The work that the app does with no request: clocks, arenas, daily posts, settings, tidying and pruning.

use std::sync::Arc;
use std::time::Duration;

use anyhow::bail;
use tokio::task::JoinSet;

use super::App;
use crate::base::{Shards, Tasks, clock};
use crate::model::Day;

/// With this many alarms being seen to, the rest wait, so that they cannot crowd out the players.
const MOST_ALARMS: usize = 128;
const WAIT_FOR_ROOM: Duration = Duration::from_millis(20);
/// A crash gives a turn back this much of its time, and that since its shard last heard anything.
const SAVE_CLOCKS_EVERY: Duration = Duration::from_secs(1);
/// Another process can change them too, as `ttt-bot forget --server` does.
const RELOAD_SETTINGS_EVERY: Duration = Duration::from_mins(1);
const RETRY_DAILY_POSTS_EVERY: Duration = Duration::from_mins(1);
const TIDY_EVERY: Duration = Duration::from_secs(5);
/// Often, so that one pass holds up no move even on a busy day.
const PRUNE_CLAIMS_EVERY: Duration = Duration::from_secs(15);
const PRUNE_EVERY: Duration = Duration::from_hours(1);
/// For a challenge that lapsed, or a game with no result.
const KEPT_FOR: Duration = Duration::from_hours(30 * 24);

pub(crate) fn start_upkeep(app: &Arc<App>, tasks: &mut Tasks) {
    let owner = Arc::clone(app);
    tasks.spawn("the store", async move {
        bail!("the thread that runs {} died", owner.store.dead_thread().await)
    });
    tasks.spawn("the clocks", ring_alarms(Arc::clone(app)));
    tasks.spawn("the arenas", run_arenas(Arc::clone(app)));
    tasks.repeat("the saving of clocks", SAVE_CLOCKS_EVERY, app, async |app| app.save_clocks().await);
    tasks.repeat("the reloading of settings", RELOAD_SETTINGS_EVERY, app, async |app| {
        if let Err(error) = app.settings.reload(app.store.session()).await {
            tracing::warn!("could not reload the servers' settings: {error}");
        }
    });
    tasks.repeat("the tidying", TIDY_EVERY, app, async |app| {
        app.lobby.matches.tidy();
    });
    tasks.repeat("the pruning of claims", PRUNE_CLAIMS_EVERY, app, async |app| {
        if let Err(error) = app.store.prune_claims().await {
            tracing::warn!("could not prune old interactions: {error}");
        }
    });
    tasks.repeat("the pruning", PRUNE_EVERY, app, async |app| {
        if let Err(error) = app.store.prune((clock::now() - KEPT_FOR).as_millisecond()).await {
            tracing::warn!("could not prune old challenges and aborted games: {error}");
        }
        if let Err(error) = app.store.prune_daily_posts(Day::today().before(1)).await {
            tracing::warn!("could not prune old daily posts: {error}");
        }
    });
}

/// Now, at each midnight, and in between for whatever a failure has left.
pub(crate) fn start_daily_posts(app: &Arc<App>, shards: Shards, tasks: &mut Tasks) {
    let app = Arc::clone(app);
    tasks.spawn("the daily posts", async move {
        loop {
            let day = Day::today();
            if app.daily_posts.post_all(&app.store, shards).await.is_err() {
                tracing::warn!("some of the daily posts must wait");
            }
            tokio::time::sleep(RETRY_DAILY_POSTS_EVERY.min(day.time_left())).await;
        }
    });
}

async fn ring_alarms(app: Arc<App>) -> anyhow::Result<()> {
    loop {
        for at in app.lobby.clocks.due(MOST_ALARMS.saturating_sub(app.ringing.len())) {
            let owner = Arc::clone(&app);
            app.ringing.spawn(async move { owner.lobby.alarms.ring(&owner.store, at).await });
        }
        if app.ringing.len() < MOST_ALARMS {
            app.lobby.clocks.heard.notified().await;
        } else {
            tokio::time::sleep(WAIT_FOR_ROOM).await;
        }
    }
}

/// Each has a task of its own, so that none waits for another.
async fn run_arenas(app: Arc<App>) -> anyhow::Result<()> {
    let mut tasks = JoinSet::new();
    loop {
        tokio::select! {
            (id, running) = app.arenas.schedule.next() => {
                let app = Arc::clone(&app);
                tasks.spawn(async move { app.arenas.runner.run(&app.store, id, &running).await });
            }
            Some(ended) = tasks.join_next() => ended?,
        }
    }
}
