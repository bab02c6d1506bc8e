//! Each server's settings, over the host's, and whom it excludes.

use std::collections::{HashMap, HashSet};

use parking_lot::RwLock;

use super::Result;
use crate::base::{ChannelId, GuildId, UserId};
use crate::game::Mark;
use crate::model::{
    Caller, DailyChange, DailyChannel, Done, Emoji, MARK_OPTIONS, Marks, News, Notice, Opponent, Outcome,
    Post, PostContent, Refusal, Settings, SettingsChange, TURN_SECONDS,
};
use crate::store::{Session, StoreError};

#[derive(Clone, Debug)]
pub(crate) struct HostSettings {
    pub turn_seconds: u32,
    pub challenge_seconds: u32,
    pub language: Option<String>,
    /// The languages on offer, by locale code.
    pub languages: Vec<&'static str>,
    /// Which of those a locale code means, if any.
    pub language_for: fn(&str) -> Option<&'static str>,
}

/// Kept in memory, since every reply needs a language.
#[derive(Debug)]
pub(super) struct ServerSettings {
    pub host: HostSettings,
    servers: RwLock<HashMap<GuildId, Settings>>,
    /// Only for what a board says. The store checks for itself when it rates a game.
    exclusions: RwLock<HashSet<(GuildId, UserId)>>,
    /// Keeps a reload from undoing a change that it overlaps.
    changing: tokio::sync::Mutex<()>,
}

impl ServerSettings {
    pub fn new(host: HostSettings) -> Self {
        Self {
            host,
            servers: RwLock::default(),
            exclusions: RwLock::default(),
            changing: tokio::sync::Mutex::default(),
        }
    }

    /// The server's choice, else the host's, else what Discord suggests.
    pub fn language(&self, guild: Option<GuildId>, suggested: &str) -> String {
        let chosen = guild.and_then(|guild| self.servers.read().get(&guild)?.language.clone());
        self.or_default_language(chosen, suggested)
    }

    pub fn notice_of(&self, post: Post, content: PostContent) -> Notice {
        Notice { locale: self.language(post.place.guild, &post.locale), news: News::Post(post, content) }
    }

    pub fn turn_seconds(&self, guild: Option<GuildId>) -> u32 {
        guild
            .and_then(|guild| self.servers.read().get(&guild)?.turn_seconds)
            .unwrap_or(self.host.turn_seconds)
    }

    pub fn marks(&self, guild: Option<GuildId>) -> Marks {
        guild.and_then(|guild| Some(self.servers.read().get(&guild)?.marks.clone())).unwrap_or_default()
    }

    pub fn daily(&self, guild: GuildId) -> Option<DailyChannel> {
        self.servers.read().get(&guild)?.daily.clone().filter(|daily| !daily.is_gone)
    }

    pub async fn note_daily_channel_gone(
        &self,
        db: Session<'_>,
        guild: GuildId,
        channel: ChannelId,
    ) -> Result<()> {
        let _changing = db.queue_for(self.changing.lock()).await?;
        db.note_daily_channel_gone(guild, channel).await?;
        let settings = db.settings(guild).await?;
        self.servers.write().insert(guild, settings);
        Ok(())
    }

    pub fn daily_channels(&self) -> Vec<(GuildId, ChannelId)> {
        let servers = self.servers.read();
        servers
            .iter()
            .filter_map(|(&guild, settings)| {
                Some((guild, settings.daily.as_ref().filter(|daily| !daily.is_gone)?.channel))
            })
            .collect()
    }

    pub async fn reload(&self, db: Session<'_>) -> std::result::Result<(), StoreError> {
        let _changing = self.changing.lock().await;
        let servers = db.all_settings().await?.into_iter().collect();
        let exclusions = db.all_exclusions().await?.into_iter().collect();
        (*self.servers.write(), *self.exclusions.write()) = (servers, exclusions);
        Ok(())
    }

    pub fn excludes(&self, guild: Option<GuildId>, user: UserId) -> bool {
        guild.is_some_and(|guild| self.exclusions.read().contains(&(guild, user)))
    }

    pub async fn set_excluded(
        &self,
        db: Session<'_>,
        caller: &Caller,
        player: Opponent,
        is_excluded: bool,
    ) -> Result<Done> {
        let guild = caller.managed_server()?;
        let Opponent::Person(player) = player else { return Err(Refusal::BotsHaveNoStats) };
        let _changing = db.queue_for(self.changing.lock()).await?;
        db.set_excluded(guild, player, is_excluded).await?;
        Ok(if is_excluded {
            self.exclusions.write().insert((guild, player));
            Done::Excluded(player)
        } else {
            self.exclusions.write().remove(&(guild, player));
            Done::Included(player)
        })
    }

    pub async fn change(&self, db: Session<'_>, caller: &Caller, change: &SettingsChange) -> Result<Outcome> {
        let guild = caller.managed_server()?;
        let _changing = db.queue_for(self.changing.lock()).await?;
        let old = db.settings(guild).await?;
        let settings = self.changed(old.clone(), caller, change)?;
        if settings != old {
            db.save_settings(guild, &settings).await?;
        }
        self.servers.write().insert(guild, settings.clone());
        Ok(Outcome::Settings {
            settings,
            host_language: self.host.language.clone(),
            host_turn_seconds: self.host.turn_seconds,
        })
    }

    /// The language that the server would have after a change, or why that would be refused.
    pub fn language_after(&self, caller: &Caller, change: &SettingsChange) -> Result<String> {
        let old = self.servers.read().get(&caller.managed_server()?).cloned().unwrap_or_default();
        Ok(self.or_default_language(self.changed(old, caller, change)?.language, caller.public_locale()))
    }

    fn changed(&self, mut settings: Settings, caller: &Caller, change: &SettingsChange) -> Result<Settings> {
        if let Some(code) = &change.language {
            settings.language = self.read_language(code)?;
        }
        if let Some(seconds) = change.turn_seconds {
            settings.turn_seconds = read_turn_seconds(seconds)?;
        }
        for mark in Mark::BOTH {
            if let Some(text) = &change.marks[mark] {
                settings.marks.0[mark] = read_mark(text, MARK_OPTIONS[mark])?;
            }
        }
        if let Some(daily) = change.daily {
            settings.daily = match daily {
                DailyChange::To(channel) => {
                    Some(DailyChannel { channel, locale: caller.public_locale().into(), is_gone: false })
                }
                DailyChange::Off => None,
            };
        }
        if settings.marks.look_alike() { Err(Refusal::SameMarks) } else { Ok(settings) }
    }

    fn or_default_language(&self, chosen: Option<String>, suggested: &str) -> String {
        chosen.or_else(|| self.host.language.clone()).unwrap_or_else(|| suggested.to_owned())
    }

    fn read_language(&self, code: &str) -> Result<Option<String>> {
        match (self.host.language_for)(code) {
            Some(language) => Ok(Some(language.to_owned())),
            None if code.eq_ignore_ascii_case("auto") => Ok(None),
            None => Err(Refusal::UnknownChoice {
                option: "language",
                choices: [&["auto"], &*self.host.languages].concat(),
            }),
        }
    }
}

fn read_mark(text: &str, option: &'static str) -> Result<Option<Emoji>> {
    // Right-to-left keyboards add marks of direction.
    let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200e}' | '\u{200f}'));
    match Emoji::parse(text) {
        Some(emoji) if emoji.is_reserved() => Err(Refusal::ReservedEmoji(option)),
        Some(emoji) => Ok(Some(emoji)),
        None if text.eq_ignore_ascii_case("default") => Ok(None),
        None => Err(Refusal::NotAnEmoji(option)),
    }
}

fn read_turn_seconds(seconds: i64) -> Result<Option<u32>> {
    match u32::try_from(seconds) {
        Ok(0) => Ok(None),
        Ok(seconds) if TURN_SECONDS.contains(&seconds) => Ok(Some(seconds)),
        _ => Err(Refusal::TurnSecondsOutOfRange),
    }
}
