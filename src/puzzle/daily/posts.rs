//! The puzzle's post in each server's `daily_channel`.
//!
//! A post's row is added just before the post is sent, and by only one process. As a result, few posts are
//! owed at any time, and none is owed for a day on which the bot was down.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use super::attempt::Daily;
use super::screens;
use crate::base::{ChannelId, GuildId, Place, Shards, Tasks};
use crate::messages::{Arrival, Message, MessageKey, Posting, Update};
use crate::puzzle::day::Day;
use crate::puzzle::puzzles::Puzzles;
use crate::request::{Caller, Refusal, Result};
use crate::screen::Words;
use crate::store::{Session, StoreError};

/// The topic of a post. Its subject is the channel, and its number the day.
const DAILY: &str = "daily";
/// The pause between posts, for all processes together. A post and the edit that names those with streaks then take 28 of
/// Discord's 50 requests a second.
const BETWEEN_POSTS: Duration = Duration::from_millis(70);
/// When Discord is slow or down, this bounds how many posts compete with games for requests.
const POSTS_AT_ONCE: usize = 8;
/// How long one post is waited for. After that it carries on by itself, and the next one starts.
const POST_TIME: Duration = Duration::from_secs(20);
/// The same, when an admin is waiting to hear whether it worked.
const CHECK_TIME: Duration = Duration::from_secs(10);
const RETRY_EVERY: Duration = Duration::from_mins(1);
const PRUNE_EVERY: Duration = Duration::from_hours(1);
/// Once a message is an hour old, Discord allows its channel about three such edits in 6 s.
const EDIT_EVERY: Duration = Duration::from_secs(5);

/// The posts whose lists have changed. The store marks them as owed too, which serves after a crash. But what
/// is owed is sent only once it has stopped changing, which a busy server's post might not.
pub(crate) type StalePosts = Mutex<HashSet<MessageKey>>;

impl Puzzles {
    pub const TOPICS: &[&str] = &[DAILY];

    /// Posts now, at each midnight, and in between wherever a failure has left a post out.
    pub fn start_upkeep(self: &Arc<Self>, shards: Shards, tasks: &mut Tasks) {
        tasks.repeat("prune old daily posts", PRUNE_EVERY, self, async |puzzles| {
            puzzles.forgotten.tidy();
            puzzles.store.session().prune_daily_posts(Day::today().before(1)).await
        });
        tasks.repeat("edit the daily posts", EDIT_EVERY, self, async |puzzles| {
            puzzles.edit_stale_posts().await
        });
        let puzzles = Arc::clone(self);
        tasks.spawn("make the daily posts", async move {
            loop {
                let day = Day::today();
                if puzzles.post_all(shards).await.is_err() {
                    tracing::warn!("some of the daily posts must wait");
                }
                sleep(RETRY_EVERY.min(day.time_left())).await;
            }
        });
    }

    /// Proves that the bot can post in a channel, by posting today's puzzle in place of any that is
    /// there. There is no other way, since an interaction gives the bot's permissions only in its own channel.
    pub async fn try_channel(&self, caller: &Caller, channel: ChannelId, words: Words) -> Result<()> {
        let guild = caller.managed_server()?;
        if channel == caller.place.channel && !caller.bot_can_post {
            return Err(Refusal::new("cannot-post-there"));
        }
        let daily = self.todays().await?;
        let (db, mut message) =
            (self.store.session(), new_post(guild, channel, daily.day, caller.public_locale()));
        if !db.write(vec![message.insertion()]).await? {
            let earlier = db.message(message.key).await?.ok_or(Refusal::UNAVAILABLE)?;
            message = db.revise(earlier).await?.ok_or(Refusal::UNAVAILABLE)?;
        }
        match self.send(self.update(db, words, guild, &daily, message).await?, CHECK_TIME).await {
            Some(Arrival::Posted | Arrival::Edited | Arrival::InDoubt) => Ok(()),
            Some(Arrival::NoRoute | Arrival::ChannelGone) => Err(Refusal::new("cannot-post-there")),
            Some(Arrival::ResponseLost | Arrival::Dismissed) | None => Err(Refusal::new("post-unconfirmed")),
        }
    }

    /// A post that has been made is edited, and is not made again if it was deleted. One that has not is left
    /// unsent once its day is over.
    pub async fn redraw(&self, db: Session<'_>, message: Message) -> Result<(), StoreError> {
        let (day, is_made) =
            (Day(message.key.number.try_into().unwrap_or_default()), message.delivery.shown > 0);
        if (is_made || day == Day::today())
            && let (Some(guild), Some(daily)) = (message.place.guild, db.daily(day).await?)
        {
            let words = self.settings.words(Some(guild), &message.locale);
            let update = self.update(db, words, guild, &daily, message).await?;
            self.notices.update(if is_made { Update { posting: Posting::Never, ..update } } else { update });
        }
        Ok(())
    }

    /// Of that day's post on a server, if it has a daily channel.
    pub(super) fn post_key(&self, guild: Option<GuildId>, day: Day) -> Option<MessageKey> {
        Some(MessageKey::public(DAILY, self.settings.daily(guild?)?.channel.0, day.0))
    }

    async fn edit_stale_posts(&self) -> Result<(), StoreError> {
        let stale = std::mem::take(&mut *self.stale_posts.lock());
        for key in stale {
            let db = self.store.session();
            let owed = match db.standing_post(key).await? {
                Some(post) if post.delivery.shown == 0 => {
                    // It is still on its way, perhaps with the lists as they were.
                    self.stale_posts.lock().insert(key);
                    None
                }
                // It was on its way when they changed, so the store could not mark it.
                Some(post) if post.wanted == 1 => db.revise(post).await?,
                post => post.filter(|post| post.wanted > post.delivery.shown),
            };
            if let Some(post) = owed {
                self.redraw(db, post).await?;
            }
            sleep(BETWEEN_POSTS).await;
        }
        Ok(())
    }

    /// Posts in each channel of these shards that lacks today's puzzle.
    async fn post_all(&self, shards: Shards) -> Result<()> {
        let (day, mut servers) = (Day::today(), self.settings.daily_channels());
        servers.retain(|&(guild, _)| shards.serve(Some(guild)));
        if servers.is_empty() {
            return Ok(());
        }
        let served = self.store.session().channels_with_puzzle(day).await?;
        servers.retain(|(_, channel)| !served.contains(channel));
        let daily = &self.todays().await?;
        let pause = BETWEEN_POSTS * shards.total / (shards.last - shards.first + 1);
        stream::iter(servers)
            .then(|(guild, _)| async move {
                sleep(pause).await;
                Ok(guild)
            })
            .try_for_each_concurrent(POSTS_AT_ONCE, |guild| self.post(guild, daily))
            .await
    }

    async fn post(&self, guild: GuildId, daily: &Daily) -> Result<()> {
        // The setting and the day can both change while a server waits for its turn.
        let Some(setting) = self.settings.daily(guild).filter(|_| daily.day == Day::today()) else {
            return Ok(());
        };
        let (db, words) = (self.store.session(), self.settings.words(Some(guild), &setting.locale));
        let message = new_post(guild, setting.channel, daily.day, &setting.locale);
        let update = self.update(db, words, guild, daily, message).await?;
        if db.write(vec![update.message.insertion()]).await?
            && self.send(update, POST_TIME).await == Some(Arrival::ChannelGone)
        {
            self.settings.note_daily_channel_gone(self.store.session(), guild, setting.channel).await?;
            tracing::info!("the puzzle is no longer posted in channel {}, which is gone", setting.channel);
        }
        Ok(())
    }

    /// The update replaces any earlier post with a new one. `try_channel` needs that, since an edit would not
    /// prove that the bot may post.
    async fn update(
        &self,
        db: Session<'_>,
        words: Words,
        guild: GuildId,
        daily: &Daily,
        message: Message,
    ) -> Result<Update, StoreError> {
        let (solvers, marks) = (db.solvers(guild, daily.day).await?, self.settings.marks(Some(guild)));
        let reply = screens::post(words, daily, &solvers, &marks);
        Ok(Update { posting: Posting::AlwaysUntil(daily.day.end()), ..Update::new(message, reply) })
    }

    /// `None` if it is not known within `time` how that went.
    async fn send(&self, update: Update, time: Duration) -> Option<Arrival> {
        let (arrived, mut arrivals) = mpsc::unbounded_channel();
        // An arrival that comes too late has nobody waiting for it.
        self.notices
            .update(Update { on_arrival: Box::new(move |arrival| _ = arrived.send(arrival)), ..update });
        timeout(time, arrivals.recv()).await.ok().flatten()
    }
}

fn new_post(guild: GuildId, channel: ChannelId, day: Day, locale: &str) -> Message {
    Message::new(
        MessageKey::public(DAILY, channel.0, day.0),
        Place { guild: Some(guild), channel, bot_present: true },
        locale,
    )
}
