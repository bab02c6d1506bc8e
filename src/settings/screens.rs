//! A server's settings.

#![warn(clippy::wildcard_enum_match_arm)]

use super::values::{HostSettings, Settings};
use crate::game::{ByMark, Mode};
use crate::screen::{Language, Page, Reply, Words, bold, channel_mention, code, say};

pub(super) fn settings(words: Words, settings: &Settings, host: &HostSettings) -> Reply {
    let language = |locale: &str| {
        format!("{} {}", Language::find(locale).unwrap_or_else(Language::english).name, code(locale))
    };
    let seconds = |count| words.duration(count);
    let default = |value: String| say!(words, "settings-default", value = value);
    let host_language = host.language.map_or_else(|| words.get("settings-auto"), language);

    let mut page = Page::new(words);
    page.line(&format!("⚙️ {}", bold(words.get("settings-title"))));
    let value = settings.language.as_deref().map_or_else(|| default(host_language), language);
    page.line(&say!(words, "settings-language", value = value));
    let value = settings.turn_seconds.map_or_else(|| default(seconds(host.turn_seconds)), seconds);
    page.line(&say!(words, "settings-turn", value = value));
    let ByMark { x, o } = settings.marks.shown();
    let marks = say!(words, "settings-marks", x = x, o = o);
    page.line(&if settings.marks.are_default() { default(marks) } else { marks });
    let value = match &settings.daily {
        None => words.get("settings-off"),
        Some(daily) if daily.is_gone => {
            say!(
                words,
                "settings-daily-gone",
                channel = channel_mention(daily.channel),
                option = code("daily_channel")
            )
        }
        Some(daily) => channel_mention(daily.channel),
    };
    page.line(&say!(words, "settings-daily", value = value));
    page.line(&say!(words, "settings-hosts", value = words.of("hosts", settings.arena_hosts)));
    let mode = |mode: Mode| words.of("mode", mode);
    let value = settings.default_mode.map_or_else(|| default(mode(Mode::default())), mode);
    page.line(&say!(words, "settings-mode", value = value));
    let value = words.get(if settings.is_quiet { "settings-quiet-on" } else { "settings-quiet-off" });
    page.line(&say!(words, "settings-quiet", value = value));
    page.small_print(&words.get("settings-note"));
    if !settings.marks.are_default() {
        page.small_print(&words.get("settings-marks-note"));
    }
    page.reply(Vec::new())
}
