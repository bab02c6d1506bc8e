//! The settings themselves, and how a change to them is read.

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use super::languages;
use crate::base::ChannelId;
use crate::game::{ByMark, Mark, Mode};
use crate::request::{Caller, Refusal, Result};
use crate::screen::{Emoji, Marks, code};

pub(super) const LONGEST_TURN: u32 = 7 * 24 * 60 * 60;
pub(crate) const TURN_SECONDS: RangeInclusive<u32> = 1..=LONGEST_TURN;
pub(super) const MARK_OPTIONS: ByMark<&str> = ByMark { x: "x_mark", o: "o_mark" };

#[derive(Clone, Debug)]
pub(crate) struct HostSettings {
    pub turn_seconds: u32,
    pub challenge_seconds: u32,
    pub language: Option<&'static str>,
}

/// `None` leaves a setting to the host.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub language: Option<String>,
    pub turn_seconds: Option<u32>,
    pub marks: Marks,
    pub daily: Option<DailyChannel>,
    pub arena_hosts: Hosts,
    pub default_mode: Option<Mode>,
    pub is_quiet: bool,
}

/// Who may start an arena.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Hosts {
    #[default]
    Anyone,
    Staff,
}

/// Where the daily post goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DailyChannel {
    pub channel: ChannelId,
    /// The language that Discord suggested for the post. The server's or the host's setting overrides it.
    pub locale: Box<str>,
    /// It was found deleted or hidden from the bot, and is not tried until it is set again.
    pub is_gone: bool,
}

/// `None` leaves a setting as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SettingsChange {
    pub language: Option<String>,
    pub turn_seconds: Option<i64>,
    pub marks: ByMark<Option<String>>,
    pub daily: Option<DailyChange>,
    pub arena_hosts: Option<Hosts>,
    pub default_mode: Option<Mode>,
    pub is_quiet: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DailyChange {
    To(ChannelId),
    Off,
}

impl Settings {
    pub fn changed(mut self, caller: &Caller, change: &SettingsChange) -> Result<Settings> {
        if let Some(code) = &change.language {
            self.language = languages::read(code)?.map(str::to_owned);
        }
        if let Some(seconds) = change.turn_seconds {
            self.turn_seconds = read_turn_seconds(seconds)?;
        }
        for mark in Mark::BOTH {
            if let Some(text) = &change.marks[mark] {
                self.marks.0[mark] = read_mark(text, MARK_OPTIONS[mark])?;
            }
        }
        if let Some(daily) = change.daily {
            self.daily = match daily {
                DailyChange::To(channel) => {
                    Some(DailyChannel { channel, locale: caller.public_locale().into(), is_gone: false })
                }
                DailyChange::Off => None,
            };
        }
        self.arena_hosts = change.arena_hosts.unwrap_or(self.arena_hosts);
        self.default_mode = change.default_mode.or(self.default_mode);
        self.is_quiet = change.is_quiet.unwrap_or(self.is_quiet);
        if self.marks.look_alike() { Err(Refusal::new("same-marks")) } else { Ok(self) }
    }
}

fn read_mark(text: &str, option: &'static str) -> Result<Option<Emoji>> {
    // Right-to-left keyboards add marks of direction.
    let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200e}' | '\u{200f}'));
    match Emoji::parse(text) {
        Some(emoji) if emoji.is_reserved() => {
            Err(Refusal::new("reserved-emoji").with("option", code(option)))
        }
        Some(emoji) => Ok(Some(emoji)),
        None if text.eq_ignore_ascii_case("default") => Ok(None),
        None => Err(Refusal::new("not-an-emoji").with("option", code(option))),
    }
}

fn read_turn_seconds(seconds: i64) -> Result<Option<u32>> {
    match u32::try_from(seconds) {
        Ok(0) => Ok(None),
        Ok(seconds) if TURN_SECONDS.contains(&seconds) => Ok(Some(seconds)),
        _ => Err(Refusal::new("turn-seconds")),
    }
}
