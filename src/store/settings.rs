//! Servers' settings.

use super::Session;
use super::error::Result;
use super::row::{Row, readable};
use super::statement::Statement;
use crate::base::{ChannelId, GuildId};
use crate::game::ByMark;
use crate::model::{DailyChannel, Emoji, Marks, Settings};

impl Session<'_> {
    pub async fn all_settings(self) -> Result<Vec<(GuildId, Settings)>> {
        Ok(readable(&self.read(Statement::new("SELECT * FROM settings")).await?, read))
    }

    pub async fn settings(self, guild: GuildId) -> Result<Settings> {
        let query = Statement::new("SELECT * FROM settings WHERE guild = $guild").with("guild", guild);
        Ok(readable(&self.read(query).await?, read).pop().map(|(_, settings)| settings).unwrap_or_default())
    }

    pub async fn save_settings(self, guild: GuildId, settings: &Settings) -> Result<()> {
        let sql = "INSERT INTO settings (guild, language, turn_seconds, x_mark, o_mark, daily_channel, daily_locale, \
                       daily_is_gone) \
                   VALUES ($guild, $language, $seconds, $x_mark, $o_mark, $channel, $locale, $is_gone) \
                   ON CONFLICT (guild) DO UPDATE SET language = $language, turn_seconds = $seconds, \
                       x_mark = $x_mark, o_mark = $o_mark, daily_channel = $channel, daily_locale = $locale, \
                       daily_is_gone = $is_gone";
        let text = |mark: &Option<Emoji>| mark.as_ref().map(|emoji| emoji.as_str().to_owned());
        let statement = Statement::new(sql)
            .with("guild", guild)
            .with("language", settings.language.clone())
            .with("seconds", settings.turn_seconds)
            .with("x_mark", text(&settings.marks.0.x))
            .with("o_mark", text(&settings.marks.0.o))
            .with("channel", settings.daily.as_ref().map(|daily| daily.channel))
            .with("is_gone", settings.daily.as_ref().is_some_and(|daily| daily.is_gone))
            .with_text("locale", settings.daily.as_ref().map(|daily| &*daily.locale));
        self.write(vec![statement]).await.map(drop)
    }

    /// Does nothing if the server has since chosen another channel.
    pub async fn note_daily_channel_gone(self, guild: GuildId, channel: ChannelId) -> Result<()> {
        let sql = "UPDATE settings SET daily_is_gone = 1 WHERE guild = $guild AND daily_channel = $channel";
        self.write(vec![Statement::new(sql).with("guild", guild).with("channel", channel)]).await.map(drop)
    }
}

fn read(row: &Row) -> Result<(GuildId, Settings)> {
    let mark = |column| row.get::<Option<String>>(column).map(|text| Emoji::parse(&text?));
    let marks = Marks(ByMark { x: mark("x_mark")?, o: mark("o_mark")? });
    let locale = row.optional_text("daily_locale")?.unwrap_or_default();
    let is_gone = row.get("daily_is_gone")?;
    let daily = row.optional_id("daily_channel")?.map(|channel| DailyChannel {
        channel,
        locale: locale.into(),
        is_gone,
    });
    Ok((
        row.id("guild")?,
        Settings { language: row.get("language")?, turn_seconds: row.get("turn_seconds")?, marks, daily },
    ))
}
