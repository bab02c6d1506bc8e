//! A server's settings, and a change to them.

use super::Marks;
use crate::base::ChannelId;
use crate::game::ByMark;

/// `None` leaves a setting to the host.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub language: Option<String>,
    pub turn_seconds: Option<u32>,
    pub marks: Marks,
    pub daily: Option<DailyChannel>,
}

/// Where the puzzle is posted each day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DailyChannel {
    pub channel: ChannelId,
    /// What Discord suggested as its language. A setting outranks it.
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DailyChange {
    To(ChannelId),
    Off,
}
