//! The bot without a front end: its owners, and what a front end tells them. `requests` has the way in.

mod arenas;
mod daily_posts;
mod game_list;
mod lobby;
mod notices;
mod puzzles;
mod records;
mod requests;
mod seasons;
mod settings;
mod thinker;
mod upkeep;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use self::arenas::Arenas;
use self::daily_posts::DailyPosts;
use self::lobby::{Address, Lobby};
use self::notices::Notices;
use self::puzzles::Puzzles;
pub(crate) use self::requests::Progress;
pub(crate) use self::settings::HostSettings;
use self::settings::ServerSettings;
use self::thinker::Thinker;
pub(crate) use self::upkeep::{start_daily_posts, start_upkeep};
use crate::base::{Hearing, Shards, UserId};
use crate::model::{Arrival, Match, Notice, Post, Receipt, Refusal, Subject, Topic};
use crate::store::{Store, StoreError};

const HEALTH_CHECK_TIME: Duration = Duration::from_secs(2);

type Result<T> = std::result::Result<T, Refusal>;

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        if !matches!(error, StoreError::Claimed) {
            tracing::error!("the database failed: {error}");
        }
        if matches!(error, StoreError::Unconfirmed(_)) { Self::Unconfirmed } else { Self::Unavailable }
    }
}

/// For a read that fails once the change is saved, which must not be reported as having changed nothing.
fn failed_after_saving(error: StoreError) -> Refusal {
    StoreError::Unconfirmed(Box::new(error)).into()
}

#[derive(Debug)]
pub(crate) struct App {
    store: Store,
    settings: Arc<ServerSettings>,
    lobby: Arc<Lobby>,
    arenas: Arenas,
    puzzles: Arc<Puzzles>,
    daily_posts: DailyPosts,
    thinker: Arc<Thinker>,
    notices: Notices,
    /// The alarms that are being seen to.
    ringing: TaskTracker,
}

impl App {
    /// The front end must drain the notices, and [report](Self::note_arrival) what it has shown.
    pub fn new(store: Store, host: HostSettings) -> (Arc<Self>, mpsc::UnboundedReceiver<Notice>) {
        let (notices, receiver) = mpsc::unbounded_channel();
        let notices = Notices(notices);
        let settings = Arc::new(ServerSettings::new(host));
        let thinker = Arc::new(Thinker::new());
        let lobby = Arc::new(Lobby::new(Arc::clone(&settings), Arc::clone(&thinker), notices.clone()));
        let arenas = Arenas::new(Arc::clone(&lobby), Arc::clone(&settings), notices.clone());
        let puzzles = Arc::new(Puzzles::new(Arc::clone(&settings), Arc::clone(&thinker)));
        let daily_posts = DailyPosts::new(Arc::clone(&puzzles), Arc::clone(&settings), notices.clone());
        let ringing = TaskTracker::new();
        (
            Arc::new(Self {
                store,
                settings,
                lobby,
                arenas,
                puzzles,
                daily_posts,
                thinker,
                notices,
                ringing,
            }),
            receiver,
        )
    }

    /// Takes up the settings, challenges, games and arenas that these shards had.
    pub async fn restore(&self, shards: Shards) -> std::result::Result<(), StoreError> {
        self.settings.reload(self.store.session()).await?;
        self.lobby.matches.take_up(&self.store, shards, true).await?;
        self.arenas.restore(self.store.session(), shards).await
    }

    /// Takes up the challenges, games and arenas of these shards that this process is not yet running.
    pub async fn take_up(&self, shards: Shards) -> std::result::Result<(), StoreError> {
        self.lobby.matches.take_up(&self.store, shards, false).await?;
        self.arenas.restore(self.store.session(), shards).await
    }

    /// Ends a person's open matches, then removes their id from everything stored but exclusions.
    pub async fn forget(&self, user: UserId) -> Result<()> {
        // First, or they could be paired again meanwhile.
        self.store.session().leave_every_queue(user).await.map_err(|error| match error.into() {
            Refusal::Unconfirmed => Refusal::ForgetUnconfirmed,
            refusal => refusal,
        })?;
        self.lobby.playing.dismiss(&self.store, user).await.map_err(|_| Refusal::ForgetUnconfirmed)?;
        self.store.long_session().forget_user(user).await.map_err(|error| match error.into() {
            Refusal::Unavailable => Refusal::ForgetUnfinished,
            _ => Refusal::ForgetUnconfirmed,
        })
    }

    /// As the host does it, which also lifts their exclusions.
    pub async fn forget_entirely(&self, user: UserId) -> Result<()> {
        self.forget(user).await?;
        Ok(self.store.long_session().forget_exclusions(user).await?)
    }

    /// Unix time in seconds at which the match's clock would run out, if it ran from now on.
    pub fn deadline(&self, match_: &Match) -> i64 {
        self.lobby.matches.boards.deadline(match_)
    }

    /// A turn begins only once it is shown.
    pub fn note_arrival(&self, match_: &Match, arrival: Arrival) {
        self.lobby.clocks.note_arrival(Address::of(match_), match_.version, arrival);
    }

    /// An arena's next edit of its standings waits for this, as do the next daily posts.
    pub fn note_post_arrival(&self, topic: Topic, arrival: Arrival) {
        match topic {
            Topic::Standings(id) => self.arenas.schedule.note_settled(id),
            Topic::Daily(..) => self.daily_posts.note_arrival(topic, arrival),
            Topic::SeasonEnd(..) | Topic::Podium(_) => {}
        }
    }

    /// On a long clock, a board that has pinged its player stands for their first reminder.
    pub fn note_ping(&self, match_: &Match) {
        self.lobby.clocks.note_ping(match_);
    }

    /// For a player whom the front end has let down in mid-turn.
    pub fn restart_turn(&self, match_: &Match) {
        self.lobby.clocks.restart(match_);
    }

    /// Sends a notice for each message of these shards that the store lists as owed.
    pub async fn announce_owed(&self, shards: Shards) -> std::result::Result<(), StoreError> {
        self.store.redraw_contested().await?;
        self.lobby.matches.boards.announce_owed(&self.store, shards).await?;
        for post in self.store.session().owed_posts().await? {
            if shards.serve(post.place.guild) {
                self.announce_post(post).await?;
            }
        }
        Ok(())
    }

    /// Sends a notice of the subject as the store now has it.
    pub async fn announce(&self, subject: Subject) -> std::result::Result<(), StoreError> {
        let (db, boards) = (self.store.session(), &self.lobby.matches.boards);
        match subject {
            Subject::Match(id) => db.load(id).await?.into_iter().for_each(|stored| boards.announce(stored)),
            Subject::Offer(id, number) => {
                if let Some(stored) = db.load(id).await? {
                    boards.announce_offer(db, &stored, number).await;
                }
            }
            Subject::Post(Topic::Standings(id)) => self.arenas.schedule.wake(id).forget_sent(),
            Subject::Post(topic) => {
                if let Some(post) = db.post(topic).await? {
                    self.announce_post(post).await?;
                }
            }
        }
        Ok(())
    }

    async fn announce_post(&self, post: Post) -> std::result::Result<(), StoreError> {
        let db = self.store.session();
        match post.topic {
            Topic::SeasonEnd(guild, season) => {
                let content = seasons::announcement(db, guild, season).await?;
                self.notices.send(self.settings.notice_of(post, content));
            }
            Topic::Standings(id) => drop(self.arenas.schedule.wake(id)),
            Topic::Podium(id) => self.arenas.runner.announce_podium(db, id, post).await?,
            Topic::Daily(_, day) => self.daily_posts.announce(db, post, day).await?,
        }
        Ok(())
    }

    pub async fn note_receipts(&self, receipts: &mut [Receipt]) -> std::result::Result<(), StoreError> {
        self.store.note_receipts(receipts).await
    }

    /// A shard's clocks run only while it is listening. Returns how long a silence it may let pass
    /// before it asks Discord for a word, or `None` if no clock depends on it.
    pub fn report_hearing(&self, shard: u32, hearing: Hearing) -> Option<Duration> {
        self.lobby.clocks.report(shard, hearing)
    }

    /// Whether clicks are getting through on every shard.
    pub fn is_listening(&self) -> bool {
        self.lobby.clocks.is_listening()
    }

    /// Challenges and games in progress.
    pub fn open_counts(&self) -> (usize, usize) {
        self.lobby.clocks.open_counts()
    }

    pub async fn is_store_healthy(&self) -> bool {
        matches!(timeout(HEALTH_CHECK_TIME, self.store.session().probe()).await, Ok(Ok(())))
    }

    /// Waits for the alarms that have rung. More ring only while a shard is listening.
    pub async fn finish_alarms(&self) {
        self.ringing.close();
        self.ringing.wait().await;
    }

    pub async fn close(&self) {
        self.save_clocks().await;
        self.store.close().await;
    }

    async fn save_clocks(&self) {
        if let Err(error) = self.lobby.clocks.save(&self.store).await {
            tracing::warn!("could not save the clocks: {error}");
        }
    }
}
