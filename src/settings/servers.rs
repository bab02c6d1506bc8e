//! All servers' settings. They are kept in memory, since every reply needs a language.

use std::collections::{HashMap, HashSet};

use parking_lot::RwLock;

use super::values::{DailyChannel, HostSettings, Hosts, Settings};
use crate::base::{ChannelId, GuildId, UserId};
use crate::game::Mode;
use crate::request::{Caller, Result};
use crate::screen::{Marks, Words};
use crate::store::{Session, StoreError};

pub(crate) struct ServerSettings {
    pub host: HostSettings,
    servers: RwLock<HashMap<GuildId, Settings>>,
    /// Only for what a screen says. The store checks for itself when it rates a game.
    exclusions: RwLock<HashSet<(GuildId, UserId)>>,
    /// The SQL that other features add to an exclusion. It is given `$guild`, `$player` and `$excluded`.
    on_exclusion: Vec<&'static str>,
    /// Keeps a reload from undoing a change that it overlaps.
    changing: tokio::sync::Mutex<()>,
}

impl ServerSettings {
    pub fn new(host: HostSettings, on_exclusion: Vec<&'static str>) -> Self {
        let (servers, exclusions, changing) = Default::default();
        Self { host, servers, exclusions, on_exclusion, changing }
    }

    /// The server's language, else the host's, else the one that Discord suggests.
    pub fn words(&self, guild: Option<GuildId>, suggested: &str) -> Words {
        let servers = self.servers.read();
        self.words_by(guild.and_then(|guild| servers.get(&guild)?.language.as_deref()), suggested)
    }

    /// For a reply that only the caller sees.
    pub fn words_for(&self, caller: &Caller) -> Words {
        self.words(caller.place.guild, &caller.locale)
    }

    pub fn public_words(&self, caller: &Caller) -> Words {
        self.words(caller.place.guild, caller.public_locale())
    }

    /// For stats and leaderboards, which a quiet server shows to the caller alone.
    pub fn words_for_records(&self, caller: &Caller) -> Words {
        if self.is_quiet(caller.place.guild) { self.words_for(caller) } else { self.public_words(caller) }
    }

    pub fn default_mode(&self, guild: Option<GuildId>) -> Option<Mode> {
        self.servers.read().get(&guild?)?.default_mode
    }

    /// The mode that was `named`, or else the server's.
    pub fn mode(&self, guild: Option<GuildId>, named: Option<Mode>) -> Mode {
        named.or_else(|| self.default_mode(guild)).unwrap_or_default()
    }

    pub fn is_quiet(&self, guild: Option<GuildId>) -> bool {
        guild.is_some_and(|guild| self.servers.read().get(&guild).is_some_and(|settings| settings.is_quiet))
    }

    pub fn turn_seconds(&self, guild: Option<GuildId>) -> u32 {
        guild
            .and_then(|guild| self.servers.read().get(&guild)?.turn_seconds)
            .unwrap_or(self.host.turn_seconds)
    }

    pub fn marks(&self, guild: Option<GuildId>) -> Marks {
        guild.and_then(|guild| Some(self.servers.read().get(&guild)?.marks.clone())).unwrap_or_default()
    }

    pub fn excludes(&self, guild: Option<GuildId>, user: UserId) -> bool {
        guild.is_some_and(|guild| self.exclusions.read().contains(&(guild, user)))
    }

    pub fn lets_host(&self, caller: &Caller) -> bool {
        caller.is_staff()
            || caller.place.guild.is_none_or(|guild| self.of(guild).arena_hosts == Hosts::Anyone)
    }

    pub fn daily(&self, guild: GuildId) -> Option<DailyChannel> {
        self.servers.read().get(&guild)?.daily.clone().filter(|daily| !daily.is_gone)
    }

    pub fn daily_channels(&self) -> Vec<(GuildId, ChannelId)> {
        let guilds: Vec<_> = self.servers.read().keys().copied().collect();
        guilds.into_iter().filter_map(|guild| Some((guild, self.daily(guild)?.channel))).collect()
    }

    pub async fn note_daily_channel_gone(
        &self,
        db: Session<'_>,
        guild: GuildId,
        channel: ChannelId,
    ) -> Result<()> {
        let mark = |mut settings: Settings| {
            // The server may have chosen another channel meanwhile.
            if let Some(daily) = settings.daily.as_mut().filter(|daily| daily.channel == channel) {
                daily.is_gone = true;
            }
            Ok(settings)
        };
        self.change(db, guild, mark).await.map(drop)
    }

    pub async fn reload(&self, db: Session<'_>) -> Result<(), StoreError> {
        let _changing = self.changing.lock().await;
        let servers = db.all_settings().await?.into_iter().collect();
        let exclusions = db.all_exclusions().await?.into_iter().collect();
        (*self.servers.write(), *self.exclusions.write()) = (servers, exclusions);
        Ok(())
    }

    pub(super) fn of(&self, guild: GuildId) -> Settings {
        self.servers.read().get(&guild).cloned().unwrap_or_default()
    }

    pub(super) fn words_by(&self, chosen: Option<&str>, suggested: &str) -> Words {
        Words::for_locale(chosen.or(self.host.language).unwrap_or(suggested))
    }

    pub(super) async fn change(
        &self,
        db: Session<'_>,
        guild: GuildId,
        change: impl FnOnce(Settings) -> Result<Settings>,
    ) -> Result<Settings> {
        let _changing = db.queue_for(self.changing.lock()).await?;
        let old = db.settings(guild).await?;
        let settings = change(old.clone())?;
        if settings != old {
            db.save_settings(guild, &settings).await?;
        }
        self.servers.write().insert(guild, settings.clone());
        Ok(settings)
    }

    pub(super) async fn set_excluded(
        &self,
        db: Session<'_>,
        guild: GuildId,
        player: UserId,
        is_excluded: bool,
    ) -> Result<()> {
        let _changing = db.queue_for(self.changing.lock()).await?;
        db.set_excluded(guild, player, is_excluded, &self.on_exclusion).await?;
        let mut exclusions = self.exclusions.write();
        if is_excluded {
            exclusions.insert((guild, player));
        } else {
            exclusions.remove(&(guild, player));
        }
        Ok(())
    }
}
