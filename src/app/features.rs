//! The features, and what they share.

use std::sync::Arc;
use std::time::Duration;

use anyhow::bail;
use parking_lot::RwLock;
use tokio::sync::mpsc;
use tokio::time::sleep;

use super::help::CommandIds;
use crate::arena::Arenas;
use crate::base::{Hearing, Shards, Tasks, UserId};
use crate::computer::Thinker;
use crate::matches::Matches;
use crate::messages::{Message, Notice, Notices};
use crate::puzzle::Puzzles;
use crate::records::Records;
use crate::request::PostLimits;
use crate::settings::{HostSettings, ServerSettings};
use crate::store::{Store, StoreError};
use crate::{arena, puzzle, records};

/// Another process can change the settings too, as `ttt-bot forget --server` does.
const RELOAD_SETTINGS_EVERY: Duration = Duration::from_mins(1);
/// Pruning often keeps each pass short, so that it delays no move even on a busy day.
const PRUNE_CLAIMS_EVERY: Duration = Duration::from_secs(15);
/// While two processes overlap, each starts games and turns that the other must carry on.
const TAKE_UP_EVERY: Duration = Duration::from_secs(15);
const TIDY_LIMITS_EVERY: Duration = Duration::from_mins(1);

pub(crate) struct App {
    pub store: Arc<Store>,
    /// Empty until the front end has learnt them.
    pub command_ids: RwLock<CommandIds>,
    pub(super) settings: Arc<ServerSettings>,
    pub(super) limits: Arc<PostLimits>,
    pub(super) matches: Arc<Matches>,
    pub(super) arenas: Arc<Arenas>,
    pub(super) puzzles: Arc<Puzzles>,
    pub(super) records: Records,
}

impl App {
    /// Also returns the notices. The front end must show each one, and report the outcome to its
    /// `on_arrival`.
    pub fn new(
        store: Store,
        host: HostSettings,
        limits: PostLimits,
    ) -> (Arc<Self>, mpsc::UnboundedReceiver<Notice>) {
        let (sender, receiver) = mpsc::unbounded_channel();
        let (store, notices, thinker) = (Arc::new(store), Notices(sender), Arc::new(Thinker::new()));
        let (news, arena_news) = mpsc::unbounded_channel();
        let limits = Arc::new(limits);
        // The puzzle's comes first, since messages must be locked in the order of their topics.
        let on_exclusion = [&[puzzle::ON_EXCLUSION], arena::ON_EXCLUSION, &[records::ON_EXCLUSION]].concat();
        let settings = Arc::new(ServerSettings::new(host, on_exclusion));
        let matches = Arc::new(Matches::new(
            store.clone(),
            settings.clone(),
            limits.clone(),
            thinker.clone(),
            notices.clone(),
            &arena::TOURNAMENTS,
            news,
        ));
        let arenas = Arc::new(Arenas::new(
            store.clone(),
            settings.clone(),
            limits.clone(),
            matches.clone(),
            notices.clone(),
            arena_news,
        ));
        let puzzles =
            Arc::new(Puzzles::new(store.clone(), settings.clone(), limits.clone(), thinker, notices.clone()));
        let records = Records { settings: settings.clone(), limits: limits.clone(), notices };
        let command_ids = RwLock::default();
        (Arc::new(Self { store, command_ids, settings, limits, matches, arenas, puzzles, records }), receiver)
    }

    /// Reads what these shards had before the process started. `bot` stands for the computer.
    pub async fn restore(&self, shards: Shards, bot: UserId) -> Result<(), StoreError> {
        self.settings.reload(self.store.session()).await?;
        self.matches.restore(shards, bot).await?;
        self.arenas.take_up(shards).await
    }

    pub fn start_upkeep(self: &Arc<Self>, shards: Shards, tasks: &mut Tasks) {
        self.matches.start_upkeep(tasks);
        self.arenas.start_upkeep(tasks);
        self.puzzles.start_upkeep(shards, tasks);
        let app = Arc::clone(self);
        self.puzzles.note_days_served(move || app.is_listening(), tasks);
        let app = Arc::clone(self);
        tasks.spawn("watch the store", async move {
            bail!("the thread that runs {} died", app.store.dead_thread().await)
        });
        tasks.repeat("prune old interactions", PRUNE_CLAIMS_EVERY, self, async |app| {
            app.store.prune_claims().await
        });
        tasks.repeat("forget old posts", TIDY_LIMITS_EVERY, &self.limits, async |limits| {
            limits.tidy();
            anyhow::Ok(())
        });
        tasks.repeat("reload the servers' settings", RELOAD_SETTINGS_EVERY, self, async |app| {
            app.settings.reload(app.store.session()).await
        });
        tasks.repeat("look for another process's games", Duration::ZERO, self, move |app| async move {
            // The pause comes first, since start-up has only just done this.
            sleep(TAKE_UP_EVERY).await;
            app.matches.take_up(shards, false).await?;
            app.arenas.take_up(shards).await
        });
    }

    pub async fn owed_messages(&self) -> Result<Vec<Message>, StoreError> {
        let topics = [Matches::TOPICS, Arenas::TOPICS, Puzzles::TOPICS, Records::TOPICS].concat();
        self.store.session().owed_messages(&topics).await
    }

    /// Has the feature that owns the message send a notice with its newest state.
    pub async fn redraw(&self, message: Message) -> Result<(), StoreError> {
        let db = self.store.session();
        match message.key.topic {
            topic if Matches::TOPICS.contains(&topic) => self.matches.redraw(db, message).await,
            topic if Arenas::TOPICS.contains(&topic) => self.arenas.redraw(db, message).await,
            topic if Puzzles::TOPICS.contains(&topic) => self.puzzles.redraw(db, message).await,
            _ => self.records.redraw(db, message).await,
        }
    }

    /// A shard's clocks run only while it is listening. Returns how long the shard may go without hearing
    /// from Discord before it checks the connection, or `None` if no clock depends on it.
    pub fn report_hearing(&self, shard: u32, hearing: Hearing) -> Option<Duration> {
        self.matches.clocks.report(shard, hearing)
    }

    /// Whether clicks are getting through on every shard.
    pub fn is_listening(&self) -> bool {
        self.matches.clocks.is_listening()
    }

    /// Challenges and games in progress.
    pub fn open_counts(&self) -> (usize, usize) {
        self.matches.clocks.open_counts()
    }

    /// Waits until the alarms that have rung are handled. No new one rings once the shards stop listening.
    pub async fn finish_alarms(&self) {
        self.matches.finish_alarms().await;
    }

    pub async fn close(&self) {
        if let Err(error) = self.matches.save_clocks().await {
            tracing::warn!("could not save the clocks: {error}");
        }
        self.store.close().await;
    }
}
