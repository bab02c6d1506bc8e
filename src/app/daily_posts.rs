//! The puzzle's post in each server's `daily_channel`.
//!
//! A post's row is added just before it is sent, and only by one process. So few are ever owed at
//! once, and a day on which the bot was down has none to make up.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::sync::broadcast;
use tokio::time::{sleep, timeout};

use super::Result;
use super::notices::Notices;
use super::puzzles::Puzzles;
use super::settings::ServerSettings;
use crate::base::{ChannelId, GuildId, Place, Shards};
use crate::model::{Arrival, Caller, Day, News, Notice, Post, PostContent, PuzzleTitle, Refusal, Topic};
use crate::store::{Session, Store, StoreError};

/// For all processes together. A post and the edit that names its solvers then take 28 of
/// Discord's 50 requests a second.
const BETWEEN_POSTS: Duration = Duration::from_millis(70);
/// When Discord is slow or down, no more than these come in a game's way in each [`POST_TIME`].
const POSTS_AT_ONCE: usize = 8;
/// After this the outbox carries on by itself, so that a channel which stalls holds up no other.
const POST_TIME: Duration = Duration::from_secs(20);
/// An admin is waiting.
const CHECK_TIME: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub(super) struct DailyPosts {
    puzzles: Arc<Puzzles>,
    settings: Arc<ServerSettings>,
    notices: Notices,
    arrivals: broadcast::Sender<(Topic, Arrival)>,
}

impl DailyPosts {
    pub fn new(puzzles: Arc<Puzzles>, settings: Arc<ServerSettings>, notices: Notices) -> Self {
        Self { puzzles, settings, notices, arrivals: broadcast::Sender::new(256) }
    }

    /// Posts in each channel of these shards that lacks today's puzzle.
    pub async fn post_all(&self, store: &Store, shards: Shards) -> Result<()> {
        let (day, mut servers) = (Day::today(), self.settings.daily_channels());
        servers.retain(|&(guild, _)| shards.serve(Some(guild)));
        if servers.is_empty() {
            return Ok(());
        }
        let served = store.session().channels_with_puzzle(day).await?;
        servers.retain(|(_, channel)| !served.contains(channel));
        let title = self.puzzles.of(store, day).await?.title();
        let pause = BETWEEN_POSTS * shards.total / (shards.last - shards.first + 1);
        stream::iter(servers)
            .then(|(guild, _)| async move {
                sleep(pause).await;
                Ok(guild)
            })
            .try_for_each_concurrent(POSTS_AT_ONCE, |guild| self.post(store, guild, title))
            .await
    }

    /// Proves that the bot can post in a channel by posting today's puzzle, in place of any
    /// that is there. An interaction tells serenity the bot's permissions only where it was typed.
    pub async fn check(
        &self,
        store: &Store,
        caller: &Caller,
        channel: ChannelId,
        language: String,
    ) -> Result<()> {
        let guild = caller.managed_server()?;
        if channel == caller.place.channel && !caller.bot_can_post {
            return Err(Refusal::CannotPostThere);
        }
        let title = self.puzzles.of(store, Day::today()).await?.title();
        let (db, new) = (store.session(), new_post(guild, channel, title.day, caller.public_locale()));
        let post = if db.add_post(&new).await? {
            new
        } else {
            let earlier = db.post(new.topic).await?.ok_or(Refusal::Unavailable)?;
            db.revise(earlier).await?.ok_or(Refusal::Unavailable)?
        };
        let (topic, content) = (post.topic, content(db, guild, title).await?);
        let notice = Notice { news: News::Post(post, content), locale: language };
        match self.send(topic, notice, CHECK_TIME).await {
            Some(Arrival::Shown) => Ok(()),
            Some(Arrival::NoRoute | Arrival::ChannelGone) => Err(Refusal::CannotPostThere),
            None => Err(Refusal::PostUnconfirmed),
        }
    }

    /// For one that the store lists as owed. Once its day is over it is left unsent.
    pub async fn announce(
        &self,
        db: Session<'_>,
        post: Post,
        day: Day,
    ) -> std::result::Result<(), StoreError> {
        if day == Day::today()
            && let (Some(guild), Some(puzzle)) = (post.place.guild, db.puzzle(day).await?)
        {
            self.notices.send(self.settings.notice_of(post, content(db, guild, puzzle.title()).await?));
        }
        Ok(())
    }

    pub fn note_arrival(&self, topic: Topic, arrival: Arrival) {
        // Nobody need be waiting.
        self.arrivals.send((topic, arrival)).ok();
    }

    async fn post(&self, store: &Store, guild: GuildId, title: PuzzleTitle) -> Result<()> {
        // The setting and the day can both change while a server waits for its turn.
        let Some(daily) = self.settings.daily(guild).filter(|_| title.day == Day::today()) else {
            return Ok(());
        };
        let (db, post) = (store.session(), new_post(guild, daily.channel, title.day, &daily.locale));
        let content = content(db, guild, title).await?;
        if !db.add_post(&post).await? {
            return Ok(());
        }
        let arrival = self.send(post.topic, self.settings.notice_of(post, content), POST_TIME).await;
        if arrival == Some(Arrival::ChannelGone) {
            self.settings.note_daily_channel_gone(store.session(), guild, daily.channel).await?;
            tracing::info!("the puzzle is no longer posted in channel {}, which is gone", daily.channel);
        }
        Ok(())
    }

    /// `None` if it is not known in time how that ended.
    async fn send(&self, topic: Topic, notice: Notice, time: Duration) -> Option<Arrival> {
        let mut arrivals = self.arrivals.subscribe();
        self.notices.send(notice);
        let arrival = async {
            loop {
                match arrivals.recv().await {
                    Ok((settled, arrival)) if settled == topic => return Some(arrival),
                    Ok(_) => {}
                    Err(_) => return None,
                }
            }
        };
        timeout(time, arrival).await.ok().flatten()
    }
}

fn new_post(guild: GuildId, channel: ChannelId, day: Day, locale: &str) -> Post {
    Post::new(Topic::Daily(channel, day), Place { guild: Some(guild), channel, bot_present: true }, locale)
}

async fn content(
    db: Session<'_>,
    guild: GuildId,
    title: PuzzleTitle,
) -> std::result::Result<PostContent, StoreError> {
    Ok(PostContent::Daily(title, db.solvers(guild, title.day.before(1)).await?))
}
