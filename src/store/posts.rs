//! The public messages that belong to no match. Each is owed from the transaction that calls for it.

use std::collections::HashSet;

use super::delivery::{self, with_topic};
use super::error::Result;
use super::row::{Row, readable};
use super::statement::Statement;
use super::{Session, match_row};
use crate::base::ChannelId;
use crate::model::{Day, Post, Topic};

impl Session<'_> {
    pub async fn owed_posts(self) -> Result<Vec<Post>> {
        Ok(readable(&self.read(Statement::new("SELECT * FROM posts WHERE owed IS NOT NULL")).await?, read))
    }

    pub async fn post(self, topic: Topic) -> Result<Option<Post>> {
        let query =
            Statement::new("SELECT * FROM posts WHERE topic = $topic AND id = $id AND number = $number");
        self.read(with_topic(query, topic)).await?.first().map(read).transpose()
    }

    /// Returns false, and does nothing, if its topic has one.
    pub async fn add_post(self, post: &Post) -> Result<bool> {
        self.write(vec![insertion(post)]).await
    }

    /// The channels that have this day's puzzle, or are owed it.
    pub async fn channels_with_puzzle(self, day: Day) -> Result<HashSet<ChannelId>> {
        let query = Statement::new("SELECT id FROM posts WHERE topic = 'daily' AND number = $day");
        Ok(readable(&self.read(query.with("day", day.0)).await?, |row| row.id("id")).into_iter().collect())
    }

    /// Its next version, which is then owed. `None` if another process has made that.
    pub async fn revise(self, post: Post) -> Result<Option<Post>> {
        let sql = "UPDATE posts SET version = $version, owed = $version \
                   WHERE topic = $topic AND id = $id AND number = $number AND version = $version - 1";
        let next = Post { version: post.version + 1, ..post };
        let revision = with_topic(Statement::required(sql), next.topic).with("version", next.version);
        Ok(self.write(vec![revision]).await?.then_some(next))
    }
}

pub(super) fn insertion(post: &Post) -> Statement {
    let sql = "INSERT INTO posts (topic, id, number, version, owed, guild, channel, bot_present, locale) \
               VALUES ($topic, $id, $number, $version, $version, $guild, $channel, $bot_present, $locale) \
               ON CONFLICT DO NOTHING";
    with_topic(Statement::required(sql), post.topic)
        .with("version", post.version)
        .with("guild", post.place.guild)
        .with("channel", post.place.channel)
        .with("bot_present", post.place.bot_present)
        .with_text("locale", &*post.locale)
}

pub(super) fn read(row: &Row) -> Result<Post> {
    Ok(Post {
        topic: match row.text("topic")? {
            "season" => Topic::SeasonEnd(row.id("id")?, row.get("number")?),
            "standings" => Topic::Standings(row.id("id")?),
            "podium" => Topic::Podium(row.id("id")?),
            "daily" => Topic::Daily(row.id("id")?, Day(row.get("number")?)),
            _ => return Err(row.unreadable("topic")),
        },
        version: row.get("version")?,
        place: match_row::read_place(row)?,
        locale: row.text("locale")?.into(),
        delivery: delivery::read(row, "message")?,
    })
}
