//! The tables of settings and exclusions.

use super::values::{DailyChannel, Settings};
use crate::base::{GuildId, Named, UserId};
use crate::game::ByMark;
use crate::screen::{Emoji, Marks};
use crate::store::{Result, Row, Session, Statement};

pub(crate) const FORGET_SERVER: &[&str] =
    &["DELETE FROM exclusions WHERE guild = $guild", "DELETE FROM settings WHERE guild = $guild"];
pub(crate) const FORGET_EXCLUSIONS: &[&str] = &["DELETE FROM exclusions WHERE player = $user"];

impl Session<'_> {
    pub(super) async fn all_settings(self) -> Result<Vec<(GuildId, Settings)>> {
        self.all(Statement::new("SELECT * FROM settings"), read).await
    }

    pub(super) async fn settings(self, guild: GuildId) -> Result<Settings> {
        let query = Statement::new("SELECT * FROM settings WHERE guild = $guild").with("guild", guild);
        Ok(self.one(query, read).await?.map(|(_, settings)| settings).unwrap_or_default())
    }

    pub(super) async fn save_settings(self, guild: GuildId, settings: &Settings) -> Result<()> {
        let sql = "INSERT INTO settings (guild, language, turn_seconds, x_mark, o_mark, daily_channel, daily_locale, \
                       daily_is_gone, arena_hosts, default_mode, quiet) \
                   VALUES ($guild, $language, $seconds, $x_mark, $o_mark, $channel, $locale, $is_gone, $hosts, $mode, $quiet) \
                   ON CONFLICT (guild) DO UPDATE SET language = $language, turn_seconds = $seconds, \
                       x_mark = $x_mark, o_mark = $o_mark, daily_channel = $channel, daily_locale = $locale, \
                       daily_is_gone = $is_gone, arena_hosts = $hosts, default_mode = $mode, quiet = $quiet";
        let text = |mark: &Option<Emoji>| mark.as_ref().map(|emoji| emoji.as_str().to_owned());
        let statement = Statement::new(sql)
            .with("guild", guild)
            .with("language", settings.language.clone())
            .with("seconds", settings.turn_seconds)
            .with("x_mark", text(&settings.marks.0.x))
            .with("o_mark", text(&settings.marks.0.o))
            .with("channel", settings.daily.as_ref().map(|daily| daily.channel))
            .with("is_gone", settings.daily.as_ref().is_some_and(|daily| daily.is_gone))
            .with_text("hosts", settings.arena_hosts.name())
            .with_text("mode", settings.default_mode.map(Named::name))
            .with("quiet", settings.is_quiet)
            .with_text("locale", settings.daily.as_ref().map(|daily| &*daily.locale));
        self.execute(statement).await
    }

    pub(super) async fn all_exclusions(self) -> Result<Vec<(GuildId, UserId)>> {
        self.all(Statement::new("SELECT * FROM exclusions"), |row| Ok((row.id("guild")?, row.id("player")?)))
            .await
    }

    pub(super) async fn set_excluded(
        self,
        guild: GuildId,
        player: UserId,
        is_excluded: bool,
        also: &[&'static str],
    ) -> Result<()> {
        let own = if is_excluded {
            "INSERT INTO exclusions (guild, player) VALUES ($guild, $player) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM exclusions WHERE guild = $guild AND player = $player"
        };
        let statement = |&sql| {
            Statement::new(sql).with("guild", guild).with("player", player).with("excluded", is_excluded)
        };
        self.write([own].iter().chain(also).map(statement).collect()).await.map(drop)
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
        Settings {
            language: row.get("language")?,
            turn_seconds: row.get("turn_seconds")?,
            marks,
            daily,
            arena_hosts: row.named("arena_hosts")?,
            // A later version may have stored a mode that this one lacks.
            default_mode: row.optional_text("default_mode")?.and_then(Named::from_name),
            is_quiet: row.get("quiet")?,
        },
    ))
}
