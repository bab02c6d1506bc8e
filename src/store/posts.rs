//! The public messages that belong to no match. Each is owed from the transaction that calls for it.

use super::delivery::{self, with_topic};
use super::error::Result;
use super::row::{Row, readable};
use super::statement::Statement;
use super::{Session, match_row};
use crate::model::{Post, Topic};

impl Session<'_> {
    pub async fn owed_posts(self) -> Result<Vec<Post>> {
        Ok(readable(&self.read(Statement::new("SELECT * FROM posts WHERE owed IS NOT NULL")).await?, read))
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
               VALUES ($topic, $id, $number, $version, $version, $guild, $channel, $bot_present, $locale)";
    with_topic(Statement::new(sql), post.topic)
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
            _ => return Err(row.unreadable("topic")),
        },
        version: row.get("version")?,
        place: match_row::read_place(row)?,
        locale: row.text("locale")?.into(),
        delivery: delivery::read(row, "message")?,
    })
}
